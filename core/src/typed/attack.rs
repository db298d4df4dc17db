//! An attacker's skill.

use super::rating::prelude::*;
use super::{Adjusted, ArmorClass, Between, FullRound, Iteratives, Marker, Matchup, RollsOver};
use crate::combat::{Adjustment, AppliedAdjustments, RawIteratives, RawMatchup, RawRound};
use crate::lookup::{ClassTable, Monsters};
use crate::value::{D20, HitDice, Modifier};

/// How well someone fights, in the system `S` and the convention `C`. One byte.
///
/// Strength, magic and circumstance belong in a [`Modifier`].
///
/// ```
/// use thac0::{DescendingAc, Thac0, systems::Adnd2e};
///
/// let fighter = Thac0::<Adnd2e>::new(18)?;
/// assert_eq!(fighter.ascending().to_string(), "+2");
/// assert_eq!(fighter.to_hit(DescendingAc::new(6)?), 12);
/// # Ok::<(), thac0::Error>(())
/// ```
#[doc(alias("to-hit"))]
pub struct Attack<S: System, C: Convention = <S as System>::AttackConvention> {
    pub(crate) rank: Rank,
    marker: PhantomData<fn() -> (S, C)>,
}

/// The roll needed to hit descending armour class 0. Lower is better.
#[doc(alias("THACO"))]
pub type Thac0<S> = Attack<S, Descending>;
/// The number added to the die. Higher is better.
#[doc(alias("BAB", "AB", "proficiency"))]
pub type AttackBonus<S> = Attack<S, Ascending>;
/// The number that a roll-between attack must not roll above.
pub type RollUnder<S> = Attack<S, Between>;

impl_rating!(Attack, Role::Attack);

impl<S: System, C: Convention> Attack<S, C> {
    /// Pairs this attack with a target, whose armour may be in any convention of the system.
    #[inline]
    pub const fn against<D: Convention>(
        self,
        armor: ArmorClass<S, D>,
        modifier: Modifier,
    ) -> Matchup<S> {
        let raw = RawMatchup::new(S::__RULES, self.rank, armor.rank, modifier);
        Matchup { game: Marker::GAME, raw }
    }

    /// The same with named bonuses, each applied once. [`Adjustment`] has an example.
    ///
    /// Where only the gap matters, an adjustment counts in full even past the end of its scale.
    ///
    /// # Errors
    /// If one label is on both the roll and the attack; if there are more than 64 adjustments, or
    /// one is beyond ±1000; if they leave a scale of a bent matrix or of roll-between; or if they
    /// take the modifier past ±50.
    pub const fn against_with<'a, D: Convention>(
        self,
        armor: ArmorClass<S, D>,
        adjustments: &'a [Adjustment<'a>],
    ) -> Result<Adjusted<'a, S>, Error> {
        let (attack, armor) = (self.rank, armor.rank);
        let raw = AppliedAdjustments::new(S::__RULES, S::__COMBAT, attack, armor, adjustments);
        Ok(Adjusted { game: Marker::GAME, raw: tri!(raw) })
    }

    /// The cell that the book's matrix prints. It may be below 1 or above 20; for the face that
    /// the die must show, see [`Matchup::needed`].
    #[inline]
    pub const fn to_hit<D: Convention>(self, armor: ArmorClass<S, D>) -> i32
    where
        S: RollsOver,
    {
        self.against(armor, Modifier::NONE).raw.target(S::__RULES)
    }

    /// The best armour class that `roll` hits, for tables where the referee hides it.
    #[inline]
    pub const fn best_hit(self, roll: D20, modifier: Modifier) -> Option<ArmorClass<S>> {
        let by_attack = S::__BEST_HITS[roll.0 as usize][modifier.0 as usize];
        match crate::value::Rank::new(by_attack[self.rank as usize] as i32) {
            Some(rank) => Some(ArmorClass::of(rank)),
            None => None,
        }
    }

    /// The better of two attacks, whatever the game's own [rule](crate::Progression::multiclass).
    ///
    /// ```
    /// use thac0::systems::Adnd2eClass::{Fighter, Wizard};
    ///
    /// assert_eq!(Wizard.at(5)?.or_better(Fighter.at(4)?).get(), 17);
    /// # Ok::<(), thac0::Error>(())
    /// ```
    #[must_use]
    pub const fn or_better<D: Convention>(self, other: Attack<S, D>) -> Self {
        if other.is_better_than(self) { Self::of(other.rank) } else { self }
    }

    /// Reads one field of a stat line, as books print it: `19`, `THAC0 17 [+2]`, `BAB +11/+6/+1`
    /// (the first). A bare number is in the convention `C`; a label such as `THAC0` names its own.
    ///
    /// ```
    /// use thac0::{AttackBonus, Thac0, systems::Bx};
    ///
    /// assert_eq!(AttackBonus::<Bx>::from_stat_line("THAC0 17")?.get(), 2);
    /// assert!(Thac0::<Bx>::from_stat_line("+2").is_err());
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not one attack of this system, its two numbers do not add up to the pivot,
    /// or it has a plus sign and `C` is not [`Ascending`].
    pub fn from_stat_line(text: &str) -> Result<Self, Error>
    where
        S: HasConvention<C>,
    {
        Self::RATING_SCALE.read(S::__RULES, text).map(Self::of)
    }
}

