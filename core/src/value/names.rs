//! Finding a class or a row by its name.

use crate::error::Error;
use crate::grammar::{TextError, name_letters};

/// # Errors
/// If `text` is not the name of one of `all`.
pub fn find_name<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, Error> {
    let found = all.iter().copied().find(|&item| name_letters(name(item)).eq(name_letters(text)));
    found.ok_or_else(|| Error::text(text, TextError::Unknown, expected))
}
