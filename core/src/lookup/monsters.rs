//! Attacks by hit dice.

use super::ClassTable;
use crate::error::{Cause, Error};
use crate::grammar::Band;
use crate::value::{HitDice, Rank};

pub struct Monsters {
    /// Its levels are [`Band`]s.
    pub table: ClassTable,
    pub promote: Option<i32>,
    pub most_dice: Option<i32>,
    /// The hit dice that the table covers, in words.
    pub covered: &'static str,
    /// The lowest hit dice of each row.
    pub bands: &'static [HitDice],
}

impl Monsters {
    #[inline]
    pub(crate) const fn rank(
        &'static self,
        system: &'static str,
        of: HitDice,
    ) -> Result<Rank, Error> {
        let (dice, plus) = (of.dice(), of.plus());
        let band = match self.promote {
            Some(promote) if plus >= promote => Band::whole(dice + 1),
            _ => Band::of(dice, plus),
        };
        match self.table.rank(band.0) {
            Ok(rank) if !matches!(self.most_dice, Some(most) if dice > most) => Ok(rank),
            _ => Err(Error(Cause::Monster { system, covered: self.covered, dice, plus })),
        }
    }
}
