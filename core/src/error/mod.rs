//! The one error type, and its wording.

pub(crate) mod bounds;

use core::fmt;
use core::ops::RangeInclusive;

use crate::HitDice;
use crate::error::bounds::Bounds;
use crate::grammar::TextError;
use crate::lookup::written::ConventionError;
use crate::text::message::Message;

/// A value that was refused. It prints what was given and what is allowed.
///
/// ```
/// let error = thac0::D20::new(21).unwrap_err();
/// assert_eq!(error.to_string(), "d20 face 21 is out of range: it must be from 1 to 20");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error(pub(crate) Kind);

/// How much of a refused text an error keeps, having no heap to keep it all.
const EXCERPT: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Range { bounds: &'static Bounds, given: i64 },
    UserRange { name: &'static str, min: i32, max: i32, given: i32 },
    Conversion { from: &'static Bounds, given: i32, to: &'static Bounds, became: i32 },
    Monster { system: &'static str, covered: &'static str, given: HitDice },
    ConventionError { system: &'static str, cause: ConventionError },
    Text { given: Message<EXCERPT>, cause: TextError, expected: &'static str },
    RatioOverflow,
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
        Self(Kind::UserRange { name, min: *allowed.start(), max: *allowed.end(), given })
    }

    pub(crate) fn text(text: &str, cause: TextError, expected: &'static str) -> Self {
        Self(Kind::Text { given: *Message::new().excerpt(text, EXCERPT), cause, expected })
    }

    /// The end of the message. It can list 256 class names, so it bypasses the fixed buffer.
    pub(crate) const fn expected(&self) -> &'static str {
        match self.0 {
            Kind::Text { expected, .. } => expected,
            _ => "",
        }
    }
}

#[doc(hidden)]
pub const fn describe(error: &Error) -> Message<256> {
    let mut message = Message::new();
    let out = &mut message;
    match error.0 {
        Kind::Range { bounds, given } => bounds.write_refusal(given, out),
        Kind::UserRange { name, min, max, given } => {
            Bounds::new(name, min, max).write_refusal(given as i64, out);
        }
        Kind::Conversion { from, given, to, became } => {
            from.write_value(given as i64, out);
            out.text(" does not convert, because ");
            to.write_refusal(became as i64, out);
        }
        Kind::Monster { system, covered, given } => {
            out.name(system).text(" has no monster of ").text(given.to_text().as_str());
            out.text(" hit dice: its table covers ").text(covered);
        }
        Kind::ConventionError { system, cause } => cause.write(system, out),
        Kind::Text { given, cause, .. } => {
            out.text("\"").text(given.as_str()).text("\" ").text(cause.as_str());
            out.text(": expected ");
        }
        Kind::RatioOverflow => {
            out.text("the exact result is too large: a ratio's terms must be at most ");
            out.number(u32::MAX as i64);
        }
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
