//! A row is refused if its cells may not be under their own headings.

use std::borrow::Cow;
use std::collections::HashSet;

use super::context::Context;
use super::objection::Objection;
use crate::cell::Cell;
use crate::line::{Layout, Line, LineKind};

impl Context<'_> {
    pub fn broken_row(&self, line: &Line) -> Option<Objection> {
        let rules = [
            (line.kind == LineKind::OpenQuote, Objection::OPEN_QUOTE),
            (!self.key_reads(line), Objection::UNREADABLE_KEY),
            (self.has_extra_cell(line), Objection::EXTRA_CELL),
            (self.is_hidden_from_where(line), Objection::BLANK_UNDER_WHERE),
            (self.may_have_shifted(), Objection::SHIFTED),
        ];
        rules.into_iter().find_map(|(applies, objection)| applies.then_some(objection))
    }

    pub fn has_extra_cell(&self, line: &Line) -> bool {
        line.cells[line.cells.len() - 1].column() >= self.header().width()
    }

    /// A line that plainly has another value was dropped before this.
    fn is_hidden_from_where(&self, line: &Line) -> bool {
        self.wanted.filters.iter().any(|&(column, value)| line.cell(column).key() != value)
    }

    /// Between single spaces, a heading of two words on one side of a wanted column and a cell of two
    /// on the other would leave the count right and the column wrong.
    fn may_have_shifted(&self) -> bool {
        if self.layout() != Layout::SingleSpaces {
            return false;
        }
        let is_named = |column: &usize| {
            *column == self.wanted.key_column || self.wanted.value_columns.contains(column)
        };
        let past_named = (0..self.header().width()).skip_while(is_named);
        past_named.skip_while(|it| !is_named(it)).any(|it| !is_named(&it))
    }

    /// The rules that compare a row with all the others of its part.
    pub fn broken_among<'r>(
        &'r self,
        rows: &[Cow<'_, Line>],
    ) -> impl Fn(&Line) -> Option<Objection> + use<'r> {
        let width = self.header().width();
        let has_short_row = rows.iter().any(|row| row.width() < width);
        let tabs_differ =
            self.layout() == Layout::Tabs && rows.iter().any(|it| it.width() != width);
        let columns_of_words = columns_of_words(if has_short_row { rows } else { &[] });
        move |row| {
            let is_under_words =
                |cell: &Cell| cell.is_figure() && columns_of_words.contains(&cell.column());
            let is_short = row.width() < width && self.layout() != Layout::Html;
            let rules = [
                (tabs_differ && self.has_two_tabs(row), Objection::TABS_BY_HAND),
                (tabs_differ && self.has_two_tabs(self.header()), Objection::TABS_BY_HAND),
                (is_short && row.cells.iter().any(is_under_words), Objection::SHORT_ROW),
                (self.may_split_number(row, has_short_row), Objection::SPLIT_NUMBER),
            ];
            rules.into_iter().find_map(|(applies, objection)| applies.then_some(objection))
        }
    }

    /// Whether two tabs stand together, up to the last column that is wanted.
    fn has_two_tabs(&self, line: &Line) -> bool {
        let last = self.wanted.key_column.max(self.wanted.value_columns.last().map_or(0, |it| *it));
        let filled = line.cells.partition_point(|cell| cell.column() <= last);
        // A tab that starts the line is only a margin.
        let margin = usize::from(line.filled(0).is_none());
        margin + filled < line.width().min(last + 1)
    }

    /// Whether `2,000` may have been cut in two, which a missing last cell would hide.
    fn may_split_number(&self, line: &Line, has_short_row: bool) -> bool {
        let is_bare_digits =
            |cell: &Cell| self.text[cell.bytes()].bytes().all(|byte| byte.is_ascii_digit());
        let is_split = |pair: &[Cell]| {
            let (thousands, rest) = (pair[0].text(), pair[1].text());
            pair[0].bytes().end + 1 == pair[1].bytes().start
                && pair.iter().all(is_bare_digits)
                && (thousands.len() <= 3 && rest.len() == 3)
                && (has_short_row || rest == "000")
        };
        self.layout() == Layout::Commas && line.cells.windows(2).any(is_split)
    }
}

/// The columns that have words, and no figure in any of the widest rows.
fn columns_of_words(rows: &[Cow<'_, Line>]) -> HashSet<usize> {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let mut columns: HashSet<usize> = cells.filter(|it| it.is_word()).map(Cell::column).collect();
    let widest = rows.iter().map(|row| row.width()).max();
    let cells = rows.iter().filter(|row| Some(row.width()) == widest).flat_map(|row| &row.cells);
    for figure in cells.filter(|cell| cell.is_figure()) {
        columns.remove(&figure.column());
    }
    columns
}
