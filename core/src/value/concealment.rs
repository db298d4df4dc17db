//! The chance that concealment turns a hit into a miss.

use crate::error::{Bounds, Error};
use crate::text::Message;

/// A miss chance in percent: a hit becomes a miss when a d100 rolls this or less.
/// It prints as `20%`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Concealment(u8);

const BOUNDS: &Bounds = &Bounds::new("concealment percentage", 0, 100);

impl Concealment {
    /// A target in plain sight.
    pub const NONE: Self = Self(0);

    /// Checks a percentage.
    ///
    /// # Errors
    /// If it is outside 0 to 100.
    #[inline]
    pub const fn new(percent: i32) -> Result<Self, Error> {
        Ok(Self(tri!(BOUNDS.check(percent)) as u8))
    }

    /// The percentage.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0 as i32
    }

    pub(crate) const fn to_text(self) -> Message<4> {
        *Message::new().number(self.0 as i64).text("%")
    }
}

impl_number!(Concealment, without_percent);
impl_display!(Concealment);

fn without_percent(text: &str) -> &str {
    text.strip_suffix('%').unwrap_or(text)
}
