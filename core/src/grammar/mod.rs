//! Reading notation without allocating. The derives read table cells with the same code.

pub(crate) mod hit_dice;
pub(crate) mod name;
pub(crate) mod scanner;
pub(crate) mod stat_line;

use core::num::IntErrorKind;

use crate::Error;

/// Why a text could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextError {
    Unreadable,
    Unknown,
    Several,
    Decimal,
    TooLarge,
    HitPoints,
}

impl TextError {
    /// Completes a sentence whose subject is the text.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unreadable => "cannot be read",
            Self::Unknown => "is not a known name",
            Self::Several => "offers a range or several values",
            Self::Decimal => "is not a whole number",
            Self::TooLarge => "is too large",
            Self::HitPoints => "gives 8 or more hit points, which does not tell the number of dice",
        }
    }
}

pub(crate) fn whole_number(text: &str) -> Result<i32, Error> {
    text.parse().map_err(|error: core::num::ParseIntError| {
        let too_large =
            matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
        let cause = if too_large { TextError::TooLarge } else { TextError::Unreadable };
        Error::text(text, cause, "a whole number, such as 5, +2 or -1")
    })
}
