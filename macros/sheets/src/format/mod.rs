//! Text into lines of cells. Each format has its own parser, with its rules above it.
//!
//! 1. A block that starts with `2DA V` is a 2DA.
//! 2. Text is markup if a line starts with a tag, a comment, a fence or a pipe. Only then do those
//!    marks mean anything, and `<table>`, `<pre>` and fences become blocks of their own.
//! 3. In any other block, the lines vote for a separator.

pub mod aligned;
mod html;
mod pipes;
mod separated;
mod tags;
mod two_da;
mod vote;

use std::ops::Range;

use self::html::Grid;
use self::separated::Separators;
use self::tags::{Name, Tag, is_fence};
use self::vote::{Above, Vote};
use crate::cell::{Cell, Cutter};
use crate::error::Error;
use crate::likeness::is_rule;
use crate::line::{Break, Layout, Line, Mark};
use crate::marks::without_html;
use crate::text::{is_padding, lines_in, trimmed};

/// What a user may say that a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Csv,
    Markdown,
    Html,
    TwoDa,
    Aligned,
}

/// A text, ready to be cut into lines.
pub struct Page {
    /// With what nobody sees hidden.
    pub text: String,
    range: Range<usize>,
    format: Option<Format>,
    /// `None` if it is not markup.
    tags: Option<Vec<Tag>>,
}

impl Page {
    pub fn new(text: &str, mut range: Range<usize>, format: Option<Format>) -> Self {
        // Guess *all comment*: a text that is one comment from end to end is read.
        let whole = trimmed(text, range.clone());
        let inside =
            text[whole.clone()].strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
        if inside.is_some_and(|inside| !inside.contains("-->")) {
            range = whole.start + "<!--".len()..whole.end - "-->".len();
        }
        let is_markup = match format {
            Some(Format::Html | Format::Markdown) => true,
            _ => {
                is_markup(&text[range.clone()])
                    && !text[whole].lines().take(1).any(two_da::is_signature)
            }
        };
        let (tags, text) = match is_markup.then(|| tags::scan(text, range.clone())) {
            Some((tags, shown)) => (
                Some(tags).map(|tags| if format == Some(Format::Csv) { Vec::new() } else { tags }),
                shown,
            ),
            None => (None, text.to_owned()),
        };
        Self { text, range, format, tags }
    }

    pub fn lines(&self, cutter: &mut Cutter<'_>) -> Result<Vec<Line>, Error> {
        let mut parser = Parser {
            page: self,
            cutter,
            separators: Separators::new(),
            lines: Vec::new(),
            after: Break::Block,
        };
        parser.page(self.tags.as_deref().unwrap_or_default())?;
        Ok(parser.lines)
    }
}

/// Guess *markup*: a mark at the start of a line shows it, unless that line is parted as the one above.
fn is_markup(text: &str) -> bool {
    let mut above = "";
    text.lines().map(str::trim).any(|line| {
        let count = |line: &str, separator: char| line.matches(separator).count();
        let is_row = [',', ';', '\t'].into_iter().any(|separator| {
            line.contains(separator) && count(line, separator) == count(above, separator)
        });
        above = line;
        let is_tag = line
            .strip_prefix('<')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!'));
        let ends_table =
            line.as_bytes().windows(8).any(|end| end.eq_ignore_ascii_case(b"</table>"));
        let is_marked = is_tag
            || ends_table
            || pipes::has_outer_pipe(line)
            || (is_rule(line) && line.contains('|'));
        (is_marked && !is_row)
            || is_fence(line)
            || (line.starts_with("<!--") && line.ends_with("-->"))
    })
}

struct Parser<'a, 't> {
    page: &'a Page,
    cutter: &'a mut Cutter<'t>,
    separators: Separators,
    lines: Vec<Line>,
    /// What stands between the last line and the next.
    after: Break,
}

impl Parser<'_, '_> {
    /// Picks out tables, headings and `<pre>`. Each part ends at the next tag, closed or not.
    fn page(&mut self, tags: &[Tag]) -> Result<(), Error> {
        let (mut open, mut budget) = (Vec::<Grid>::new(), html::MOST_SPANNED);
        let Range { start: mut done, end } = self.page.range;
        let last =
            Tag { name: Name::Table, is_end: true, bytes: end..end, colspan: None, rowspan: None };
        for (index, tag) in tags.iter().enumerate() {
            let is_in_table = open.last().is_some_and(|grid| grid.has_begun);
            // Within a table, a heading is only part of its cell.
            let is_part = |tag: &Tag| matches!(tag.name, Name::Heading(_));
            if is_in_table && is_part(tag) {
                continue;
            }
            let is_cell =
                matches!(tag.name, Name::Data | Name::Header | Name::Caption) && !tag.is_end;
            let next =
                tags[index + 1..].iter().find(|next| !(is_cell && is_part(next))).unwrap_or(&last);
            let inside = tag.bytes.end..next.bytes.start;
            if !is_in_table && open.iter().rev().take(2).all(|grid| !grid.has_begun) {
                self.blocks(done..tag.bytes.start, true);
            }
            done = tag.bytes.end;
            match (tag.name, tag.is_end) {
                (Name::Table, false) => open.push(Grid::default()),
                (Name::Table, true) => self.table(open.pop(), tag, &mut budget)?,
                (Name::Pre | Name::Heading(_), true) => self.after = Break::Block,
                (Name::Pre, false) => {
                    (self.after, done) = (Break::Block, inside.end);
                    self.blocks(inside, false);
                }
                (Name::Heading(depth), false) => {
                    done = inside.end;
                    let line = Line::cut(self.cutter, inside.clone(), Layout::Html, [inside]);
                    self.push(line.marked(Mark::Heading(depth)));
                }
                _ => {
                    // `lines` may have cut the start of the table off.
                    open.extend((open.is_empty() && is_cell).then(Grid::default));
                    if let Some(grid) = open.last_mut() {
                        grid.has_begun |= is_cell;
                        grid.add(self.cutter, tag, inside, &mut budget)?;
                    }
                }
            }
        }
        if open.iter().all(|grid| !grid.has_begun) {
            self.blocks(done..end, self.page.tags.is_some());
        }
        open.into_iter().try_for_each(|grid| self.table(Some(grid), &last, &mut budget))
    }

