//! Attacks by class and level: a range check, and a load from the class's row.

use core::ops::RangeInclusive;

use crate::error::{Bounds, Error};
use crate::value::{Names, Rank};

/// The attack of one class at each of its levels.
pub struct ClassTable {
    /// Their owner is the class.
    pub accepted: Bounds,
    pub last_listed: i32,
    /// From level 0, as `ConstProgression::spread` writes them.
    pub ranks: &'static [u8],
}

impl ClassTable {
    pub const fn listed(&self) -> RangeInclusive<i32> {
        self.accepted.min..=self.last_listed
    }

    #[inline]
    pub(crate) const fn rank(&'static self, level: i32) -> Result<Rank, Error> {
        if (level as u32) < self.ranks.len() as u32
            && let Some(rank) = Rank::new(self.ranks[level as usize] as i32)
        {
            return Ok(rank);
        }
        self.past_the_table(level)
    }

    #[cold]
    #[inline]
    const fn past_the_table(&'static self, level: i32) -> Result<Rank, Error> {
        if let (Ok(_), [.., last]) = (self.accepted.check(level), self.ranks)
            && let Some(held) = Rank::new(*last as i32)
        {
            return Ok(held);
        }
        Err(self.accepted.refuse(level as i64))
    }
}

/// A game's classes, or its creature types.
pub struct ClassTables {
    pub tables: &'static [ClassTable],
    pub names: &'static Names,
}

impl ClassTables {
    pub const EMPTY: Self = Self { tables: &[], names: &Names { all: &[], expected: "" } };
}
