//! The blocks of a page of HTML or Markdown, and their titles.
//!
//! - Each HTML table is a block, and each `<pre>` or fence is read as a file.
//! - A Markdown table is a block. Later lines with its pipes join it, until the next table starts.
//!   A line that may be a row starts none, though a delimiter row is under it.
//! - The remaining text is one plain block.
//! - A block with no text above it has the titles of the one before.

use std::ops::Range;
use std::rc::Rc;

use super::Format;
use super::block::{Block, Body, is_title};
use crate::cell::{Cell, CellMaker, CellStyle};
use crate::error::SheetError;
use crate::format::html::HtmlTable;
use crate::format::pipes::{self, is_delimiter_row, is_rule, unquoted};
use crate::format::tags::{self, Tag, TagName, is_fence};
use crate::format::two_da;
use crate::line::{Grid, Layout, LineKind};
use crate::text::{lines_in, trimmed};

pub fn is_page(text: &str) -> bool {
    let starts_tag = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
    text.lines().map(unquoted).any(|line| {
        line.strip_prefix('<').is_some_and(starts_tag) || is_fence(line) || is_delimiter_row(line)
    })
}

/// The text with its unseen parts hidden, and its blocks.
pub fn read(
    text: &str,
    range: Range<usize>,
    format: Option<Format>,
) -> Result<(String, Vec<Block>), SheetError> {
    let (tags, shown) = tags::scan(text, range.clone());
    let mut page = Page {
        maker: CellMaker::new(&shown),
        is_only_html: format == Some(Format::Html),
        blocks: Vec::new(),
        prose: Vec::new(),
        headings: Vec::new(),
        line_above: None,
        markdown_table: None,
        is_fenced: false,
    };
    page.html(&tags, range)?;
    let Page { mut blocks, prose, is_only_html, .. } = page;
    if !prose.is_empty() && !is_only_html {
        blocks.push(Block::plain(prose, !blocks.is_empty()));
    }
    Ok((shown, blocks))
}

struct Page<'t> {
    maker: CellMaker<'t>,
    is_only_html: bool,
    blocks: Vec<Block>,
    prose: Vec<Range<usize>>,
    /// The headings that are in force, each with its depth.
    headings: Vec<(usize, Cell)>,
    /// The last line of text since the last block. It is empty after a heading or a caption.
    line_above: Option<Cell>,
    /// The index of the last Markdown table, and whether its lines start with a pipe.
    markdown_table: Option<(usize, bool)>,
    is_fenced: bool,
}

