//! Plain numbers.

use core::num::{IntErrorKind, ParseIntError};

use super::TextError;

/// Only what `Display` prints.
pub(crate) fn read_strict(text: &str) -> Result<i32, TextError> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => TextError::TooLarge,
        _ => TextError::Unreadable,
    })
}
