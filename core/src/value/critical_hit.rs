//! A weapon's critical hit.

use core::str::FromStr;

use super::threat::ThreatRange;
use crate::error::{Bounds, Error};
use crate::grammar::dice::{Critical, USUAL_CRITICAL, read_critical};
use crate::text::Message;

/// A threat range and a damage multiplier, as weapon lists print them: `19-20/x2` or `x3`.
///
/// ```
/// let rapier: thac0::CriticalHit = "18–20/×2".parse()?;
/// assert_eq!((rapier.threat().get(), rapier.multiplier()), (18, 2));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("crit"))]
pub struct CriticalHit {
    threat: ThreatRange,
    multiplier: u8,
}

const MULTIPLIER: &Bounds = &Bounds::new("critical multiplier", 1, 20);

impl CriticalHit {
    pub(crate) const USUAL: Self =
        Self { threat: ThreatRange::NATURAL_20, multiplier: USUAL_CRITICAL.1 as u8 };

    /// Checks a multiplier.
    ///
    /// # Errors
    /// If it is outside 1 to 20.
    pub const fn new(threat: ThreatRange, multiplier: i32) -> Result<Self, Error> {
        Ok(Self { threat, multiplier: tri!(MULTIPLIER.check(multiplier)) as u8 })
    }

    pub(crate) const fn checked((lowest, multiplier): Critical) -> Result<Self, Error> {
        Self::new(tri!(ThreatRange::new(lowest)), multiplier)
    }

    /// The faces that threaten.
    pub const fn threat(self) -> ThreatRange {
        self.threat
    }

    /// What the damage is multiplied by.
    pub const fn multiplier(self) -> i32 {
        self.multiplier as i32
    }

    pub(crate) const fn to_text(self) -> Message<9> {
        let mut text = Message::new();
        if self.threat.get() < 20 {
            text.text(self.threat.to_text().as_str()).text("/");
        }
        *text.text("x").number(self.multiplier as i64)
    }
}

impl_display!(CriticalHit);

impl FromStr for CriticalHit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "one critical hit, such as 19-20/x2 or x3";
        Self::checked(read_critical(text).map_err(|cause| Error::text(text, cause, expected))?)
    }
}
