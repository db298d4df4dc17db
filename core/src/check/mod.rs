//! Saving throws and ability checks: a d20 against a number, with no armour class.

mod roll;

pub use self::roll::CheckRoll;
use crate::combat::{AddedDice, Pool};
use crate::error::{Bounds, Error};
use crate::lookup::{CombatRules, SaveRules};
use crate::typed::System;
use crate::value::{D20, Dice, DiceSum, Modifier, Ratio};
#[cfg(feature = "alloc")]
use crate::{
    combat::{DamageOdds, DamageRoll},
    value::Resistance,
};

const TARGET: &Bounds = &Bounds::new("number for a check", -1000, 1000);

/// A saving throw or an ability check, in any game. A plus always helps, whichever way it rolls.
///
/// ```
/// use thac0::check::Check;
/// use thac0::{Modifier, systems::Dnd35};
///
/// let reflex = Check::save::<Dnd35>(15)?.plus(Modifier::new(4)?)?;
/// assert_eq!(reflex.chance().to_string(), "1/2");
/// assert_eq!(reflex.roll(&mut |_sides| 7)?.to_string(), "rolled 7 + 4 = 11, needs 15: failed");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a check does nothing until it is rolled or its chance is taken"]
#[doc(alias("save", "saving throw"))]
pub struct Check {
    target: i32,
    rules: SaveRules,
    modifier: Modifier,
    pool: Pool,
    added: AddedDice,
    /// A bit for each face that passes before any added dice.
    passing: u32,
    /// The game's `least_damage`, which halving does not go below.
    least_damage: i32,
}

impl Check {
    /// Passes if the die and its modifiers come to `target` or more.
    ///
    /// # Errors
    /// If `target` is beyond ±1000.
    #[inline]
    pub const fn at_least(target: i32) -> Result<Self, Error> {
        Self::new(target, SaveRules::PLAIN)
    }

    /// Passes if the die is no more than `target` and its modifiers.
    ///
    /// # Errors
    /// If `target` is beyond ±1000.
    #[inline]
    pub const fn at_most(target: i32) -> Result<Self, Error> {
        Self::new(target, SaveRules { rolls_under: true, ..SaveRules::PLAIN })
    }

    /// A saving throw against `target`, by the `[saves]` of a game.
    ///
    /// # Errors
    /// If `target` is beyond ±1000.
    #[inline]
    pub const fn save<S: System>(target: i32) -> Result<Self, Error> {
        Self::save_by(S::__COMBAT, target)
    }

    #[inline]
    pub(crate) const fn save_by(combat: &CombatRules, target: i32) -> Result<Self, Error> {
        Ok(Self { least_damage: combat.least_damage, ..tri!(Self::new(target, combat.__saves)) })
    }

    #[inline]
    const fn new(target: i32, rules: SaveRules) -> Result<Self, Error> {
        let (target, pool, added) = (tri!(TARGET.check(target)), Pool::ONE_DIE, AddedDice::NONE);
        let modifier = Modifier::NONE;
        let check = Self { target, rules, modifier, pool, added, passing: 0, least_damage: 0 };
        Ok(check.with_passing_faces())
    }

    /// Adds a bonus or a penalty. Calls add up.
    ///
    /// # Errors
    /// If the modifiers and any added dice can come to more than a [`Modifier`] holds.
    #[inline]
    pub const fn plus(mut self, modifier: Modifier) -> Result<Self, Error> {
        self.modifier = tri!(self.modifier.checked_add(modifier));
        tri!(self.added.check(self.modifier.get()));
        Ok(self.with_passing_faces())
    }

    /// Adds dice, such as `1d4` for bless or `-1d4` for bane. Calls add up.
    ///
    /// # Errors
    /// As for [a swing](crate::Swing::add_dice) without rerolls.
    pub const fn add_dice(mut self, dice: DiceSum) -> Result<Self, Error> {
        self.added = tri!(self.added.with_sum(dice));
        self.plus(Modifier::NONE)
    }

    /// Makes the best face always pass, and the worst always fail. The best is 20, or 1 for a roll
    /// under.
    #[inline]
    pub const fn naturals(mut self) -> Self {
        (self.rules.natural_1, self.rules.natural_20) = if self.rules.rolls_under {
            (SaveRules::PASSES, SaveRules::FAILS)
        } else {
            (SaveRules::FAILS, SaveRules::PASSES)
        };
        self.with_passing_faces()
    }

