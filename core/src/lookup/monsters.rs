//! Attacks by hit dice.

use crate::error::Cause;
use crate::grammar::Band;
use crate::value::index::Rank;
use crate::{Attack, Error, HitDice, System};

pub struct Monsters<const WIDTH: usize> {
    /// By band, as `Ladder::spread` writes them.
    pub ranks: [u8; WIDTH],
    pub holds: bool,
    pub promote: Option<i32>,
    pub most_dice: Option<i32>,
    /// The hit dice that the table covers, in words.
    pub covered: &'static str,
}

impl<const WIDTH: usize> Monsters<WIDTH> {
    #[inline]
    pub const fn at<S: System>(&self, hit_dice: HitDice) -> Result<Attack<S>, Error> {
        let band = match self.promote {
            Some(promote) if hit_dice.plus() >= promote => Band::whole(hit_dice.dice() + 1),
            _ => Band::of(hit_dice.dice(), hit_dice.plus()),
        };
        let rank = match band.0 as usize {
            _ if matches!(self.most_dice, Some(most) if hit_dice.dice() > most) => None,
            index if index < WIDTH => Rank::new(self.ranks[index] as i32),
            _ if self.holds => Rank::new(self.ranks[WIDTH - 1] as i32),
            _ => None,
        };
        match rank {
            Some(rank) => Ok(Attack::of(rank)),
            None => Err(Error(Cause::Monster {
                system: S::NAME,
                covered: self.covered,
                dice: hit_dice.dice(),
                plus: hit_dice.plus(),
            })),
        }
    }
}
