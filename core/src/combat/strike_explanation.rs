//! A strike in words.

use core::fmt;

use super::strike::RawStrike;
use super::{RawExplanation, Roll};
use crate::error::{Error, ErrorKind};
use crate::lookup::{CombatRules, Rules};
use crate::text::{LineWriter, layout};
use crate::value::{CriticalHit, Damage, DamageParts, Outcome, Resistance};

/// A strike as a line for a combat log. [`Strike::explain`](crate::damage::Strike::explain) makes it.
///
/// After the swing's own line come the points, the dice, and what a critical hit made of them:
/// `17 damage (1d8+3 plus 1d6, x2 as 2d8+6 plus 1d6)`.
#[must_use = "an explanation does nothing until it is printed"]
#[derive(Clone, Copy)]
pub struct StrikeExplanation {
    rules: &'static Rules,
    combat: &'static CombatRules,
    /// `None` to leave the swing out.
    swing: Option<RawExplanation>,
    strike: RawStrike,
    outcome: Outcome,
    points: i32,
}

/// The points of one strike, and how they came about.
pub(crate) struct DamageDealt<'a> {
    combat: &'static CombatRules,
    strike: &'a RawStrike,
    outcome: Outcome,
    points: i32,
    /// Called through a pointer, so that a log with no strikes in it does not link this code.
    write: fn(&DamageDealt<'_>, &mut LineWriter<'_>),
}

impl_value!(DamageDealt<'a,> by outcome, strike, points);

impl StrikeExplanation {
    pub(crate) fn new(
        rules: &'static Rules,
        combat: &'static CombatRules,
        strike: RawStrike,
        roll: Roll,
        points: i32,
    ) -> Result<Self, Error> {
        let roll = strike.swing.replay(rules, roll);
        let rolled = strike.damage_rolls(combat, roll.outcome);
        let kinds = rolled.iter().filter(|_| roll.outcome.is_hit());
        let lowest: i32 = kinds.clone().map(|kind| kind.points(kind.range().0)).sum();
        let highest: i32 = kinds.map(|kind| kind.points(kind.range().1)).sum();
        if !(lowest..=highest).contains(&points) {
            let message =
                "this strike cannot deal those points on that roll; pass what `roll` gave";
            return Err(Error::fixed(ErrorKind::Mismatch, message));
        }
        let swing = Some(RawExplanation::new(rules, strike.swing, roll));
        Ok(Self { rules, combat, swing, strike, outcome: roll.outcome, points })
    }

    /// `strike` must equal its own. Borrowing the caller's keeps an `Itemized` small.
    pub(crate) fn damage<'a>(&self, strike: &'a RawStrike) -> DamageDealt<'a> {
        let Self { combat, outcome, points, .. } = *self;
        DamageDealt { combat, strike, outcome, points, write: |damage, line| damage.write(line) }
    }

    /// Leaves out the swing, so that the damage can follow a wording of your own. A miss is
    /// `no damage`.
    pub const fn damage_only(self) -> Self {
        Self { swing: None, ..self }
    }
}

impl DamageDealt<'_> {
    pub fn write_after_swing(&self, line: &mut LineWriter<'_>) {
        if self.outcome.is_hit() {
            (self.write)(self, line.text("; "));
        }
    }

    fn write(&self, line: &mut LineWriter<'_>) {
        let rolls @ [own, ..] = self.strike.damage_rolls(self.combat, self.outcome);
        let (damage, extras) = (&self.strike.damage, rolls.map(|kind| kind.extra));
        let times = damage.critical_hit().multiplier();
        let [usual, rolled] =
            [damage.parts, DamageParts { weapon: own.weapon, extras, ..damage.parts }]
                .map(|parts| Damage::of_parts(parts, CriticalHit::USUAL));
        line.number(self.points).text(" damage (").text(usual.to_text().as_str());
        if own.factor > 1 {
            line.text(", total x").number(times);
        } else if rolled != usual {
            line.text(", x").number(times).text(" as ").text(rolled.to_text().as_str());
        }
        self.strike.write_options(self.outcome == Outcome::Critical, line);
        // With resistance or another kind, the points do not show whether the floor applied.
        let is_alone = own.resistance == Resistance::NONE && extras[1].is_zero();
        if is_alone && own.range().0 < own.least && self.points == own.least {
            line.text(", at least ").number(own.least);
        }
        line.text(")");
    }
}

impl fmt::Display for StrikeExplanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let damage = self.damage(&self.strike);
        layout::sentence(f, &|line| match self.swing {
            Some(swing) => {
                swing.write(self.rules, line);
                damage.write_after_swing(line);
            }
            None if self.outcome.is_hit() => damage.write(line),
            None => _ = line.text("no damage"),
        })
    }
}

impl_debug!(StrikeExplanation);