impl Page<'_> {
    /// Picks out tables, headings and `<pre>`. Each ends at the next tag, closed or not.
    fn html(&mut self, tags: &[Tag], range: Range<usize>) -> Result<(), SheetError> {
        let (mut open, mut done) = (Vec::<HtmlTable>::new(), range.start);
        let is_heading = |tag: &Tag| matches!(tag.name, TagName::Heading(_));
        for (index, tag) in tags.iter().enumerate() {
            // Within a table, a heading is only part of its cell.
            if is_heading(tag) && open.last().is_some_and(|table| table.has_begun) {
                continue;
            }
            let is_cell = matches!(tag.name, TagName::Data | TagName::Header | TagName::Caption)
                && !tag.is_end;
            let next = tags[index + 1..].iter().find(|next| !(is_cell && is_heading(next)));
            let inside = tag.bytes.end..next.map_or(range.end, |next| next.bytes.start);
            // An outer table with no cell yet is a stray `<table>`. Two levels are enough to tell.
            if open.iter().rev().take(2).all(|table| !table.has_begun) {
                self.fences(done..tag.bytes.start)?;
            }
            done = tag.bytes.end;
            match (tag.name, tag.is_end) {
                (TagName::Table, false) => open.push(HtmlTable::new(tag.bytes.start)),
                (TagName::Table, true) => self.tables(open.pop(), done),
                (TagName::Pre, false) => {
                    done = inside.end;
                    self.file(inside)?;
                }
                (TagName::Heading(depth), false) => {
                    done = inside.end;
                    self.heading(depth.into(), inside);
                }
                _ => {
                    // The key `lines` may have cut off the opening `<table>`.
                    open.extend((open.is_empty() && is_cell).then(|| HtmlTable::new(done)));
                    if let Some(table) = open.last_mut() {
                        table.has_begun |= is_cell;
                        table.add(&mut self.maker, tag, inside)?;
                    }
                }
            }
        }
        if open.iter().all(|table| !table.has_begun) {
            self.fences(done..range.end)?;
        }
        self.tables(open, range.end);
        Ok(())
    }

    fn tables(&mut self, closed: impl IntoIterator<Item = HtmlTable>, end: usize) {
        for table in closed {
            let caption = table.caption.clone();
            self.add(Block::cut(table.start..end, table.into_grid()), caption);
        }
    }

    /// Text outside the HTML tables.
    fn fences(&mut self, range: Range<usize>) -> Result<(), SheetError> {
        let (text, mut start) = (self.maker.text, range.start);
        let fences = lines_in(text, range.clone()).filter(|line| is_fence(&text[line.clone()]));
        for fence in fences.chain(std::iter::once(range.end..range.end)) {
            if self.is_fenced {
                self.file(start..fence.start)?;
            } else {
                self.markdown(start..fence.start);
            }
            self.is_fenced ^= !fence.is_empty();
            start = range.end.min(fence.end + 1);
        }
        Ok(())
    }

    /// The text of a `<pre>` or a fence.
    fn file(&mut self, range: Range<usize>) -> Result<(), SheetError> {
        let text = &self.maker.text[range.clone()];
        if two_da::has_signature(text) {
            let grid = two_da::read(&mut self.maker, range.clone())?;
            self.add(Block::cut(trimmed(self.maker.text, range), grid), Cell::default());
        } else if text.lines().any(is_delimiter_row) {
            self.markdown(range);
        } else if !text.trim().is_empty() {
            self.add(Block::plain(vec![range], false), Cell::default());
        }
        Ok(())
    }

    fn markdown(&mut self, range: Range<usize>) {
        let text = self.maker.text;
        let mut lines = lines_in(text, range).peekable();
        let (mut is_in_table, mut is_under_pipes) = (false, false);
        while let Some(bytes) = lines.next() {
            let line = unquoted(&text[bytes.clone()]);
            let is_header = lines.peek().is_some_and(|next| is_delimiter_row(&text[next.clone()]));
            let has_pipe = line.contains('|') && !self.is_only_html;
            let joins = |&(_, is_framed): &(usize, bool)| {
                let has_frame = line.starts_with('|') || line.trim_end().ends_with('|');
                let has_its_pipes = has_pipe && (has_frame || !is_framed);
                !line.is_empty() && heading_depth(line).is_none() && (is_in_table || has_its_pipes)
            };
            let may_start = is_header && has_pipe && !is_in_table && !is_under_pipes;
            let above = self.markdown_table.filter(joins);
            if may_start
                && !is_rule(line)
                && !above.is_some_and(|(index, _)| self.carries_on(index, bytes.clone()))
            {
                self.markdown_table = Some((self.blocks.len(), line.starts_with('|')));
                self.add(Block::cut(bytes.clone(), Grid::new(Layout::Markdown)), Cell::default());
            }
            let table = self.markdown_table.filter(joins);
            match table {
                Some((index, _)) => self.row(index, bytes, is_header, !is_in_table),
                None => self.prose_line(bytes),
            }
            is_in_table = table.is_some();
            is_under_pipes = if is_rule(line) { is_under_pipes } else { has_pipe };
        }
    }

    /// Whether a line is like the last row of table `index`, and unlike its header. A converter
    /// makes a header of the first row on each page.
    fn carries_on(&mut self, index: usize, bytes: Range<usize>) -> bool {
        let Body::Cut(grid) = &self.blocks[index].body else { return false };
        let [header, .., last_row] = grid.lines.as_slice() else { return false };
        let line = pipes::line(&mut self.maker, bytes);
        line.is_some_and(|line| line.is_like(last_row) && !line.is_like(header))
    }

    /// Adds a line to the Markdown table that is block `index`.
    fn row(&mut self, index: usize, bytes: Range<usize>, is_header: bool, follows_gap: bool) {
        let block = &mut self.blocks[index];
        block.bytes.end = bytes.end;
        let Body::Cut(grid) = &mut block.body else { return };
        let Some(grid) = Rc::get_mut(grid) else { return };
        if follows_gap {
            grid.push(None);
        }
        if !is_rule(&self.maker.text[bytes.clone()])
            && let Some(line) = pipes::line(&mut self.maker, bytes)
        {
            grid.push(Some(if is_header { line.with_kind(LineKind::Header) } else { line }));
        }
    }

    /// A line outside the tables, which may be a heading, a `: caption` or a title.
    fn prose_line(&mut self, bytes: Range<usize>) {
        let line = unquoted(&self.maker.text[bytes.clone()]);
        let after = |mark_length: usize| bytes.end - line.len() + mark_length..bytes.end;
        if let Some(depth) = heading_depth(line) {
            self.heading(depth, after(depth));
        } else if let Some(block) = self.blocks.last_mut().filter(|_| line.starts_with(": "))
            && self.line_above.is_none()
        {
            let caption = self.maker.cell(after(1), 0, CellStyle::Markdown);
            block.titles = block.titles.iter().cloned().chain([caption]).collect();
            self.line_above = Some(Cell::default());
        } else if !is_rule(line) {
            let words = self.maker.cell(after(0), 0, CellStyle::Markdown);
            self.line_above = Some(words).filter(|it| !it.is_empty()).or(self.line_above.take());
        }
        match self.prose.last_mut() {
            Some(run) if run.end + 1 == bytes.start => run.end = bytes.end,
            _ => self.prose.push(bytes),
        }
    }

    fn heading(&mut self, depth: usize, bytes: Range<usize>) {
        self.headings.retain(|&(outer, _)| outer < depth);
        self.headings.push((depth, self.maker.cell(bytes, 0, CellStyle::Markdown)));
        self.line_above = Some(Cell::default());
    }

    fn add(&mut self, mut block: Block, caption: Cell) {
        block.titles = match (self.line_above.take(), self.blocks.last()) {
            (None, Some(before)) if caption.is_empty() => Rc::clone(&before.titles),
            (line_above, _) => {
                let headings = self.headings.iter().map(|(_, heading)| heading.clone());
                let titles = headings.chain(line_above).chain([caption]);
                titles.filter(is_title).collect()
            }
        };
        self.blocks.push(block);
    }
}

/// The number of `#` that start a Markdown heading.
fn heading_depth(line: &str) -> Option<usize> {
    let depth = line.bytes().take_while(|&byte| byte == b'#').count();
    ((1..=6).contains(&depth) && line[depth..].starts_with(' ')).then_some(depth)
}
