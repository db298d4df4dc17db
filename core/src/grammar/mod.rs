//! How books write things: one grammar for stat lines, table cells and `FromStr`. It allocates
//! nothing, and knows no system.

mod band;
mod convention;
pub(crate) mod dice;
pub(crate) mod hit_dice;
mod key_range;
pub(crate) mod number;
mod scanner;
pub(crate) mod stat_line;

pub use self::band::Band;
pub use self::convention::{Convention, Role, Written};
pub use self::key_range::{Axis, End, HIGHEST_LEVEL, KeyRange};
pub use self::scanner::is_dash;
pub(crate) use self::scanner::{Scanner, is_padding};

/// Why a text could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextError {
    Unreadable,
    Unknown,
    /// Unknown, among too many names to list.
    Mistyped,
    Unfinished,
    Several,
    Decimal,
    TooLarge,
    HitPoints,
    NotTheMean,
    Backwards,
    LargePlus,
}

impl TextError {
    /// Completes a sentence whose subject is the text.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unreadable => "cannot be read",
            Self::Unknown | Self::Mistyped => "is not a known name",
            Self::Unfinished => "ends too soon",
            Self::Several => "offers a range or several values",
            Self::Decimal => "is not a whole number",
            Self::TooLarge => "is too large",
            Self::HitPoints => "gives 8 or more hit points, which does not tell the number of dice",
            Self::NotTheMean => "starts with neither the number of its dice nor their mean",
            Self::Backwards => "runs backwards",
            Self::LargePlus => "has a plus above 1",
        }
    }
}
