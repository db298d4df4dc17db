//! The whole procedure of an attack.

use super::{
    Explanation, HasConfirmation, HasCriticals, Marker, Matchup, RollsOver, Strike, System,
};
use crate::combat::{RawSwing, Roll};
use crate::error::Error;
use crate::value::{D20, Modifier, ThreatRange};

/// A whole attack: advantage, the die, concealment and confirmation. [`Matchup::swing`] makes it.
///
/// A second call of a setting replaces the first, except that added dice add up. It prints as its
/// matchup, then each setting that is not the usual one.
///
/// ```
/// use thac0::{AscendingAc, AttackBonus, Modifier, Outcome, ThreatRange, systems::Dnd35};
///
/// let matchup = AttackBonus::<Dnd35>::new(8)?.against(AscendingAc::new(18)?, Modifier::NONE);
/// let longsword = matchup.swing().threat(ThreatRange::new(19)?);
/// assert_eq!(longsword.odds().of(Outcome::Critical).to_string(), "11/200");
///
/// let mut loaded_dice = |_sides| 19;
/// assert_eq!(longsword.roll(&mut loaded_dice)?.outcome(), Outcome::Critical);
/// # Ok::<(), thac0::Error>(())
/// ```
#[must_use = "a swing does nothing until it is rolled or its odds are taken"]
pub struct Swing<S: System> {
    pub(super) game: Marker<S>,
    pub(crate) raw: RawSwing,
}

impl_swing!(S: System);

impl<S: System> Swing<S> {
    /// Sets the threat range, which starts as a natural 20 alone.
    #[inline]
    pub const fn threat(mut self, threat: ThreatRange) -> Self
    where
        S: HasCriticals,
    {
        self.raw.settings.threat = threat;
        self
    }

    /// Sets a bonus on the confirmation die alone, such as the +4 of Power Critical.
    ///
    /// # Errors
    /// If it, the matchup's modifier and any added dice can come to more than a [`Modifier`] holds.
    #[inline]
    pub const fn confirm_bonus(self, bonus: Modifier) -> Result<Self, Error>
    where
        S: HasConfirmation,
    {
        Ok(Self { raw: tri!(self.raw.confirm_bonus(bonus)), ..self })
    }

    /// Rolls two dice and keeps the higher. With disadvantage as well, it rolls one.
    #[inline]
    pub const fn advantage(mut self) -> Self
    where
        S: RollsOver,
    {
        self.raw.settings.advantage = true;
        self
    }

    /// Rolls two dice and keeps the lower. With advantage as well, it rolls one.
    #[inline]
    pub const fn disadvantage(mut self) -> Self
    where
        S: RollsOver,
    {
        self.raw.settings.disadvantage = true;
        self
    }

    /// Makes advantage keep the best of three dice. Without advantage, it changes nothing.
    ///
    /// # Errors
    /// If the [added dice](Self::add_dice) leave no room for exact odds.
    #[inline]
    pub const fn best_of_three(mut self) -> Result<Self, Error>
    where
        S: RollsOver,
    {
        self.raw.settings.best_of_three = true;
        Ok(Self { raw: tri!(self.raw.check_ways()), ..self })
    }

    /// If any attack die shows a 1, rolls one such die again, once, before one is kept. A
    /// confirmation is never rerolled.
    ///
    /// # Errors
    /// If the [added dice](Self::add_dice) leave no room for exact odds.
    #[inline]
    pub const fn reroll_worst(mut self) -> Result<Self, Error>
    where
        S: RollsOver,
    {
        self.raw.settings.reroll_worst = true;
        Ok(Self { raw: tri!(self.raw.check_ways()), ..self })
    }
}
