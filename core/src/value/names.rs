//! Finding a class, a row or a game by its name.

use crate::error::Error;
use crate::grammar::TextError;

/// An error lists no more names than this.
pub const MOST_LISTED: usize = 24;
/// A suggestion goes by this many characters of the text, so that a long one takes no longer.
const MOST_COMPARED: usize = 40;

/// The names of the items of a list.
#[derive(Clone, Copy)]
pub struct Names {
    /// Each name, and the index of its item. An item may have several.
    pub all: &'static [(&'static str, u16)],
    /// How an error lists them. Empty if there are too many.
    pub expected: &'static str,
}

impl Names {
    /// # Errors
    /// If `text` is not the name of one of `items`, ignoring case, spaces, `-` and `_`.
    pub fn find<T>(&self, text: &str, mut items: impl Iterator<Item = T>) -> Result<T, Error> {
        let found = self.all.iter().find(|(name, _)| is_same_name(name, text));
        found.and_then(|&(_, index)| items.nth(index.into())).ok_or_else(|| match self.expected {
            "" => Error::text(text, TextError::Mistyped, self.nearest(text)),
            expected => unknown_name(text, expected),
        })
    }

    /// Compares pairs of adjacent letters, since most outlast a typo or a change in word order.
    fn nearest(&self, text: &str) -> &'static str {
        let pairs = |text| name_letters(text).zip(name_letters(text).skip(1));
        let text = text.char_indices().nth(MOST_COMPARED).map_or(text, |(end, _)| &text[..end]);
        let likeness = |name: &&'static str| -> i32 {
            let is_shared = |pair: (char, char)| pairs(text).any(|other| other == pair);
            // A pair that is not shared counts against a name, or the longest would win.
            pairs(name).map(|pair| if is_shared(pair) { 2 } else { -1 }).sum()
        };
        self.all.iter().rev().map(|&(name, _)| name).max_by_key(likeness).unwrap_or("")
    }
}

/// What counts in a name: not case, spaces, `-` or `_`.
pub fn name_letters(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '_');
    letters.flat_map(char::to_lowercase)
}

pub fn is_same_name(left: &str, right: &str) -> bool {
    name_letters(left).eq(name_letters(right))
}

pub fn unknown_name(text: &str, expected: &'static str) -> Error {
    Error::text(text, TextError::Unknown, expected)
}
