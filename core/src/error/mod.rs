//! The one error type, and its wording.

mod bounds;
mod convention;

use core::fmt;
use core::ops::RangeInclusive;

pub use self::bounds::Bounds;
pub(crate) use self::convention::ConventionError;
use crate::grammar::{TextError, hit_dice, number};
use crate::text::Message;

/// A value that was refused. It prints what was given and what is allowed.
///
/// ```
/// let error = thac0::D20::new(21).unwrap_err();
/// assert_eq!(error.to_string(), "d20 face 21 is out of range: it must be from 1 to 20");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error(pub(crate) Cause);

/// How much of a refused text an error keeps, having no heap to keep it all.
const EXCERPT: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Range {
        bounds: &'static Bounds,
        given: i64,
    },
    UserRange {
        name: &'static str,
        min: i32,
        max: i32,
        given: i32,
    },
    Conversion {
        from: &'static Bounds,
        given: i32,
        to: &'static Bounds,
        became: i32,
    },
    Monster {
        system: &'static str,
        covered: &'static str,
        dice: i32,
        plus: i32,
    },
    Convention {
        system: &'static str,
        cause: ConventionError,
    },
    Text {
        given: Message<EXCERPT>,
        cause: TextError,
        expected: &'static str,
    },
    /// The whole message.
    TooLarge(&'static str),
}

impl Error {
    /// An error for a [`Progression`](crate::Progression) that is written by hand.
    ///
    /// ```
    /// let error = thac0::Error::out_of_range("paladin level", 21, 1..=20);
    /// assert_eq!(error.to_string(), "paladin level 21 is out of range: it must be from 1 to 20");
    /// ```
    pub const fn out_of_range(
        name: &'static str,
        given: i32,
        allowed: RangeInclusive<i32>,
    ) -> Self {
        Self(Cause::UserRange { name, min: *allowed.start(), max: *allowed.end(), given })
    }

    pub(crate) fn text(text: &str, cause: TextError, expected: &'static str) -> Self {
        Self(Cause::Text { given: *Message::new().excerpt(text, EXCERPT), cause, expected })
    }

    /// The end of the message. It can list 256 class names, so it bypasses the fixed buffer.
    pub(crate) const fn expected(&self) -> &'static str {
        match self.0 {
            Cause::Text { expected, .. } => expected,
            _ => "",
        }
    }
}

pub(crate) fn whole_number(text: &str) -> Result<i32, Error> {
    number::read_strict(text)
        .map_err(|cause| Error::text(text, cause, "a whole number, such as 5, +2 or -1"))
}

#[doc(hidden)]
pub const fn describe(error: &Error) -> Message<256> {
    let mut message = Message::new();
    let out = &mut message;
    match error.0 {
        Cause::Range { bounds, given } => bounds.write_error(given, out),
        Cause::UserRange { name, min, max, given } => {
            Bounds::new(name, min, max).write_error(given as i64, out);
        }
        Cause::Conversion { from, given, to, became } => {
            from.write_value(given as i64, out);
            to.write_error(became as i64, out.text(" does not convert, because "));
        }
        Cause::Monster { system, covered, dice, plus } => {
            hit_dice::write(dice, plus, out.name(system).text(" has no monster of "));
            out.text(" hit dice: its table covers ").text(covered);
        }
        Cause::Convention { system, cause } => cause.write(system, out),
        Cause::Text { ref given, cause, .. } => {
            out.text("\"").text(given.as_str()).text("\" ").text(cause.as_str());
            out.text(": expected ");
        }
        Cause::TooLarge(text) => _ = out.text(text),
    }
    message
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(describe(self).as_str())?;
        f.write_str(self.expected())
    }
}

/// Shows the message, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({self})")
    }
}

impl core::error::Error for Error {}