    /// Rolls two dice and keeps the better. With disadvantage as well, it rolls one.
    #[inline]
    pub const fn advantage(mut self) -> Self {
        self.pool.advantage = true;
        self
    }

    /// Rolls two dice and keeps the worse. With advantage as well, it rolls one.
    #[inline]
    pub const fn disadvantage(mut self) -> Self {
        self.pool.disadvantage = true;
        self
    }

    /// Makes advantage keep the best of three dice. Without advantage, it changes nothing.
    #[inline]
    pub const fn best_of_three(mut self) -> Self {
        self.pool.best_of_three = true;
        self
    }

    /// If any d20 shows the worst face, rolls one such die again, once, before one is kept.
    #[inline]
    pub const fn reroll_worst(mut self) -> Self {
        self.pool.reroll_worst = true;
        self
    }

    /// Whether a kept face passes, before any added dice. It has no branch.
    #[inline]
    pub const fn passes(self, face: D20) -> bool {
        self.passing >> face.0 as u32 & 1 == 1
    }

    /// The exact chance that [`roll`](Self::roll) passes.
    pub const fn chance(self) -> Ratio {
        let (weights, least) = (self.added.ways(), self.added.range().0);
        let (mut passes, mut all, mut above_least) = (0, 0, 0);
        while above_least < weights.len() && weights[above_least] > 0 {
            let mut rank = 0;
            while rank < 20 {
                let ways = self.pool.ways_up_to(rank + 1) - self.pool.ways_up_to(rank);
                let face = if self.rules.rolls_under { 20 - rank } else { rank + 1 };
                let is_pass = self.passes_with(face as i32, least + above_least as i32);
                passes += ways * weights[above_least] as u32 * is_pass as u32;
                all += ways * weights[above_least] as u32;
                rank += 1;
            }
            above_least += 1;
        }
        Ratio::in_lowest_terms(passes, all)
    }

    /// The odds of damage that this check guards against, as from a fireball: all of `dice` on a
    /// failure, and what `on_pass` leaves of them on a pass. In a game's `save`, halving stops at its
    /// `least_damage`.
    ///
    /// # Errors
    /// If the damage can be more than 10,000, or the dice spread over more than that.
    #[cfg(feature = "alloc")]
    pub fn damage_odds(self, dice: DiceSum, on_pass: Resistance) -> Result<DamageOdds, Error> {
        let (chance, mut slots) = (self.chance(), alloc::vec::Vec::new());
        for (resistance, chance) in [(Resistance::NONE, chance.complement()?), (on_pass, chance)] {
            let least_when_halved = self.least_damage;
            let roll = DamageRoll { resistance, least_when_halved, ..DamageRoll::of_dice(dice) };
            DamageOdds::of_rolls(&[roll])?.add_to(&mut slots, chance.to_f64());
        }
        Ok(DamageOdds::from_slots(0, &slots))
    }

    /// Draws the d20s, then any reroll, then any added dice.
    ///
    /// # Errors
    /// If `dice` gives a number that is not on the die.
    #[inline]
    pub fn roll<D: Dice + ?Sized>(self, dice: &mut D) -> Result<CheckRoll, Error> {
        let (face, dropped) = self.pool.roll(if self.rules.rolls_under { 20 } else { 1 }, dice)?;
        let sides = self.added.sides; // Copying an empty list takes less flash than clearing one.
        let added = if sides.is_empty() { sides } else { sides.roll(dice)? };
        Ok(CheckRoll { check: self, face, dropped, added })
    }

    /// Works `passing` out again, after a change to the numbers or the natural rules.
    #[inline]
    const fn with_passing_faces(mut self) -> Self {
        let mut face = 20;
        self.passing = 0;
        while face > 0 {
            (self.passing, face) = (self.passing << 1 | self.passes_with(face, 0) as u32, face - 1);
        }
        self
    }

    /// `added` is what the added dice came to.
    #[inline]
    const fn passes_with(&self, face: i32, added: i32) -> bool {
        let least_margin = match face {
            1 => self.rules.natural_1,
            20 => self.rules.natural_20,
            _ => 0,
        };
        self.margin(face, added) >= least_margin as i32
    }

    #[inline]
    const fn margin(&self, face: i32, added: i32) -> i32 {
        let over = face - self.target;
        self.modifier.get() + added + if self.rules.rolls_under { -over } else { over }
    }
}
