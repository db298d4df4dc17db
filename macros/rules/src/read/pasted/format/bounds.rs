//! Where each table starts. Only a header starts one: empty lines, rules and notes never end one.

use std::mem::take;

use super::kinds::{Context, is_loose, is_one_cell};
use super::titles::{self, Above};
use super::{Cell, Layout, Line, Row, Table};
use crate::read::pasted::table::Outline;

/// A line without numbers, whose part only the lines below it can tell.
struct Waiting {
    row: Row,
    /// Prose or a single cell: at most a title, or the header of a single column.
    is_note: bool,
}

/// How a format marks a row as a header.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// A rule is under it, and not under every row.
    Rule,
    /// It is all `<th>`.
    Tag,
}

#[derive(Default)]
pub struct Bounds<'a> {
    text: &'a str,
    tables: Vec<Table>,
    above: Above,
    layout: Layout,
    /// Whether the last table is in this block.
    is_open: bool,
    /// Its header, once it has a row with numbers.
    header: Option<Row>,
    /// Whether each row under it starts with a number, if there is any.
    is_over_numbers: Option<bool>,
    waiting: Vec<Waiting>,
    is_after_gap: bool,
}

impl<'a> Bounds<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn heading(&mut self, depth: usize, heading: Cell) {
        self.gap();
        self.settle();
        self.above.heading(depth, heading);
    }

    pub fn block(&mut self, layout: Layout, mut lines: Vec<Line>) {
        (self.layout, self.is_open, self.header, self.is_after_gap) = (layout, false, None, true);
        for line in &mut lines {
            if matches!(line, Line::Row(row) | Line::Header(row) if row.filled().next().is_none()) {
                *line = Line::Gap;
            }
        }
        lines.dedup_by(|line, above| matches!((line, above), (Line::Gap, Line::Gap)));
        let mut is_under_rule = false;
        for index in 0..lines.len() {
            let line = std::mem::replace(&mut lines[index], Line::Gap);
            let (below, is_rule) = (&lines[index + 1..], matches!(line, Line::Rule));
            let is_over_rule = match below {
                [Line::Rule, Line::Row(_), Line::Rule, ..]
                | [Line::Gap, Line::Rule, Line::Gap, Line::Row(_), Line::Gap, Line::Rule, ..] => {
                    false
                }
                [Line::Rule, Line::Row(_), ..]
                | [Line::Gap, Line::Rule, Line::Gap, Line::Row(_), ..] => !is_under_rule,
                [Line::Rule, Line::Gap, ..] => {
                    let last = self.tables.last().and_then(|table| table.rows.last());
                    let is_unlike = |row: &Row| {
                        row.numbers().next().is_none()
                            || last.is_none_or(|last| last.cells.len() != row.cells.len())
                            || self.above.is_fresh()
                    };
                    self.is_after_gap && matches!(&line, Line::Row(row) if is_unlike(row))
                }
                _ => false,
            };
            match line {
                Line::Gap => self.gap(),
                Line::Rule => {}
                Line::Note(cell) => self.wait(Row::new(vec![cell.clone()], cell.range), true),
                Line::Header(row) => self.row(row, Mark::Tag, below),
                Line::Row(row) => {
                    self.row(row, if is_over_rule { Mark::Rule } else { Mark::None }, below);
                }
            }
            is_under_rule = is_rule;
        }
        self.gap();
        if !self.is_open
            && self.waiting.last().is_some_and(|line| !line.is_note && !is_loose(&line.row))
        {
            self.start(false, None);
        }
        self.settle();
    }

    pub fn finish(mut self) -> Vec<Table> {
        for table in &mut self.tables {
            table.outline = Outline::of(&table.rows);
        }
        self.tables
    }

    fn context(&self) -> Context<'_> {
        Context {
            layout: self.layout,
            header: self.header.as_ref(),
            is_after_gap: self.is_after_gap,
            text: self.text,
        }
    }

    /// Three lines of words in one paragraph are no header, but a table of words.
    fn gap(&mut self) {
        if !self.is_after_gap
            && let paragraph @ [first, _, _, ..] = &self.waiting[self.last_paragraph()..]
            && first.row.is_after_gap
            && paragraph.iter().filter(|line| !line.is_note).count() > 2.max(paragraph.len() / 2)
        {
            self.start(true, None);
        }
        self.is_after_gap = true;
    }

    fn row(&mut self, mut row: Row, mark: Mark, below: &[Line]) {
        let line = &self.text[row.range.clone()];
        if let Some((depth, heading)) = titles::markdown_heading(line)
            && (is_one_cell(&row) || depth > 1 || line.contains(", "))
            && mark != Mark::Rule
        {
            return self
                .heading(depth, Cell::new(heading.trim_end_matches([',', ';', '\t']), row.range));
        }
        // Pandoc puts a caption below its table.
        if let (Some(caption), Some(table)) =
            (line.trim_start().strip_prefix(": "), self.tables.last_mut())
        {
            return table
                .titles
                .near
                .splice(
                    ..0,
                    [Cell::new(caption, row.range)].into_iter().filter(titles::can_be_title),
                )
                .for_each(drop);
        }
        row.has_numbers = self.context().has_numbers(&row) && !self.is_numbered_title(&row, below);
        let is_note = !row.has_numbers && self.context().is_note(&row);
        let is_marked = !row.starts_with_number()
            && match mark {
                Mark::None => false,
                Mark::Rule => row.cells.len() > 1 && (self.is_set_apart() || !row.has_numbers),
                Mark::Tag => self.header.is_some() && !is_one_cell(&row),
            };
        let is_repeat = !is_note && self.context().repeats_heading(&row);
        if is_marked || is_repeat {
            self.start(!is_repeat && (mark == Mark::Tag || row.has_numbers), Some(&row));
        } else if !row.has_numbers {
            return self.wait(row, is_note);
        } else if self.is_headed(&row) || !self.is_open {
            self.start(true, None);
        } else if self.breaks_off(&row, below) {
            self.start(true, Some(&row));
        }
        self.push(row);
    }

    /// Such as `Version 2`, over a line of words.
    fn is_numbered_title(&self, row: &Row, below: &[Line]) -> bool {
        let is_words = |next: &Row| {
            next.filled().count() > 1
                && !next.words.iter().chain(&next.cells).any(|cell| cell.is_numeric)
        };
        is_one_cell(row)
            && ((!self.is_open
                && (self.is_after_gap || self.waiting.iter().all(|line| line.is_note))
                && row.words.len()
                    != self.waiting.last().map_or(usize::MAX, |line| line.row.words.len().max(1)))
                || (self.is_set_apart() && !row.starts_with_number() && row.words.len() < 3))
            && matches!(below, [Line::Row(next), ..] | [Line::Gap, Line::Row(next), ..] if is_words(next))
    }

    fn is_set_apart(&self) -> bool {
        self.is_after_gap || self.waiting.iter().any(|line| line.row.is_after_gap)
    }

    /// Whether a full line of words stands above `row`, after a gap. Notes between the two go.
    fn is_headed(&mut self, row: &Row) -> bool {
        let last_row = self
            .tables
            .last()
            .filter(|_| self.is_open)
            .and_then(|table| table.rows.get(1..)?.last());
        // Among single spaces, only a change of width tells a header from a note.
        let changes_width =
            is_loose(row) && last_row.is_some_and(|last| last.words.len() != row.words.len());
        let is_header = |line: &Waiting| {
            (!line.is_note || !self.is_open)
                && (changes_width || self.context().covers(&line.row, row))
        };
        let Some(header) = self.waiting.iter().rposition(is_header) else { return false };
        let is_apart = self.waiting[..=header].iter().any(|line| line.row.is_after_gap);
        if self.is_open
            && !(is_apart && (last_row.is_some() || self.header.is_some() || header > 0))
        {
            return false;
        }
        let later = self
            .waiting
            .split_off(header + 1)
            .into_iter()
            .filter(|line| !line.is_note && !is_loose(&line.row));
        self.waiting[header].is_note = false;
        self.waiting.extend(
            later.map(|line| Waiting { row: Row { is_after_gap: false, ..line.row }, ..line }),
        );
        true
    }

    /// Whether `row` is a header that holds numbers: it starts a paragraph with a word, and is
    /// unlike the rows so far.
    fn breaks_off(&self, row: &Row, below: &[Line]) -> bool {
        let Some(header) = &self.header else { return false };
        let numbers: Vec<Option<u8>> =
            row.filled().skip(1).map(|cell| cell.key.parse().ok()).collect();
        let counts = numbers.len() > 2
            && numbers.windows(2).all(|pair| {
                pair[0].is_some() && pair[0].and_then(|number| number.checked_add(1)) == pair[1]
            });
        (self.is_over_numbers == Some(true)
            || (counts && !header.has_numbers && row.parts().len() != header.parts().len()))
            && self.is_set_apart()
            && row.words.first().or(row.cells.first()).is_some_and(Cell::is_wordy)
            && row.parts().len() > 1 + usize::from(is_loose(row))
            && matches!(below, [Line::Row(next), ..] | [Line::Rule | Line::Gap, Line::Row(next), ..] if next.filled().any(|cell| cell.is_numeric))
    }

    fn wait(&mut self, mut row: Row, is_note: bool) {
        row.is_after_gap = take(&mut self.is_after_gap);
        self.waiting.push(Waiting { row, is_note });
    }

    fn last_paragraph(&self) -> usize {
        self.waiting.iter().rposition(|line| line.row.is_after_gap).unwrap_or(0)
    }

    /// Starts a table under the waiting lines. `header` is its header, if that is not among them.
    fn start(&mut self, may_continue: bool, header: Option<&Row>) {
        let paragraph = self.last_paragraph();
        let is_apart = self.waiting.get(paragraph).is_some_and(|first| first.row.is_after_gap);
        let is_own = if header.is_some() {
            is_apart && !self.is_after_gap
        } else {
            is_apart || !self.is_open
        };
        let own = if is_own { self.waiting.split_off(paragraph) } else { Vec::new() };
        self.settle();
        let last = own.len().checked_sub(1).filter(|_| header.is_none());
        let lowest = header.or(own.last().map(|line| &line.row));
        let (width, is_all_loose) =
            lowest.map_or((0, false), |row| (row.filled().count(), is_loose(row)));
        let mut rows = Vec::<Row>::new();
        for (index, Waiting { row, is_note }) in own.into_iter().enumerate() {
            let (is_last, is_note) =
                (Some(index) == last, is_note || (is_loose(&row) && !is_all_loose));
            let is_narrow = is_loose(&row) || row.filled().count() < width;
            if rows.is_empty() && (is_note || (is_narrow && !is_last)) || (is_last && is_note) {
                self.above.line(&row);
            }
            rows.extend(Some(row).filter(|_| !is_note || is_last));
        }
        let may_continue = may_continue && self.is_open && !self.above.is_fresh();
        self.tables.push(Table {
            layout: self.layout,
            titles: self.above.titles(),
            rows,
            may_continue,
            ..Table::default()
        });
        (self.is_open, self.header) = (true, None);
    }

    /// The waiting lines are no header. Those that fit the open table are its rows.
    fn settle(&mut self) {
        let mut is_apart = false;
        for Waiting { row, is_note } in take(&mut self.waiting) {
            is_apart |= row.is_after_gap;
            let is_as_wide =
                |above: &Row| above.cells.len() == row.cells.len() && above.cells.len() > 1;
            let is_punctuated = |row: &Row| {
                self.layout == Layout::Separated(b',')
                    && self.text[row.range.clone()].contains(", ")
            };
            let fits = |table: &Table| {
                table.rows.last().is_some_and(|last| {
                    is_as_wide(last) && (is_punctuated(last) || !is_punctuated(&row))
                })
            };
            match self.tables.last_mut().filter(|table| {
                self.is_open
                    && !is_note
                    && (!is_apart || fits(table) || (self.header.is_none() && table.rows.len() < 2))
            }) {
                Some(table) => table.rows.push(row),
                None if is_apart || !self.is_open => self.above.line(&row),
                None => {}
            }
        }
    }

    fn push(&mut self, mut row: Row) {
        row.is_after_gap =
            take(&mut self.is_after_gap) || self.waiting.iter().any(|line| line.is_note);
        self.settle();
        self.above.row();
        let mut is_row = self.header.is_some();
        if self.header.is_none() && row.has_numbers {
            let is_header = |above: &&Row| {
                above.filled().count() > 1
                    && (!is_loose(above) || 2 * above.words.len() > row.words.len())
            };
            let header = self.tables.last().and_then(|table| table.rows.iter().rfind(is_header));
            is_row = header
                .is_some_and(|header| !is_loose(header) || self.context().covers(header, &row));
            (self.header, self.is_over_numbers) = (Some(header.unwrap_or(&row).clone()), None);
        }
        if is_row {
            // In aligned text, the first cell may be under a later heading.
            let second_heading = self.header.as_ref().and_then(|header| header.cells.get(1));
            let is_indented = second_heading.is_some_and(|heading| {
                self.layout == Layout::Aligned
                    && !is_loose(&row)
                    && row.cells[0].columns.end > heading.columns.start
            });
            let starts_with_number =
                row.parts().first().is_some_and(|cell| cell.is_numeric) && !is_indented;
            self.is_over_numbers = Some(self.is_over_numbers.unwrap_or(true) && starts_with_number);
        }
        if let Some(table) = self.tables.last_mut() {
            table.rows.push(row);
        }
    }
}
