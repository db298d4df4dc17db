//! The kind of a line of aligned text that has only single spaces, or does not fit the open table.

use super::scene::{Open, Scene};
use crate::cell::Cell;
use crate::format::headings::{Fit, Headings};
use crate::likeness::{is_row, is_sentence, is_writing};
use crate::line::{Kind, Layout, Line, Mark};

impl Scene<'_> {
    /// Where its columns would stand if it were a header, going by its paragraph.
    pub fn headings(&self) -> Headings {
        let next_paragraph = self.ahead().skip(1).find(|line| line.is_after_gap());
        let end = next_paragraph.map_or(usize::MAX, |line| line.bytes().start);
        let rows =
            self.below().enumerate().filter(|(place, row)| *place == 0 || row.bytes().start < end);
        Headings::new(self.file, self.line.bytes(), rows.map(|(_, row)| row.bytes()))
    }

    /// Guess *padding tabs*: tabs line the columns up by eye if a cell has no heading in its place,
    /// and yet the rows fit under the headings.
    pub fn is_padded_with_tabs(&self) -> bool {
        let is_row = |row: &&Line| row.cells[0].is_number() || !row.is_after_gap();
        let rows = || self.ahead().filter(|row| row.cells.len() > 1).take_while(is_row);
        let is_unheaded = |cell: &Cell| self.line.under(cell.column()).is_none();
        if self.line.layout != Layout::Tabs
            || !rows().any(|row| row.cells[1..].iter().any(is_unheaded))
        {
            return false;
        }
        let headings = self.headings();
        rows().all(|row| {
            row.cells.len() == self.line.cells.len()
                || headings.fit(self.file, row.bytes()) == Some(Fit::LinedUp)
        })
    }

    /// Guess *running head*: words are no header if the row under them lines up with the table
    /// above and carries it on, but does not line up with them.
    pub fn is_running_head(&self) -> bool {
        let (Some(open @ Open { headings: Some(headings), shape, .. }), Some(next)) =
            (self.open, self.next())
        else {
            return false;
        };
        let lines_up =
            |headings: &Headings| headings.fit(self.file, next.bytes()) == Some(Fit::LinedUp);
        let is_its_header =
            |own: &Headings| lines_up(own) && own.len() <= self.line.width().max(next.cells.len());
        shape.has_rows()
            && shape.carries_on(next)
            && lines_up(headings)
            && !self.format_starts_table()
            && !self.repeats(open)
            && !self.line.cells.iter().any(Cell::is_number)
            && !is_its_header(&self.headings())
    }

    /// Of a line with wide gaps whose cells have no place under the open table's headings.
    pub fn astray_kind(&self, open: &Open) -> Kind {
        let line = self.line;
        let is_next_row =
            open.shape.is_numbered() && open.shape.carries_on(line) && line.cells[0].is_number();
        let is_free = (self.between.sets_apart() || !open.shape.has_rows()) && !is_next_row;
        let is_header = if line.has_figure() {
            is_free
                && (self.heads_rows() || (line.cells[0].is_word() && self.has_word_over_figure()))
        } else {
            is_free || self.heads_rows()
        };
        if is_sentence(self.text()) && !line.cells.iter().any(Cell::is_number) {
            Kind::Prose
        } else if is_header || self.repeats(open) {
            Kind::Header
        } else {
            Kind::Row
        }
    }

    /// Of a line of single spaces. `None` if it is to be judged by the cells that were `placed`.
    pub fn loose_kind(&self, placed: Option<&(Line, Fit)>) -> Option<Kind> {
        let (is_writing, has_figure) = (is_writing(self.text()), self.line.has_figure());
        // Most such lines are rows, and this spares them the costly tests.
        if placed.is_some()
            && self.open.is_some_and(|open| open.shape.key(self.line).is_some())
            && is_row(self.text())
        {
            return None;
        }
        let heads_rows = !is_writing && self.heads_rows();
        let Some(open @ Open { shape, table, .. }) = self.open else {
            return Some(if heads_rows { Kind::Header } else { Kind::Note });
        };
        // Guess *tight row*: words that have a place under the headings, and a figure or no gaps.
        let has_cells = |(row, fit): &(Line, Fit)| {
            let is_name = !shape.is_numbered()
                && !shape.clashes(row)
                && self.next().is_none_or(|next| shape.key(next).is_none());
            let is_full = row.cells.len() == self.header(open).width()
                && !(heads_rows && self.between.has_gap());
            match (has_figure, *fit == Fit::LinedUp) {
                (true, lines_up) => {
                    lines_up
                        || is_name
                        || (table.is_single_spaced
                            && (!shape.is_numbered() || shape.is_as_wide(row)))
                }
                (false, lines_up) => is_full && ((lines_up && is_name) || table.is_single_spaced),
            }
        };
        let starts_with_key =
            shape.key(self.line).is_some() && !is_sentence(self.text()) && !self.between.has_gap();
        let is_apart = self.between.has_gap()
            && !table.is_single_spaced
            && (shape.key(self.line).is_none() || self.line.indent() > 3);
        if heads_rows && (is_apart || self.repeats(open)) {
            Some(Kind::Header)
        } else if self.is_stray()
            || starts_with_key
            || (!is_writing && placed.is_some_and(has_cells))
        {
            placed.is_none().then_some(Kind::Row)
        } else {
            Some(if heads_rows { Kind::Header } else { Kind::Note })
        }
    }

    /// Guess *single spaces*: words head the next line if it lines up with them, or is a row of no
    /// more cells. Not if that line fits the open table as well, and carries it on.
    fn heads_rows(&self) -> bool {
        let (line, is_loose) = (self.line, self.line.mark == Mark::Loose);
        let next = if is_loose { self.ahead().next() } else { self.next() };
        let Some(next) = next.filter(|next| self.has_cells(next)) else {
            return self.open.is_none() && self.ahead().next().is_some() && is_row(self.text());
        };
        let fit = |headings: &Headings| headings.fit(self.file, next.bytes());
        let old_fit = self.open.and_then(|open| {
            let is_as_wide = open.table.is_single_spaced && open.shape.is_as_wide(next);
            fit(open.headings.as_ref()?).or(is_as_wide.then_some(Fit::Counted))
        });
        let carries_on = self.open.is_some_and(|Open { shape, .. }| {
            if shape.has_rows() { shape.carries_on(next) } else { old_fit.is_some() }
        });
        let is_counted = next.has_figure()
            && next.cells.len() <= line.cells.len() + usize::from(line.cells[0].is_number())
            && match next.mark {
                Mark::Loose => {
                    is_row(next.text(self.file))
                        || self.below().nth(1).is_some_and(|row| row.mark == Mark::Loose)
                }
                _ => {
                    !next.is_after_gap()
                        && next.cells[0].is_number()
                        && next.indent() < line.indent() + 4
                }
            };
        let headings = self.headings();
        match (fit(&headings), old_fit) {
            // The next line lines up with this one, and has no place above.
            (Some(Fit::LinedUp), None) => true,
            // It lines up with this one in every column, which only a full fit above outweighs.
            (Some(Fit::LinedUp), Some(old)) if next.cells.len() >= headings.len() => {
                !carries_on || old != Fit::LinedUp
            }
            (_, Some(Fit::LinedUp)) => false,
            // Wide gaps show that this line has cells, so any fit will do.
            (Some(_), None) if !is_loose => true,
            // Else there is only the number of words to go by.
            _ => {
                is_loose
                    && is_counted
                    && !(carries_on && (old_fit.is_some() || next.mark != Mark::Loose))
            }
        }
    }
}