impl<S: System> AttackBonus<S> {
    /// The sum of two bonuses, each already rounded, whatever the game's own
    /// [rule](crate::Progression::multiclass).
    ///
    /// ```
    /// use thac0::systems::Dnd35Class::{Bard, Cleric, Rogue};
    ///
    /// let base = Rogue.at(5)?.stacked(Cleric.at(3)?)?.stacked(Bard.at(1)?)?;
    /// assert_eq!(base.get(), 5); // nine levels of one such class would give +6
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the sum is off the system's scale.
    pub const fn stacked(self, other: Self) -> Result<Self, Error> {
        self.improved(other.get())
    }

    /// The matchups of a full round, from this base bonus: another attack at +6, +11 and +16, each
    /// five lower. In a game with `extra_attacks = false`, there is one.
    ///
    /// `modifier` counts once on each, and never changes how many there are.
    ///
    /// ```
    /// use thac0::{AscendingAc, AttackBonus, Modifier, systems::Dnd35};
    ///
    /// let round = AttackBonus::<Dnd35>::new(6)?.full_round(AscendingAc::new(20)?, Modifier::new(5)?)?;
    /// let needed = round.map(|matchup| matchup.needed().map(|face| face.get()));
    /// assert!(needed.eq([Some(9), Some(14)]));
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`against_with`](Self::against_with), if one of the attacks is off the scale.
    pub const fn full_round<D: Convention>(
        self,
        armor: ArmorClass<S, D>,
        modifier: Modifier,
    ) -> Result<FullRound<S>, Error> {
        let raw = tri!(RawRound::of(S::__RULES, S::__COMBAT, self.against(armor, modifier).raw));
        Ok(FullRound { game: Marker::GAME, raw })
    }

    /// The attacks of a full round, as a sheet prints them. `modifier` is already in each, so to
    /// roll them use [`full_round`](Self::full_round), which counts it once.
    ///
    /// ```
    /// use thac0::{AttackBonus, Modifier, systems::Dnd35};
    ///
    /// let attacks = AttackBonus::<Dnd35>::new(11)?.iteratives(Modifier::new(-2)?)?;
    /// assert_eq!(attacks.to_string(), "+9/+4/-1");
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one of the attacks is off the system's scale.
    pub const fn iteratives(self, modifier: Modifier) -> Result<Iteratives<S>, Error> {
        let raw = tri!(RawIteratives::new(S::__COMBAT, Self::RATING_SCALE, self.rank, modifier));
        Ok(Iteratives { game: Marker::GAME, raw })
    }
}

#[doc(hidden)]
impl ClassTable {
    #[inline]
    pub const fn at<S: System>(&'static self, level: i32) -> Result<Attack<S>, Error> {
        Ok(Attack::of(tri!(self.rank(level))))
    }
}

#[doc(hidden)]
impl Monsters {
    #[inline]
    pub const fn at<S: System>(&'static self, hit_dice: HitDice) -> Result<Attack<S>, Error> {
        Ok(Attack::of(tri!(self.rank(S::NAME, hit_dice))))
    }
}
