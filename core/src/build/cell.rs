//! The texts in one column of a table.

use super::reading::Reading;
use crate::grammar::Convention;
use crate::text::is_same_ignoring_case;

/// Each distinct text of a column, and each part of one that a pair or an array might want. The
/// first is the empty text. Flat lists of literals compile far faster than nested values.
pub struct Texts<'a> {
    /// The texts as printed.
    pub texts: &'a [&'a str],
    /// The texts without case and marks, for comparing. Empty if that changes none of them.
    pub keys: &'a [&'a str],
    /// For each text, the index in `readings` where its readings end.
    pub ends: &'a [usize],
    pub readings: &'a [Reading],
    /// The convention that the heading suggests.
    pub hint: Option<Convention>,
    /// Whether the field has the key `split`.
    pub is_split: bool,
    /// The index of the text that the field's `blank` key gives.
    pub blank: Option<usize>,
}

/// One of a column's [`Texts`], with its readings.
#[derive(Clone, Copy)]
pub struct FieldCell<'a> {
    pub column: &'a Texts<'a>,
    pub index: usize,
    pub readings: &'a [Reading],
}

/// The text of a variant that has no value.
pub struct VariantText {
    pub text: &'static str,
    /// `None` if the text has footnote marks, which a cell must then have too.
    pub key: Option<&'static str>,
    /// Whether it is the variant's name, which cannot hold spaces or punctuation.
    pub is_name: bool,
}

impl<'a> Texts<'a> {
    pub const fn cell(&'a self, index: usize) -> FieldCell<'a> {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        // Const evaluation is slow at calls, and `split_at` would make two more for every cell.
        let Some((so_far, _)) = self.readings.split_at_checked(self.ends[index]) else {
            unreachable!()
        };
        let Some((_, readings)) = so_far.split_at_checked(start) else { unreachable!() };
        FieldCell { column: self, index, readings }
    }

    /// `index`, or that of the field's `blank` text if the cell at `index` is blank.
    pub const fn filled(&'a self, index: usize, words: &[VariantText]) -> usize {
        match self.blank {
            Some(blank) if self.cell(index).is_blank(words) => blank,
            _ => index,
        }
    }
}

impl<'a> FieldCell<'a> {
    pub const fn text(self) -> &'a str {
        self.column.texts[self.index]
    }

    const fn key(self) -> &'a str {
        if self.column.keys.is_empty() { self.text() } else { self.column.keys[self.index] }
    }

    /// A text such as `None` is not blank if it is one of `words`.
    pub const fn is_blank(self, words: &[VariantText]) -> bool {
        matches!(self.readings, [Reading::Blank]) && self.find(words).is_none()
    }

    /// The index of the best match among `words`: by text, then by key, then by variant name.
    pub const fn find(self, words: &[VariantText]) -> Option<usize> {
        let (mut found, mut best, mut index) = (None, 0, 0);
        while index < words.len() {
            let score = match words[index] {
                VariantText { text, .. } if is_same_ignoring_case(text, self.text()) => 3,
                VariantText { key: Some(key), .. } if is_same_ignoring_case(key, self.key()) => 2,
                VariantText { key: Some(key), is_name: true, .. } => {
                    matches_variant_name(self.key(), key) as u8
                }
                _ => 0,
            };
            (found, best) = if score > best { (Some(index), score) } else { (found, best) };
            index += 1;
        }
        found
    }
}

/// Passes over punctuation, but not over a sign or a part of a number: `two-handed` is `TwoHanded`,
/// but `D+` and `D-` are not `D`, and `1/2` is not `_12`.
const fn matches_variant_name(key: &str, name: &str) -> bool {
    let (mut key, mut name) = (key.as_bytes(), name.as_bytes());
    loop {
        (key, name) = match (key, name) {
            ([b' ' | b'_' | b'\'' | b'(' | b')', key @ ..], _) => (key, name),
            ([b'-' | b'.' | b',' | b'/', key @ ..], _) if matches!(key, [next, ..] if !next.is_ascii_digit()) => {
                (key, name)
            }
            (_, [b'_', name @ ..]) => (key, name),
            ([key_byte, key @ ..], [name_byte, name @ ..])
                if key_byte.eq_ignore_ascii_case(name_byte) =>
            {
                (key, name)
            }
            _ => return key.is_empty() && name.is_empty(),
        };
    }
}
