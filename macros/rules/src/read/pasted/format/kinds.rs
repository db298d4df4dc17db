//! What kind of line a row is: one with numbers, a note, or a header for another.

use thac0_core::__private::Reading;

use super::{Cell, Layout, Row};
use crate::read::pasted::likeness;

/// What is known about the lines above.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub layout: Layout,
    /// The open table's header, once that table has a row with numbers.
    pub header: Option<&'a Row>,
    pub is_after_gap: bool,
    pub text: &'a str,
}

pub fn is_one_cell(row: &Row) -> bool {
    row.cells.iter().filter(|cell| !cell.is_empty()).nth(1).is_none()
}

/// Aligned text with only single spaces, which may be a row or a few words.
pub fn is_loose(row: &Row) -> bool {
    row.cells.len() == 1 && !row.words.is_empty()
}

impl Context<'_> {
    fn line(&self, row: &Row) -> &str {
        &self.text[row.range.clone()]
    }

    pub fn has_numbers(&self, row: &Row) -> bool {
        let (line, has_numeric_cell) =
            (self.line(row), row.cells.iter().any(|cell| cell.is_numeric));
        if self.layout != Layout::Aligned {
            let is_stray = || is_one_cell(row) && self.header.is_some() && likeness::is_row(line);
            return row.swallows_rows || has_numeric_cell || is_stray();
        }
        let numbers = row.words.iter().filter(|word| word.is_numeric).count();
        if !is_loose(row) {
            return has_numeric_cell
                || (numbers > 0 && (!likeness::is_prose(line) || likeness::is_row(line)));
        }
        let is_close = self.header.is_some() && !self.is_after_gap;
        numbers > 0
            && (likeness::is_row(line)
                || (is_close && row.starts_with_number())
                || ((is_close || 2 * numbers >= row.words.len()) && !likeness::is_note(line)))
    }

    /// Whether a line without numbers is prose or a single cell.
    pub fn is_note(&self, row: &Row) -> bool {
        let is_punctuated = |line: &str| {
            line.split([',', ';']).skip(1).all(|part| part.starts_with(' ') || part.is_empty())
        };
        match self.layout {
            _ if row.filled().count() < 2 => true,
            Layout::Aligned => is_loose(row) && likeness::is_note(self.line(row)),
            Layout::Separated(b',' | b';') => {
                let is_like_header =
                    || self.header.is_some_and(|header| is_punctuated(self.line(header)));
                let line = self.line(row);
                is_punctuated(line)
                    && (likeness::is_note(line)
                        || (line.split(' ').count() > 5
                            && self.header.is_some()
                            && !is_like_header()))
                    && (self.is_after_gap
                        || !is_like_header()
                        || row.cells[0].key.matches(' ').count() > 1
                        || row.width() != self.header.map_or(0, Row::width))
            }
            _ => false,
        }
    }

    pub fn repeats_heading(&self, row: &Row) -> bool {
        let Some(header) = self.header else { return false };
        let mut pairs = row.filled().zip(header.filled());
        let is_like = |(own, other): (&Cell, &Cell)| {
            own.key == other.key || (own.is_numeric && other.is_numeric)
        };
        is_loose(row) == is_loose(header)
            && !row.starts_with_number()
            && pairs.next().is_some_and(|(own, other)| own.key == other.key)
            && (!row.has_numbers || (header.has_numbers && pairs.next().is_some_and(is_like)))
    }

    /// Whether `header` has a heading for each cell of `row`, apart from the first.
    pub fn covers(&self, header: &Row, row: &Row) -> bool {
        // A dash or `None` is a value, and never a heading.
        if header.filled().count() < 2
            || header
                .filled()
                .skip(1)
                .any(|cell| Reading::is_blank(&cell.key) && cell.key != "normal")
        {
            return false;
        }
        if self.layout != Layout::Aligned {
            let mut filled =
                row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).skip(1);
            return filled
                .all(|(column, _)| header.cells.get(column).is_some_and(|cell| !cell.is_empty()));
        }
        let is_under_word = |cell: &Cell| {
            let first = header.words.partition_point(|word| word.columns.end <= cell.columns.start);
            header.words.get(first).is_some_and(|word| word.columns.start < cell.columns.end)
        };
        let shares = |edge: fn(&Cell) -> usize| {
            row.cells
                .iter()
                .all(|cell| header.words.binary_search_by_key(&edge(cell), edge).is_ok())
        };
        match (is_loose(header), is_loose(row)) {
            (_, true) => header.words.len() >= row.words.len(),
            (true, _) => shares(|cell| cell.columns.start) || shares(|cell| cell.columns.end),
            _ => {
                header.cells.len() >= row.cells.len() || row.cells.iter().skip(1).all(is_under_word)
            }
        }
    }
}
