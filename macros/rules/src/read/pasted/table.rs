//! Plain tables: what the parser of every format gives.

use std::ops::Range;

use super::{likeness, markup};
use crate::report::quoted;

/// A part of the file, and what is wrong with it.
pub type SheetError = (Range<usize>, String);

#[derive(Clone, Default)]
pub struct Cell {
    /// As the file has it, without quotes.
    pub raw: String,
    /// The [key](markup::key) of that.
    pub key: String,
    pub is_numeric: bool,
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// Its columns on screen, in aligned text.
    pub columns: Range<usize>,
}

impl Cell {
    pub fn new(raw: &str, range: Range<usize>) -> Self {
        let key = markup::key(raw);
        let is_numeric = likeness::is_numeric(&key);
        Self { raw: raw.trim().to_owned(), key, is_numeric, range, columns: 0..0 }
    }

    /// The cell that fills `start..` with `raw`, padding and all.
    pub fn padded(raw: &str, start: usize) -> Self {
        let start = start + raw.len() - raw.trim_start().len();
        Self::new(raw, start..start + raw.trim().len())
    }

    pub fn blank(range: Range<usize>) -> Self {
        Self { range, ..Self::default() }
    }

    /// Neighbouring words as one cell.
    pub fn joined(words: &[Self]) -> Self {
        let [first, .., last] = words else { return words.first().cloned().unwrap_or_default() };
        let raw: Vec<&str> = words.iter().map(|word| word.raw.as_str()).collect();
        let columns = first.columns.start..last.columns.end;
        Self { columns, ..Self::new(&raw.join(" "), first.range.start..last.range.end) }
    }

    /// As the file has it, for a message.
    pub fn shown(&self) -> String {
        quoted(&self.raw)
    }

    /// What it says, as a reader of the page sees it.
    pub fn text(&self, layout: Layout) -> String {
        let rendered = match layout {
            Layout::Markdown => markup::without_markdown(&self.raw),
            Layout::Html => markup::without_html(&self.raw).into_owned(),
            _ => return self.raw.clone(),
        };
        rendered.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.key.is_empty()
    }

    /// Empty, or only dashes.
    pub fn is_blank(&self) -> bool {
        self.key.bytes().all(|byte| byte == b'-')
    }

    pub fn is_wordy(&self) -> bool {
        !self.is_numeric && !self.is_blank()
    }
}

#[derive(Clone, Default)]
pub struct Row {
    pub range: Range<usize>,
    pub cells: Vec<Cell>,
    /// In aligned text, the row split at single spaces too.
    pub words: Vec<Cell>,
    /// A quoted cell runs on over what look like further rows.
    pub swallows_rows: bool,
    /// An empty line or a note stands between it and the row above.
    pub is_after_gap: bool,
    pub has_numbers: bool,
}

impl Row {
    pub fn new(cells: Vec<Cell>, range: Range<usize>) -> Self {
        Self { range, cells, ..Self::default() }
    }

    /// Its cells or, where only single spaces part them, its words.
    pub fn parts(&self) -> &[Cell] {
        if self.cells.len() < 2 && !self.words.is_empty() { &self.words } else { &self.cells }
    }

    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.parts().iter().filter(|cell| !cell.is_empty())
    }

    /// Its cells that are like numbers, split as finely as may be.
    pub fn numbers(&self) -> impl Iterator<Item = &Cell> {
        if self.words.is_empty() { &self.cells } else { &self.words }
            .iter()
            .filter(|cell| cell.is_numeric)
    }

    /// Its parts up to the last that is filled.
    pub fn width(&self) -> usize {
        self.parts().iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn starts_with_number(&self) -> bool {
        self.filled().next().is_some_and(|cell| cell.is_numeric)
    }

    /// Whether its numbers have no sign and rise, as those of a header may.
    fn counts_up(&self) -> bool {
        let leading =
            |cell: &Cell| cell.key.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let numbers: Vec<Option<u32>> = self.numbers().map(leading).collect();
        numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] < pair[1])
    }
}

/// How a table's cells are parted.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    Markdown,
    Separated(u8),
    #[default]
    Aligned,
    Html,
    TwoDa,
}

#[derive(Clone, Default)]
pub struct Titles {
    /// The caption, the title lines and the nearest heading, nearest first.
    pub near: Vec<Cell>,
    /// The headings that the nearest one stands under.
    pub outer: Vec<Cell>,
}

#[derive(Default)]
pub struct Table {
    pub layout: Layout,
    pub titles: Titles,
    /// Header lines, then the rest. Empty lines, rules and notes are left out.
    pub rows: Vec<Row>,
    /// Its header may only be a subheading of the table before it.
    pub may_continue: bool,
    /// Its first column counts the rows from 0, whatever they mean.
    pub is_counted: bool,
    /// What stands for a cell that a row lacks.
    pub default: Option<Cell>,
    pub outline: Outline,
}

/// What queries ask about a table as a whole, worked out once.
#[derive(Default)]
pub struct Outline {
    /// The first row with numbers, or else the number of rows.
    pub first_numbers: usize,
    /// For each column, whether the widest rows have words in it and no numbers.
    pub is_wordy: Vec<bool>,
    pub is_ragged: bool,
    /// The rows whose numbers count up.
    pub counting: Vec<usize>,
    /// The rows with a quote left open.
    pub swallowing: Vec<usize>,
}

impl Outline {
    pub fn of(rows: &[Row]) -> Self {
        let matching =
            |test: fn(&Row) -> bool| (0..rows.len()).filter(move |&row| test(&rows[row]));
        let first_numbers = matching(|row| row.has_numbers).next().unwrap_or(rows.len());
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let (mut has_words, mut has_numbers) = (vec![false; widest], vec![false; widest]);
        // A first row with numbers may be the header, whose words say nothing about its columns.
        for row in rows[first_numbers.max(1).min(rows.len())..].iter().filter(|row| row.has_numbers)
        {
            for (column, cell) in row.cells.iter().enumerate() {
                has_words[column] |= cell.is_wordy();
                has_numbers[column] |= cell.is_numeric && row.cells.len() == widest;
            }
        }
        Self {
            first_numbers,
            is_wordy: has_words
                .iter()
                .zip(has_numbers)
                .map(|(&words, numbers)| words && !numbers)
                .collect(),
            is_ragged: rows[first_numbers..].iter().any(|row| row.cells.len() < widest),
            counting: matching(Row::counts_up).collect(),
            swallowing: matching(|row| row.swallows_rows).collect(),
        }
    }
}