    fn table(&mut self, grid: Option<Grid>, end: &Tag, budget: &mut usize) -> Result<(), Error> {
        let Some(mut grid) = grid else { return Ok(()) };
        grid.add(self.cutter, end, 0..0, budget)?;
        self.after = Break::Block;
        grid.lines().into_iter().for_each(|line| self.push(line));
        self.after = Break::Block;
        Ok(())
    }

    /// Text outside any table. If it `is_markup`, fences cut it into blocks.
    fn blocks(&mut self, range: Range<usize>, is_markup: bool) {
        let text = self.cutter.text;
        let (mut start, mut is_fenced) = (range.start, false);
        for fence in
            lines_in(text, range.clone()).filter(|line| is_markup && is_fence(&text[line.clone()]))
        {
            self.block(start..fence.start, !is_fenced);
            (start, is_fenced, self.after) = (fence.end, !is_fenced, Break::Block);
        }
        self.block(start..range.end, is_markup && !is_fenced);
    }

    fn block(&mut self, block: Range<usize>, is_markup: bool) {
        let text = self.cutter.text;
        let is_signed =
            text[trimmed(text, block.clone())].lines().take(1).any(two_da::is_signature);
        let layouts: &[Layout] = match self.page.format {
            Some(Format::Html) if is_markup => return,
            Some(Format::TwoDa) if is_markup => return,
            Some(Format::TwoDa) | None | Some(Format::Html)
                if is_signed || self.page.format == Some(Format::TwoDa) =>
            {
                return two_da::read(self.cutter, block, &mut self.lines);
            }
            Some(Format::Markdown) => &[Layout::Pipes],
            Some(Format::Aligned) => &[Layout::Aligned],
            Some(Format::Csv) => &[Layout::Tabs, Layout::Semicolons, Layout::Commas],
            _ => {
                &[Layout::Pipes, Layout::Tabs, Layout::Semicolons, Layout::Commas, Layout::Aligned]
            }
        };
        let (mut done, mut in_force, mut open_width) = (block.start, None, None);
        let mut above = "";
        for bytes in lines_in(text, block.clone()) {
            let own = text[bytes.clone()].trim_matches(is_padding);
            if bytes.start < done {
                continue;
            } else if own.is_empty() || (is_markup && without_html(own).trim().is_empty()) {
                self.after = self.after.max(Break::Gap);
                continue;
            } else if is_rule(own) {
                self.push(Line::new(bytes, Layout::Pipes, Vec::new(), 0).marked(Mark::Rule));
                continue;
            }
            let is_after_gap = self.after > Break::None;
            let title = title(own);
            if !is_markup || (title.is_none() && !own.starts_with("<p")) {
                let mut vote = Vote { text, layouts, separators: &mut self.separators };
                in_force = vote
                    .winner(bytes.start..block.end, Above { in_force, line: above, is_after_gap })
                    .or(in_force);
            }
            let layout = in_force.unwrap_or(layouts[layouts.len() - 1]);
            let mut line = match layout {
                Layout::Aligned => aligned::line(self.cutter, bytes.clone()),
                Layout::Pipes => {
                    let parts = pipes::split(text, bytes.clone(), open_width);
                    if (is_after_gap || open_width.is_none())
                        && parts.len() > 1
                        && open_width != Some(parts.len())
                    {
                        open_width = Some(parts.len()).filter(|_| !pipes::has_outer_pipe(own));
                    }
                    Line::cut(self.cutter, bytes.clone(), layout, parts)
                }
                _ => self.separators.line(self.cutter, bytes.clone(), block.end, layout),
            };
            // Outside markup, `#` starts a heading only on a line that has no other cell.
            let is_lone = line.cells.len() == 1 || line.mark == Mark::Loose;
            if let Some((mark, length)) = title.filter(|(mark, _)| {
                (is_markup && !own.contains(" | ")) || (is_lone && *mark != Mark::Caption)
            }) {
                let end = line
                    .cells
                    .last()
                    .filter(|_| is_lone)
                    .map_or(bytes.end, |last| last.bytes().end);
                let words = (trimmed(text, bytes.clone()).start + length).min(end)..end;
                line = Line::cut(self.cutter, bytes, Layout::Pipes, [words]).marked(mark);
            }
            done = line.bytes().end;
            above = if is_lone { above } else { own };
            self.push(line);
        }
    }

    fn push(&mut self, mut line: Line) {
        if line.mark != Mark::Rule && line.cells.iter().all(Cell::is_empty) {
            self.after = self.after.max(Break::Gap);
            return;
        }
        line.after = std::mem::replace(&mut self.after, Break::None);
        self.lines.push(line);
    }
}

/// The mark of a `## Heading` or a `: Caption`, and its length.
fn title(line: &str) -> Option<(Mark, usize)> {
    match line.split_once(' ')?.0 {
        ":" => Some((Mark::Caption, 1)),
        hashes if hashes.len() <= 6 && hashes.bytes().all(|byte| byte == b'#') => {
            Some((Mark::Heading(hashes.len() as u8), hashes.len()))
        }
        _ => None,
    }
}
