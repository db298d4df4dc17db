//! Matching the names of classes.

use crate::Error;
use crate::grammar::TextError;

/// What counts in a name: not case, spaces, `-` or `_`.
pub fn name_letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|&c| !c.is_whitespace() && c != '-' && c != '_')
        .flat_map(char::to_lowercase)
}

pub fn find_name<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, Error> {
    let found = all.iter().copied().find(|&item| name_letters(name(item)).eq(name_letters(text)));
    found.ok_or_else(|| Error::text(text, TextError::Unknown, expected))
}
