//! The faces that threaten a critical hit.

use crate::error::{Bounds, Error};
use crate::grammar::is_dash;
use crate::text::Message;

/// The faces that threaten a critical hit, from a lowest one up to 20. It prints as `19-20`.
///
/// ```
/// let keen_longsword = thac0::ThreatRange::new(19)?.doubled()?;
/// assert_eq!(keen_longsword.to_string(), "17-20");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("crit", "keen"))]
pub struct ThreatRange(u8);

const BOUNDS: &Bounds = &Bounds::new("lowest threatening face", 2, 20);

impl ThreatRange {
    /// A natural 20 alone.
    pub const NATURAL_20: Self = Self(20);

    /// Checks the lowest face that threatens.
    ///
    /// # Errors
    /// If it is outside 2 to 20.
    #[inline]
    pub const fn new(lowest: i32) -> Result<Self, Error> {
        Ok(Self(tri!(BOUNDS.check(lowest)) as u8))
    }

    /// The lowest face that threatens.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0 as i32
    }

    /// Twice as many faces, as for a keen weapon.
    ///
    /// # Errors
    /// If that would take in a natural 1.
    pub const fn doubled(self) -> Result<Self, Error> {
        Self::new(21 - 2 * (21 - self.get()))
    }

    pub(crate) const fn to_text(self) -> Message<5> {
        let mut text = Message::new();
        if self.0 < 20 {
            text.number(self.0 as i64).text("-");
        }
        *text.text("20")
    }
}

impl_number!(ThreatRange, lowest_face);

impl Default for ThreatRange {
    fn default() -> Self {
        Self::NATURAL_20
    }
}

impl_display!(ThreatRange);

fn lowest_face(text: &str) -> &str {
    let lowest = text.strip_suffix("20").and_then(|rest| rest.strip_suffix(is_dash));
    lowest.filter(|lowest| !lowest.is_empty()).unwrap_or(text)
}
