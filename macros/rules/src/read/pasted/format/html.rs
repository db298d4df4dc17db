//! `<table>`, `<pre>` and headings, wherever they stand in a file.

use std::ops::Range;

use html5gum::emitters::callback::CallbackEvent;

use super::{Cell, Line, Row, SheetError};
use crate::read::pasted::markup;

/// How many bytes of cells `colspan` and `rowspan` may add to a file.
const MOST_SPANNED: usize = 4 << 20;

pub enum Piece {
    /// Whatever lies between the others, in any format.
    Text(Range<usize>),
    Heading(usize, Cell),
    Table(Vec<Line>),
}

#[derive(Clone)]
struct Tag {
    name: Vec<u8>,
    is_end: bool,
    range: Range<usize>,
    /// Its `colspan` and `rowspan`.
    spans: [usize; 2],
}

pub fn pieces(text: &str) -> Result<Vec<Piece>, SheetError> {
    let lower_case = text.to_ascii_lowercase();
    let has_html = ["<table", "<pre"].iter().any(|tag| lower_case.contains(tag));
    let tags = if has_html { tags(text) } else { Vec::new() };
    let (mut pieces, mut open, mut done) = (Vec::new(), Vec::<Grid>::new(), 0);
    let mut budget = MOST_SPANNED;
    let end = Tag { name: Vec::new(), is_end: true, range: text.len()..text.len(), spans: [1; 2] };
    for (tag, next) in tags.iter().zip(tags.iter().skip(1).chain([&end])) {
        // Everything that is picked out ends at the next of these tags, closed or not.
        let inside = tag.range.end..next.range.start;
        let content = || Cell::padded(&text[inside.clone()], inside.start);
        let piece = match (tag.name.as_slice(), open.last_mut()) {
            (b"table", _) if !tag.is_end => {
                open.push(Grid::default());
                continue;
            }
            (b"table", _) => {
                let grid = open.pop().filter(|grid| grid.has_begun);
                done = if grid.is_some() { tag.range.end } else { done };
                pieces.extend(grid.map(Grid::finish));
                continue;
            }
            _ if tag.is_end => continue,
            (b"pre", _) => Some(Piece::Text(inside.clone())),
            ([b'h', depth], None) => Some(Piece::Heading(usize::from(depth - b'0'), content())),
            (b"caption", Some(grid)) => {
                grid.lines.push(Line::Note(content()));
                None
            }
            (b"tr", Some(grid)) => {
                grid.end_row();
                None
            }
            (b"td" | b"th", Some(grid)) => {
                let copies = tag.spans[0] * tag.spans[1] - 1;
                budget = budget.checked_sub(copies.saturating_mul(inside.len() + 32)).ok_or_else(|| {
                    (tag.range.clone(), "`colspan` and `rowspan` fill more than the limit of 4 MiB; keep only the table".to_owned())
                })?;
                grid.add(&content(), tag);
                None
            }
            _ => continue,
        };
        // Between the cells of a table there are only tags.
        if !open.iter().rev().take(2).any(|grid| grid.has_begun) {
            pieces.push(Piece::Text(done..tag.range.start));
        }
        open.last_mut().into_iter().for_each(|grid| grid.has_begun = true);
        pieces.extend(piece);
        done = inside.end;
    }
    pieces.extend(open.into_iter().map(Grid::finish));
    pieces.push(Piece::Text(done..text.len()));
    Ok(pieces)
}

/// The tags that give a page its structure. A heading inside a table is only part of its cell.
fn tags(text: &str) -> Vec<Tag> {
    let (mut tags, mut span_index, mut depth) = (Vec::<Tag>::new(), None, 0_usize);
    let mut is_kept = false;
    markup::tokenize(text, &mut |event, span| match event {
        CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
            let is_end = matches!(event, CallbackEvent::EndTag { .. });
            if name == b"table" {
                depth = if is_end { depth.saturating_sub(1) } else { depth + 1 };
            }
            is_kept = matches!(name, b"table" | b"caption" | b"tr" | b"td" | b"th" | b"pre")
                || (matches!(name, [b'h', b'1'..=b'6']) && depth == 0);
            if is_kept {
                tags.push(Tag {
                    name: name.to_vec(),
                    is_end,
                    range: span.start..span.end,
                    spans: [1; 2],
                });
            }
        }
        CallbackEvent::AttributeName { name } => {
            span_index = [b"colspan", b"rowspan"].iter().position(|span| name == *span);
        }
        CallbackEvent::AttributeValue { value } if is_kept => {
            let count = String::from_utf8_lossy(value)
                .trim()
                .parse::<u16>()
                .ok()
                .filter(|&count| count > 0);
            if let (Some(tag), Some(index), Some(count)) = (tags.last_mut(), span_index, count) {
                tag.spans[index] = count.into();
            }
        }
        CallbackEvent::CloseStartTag { .. } if is_kept => {
            tags.last_mut().into_iter().for_each(|tag| tag.range.end = span.end);
        }
        _ => {}
    });
    // A tag that the file ends in the middle of has no sound range.
    let mut end = 0;
    tags.retain(|tag| {
        let is_sound = end <= tag.range.start && text.get(tag.range.clone()).is_some();
        end = if is_sound { tag.range.end } else { end };
        is_sound
    });
    tags
}

#[derive(Default)]
struct Grid {
    has_begun: bool,
    lines: Vec<Line>,
    row: Vec<Cell>,
    /// How many cells the row has of its own, and how many of them are a filled `<td>`.
    own: usize,
    plain: usize,
    /// The cells that reach down into later rows: column, cell and rows left, last column first.
    reaching: Vec<(usize, Cell, usize)>,
    reaching_next: Vec<(usize, Cell, usize)>,
}

impl Grid {
    fn add(&mut self, cell: &Cell, tag: &Tag) {
        self.take_reaching(false);
        self.own += 1;
        self.plain += usize::from(tag.name == b"td" && !cell.is_empty());
        for _ in 0..tag.spans[0] {
            self.push(cell.clone(), tag.spans[1]);
        }
    }

    fn push(&mut self, cell: Cell, rows: usize) {
        if rows > 1 {
            self.reaching_next.push((self.row.len(), cell.clone(), rows - 1));
        }
        self.row.push(cell);
    }

    fn take_reaching(&mut self, takes_all: bool) {
        while let Some((column, cell, rows)) =
            self.reaching.pop_if(|(column, ..)| takes_all || *column <= self.row.len())
        {
            // Past a hole, keeping the cell would put it under the wrong heading.
            if column <= self.row.len() {
                self.push(cell, rows);
            }
        }
    }

    fn end_row(&mut self) {
        if self.own == 0 {
            return;
        }
        self.take_reaching(true);
        self.reaching.extend(self.reaching_next.drain(..).rev());
        let mut cells = std::mem::take(&mut self.row);
        let starts = cells.iter().map(|cell| cell.range.start);
        // A cell that reaches down from above does not place this row.
        let start = starts.clone().max().unwrap_or(0);
        let is_one_cell = cells.len() > 1 && starts.min() == Some(start);
        let range = start..cells.iter().map(|cell| cell.range.end).max().unwrap_or(start);
        self.lines.push(match (is_one_cell, self.plain) {
            (true, _) => Line::Note(cells.swap_remove(0)),
            (_, 0) => Line::Header(Row::new(cells, range)),
            _ => Line::Row(Row::new(cells, range)),
        });
        (self.own, self.plain) = (0, 0);
    }

    fn finish(mut self) -> Piece {
        self.end_row();
        Piece::Table(self.lines)
    }
}
