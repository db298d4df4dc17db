//! Finding a class, a row or a game by its name.

use crate::error::Error;
use crate::grammar::{TextError, name_letters};

/// The names of the items of a list.
#[derive(Clone, Copy)]
pub struct Names {
    /// Each name, and the index of its item. An item may have several.
    pub all: &'static [(&'static str, u16)],
    /// How an error lists them.
    pub expected: &'static str,
}

impl Names {
    /// # Errors
    /// If `text` is not the name of one of `items`, ignoring case, spaces, `-` and `_`.
    pub fn find<T>(&self, text: &str, mut items: impl Iterator<Item = T>) -> Result<T, Error> {
        let found = self.all.iter().find(|(name, _)| is_same_name(name, text));
        found
            .and_then(|&(_, index)| items.nth(index.into()))
            .ok_or_else(|| unknown_name(text, self.expected))
    }
}

pub fn is_same_name(left: &str, right: &str) -> bool {
    name_letters(left).eq(name_letters(right))
}

pub fn unknown_name(text: &str, expected: &'static str) -> Error {
    Error::text(text, TextError::Unknown, expected)
}
