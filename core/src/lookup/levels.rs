//! Attacks by class and level: one range check and one load.

use core::ops::RangeInclusive;

use crate::error::Bounds;
use crate::value::index::Rank;
use crate::{Attack, Error, System};

/// The levels that one class has.
pub struct Reach {
    accepted: Bounds,
    last_listed: i32,
}

impl Reach {
    pub const fn new(
        class: &'static str,
        unit: &'static str,
        first: i32,
        last: i32,
        holds: bool,
    ) -> Self {
        let max = if holds { i32::MAX } else { last };
        Self { accepted: Bounds { owner: class, name: unit, min: first, max }, last_listed: last }
    }
}

/// `N` classes, each spread over the levels `0..WIDTH`.
pub struct Levels<const N: usize, const WIDTH: usize> {
    /// As `Ladder::spread` writes them.
    pub ranks: [[u8; WIDTH]; N],
    pub reaches: [Reach; N],
}

impl<const N: usize, const WIDTH: usize> Levels<N, WIDTH> {
    /// `class` is the index of an enum's variant, so the optimiser knows it to be below `N`.
    #[inline]
    pub const fn at<S: System>(
        &'static self,
        class: usize,
        level: i32,
    ) -> Result<Attack<S>, Error> {
        if (level as u32) < WIDTH as u32
            && let Some(rank) = Rank::new(self.ranks[class][level as usize] as i32)
        {
            return Ok(Attack::of(rank));
        }
        self.past_the_table(class, level)
    }

    #[cold]
    #[inline]
    const fn past_the_table<S: System>(
        &'static self,
        class: usize,
        level: i32,
    ) -> Result<Attack<S>, Error> {
        let accepted = &self.reaches[class].accepted;
        match (accepted.check(level), Rank::new(self.ranks[class][WIDTH - 1] as i32)) {
            (Ok(_), Some(held)) => Ok(Attack::of(held)),
            _ => Err(accepted.refuse(level as i64)),
        }
    }

    pub const fn listed(&self, class: usize) -> RangeInclusive<i32> {
        self.reaches[class].accepted.min..=self.reaches[class].last_listed
    }
}
