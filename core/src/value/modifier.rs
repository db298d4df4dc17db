//! A bonus or penalty on the roll.

use super::index::ModifierIndex;
use crate::error::{Bounds, Error};
use crate::grammar::stat_line;

/// A bonus or penalty on the roll, from −50 to +50. Positive always helps the attacker.
///
/// It is never an [`Attack`](crate::Attack), so an attack bonus cannot be counted twice.
///
/// ```
/// use thac0::Modifier;
///
/// let (blessed, blind) = (Modifier::new(1)?, Modifier::new(-4)?);
/// assert_eq!(blessed.checked_add(blind)?.get(), -3);
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Modifier(pub(crate) ModifierIndex);

/// The largest bonus, and the largest penalty.
pub(crate) const MAX_MODIFIER: i32 = ModifierIndex::COUNT as i32 / 2;
const BOUNDS: &Bounds = &Bounds::new("modifier", -MAX_MODIFIER, MAX_MODIFIER);

impl Modifier {
    /// Neither bonus nor penalty.
    pub const NONE: Self = checked!(Self::new(0));

    /// Checks a number of points.
    ///
    /// # Errors
    /// If it is outside −50 to +50.
    #[inline]
    pub const fn new(points: i32) -> Result<Self, Error> {
        match ModifierIndex::new(points.wrapping_add(MAX_MODIFIER)) {
            Some(index) => Ok(Self(index)),
            None => Err(BOUNDS.refuse(points as i64)),
        }
    }

    /// The number of points.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0 as i32 - MAX_MODIFIER
    }

    /// Both modifiers together.
    ///
    /// # Errors
    /// If the sum is outside −50 to +50.
    #[inline]
    pub const fn checked_add(self, other: Self) -> Result<Self, Error> {
        Self::new(self.get() + other.get())
    }

    /// All of them together. Only the total must be in range.
    ///
    /// # Errors
    /// If it is outside −50 to +50.
    pub const fn checked_sum(mut modifiers: &[Self]) -> Result<Self, Error> {
        let mut total = 0_i32;
        while let [first, rest @ ..] = modifiers {
            (total, modifiers) = (total.saturating_add(first.get()), rest);
        }
        Self::new(total)
    }

    /// A bonus as a penalty of the same size, or the reverse: `-self`, for `const` code.
    #[inline]
    #[must_use]
    pub const fn negated(self) -> Self {
        match Self::new(-self.get()) {
            Ok(negated) => negated,
            // The range is symmetrical.
            Err(_) => self,
        }
    }

    /// Reads one field of a stat line, as books print it: `+2`, `−1`, `+1 to hit`.
    ///
    /// # Errors
    /// If the text is not one modifier.
    pub fn from_stat_line(text: &str) -> Result<Self, Error> {
        let expected = "one modifier, such as +2 or -1";
        let points = stat_line::read_modifier(text);
        Self::new(points.map_err(|cause| Error::text(text, cause, expected))?)
    }
}

impl_number!(Modifier);

impl core::ops::Neg for Modifier {
    type Output = Self;

    fn neg(self) -> Self {
        self.negated()
    }
}

impl Default for Modifier {
    fn default() -> Self {
        Self::NONE
    }
}

impl_display!(Modifier: |modifier, f| crate::text::layout::integer(f, modifier.get(), true));
