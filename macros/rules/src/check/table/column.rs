//! Each distinct text of a column and each part of one, with all that it could mean.

use std::collections::HashMap;

use thac0_core::__private::{Convention, Reading, Texts};

use super::parts;
use crate::read::model::FieldKeys;
use crate::read::pasted::{self, Records};
use crate::report::Place;

/// The owned data behind a [`Texts`], and which text each row has.
pub struct CheckedColumn {
    pub heading: String,
    pub hint: Option<Convention>,
    pub is_split: bool,
    pub blank: Option<usize>,
    pub texts: Vec<CellText>,
    pub rows: Vec<RowCell>,
    /// The index of the text of each of the table's possible rows.
    pub possible_rows: Vec<usize>,
}

pub struct CellText {
    pub text: String,
    pub key: String,
    pub readings: Vec<Reading>,
}

pub struct RowCell {
    /// An index among the texts.
    pub text: usize,
    pub line: u32,
    pub place: Place,
}

impl CheckedColumn {
    /// The column at `index` in each record. `None` if it has no rows.
    pub(super) fn new(
        records: &Records,
        index: usize,
        heading: &str,
        keys: &FieldKeys,
    ) -> Option<Self> {
        let is_negated = keys.negate.get() == Some(true);
        let mut cells = records.rows.iter().map(|row| &row[index]);
        let has_decimal_commas =
            cells.any(|cell| cell.has_decimal_commas || has_decimal_comma(&cell.key));
        let (texts, known) = Default::default();
        let mut collector = Collector { keys, is_negated, has_decimal_commas, texts, known };
        collector.add("", "");
        let rows = records.rows.iter().map(|row| {
            let cell = &row[index];
            let text = collector.add_cell(&cell.text, &cell.key);
            RowCell { text, line: cell.line as u32, place: cell.place }
        });
        let rows = Some(rows.collect::<Vec<RowCell>>()).filter(|rows| !rows.is_empty())?;
        let possible = records.possible_rows.iter().map(|(row, _)| &row[index]);
        let possible_rows =
            possible.map(|cell| collector.add_cell(&cell.text, &cell.key)).collect();
        Some(Self {
            heading: heading.to_owned(),
            hint: pasted::suggested_by(&pasted::key(&heading.replace('_', " "))),
            is_split: keys.split.is_present(),
            possible_rows,
            blank: keys.blank.given().map(|blank| collector.add_blank(&blank.0)),
            texts: collector.texts,
            rows,
        })
    }

    /// What a row says, or the field's `blank` if it is a blank.
    pub fn shown(&self, row: usize) -> &str {
        let entry = &self.texts[self.rows[row].text];
        let blank = self.blank.filter(|_| matches!(entry.readings[..], [Reading::Blank]));
        &blank.map_or(entry, |blank| &self.texts[blank]).text
    }

    /// Lends its texts in the form that a field reads.
    pub fn with_texts<T>(&self, read: impl FnOnce(&Texts<'_>) -> T) -> T {
        let texts: Vec<&str> = self.texts.iter().map(|entry| entry.text.as_str()).collect();
        let mut keys: Vec<&str> = self.texts.iter().map(|entry| entry.key.as_str()).collect();
        if keys == texts {
            keys.clear();
        }
        let (mut readings, mut ends) = (Vec::new(), Vec::new());
        for entry in &self.texts {
            readings.extend(&entry.readings);
            ends.push(readings.len());
        }
        let (texts, keys, ends, readings) = (&*texts, &*keys, &*ends, &*readings);
        let Self { hint, is_split, blank, .. } = *self;
        read(&Texts { texts, keys, ends, readings, hint, is_split, blank })
    }
}

struct Collector<'a> {
    keys: &'a FieldKeys,
    is_negated: bool,
    has_decimal_commas: bool,
    texts: Vec<CellText>,
    known: HashMap<(String, String), usize>,
}

impl Collector<'_> {
    fn add_cell(&mut self, text: &str, key: &str) -> usize {
        match self.keys.unit.given().map(|unit| parts::without_unit(text, unit)) {
            // Normalising would strip the quote, which here is a unit (inches).
            Some(bare) if bare.ends_with('"') => self.add(&bare, &bare),
            Some(bare) if bare != text => self.add(&bare, &pasted::key(&bare)),
            _ => self.add(text, key),
        }
    }

    /// The value of the key `blank`, which `negate` leaves as it is. It must be added last.
    fn add_blank(&mut self, text: &str) -> usize {
        self.known.clear();
        (self.is_negated, self.has_decimal_commas) = (false, false);
        let index = self.add_cell(text, &pasted::key(text));
        // Any text will do for a field of text, even one that is a blank itself.
        self.texts[index].readings.retain(|reading| !matches!(reading, Reading::Blank));
        index
    }

    /// Adds a text and its parts unless already known, and returns its index.
    fn add(&mut self, text: &str, key: &str) -> usize {
        let (mut text, key, index) =
            (text.to_owned(), pasted::as_integer(key).into_owned(), self.texts.len());
        let known = *self.known.entry((text.clone(), key.clone())).or_insert(index);
        if known != index {
            return known;
        }
        // Reserve the index first, since a text that is all words is its own part.
        self.texts.push(CellText { text: String::new(), key: String::new(), readings: Vec::new() });
        let mut readings: Vec<Reading> = Reading::all(&key, self.has_decimal_commas).collect();
        if !matches!(readings[..], [Reading::Blank]) {
            let parts = self.add_parts(&text);
            if self.is_negated {
                (text, readings) = negated(text, &readings);
            }
            readings.extend(parts);
        }
        self.texts[index] = CellText { text, key, readings };
        index
    }

    fn add_parts(&mut self, text: &str) -> Vec<Reading> {
        let pieces = self.keys.split.given().map(|separator| parts::pieces(text, separator));
        let mut add = |text: &str, to_read: &str| self.add(text, &pasted::key(to_read));
        let mut readings: Vec<Reading> =
            pieces.iter().flatten().map(|piece| Reading::Piece(add(piece, piece))).collect();
        if let Some((value, words)) = parts::value_and_words(text) {
            // A number or a variant may stand in brackets, as in `120 (40)`.
            let inside = words.strip_prefix('(').and_then(|words| words.strip_suffix(')'));
            let value = if value.is_empty() { 0 } else { add(value, value) };
            readings.push(Reading::Pair(value, add(words, inside.unwrap_or(words))));
        }
        readings
    }
}

/// The text and the reading of a number with its sign flipped. Nothing else can be negated.
fn negated(text: String, readings: &[Reading]) -> (String, Vec<Reading>) {
    let whole = |number: i128| (format!("{number:+}"), vec![Reading::Number(number)]);
    let flipped = readings.iter().find_map(|reading| match *reading {
        Reading::Doubtful => Some((text.clone(), vec![Reading::Doubtful])),
        Reading::Plain(number) | Reading::Number(number) => Some(whole(number.saturating_neg())),
        Reading::Modifier(points) => Some(whole(-i128::from(points))),
        Reading::Float(number) => Some((format!("{:+}", -number), vec![Reading::Float(-number)])),
        _ => None,
    });
    flipped.unwrap_or((text, Vec::new()))
}

/// Whether `text` starts as `2,5` does. Then `1,125` in its column may be a decimal too.
fn has_decimal_comma(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest =
        text.trim_start_matches(is_digit).strip_prefix(',').filter(|_| text.starts_with(is_digit));
    rest.is_some_and(|rest| matches!(rest.len() - rest.trim_start_matches(is_digit).len(), 1 | 2))
}
