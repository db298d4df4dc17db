//! The one error type, and its wording.

#[doc(hidden)]
mod bounds;
mod convention;
mod kind;

use core::fmt;
use core::ops::RangeInclusive;

pub use self::bounds::Bounds;
pub(crate) use self::convention::ConventionError;
pub use self::kind::ErrorKind;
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

/// How many bytes of a refused text an error keeps, since it cannot allocate.
const EXCERPT_LEN: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Range { bounds: &'static Bounds, given: i64 },
    UserRange { name: &'static str, min: i32, max: i32, given: i32 },
    Conversion { from: &'static Bounds, given: i32, to: &'static Bounds, became: i32 },
    Monster { system: &'static str, covered: &'static str, dice: i32, plus: i32 },
    Convention { system: &'static str, cause: ConventionError },
    Text { given: Message<EXCERPT_LEN>, cause: TextError, expected: &'static str },
    Adjusted { label: Message<EXCERPT_LEN>, name: &'static str, min: i16, max: i16, given: i32 },
    Lacks { game: &'static str, what: &'static str, advice: &'static str },
    MixedGames { games: [&'static str; 2] },
    CountedTwice { label: Message<EXCERPT_LEN>, advice: &'static str },
    Fixed { kind: ErrorKind, message: &'static str },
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

    /// What went wrong, for a program that words its own messages.
    pub const fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::Range { .. }
            | Cause::UserRange { .. }
            | Cause::Adjusted { .. }
            | Cause::Conversion { .. }
            | Cause::Monster { .. } => ErrorKind::OutOfRange,
            Cause::Convention { cause: ConventionError::Lacks(_), .. } | Cause::Lacks { .. } => {
                ErrorKind::Unsupported
            }
            Cause::Convention { .. } => ErrorKind::WrongConvention,
            Cause::Text { cause: TextError::Unknown | TextError::Mistyped, .. } => {
                ErrorKind::UnknownName
            }
            Cause::Text { .. } => ErrorKind::Unreadable,
            Cause::MixedGames { .. } => ErrorKind::Mismatch,
            Cause::CountedTwice { .. } => ErrorKind::CountedTwice,
            Cause::Fixed { kind, .. } => kind,
        }
    }

    pub(crate) const fn fixed(kind: ErrorKind, message: &'static str) -> Self {
        Self(Cause::Fixed { kind, message })
    }

    pub(crate) const fn lacks(game: &'static str, what: &'static str) -> Self {
        Self(Cause::Lacks { game, what, advice: "leave that out, or pick another game" })
    }

    pub(crate) const fn counted_twice(label: &str, advice: &'static str) -> Self {
        Self(Cause::CountedTwice { label: *Message::new().excerpt(label, EXCERPT_LEN), advice })
    }

    /// Names the adjustment that took a value out of its range.
    pub(crate) const fn caused_by(self, label: &str) -> Self {
        let (name, min, max, given) = match self.0 {
            Cause::Range { bounds, given } => (bounds.name, bounds.min, bounds.max, given as i32),
            Cause::UserRange { name, min, max, given } => (name, min, max, given),
            _ => return self,
        };
        let label = *Message::new().excerpt(label, EXCERPT_LEN);
        // Scales and modifiers are small, and narrow fields keep every `Result` small.
        Self(Cause::Adjusted { label, name, min: min as i16, max: max as i16, given })
    }

    pub(crate) fn text(text: &str, cause: TextError, expected: &'static str) -> Self {
        Self(Cause::Text { given: *Message::new().excerpt(text, EXCERPT_LEN), cause, expected })
    }

    /// The end of the message. It can list many names, so it bypasses the fixed buffer.
    pub(crate) const fn expected(&self) -> &'static str {
        match self.0 {
            Cause::Text { expected, .. } => expected,
            _ => "",
        }
    }
}

#[doc(hidden)]
pub const fn unsupported(message: &'static str) -> Error {
    Error::fixed(ErrorKind::Unsupported, message)
}

pub(crate) fn parse_whole_number(text: &str) -> Result<i32, Error> {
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
        Cause::Adjusted { ref label, name, min, max, given } => {
            out.text("with \"").text(label.as_str()).text("\", ");
            Bounds::new(name, min as i32, max as i32).write_error(given as i64, out);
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
            let is_mistyped = matches!(cause, TextError::Mistyped);
            out.text(if is_mistyped { ": the nearest is " } else { ": expected " });
        }
        Cause::Lacks { game, what, advice } => {
            out.name(game).text(" has no ").text(what).text("; ").text(advice);
        }
        Cause::MixedGames { games: [first, second] } => {
            out.name(first).text(" and ").name(second).text(
                " are two games; use `saved().restore(game)` between a game and its mods or versions, or else a `Converter`",
            );
        }
        Cause::CountedTwice { ref label, advice } => {
            out.text("\"").text(label.as_str()).text("\" ").text(advice);
        }
        Cause::Fixed { message, .. } => _ = out.text(message),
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
