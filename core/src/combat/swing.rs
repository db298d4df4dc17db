//! The whole procedure of an attack.

use super::added::DiceList;
use super::settings::{Criticals, Settings};
use super::{RawMatchup, Roll};
use crate::error::Error;
use crate::lookup::{Rules, Threats};
use crate::text::LineWriter;
use crate::value::{D20, Dice, DiceSum, Modifier, Outcome, draw};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RawSwing {
    pub matchup: RawMatchup,
    pub settings: Settings,
}

#[expect(
    clippy::inline_always,
    reason = "a typed swing is as fast as one by hand only once `rules` is folded away"
)]
impl RawSwing {
    #[inline]
    pub const fn new(matchup: RawMatchup) -> Self {
        Self { matchup, settings: Settings::USUAL }
    }

    #[inline]
    pub const fn confirm_bonus(mut self, bonus: Modifier) -> Result<Self, Error> {
        self.settings.confirm_bonus = bonus;
        self.checked()
    }

    /// Checks that the rerolls and the added dice leave room for exact odds.
    pub const fn check_ways(self) -> Result<Self, Error> {
        tri!(self.settings.added.check_ways(self.settings.pool().scale()));
        Ok(self)
    }

    pub const fn add_dice(mut self, dice: DiceSum) -> Result<Self, Error> {
        self.settings.added = tri!(self.settings.added.with_sum(dice));
        tri!(self.check_ways()).checked()
    }

    /// Checks that the modifiers of the attack and the confirmation stay in range, whatever the
    /// added dice show.
    #[inline]
    const fn checked(self) -> Result<Self, Error> {
        let (modifier, added) = (self.matchup.modifier, &self.settings.added);
        let confirming = tri!(modifier.checked_add(self.settings.confirm_bonus));
        if added.adds_anything() {
            tri!(added.check(modifier.get()));
            tri!(added.check(confirming.get()));
        }
        Ok(self)
    }

    /// What the added dice of `roll` come to. Dice that are not this swing's count for nothing.
    #[inline(always)]
    pub const fn added_total(&self, roll: &Roll) -> Option<i32> {
        if self.settings.added.adds_anything() {
            self.settings.added.total_of(&roll.added)
        } else {
            None
        }
    }

    /// The matchup once the added dice of `roll` have joined its modifier.
    #[inline(always)]
    pub const fn with_added(&self, rules: &Rules, roll: &Roll) -> RawMatchup {
        match self.added_total(roll) {
            Some(total) => self.matchup.plus(rules, total),
            None => self.matchup,
        }
    }

    /// Whether `face` is in the threat range and counts as a threat by the game's rules.
    #[inline(always)]
    pub const fn threatens(&self, rules: &Rules, matchup: RawMatchup, face: D20) -> bool {
        face.get() >= self.settings.threat.get()
            && match rules.shape.threats {
                Threats::None => false,
                Threats::Confirmed | Threats::IfHit => matchup.resolve(rules, face).is_hit(),
                Threats::Immediate => true,
            }
    }

    /// The outcome before concealment and confirmation.
    #[inline(always)]
    pub const fn attack_die(&self, rules: &Rules, matchup: RawMatchup, face: D20) -> Outcome {
        let is_critical = !matches!(rules.shape.threats, Threats::Confirmed)
            && self.threatens(rules, matchup, face);
        let outcome = if is_critical { Outcome::Critical } else { matchup.resolve(rules, face) };
        match (self.settings.criticals, outcome) {
            (Criticals::Never, Outcome::Critical) => Outcome::Hit,
            (Criticals::EveryHit, Outcome::Hit) => Outcome::Critical,
            _ => outcome,
        }
    }

    #[inline(always)]
    const fn needs_confirming(&self, rules: &Rules, roll: &Roll) -> bool {
        // Testing these two apart was measured to slow a stored strike by nearly half.
        let rule = (rules.shape.threats, self.settings.criticals);
        roll.face.get() >= self.settings.threat.get()
            && matches!(rule, (Threats::Confirmed, Criticals::Usual))
            && roll.outcome.is_hit()
    }

    #[inline(always)]
    pub const fn confirms(&self, rules: &Rules, matchup: RawMatchup, die: D20) -> bool {
        matchup.plus(rules, self.settings.confirm_bonus.get()).resolve(rules, die).is_hit()
    }

    #[inline(always)]
    const fn conceal(&self, roll: &mut Roll, percentile: u8) {
        roll.percentile = Some(percentile);
        roll.concealed = percentile as i32 <= self.settings.concealment.get();
        roll.outcome = if roll.concealed { Outcome::Miss } else { roll.outcome };
    }

    #[inline(always)]
    const fn confirm(&self, rules: &Rules, matchup: RawMatchup, roll: &mut Roll, die: D20) {
        roll.confirmation = Some(die);
        roll.outcome =
            if self.confirms(rules, matchup, die) { Outcome::Critical } else { roll.outcome };
    }

    #[inline(always)]
    pub fn roll<D: Dice + ?Sized>(&self, rules: &Rules, dice: &mut D) -> Result<Roll, Error> {
        let (roll, matchup) = self.roll_attack_die(rules, dice)?;
        self.conceal_and_confirm(rules, matchup, roll, dice)
    }

    /// The roll before concealment and confirmation, and the matchup with any added dice.
    #[inline(always)]
    pub fn roll_attack_die<D: Dice + ?Sized>(
        &self,
        rules: &Rules,
        dice: &mut D,
    ) -> Result<(Roll, RawMatchup), Error> {
        let (face, dropped) = self.settings.pool().roll(1, dice)?;
        let mut roll = Roll { dropped, ..Roll::of_die(face, Outcome::Miss) };
        if !self.settings.added.sides.is_empty() {
            roll.added = self.settings.added.sides.roll(dice)?;
        }
        let matchup = self.with_added(rules, &roll);
        roll.outcome = self.attack_die(rules, matchup, roll.face);
        Ok((roll, matchup))
    }

    #[inline(always)]
    pub fn conceal_and_confirm<D: Dice + ?Sized>(
        &self,
        rules: &Rules,
        matchup: RawMatchup,
        mut roll: Roll,
        dice: &mut D,
    ) -> Result<Roll, Error> {
        if roll.outcome.is_hit() && self.settings.concealment.get() > 0 {
            self.conceal(&mut roll, draw(dice, "d100 face", 100)? as u8);
        }
        if self.needs_confirming(rules, &roll) {
            self.confirm(rules, matchup, &mut roll, D20::new(dice.roll(20))?);
        }
        Ok(roll)
    }

    /// Recomputes the outcome from the dice alone, since the roll may come from another swing.
    pub const fn replay(&self, rules: &Rules, dice: Roll) -> Roll {
        let matchup = self.with_added(rules, &dice);
        let mut roll = Roll {
            dropped: dice.dropped,
            added: if self.added_total(&dice).is_some() { dice.added } else { DiceList::NONE },
            ..Roll::of_die(dice.face, self.attack_die(rules, matchup, dice.face))
        };
        if let (Some(percentile), true) = (dice.percentile, roll.outcome.is_hit()) {
            self.conceal(&mut roll, percentile);
        }
        if let (Some(die), true) = (dice.confirmation, self.needs_confirming(rules, &roll)) {
            self.confirm(rules, matchup, &mut roll, die);
        }
        roll
    }

    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.matchup.write(rules, line);
        self.settings.write(line);
    }
}
