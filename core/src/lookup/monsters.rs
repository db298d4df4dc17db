//! Attacks by hit dice.

use crate::error::Kind;
use crate::value::index::Rank;
use crate::{Attack, Error, HitDice, System};

/// A place in the order of hit dice: `0`, `1-1`, `1`, `1+1`, `2`, `2+1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Band(pub i32);

impl Band {
    pub const UNDER_ONE: Self = Self(0);
    pub const ONE_MINUS_ONE: Self = Self(1);

    pub const fn of(hit_dice: HitDice) -> Self {
        match (hit_dice.dice(), hit_dice.plus()) {
            (0, _) | (1, ..-1) => Self::UNDER_ONE,
            (1, -1) => Self::ONE_MINUS_ONE,
            (dice, plus) => Self(2 * dice + (plus > 0) as i32),
        }
    }

    /// The band of so many dice with no plus.
    pub const fn whole(dice: i32) -> Self {
        Self(2 * dice)
    }

    pub const fn is_plus(self) -> bool {
        self.0 > 1 && self.0 % 2 == 1
    }

    pub const fn lowest(self) -> HitDice {
        let lowest =
            if self.0 == 1 { HitDice::new(1, -1) } else { HitDice::new(self.0 / 2, self.0 % 2) };
        match lowest {
            Ok(hit_dice) => hit_dice,
            Err(_) => HitDice::UNDER_ONE,
        }
    }
}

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
            _ => Band::of(hit_dice),
        };
        let rank = match band.0 as usize {
            _ if matches!(self.most_dice, Some(most) if hit_dice.dice() > most) => None,
            index if index < WIDTH => Rank::new(self.ranks[index] as i32),
            _ if self.holds => Rank::new(self.ranks[WIDTH - 1] as i32),
            _ => None,
        };
        match rank {
            Some(rank) => Ok(Attack::of(rank)),
            None => Err(Error(Kind::Monster {
                system: S::NAME,
                covered: self.covered,
                given: hit_dice,
            })),
        }
    }
}
