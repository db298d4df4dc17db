//! A lone line that is not a level or a score is a subheading or a footnote.

use super::Verdict;
use super::context::{Context, RowKeys, is_note};
use super::objection::Objection;
use crate::line::{Layout, Line, LineKind};

impl Context<'_> {
    /// `index` is the line's place in the grid.
    pub fn lone_line(&self, line: &Line, index: usize) -> Verdict {
        if self.is_stray_figure(line) || self.may_be_retyped(line) {
            return Verdict::Refused(Objection::RETYPED);
        } else if self.may_be_wrapped_cell(line) || self.may_be_wrapped_name(line, index) {
            return Verdict::Refused(Objection::WRAPPED);
        }
        Verdict::PassedOver {
            is_held: self.may_head_another_table(line),
            unless_it_reads: self.may_be_row_of_blanks(line).then_some(Objection::ROW_OF_BLANKS),
        }
    }

    fn is_stray_figure(&self, line: &Line) -> bool {
        line.kind != LineKind::Banner && self.has_figure(line)
    }

    /// Whether a line with no separator may be a row that was typed another way.
    fn may_be_retyped(&self, line: &Line) -> bool {
        let (cell, is_unfit) = (&line.cells[0], line.kind == LineKind::Unfit);
        let rows_start_with_number = !self.has_names() && self.wanted.key_column == 0;
        if !self.has_no_separator(line) {
            false
        } else if (is_unfit && self.has_names())
            || (!is_unfit && has_any_separator(&self.text[cell.bytes()]))
        {
            true
        } else if rows_start_with_number && cell.is_figure() {
            !self.is_numbered_footnote(line)
        } else {
            let has_digit = cell.text().contains(|c: char| c.is_ascii_digit());
            (is_unfit || !rows_start_with_number) && has_digit && !is_note(line)
        }
    }

    /// A note with one number, where a row needs two.
    fn is_numbered_footnote(&self, line: &Line) -> bool {
        let numbers = line.cells[0].text().split(|c: char| !c.is_ascii_digit());
        let count = numbers.filter(|digits| !digits.is_empty()).count();
        matches!(self.wanted.keys, RowKeys::Levels(_)) && is_note(line) && count == 1
    }

    fn may_be_wrapped_cell(&self, line: &Line) -> bool {
        let is_heading = self.is_straight_under_header(line) || line.kind == LineKind::Banner;
        self.is_wanted(&line.cells[0]) && !is_heading
    }

    fn may_be_wrapped_name(&self, line: &Line, index: usize) -> bool {
        let is_row_beside = |other: usize| {
            let row = &self.part.grid.lines[other];
            let touches = row.bytes().end + 1 == line.bytes().start
                || line.bytes().end + 1 == row.bytes().start;
            touches && !row.is_lone()
        };
        let mut neighbours = [index - 1, index + 1].into_iter();
        self.layout() == Layout::Aligned
            && self.has_names()
            && !self.is_set_apart(line)
            && neighbours.any(|other| self.part.body.contains(&other) && is_row_beside(other))
    }

    /// As `Fist,,` is, where every field may be blank.
    fn may_be_row_of_blanks(&self, line: &Line) -> bool {
        self.key_reads(line) && line.kind != LineKind::Banner && !self.is_set_apart(line)
    }

    /// Whether its type or its wording shows that it is no name of a row.
    fn is_set_apart(&self, line: &Line) -> bool {
        let text = line.cells[0].text();
        let after_marks = text.trim_start_matches(['*', '†', '‡']);
        let is_footnote = after_marks.len() < text.len() && after_marks.starts_with(' ');
        let is_plain_note = is_note(line) && self.has_no_separator(line);
        let has_markup = matches!(self.layout(), Layout::Html | Layout::Markdown | Layout::Pipes);
        (has_markup && line.is_emphasized && self.has_plain_names) || is_footnote || is_plain_note
    }

    fn may_head_another_table(&self, line: &Line) -> bool {
        let is_off_to_the_side = ![0, self.wanted.key_column].contains(&line.cells[0].column());
        line.is_malformed()
            || line.kind == LineKind::Header
            || self.layout().is_2da()
            || is_off_to_the_side
    }
}

/// Whether text has any separator, other than the punctuation of prose or of `2,000`.
fn has_any_separator(text: &str) -> bool {
    let is_punctuation = |after: &str| {
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        after.is_empty() || after.starts_with(' ') || digits == 3
    };
    let mut after_marks = text.match_indices([',', ';']).map(|(at, _)| &text[at + 1..]);
    text.contains(['\t', '|']) || text.contains("  ") || !after_marks.all(is_punctuation)
}
