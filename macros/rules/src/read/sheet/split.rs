//! Text into lines of cells.

use std::ops::Range;

use super::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Markdown,
    Separated(u8),
    /// Aligned, with headings two or more spaces apart.
    Columns,
    /// Aligned, with headings that may be a single space apart.
    Words,
}

impl Dialect {
    /// Rarer separators come first, since the commoner ones also turn up inside cells.
    pub const ALL: [Self; 6] = [
        Self::Markdown,
        Self::Separated(b'\t'),
        Self::Separated(b';'),
        Self::Separated(b','),
        Self::Columns,
        Self::Words,
    ];

    pub fn is_aligned(self) -> bool {
        matches!(self, Self::Columns | Self::Words)
    }

    /// `None` if the text cannot be in this dialect.
    pub fn split(self, text: &str) -> Option<Vec<Line>> {
        match self {
            Self::Markdown => text.contains('|').then(|| each_line(text, markdown)),
            Self::Separated(separator) => {
                let lines =
                    text.contains(char::from(separator)).then(|| separated(text, separator))?;
                (separator != b'\t' || !(text.starts_with("2DA") || is_padded_with_tabs(&lines)))
                    .then_some(lines)
            }
            Self::Columns | Self::Words => Some(each_line(text, aligned)),
        }
    }
}

#[derive(Clone, Default)]
pub struct Line {
    pub range: Range<usize>,
    pub cells: Vec<Cell>,
    /// In aligned text, the line split at single spaces too.
    pub words: Vec<Cell>,
    /// A quoted cell runs on over what look like further rows.
    pub swallows_rows: bool,
}

impl Line {
    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// The `---` under a Markdown header.
    pub fn is_rule(&self) -> bool {
        let is_dashes =
            |cell: &Cell| cell.text.contains("--") && cell.text.trim_matches(['-', ':']).is_empty();
        self.cells.len() > 1 && self.cells.iter().all(is_dashes)
    }
}

fn each_line(text: &str, split: fn(&str, usize) -> Line) -> Vec<Line> {
    let mut start = 0;
    let lines = text.split('\n').map(|line| {
        let range = start..start + line.len();
        start = range.end + 1;
        Line { range: range.clone(), ..split(line, range.start) }
    });
    lines.collect()
}

/// The part of `range` that is not padding.
fn trimmed(raw: &str, start: usize) -> Range<usize> {
    let start = start + raw.len() - raw.trim_start().len();
    start..start + raw.trim().len()
}

fn markdown(line: &str, offset: usize) -> Line {
    let pipes = line.match_indices('|').map(|(at, _)| at).filter(|&at| !line[..at].ends_with('\\'));
    let (mut cells, mut start) = (Vec::new(), 0);
    for end in pipes.chain([line.len()]) {
        let raw = &line[start..end];
        let is_outside = start == 0 || end == line.len();
        if !(is_outside && raw.trim().is_empty()) {
            cells.push(Cell::new(raw, trimmed(raw, offset + start)));
        }
        start = end + 1;
    }
    Line { cells, ..Line::default() }
}

fn separated(text: &str, separator: u8) -> Vec<Line> {
    // Quotes count only at the very start of a cell. Swapping keeps every offset as it is.
    let joint = char::from(separator);
    let unpadded = text.replace(&format!("{joint} \""), &format!(" {joint}\""));
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(unpadded.as_bytes());
    let (mut lines, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    // Reading cannot fail: the text is in memory, is UTF-8, and may be ragged.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let record_start = end - raw.trim_start_matches('\n').len();
        let mut at = record_start;
        let cells = record.iter().map(|field| {
            let is_quoted = unpadded.as_bytes().get(at) == Some(&b'"');
            let length = field.len() + if is_quoted { 2 + field.matches('"').count() } else { 0 };
            let range = trimmed(text.get(at..at + length).unwrap_or_default(), at.min(end));
            at += length + 1;
            Cell::new(field, range)
        });
        let cells = cells.collect();
        let is_row = |line: &str| {
            line.contains(joint) && line.split(joint).any(|part| part.trim().parse::<i32>().is_ok())
        };
        let swallows_rows = record.iter().any(|field| field.lines().skip(1).any(is_row));
        lines.push(Line { range: record_start..end, cells, words: Vec::new(), swallows_rows });
        start = end;
    }
    lines
}

/// Whether tabs line columns up by eye, as many as it takes, instead of separating cells.
fn is_padded_with_tabs(lines: &[Line]) -> bool {
    let used_width = |line: &Line| line.cells.iter().rposition(|cell| !cell.is_empty());
    let rows: Vec<&Line> = lines.iter().filter(|line| line.filled().count() > 1).collect();
    rows.windows(2).all(|pair| pair[0].filled().count() == pair[1].filled().count())
        && rows.windows(2).any(|pair| used_width(pair[0]) != used_width(pair[1]))
}

fn aligned(line: &str, offset: usize) -> Line {
    let (mut split, mut previous) = (Line::default(), String::new());
    for (word, follows_closely) in words(line, offset) {
        match split.cells.last_mut() {
            Some(cell) if follows_closely => cell.absorb(&word),
            _ => split.cells.push(word.clone()),
        }
        match split.words.last_mut() {
            Some(last) if follows_closely && belong_together(&previous, &word.text) => {
                last.absorb(&word);
            }
            _ => split.words.push(word.clone()),
        }
        previous = word.text;
    }
    split
}

/// Each word, and whether a single space is all that parts it from the one before.
fn words(line: &str, offset: usize) -> Vec<(Cell, bool)> {
    const TAB_STOP: usize = 8;
    let (mut words, mut at, mut column) = (Vec::<(Cell, bool)>::new(), 0, 0);
    for piece in line.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let columns = column..column + word.chars().count();
        column = if piece.ends_with('\t') {
            (columns.end / TAB_STOP + 1) * TAB_STOP
        } else {
            columns.end + 1
        };
        if !word.is_empty() {
            let follows_closely =
                words.last().is_some_and(|(last, _)| last.columns.end + 1 == columns.start)
                    && !line[..at].ends_with('\t');
            let range = offset + at..offset + at + word.len();
            words.push((Cell { columns, ..Cell::new(word, range) }, follows_closely));
        }
        at += piece.len();
    }
    words
}

/// Whether two words are parts of one piece of notation, such as `17 [+2]` or `7 to 9`.
fn belong_together(left: &str, right: &str) -> bool {
    const JOINTS: &[&str] = &["-", "to", "or", "and", "than"];
    JOINTS.contains(&left) || JOINTS.contains(&right) || right.is_empty() || right.starts_with('[')
}
