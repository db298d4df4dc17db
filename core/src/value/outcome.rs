//! What an attack comes to.

use core::{fmt, str::FromStr};

use crate::error::Error;
use crate::grammar::TextError;

/// What an attack comes to, ordered from worst to best for the attacker.
///
/// There will never be another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Outcome {
    /// A miss with consequences, in systems that have them.
    Fumble,
    /// An ordinary miss.
    Miss,
    /// An ordinary hit, or a threat that was not confirmed.
    Hit,
    /// A critical hit, in systems that have them.
    Critical,
}

impl Outcome {
    /// Every outcome, from worst to best.
    pub const ALL: [Self; 4] = [Self::Fumble, Self::Miss, Self::Hit, Self::Critical];

    /// Whether the attack lands: a [`Hit`](Self::Hit) or a [`Critical`](Self::Critical).
    #[inline]
    pub const fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Critical)
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Fumble => "fumble",
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Critical => "critical",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|outcome| outcome.name() == text);
        found.ok_or_else(|| Error::text(text, TextError::Unknown, "fumble, miss, hit or critical"))
    }
}
