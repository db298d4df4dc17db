//! The whole procedure of an attack.

use core::fmt;

use crate::combat::roll::{d20, d100};
use crate::lookup::shape::Threats;
use crate::text::layout;
use crate::{
    Concealment, D20, Dice, Error, Explanation, HasConfirmation, HasCriticals, Matchup, Modifier,
    Odds, Outcome, Roll, RollsOver, System, ThreatRange,
};

/// A whole attack: advantage, the die, concealment and confirmation. [`Matchup::swing`] makes it.
///
/// A second call of any setting replaces the first.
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
    pub(crate) matchup: Matchup<S>,
    /// The modifier on a confirmation die, bonus included.
    confirm_modifier: Modifier,
    pub(crate) threat: ThreatRange,
    pub(crate) concealment: Concealment,
    advantage: bool,
    disadvantage: bool,
}

impl_value!(Swing<S: System> by matchup, confirm_modifier, threat, concealment, advantage, disadvantage);

/// Which attack die counts.
#[derive(Clone, Copy)]
pub(crate) enum Kept {
    Only,
    Higher,
    Lower,
}

impl<S: System> Swing<S> {
    #[inline]
    pub(crate) const fn new(matchup: Matchup<S>) -> Self {
        Self {
            matchup,
            confirm_modifier: matchup.modifier(),
            threat: ThreatRange::NATURAL_20,
            concealment: Concealment::NONE,
            advantage: false,
            disadvantage: false,
        }
    }

    /// Sets the threat range, which starts as a natural 20 alone.
    #[inline]
    pub const fn threat(self, threat: ThreatRange) -> Self
    where
        S: HasCriticals,
    {
        Self { threat, ..self }
    }

    /// Sets a bonus on the confirmation die alone, such as the +4 of Power Critical.
    ///
    /// # Errors
    /// If it and the matchup's modifier add up to more than a [`Modifier`] holds.
    #[inline]
    pub const fn confirm_bonus(self, bonus: Modifier) -> Result<Self, Error>
    where
        S: HasConfirmation,
    {
        Ok(Self { confirm_modifier: tri!(self.matchup.modifier().checked_add(bonus)), ..self })
    }

    /// Sets the target's miss chance.
    #[inline]
    pub const fn concealment(self, concealment: Concealment) -> Self {
        Self { concealment, ..self }
    }

    /// Rolls two dice and keeps the higher. With disadvantage as well, it rolls one.
    #[inline]
    pub const fn advantage(self) -> Self
    where
        S: RollsOver,
    {
        Self { advantage: true, ..self }
    }

    /// Rolls two dice and keeps the lower. With advantage as well, it rolls one.
    #[inline]
    pub const fn disadvantage(self) -> Self
    where
        S: RollsOver,
    {
        Self { disadvantage: true, ..self }
    }

    /// Whether `face` threatens a critical hit or, in a system without confirmation, scores one.
    /// No face does in a system without threat ranges.
    #[inline]
    pub const fn threatens(self, face: D20) -> bool {
        let in_range = face.get() >= self.threat.get();
        match S::__SHAPE.criticals {
            Threats::None => false,
            Threats::Confirmed => in_range && self.matchup.resolve(face).is_hit(),
            Threats::Immediate => in_range,
        }
    }

    /// Rolls the attack. Dice are drawn in this order, which replays can rely on:
    ///
    /// 1. the attack die, or two with advantage or disadvantage;
    /// 2. a d100, only after a hit and with concealment above 0;
    /// 3. a confirmation die, only after a threat that concealment did not stop.
    ///
    /// # Errors
    /// If `dice` gives a number that is not on the die.
    pub fn roll<D: Dice + ?Sized>(self, dice: &mut D) -> Result<Roll, Error> {
        let first = d20(dice)?;
        let (face, discarded) = match self.kept() {
            Kept::Only => (first, None),
            Kept::Higher => d20(dice).map(|second| (first.max(second), Some(first.min(second))))?,
            Kept::Lower => d20(dice).map(|second| (first.min(second), Some(first.max(second))))?,
        };
        let mut roll = Roll { discarded, ..Roll::of_die(face, self.attack_die(face)) };
        if roll.outcome.is_hit() && self.concealment != Concealment::NONE {
            roll.percentile = Some(d100(dice)?);
        }
        if self.needs_confirming(face) && !self.judge(roll).concealed {
            roll.confirmation = Some(d20(dice)?);
        }
        Ok(self.judge(roll))
    }

    /// The exact chance of each outcome of [`roll`](Self::roll).
    #[inline]
    pub const fn odds(self) -> Odds {
        Odds::count(self)
    }

    /// What this swing makes of the dice in `roll`, as a line for a combat log.
    pub const fn explain(self, roll: Roll) -> Explanation<S> {
        Explanation::new(self, self.judge(roll))
    }

    /// Works the outcome out from the dice alone, so that a roll from elsewhere cannot mislead.
    const fn judge(self, dice: Roll) -> Roll {
        let mut roll = Roll {
            discarded: dice.discarded,
            ..Roll::of_die(dice.face, self.attack_die(dice.face))
        };
        if let Some(percentile) = dice.percentile
            && roll.outcome.is_hit()
        {
            roll.percentile = dice.percentile;
            if percentile as i32 <= self.concealment.get() {
                return Roll { outcome: Outcome::Miss, concealed: true, ..roll };
            }
        }
        if let Some(confirmation) = dice.confirmation
            && self.needs_confirming(dice.face)
        {
            roll.confirmation = dice.confirmation;
            if self.confirming().resolve(confirmation).is_hit() {
                roll.outcome = Outcome::Critical;
            }
        }
        roll
    }

    #[inline]
    pub(crate) const fn kept(self) -> Kept {
        match (self.advantage, self.disadvantage) {
            (true, false) => Kept::Higher,
            (false, true) => Kept::Lower,
            _ => Kept::Only,
        }
    }

    /// The outcome before concealment and confirmation.
    #[inline]
    const fn attack_die(self, face: D20) -> Outcome {
        if matches!(S::__SHAPE.criticals, Threats::Immediate) && self.threatens(face) {
            Outcome::Critical
        } else {
            self.matchup.resolve(face)
        }
    }

    #[inline]
    pub(crate) const fn needs_confirming(self, face: D20) -> bool {
        matches!(S::__SHAPE.criticals, Threats::Confirmed) && self.threatens(face)
    }

    #[inline]
    pub(crate) const fn confirming(self) -> Matchup<S> {
        self.matchup.attack().against(self.matchup.armor(), self.confirm_modifier)
    }
}

impl<S: System> fmt::Debug for Swing<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Swing<{}>({self})", S::__TYPE_NAME)
    }
}

/// Prints the matchup, then each setting that is not the usual one.
impl<S: System> fmt::Display for Swing<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        write!(f, "{}", self.matchup)?;
        if self.threat != ThreatRange::NATURAL_20 {
            write!(f, ", threat {}", self.threat)?;
        }
        if self.confirm_modifier != self.matchup.modifier() {
            write!(
                f,
                ", {:+} to confirm",
                self.confirm_modifier.get() - self.matchup.modifier().get()
            )?;
        }
        if self.concealment != Concealment::NONE {
            write!(f, ", {} concealment", self.concealment)?;
        }
        f.write_str(if self.advantage { ", advantage" } else { "" })?;
        f.write_str(if self.disadvantage { ", disadvantage" } else { "" })
    }
}
