//! A line that reads as a row is refused if it may be something else. The key `lines` says that it
//! is not.

use std::borrow::Cow;

use super::context::{Context, is_note};
use super::objection::Objection;
use crate::cell::Cell;
use crate::line::{Layout, Line, LineKind};

impl Context<'_> {
    pub fn doubt(&self, line: &Line) -> Option<Objection> {
        if self.wanted.has_lines {
            return None;
        } else if !self.has_names() {
            return self.may_be_page_number(line).then_some(Objection::PAGE_NUMBER);
        }
        let rules = [
            (self.repeats_headings(line), Objection::SECOND_HEADER),
            (self.is_marked_as_header(line), Objection::SECOND_HEADER),
            (self.is_emphasized_among_dashes(line), Objection::EMPHASIZED_NAME),
            (is_total(&self.key(line)), Objection::TOTAL),
            (self.layout() == Layout::SingleSpaces, Objection::SINGLE_SPACES),
            (self.may_be_prose(line), Objection::PROSE),
            (self.has_other_key(line), Objection::OTHER_KEY),
            (self.signs_of_header(line) > 1, Objection::OTHER_TABLE),
        ];
        rules.into_iter().find_map(|(applies, objection)| applies.then_some(objection))
    }

    fn may_be_page_number(&self, line: &Line) -> bool {
        let is_alone = self.has_no_separator(line) || line.kind == LineKind::Banner;
        line.is_lone() && is_alone && self.header().width() > 1
    }

    /// A mark that the first row has too says nothing.
    fn is_marked_as_header(&self, line: &Line) -> bool {
        let first_row = self.above.first_row.as_ref();
        line.kind == LineKind::Header
            && first_row.is_some_and(|first| first.kind != LineKind::Header)
    }

    /// As `*Axes*, -, -` is.
    fn is_emphasized_among_dashes(&self, line: &Line) -> bool {
        line.is_emphasized && self.has_plain_names && line.cells[1..].iter().all(Cell::is_blank)
    }

    /// It is spaced as prose, and either the first row is not, or it is the only note.
    pub fn may_be_prose(&self, line: &Line) -> bool {
        let is_only_note = is_note(line) && !self.above.has_note;
        let stands_out = |first: &Line| !self.is_spaced_as_prose(first) || is_only_note;
        self.is_spaced_as_prose(line) && self.above.first_row.as_ref().is_some_and(stands_out)
    }

    /// Its name is the key's heading, or is a bare number among names.
    fn has_other_key(&self, line: &Line) -> bool {
        let key = self.key(line);
        let is_heading = key.key() == self.key(self.header()).key();
        let after_number = key.key().trim_start_matches(|c: char| !c.is_alphabetic());
        let is_bare_number = matches!(after_number, "" | "st" | "nd" | "rd" | "th");
        self.above.first_row.is_some() && (is_heading || is_bare_number && self.is_unlike(&key))
    }

    fn signs_of_header(&self, line: &Line) -> usize {
        let is_familiar = |cell: &Cell| {
            let column = self.above.columns.get(&cell.column());
            !cell.is_word() || column.is_some_and(|column| column.words.contains(cell.key()))
        };
        let signs = [
            self.follows_gap,
            self.others(line).any(|cell| self.is_unlike(cell)),
            !self.others(line).any(is_familiar),
        ];
        signs.into_iter().filter(|&sign| sign && self.above.first_row.is_some()).count()
    }

    /// Whether it is a word under figures alone, or a figure under words alone.
    fn is_unlike(&self, cell: &Cell) -> bool {
        self.above.columns.get(&cell.column()).is_some_and(|column| {
            let has_word = !column.words.is_empty();
            let under_figures = column.has_figure && !has_word;
            let under_words = has_word && !column.has_figure;
            (cell.is_word() && under_figures) || (cell.is_figure() && under_words)
        })
    }

    /// In aligned text, the named row that has no figure and has fewer cells than every other.
    pub fn odd_row_of_words(&self, rows: &[Cow<'_, Line>]) -> Option<usize> {
        let (index, row) = rows.iter().enumerate().min_by_key(|(_, row)| row.cells.len())?;
        let as_short = rows.iter().filter(|other| other.cells.len() == row.cells.len()).count();
        let stands_out = rows.len() > 1 && as_short == 1 && !row.cells.iter().any(Cell::is_figure);
        let applies = self.layout() == Layout::Aligned && self.has_names();
        (applies && stands_out && !self.wanted.has_lines).then_some(index)
    }
}

fn is_total(name: &Cell) -> bool {
    let mut words = name.key().split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| !matches!(*word, "grand" | "sub"));
    matches!(first, Some("total" | "totals" | "subtotal" | "subtotals" | "sum"))
}
