//! A swing, and the damage that it deals.

use super::damage_roll::{DamageRoll, FaceRules, Multipliers, roll_kinds};
use super::{Odds, RawSwing, Roll};
use crate::error::{Bounds, Cause, Error};
use crate::lookup::{CombatRules, Rules, Threats};
use crate::text::LineWriter;
use crate::value::totals::Term;
use crate::value::{
    Damage, DamageKind, DamageParts, Dice, DiceSum, MOST_KINDS, Outcome, Ratio, Resistance, draw,
};

const FACE: &Bounds = &Bounds::new("face of a weapon's die", 0, 1000);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// This order was measured to spare a copy of the whole strike.
#[repr(C)]
pub(crate) struct RawStrike {
    pub swing: RawSwing,
    pub damage: Damage,
    options: StrikeOptions,
    /// Whether `roll_simple` can be used.
    is_simple: bool,
}

/// What can be set on a strike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StrikeOptions {
    /// For each kind of the damage.
    resistances: [Resistance; MOST_KINDS],
    on_critical: DiceSum,
    faces: FaceRules,
}

#[expect(clippy::inline_always, reason = "inlined so that constant rules and dice fold away")]
impl RawStrike {
    #[inline(always)]
    pub const fn new(rules: &Rules, mut swing: RawSwing, damage: Damage) -> Result<Self, Error> {
        let threat = damage.critical_hit().threat();
        if threat.get() < swing.settings.threat.get() {
            if matches!(rules.shape.threats, Threats::None) {
                let (game, what) = (rules.name, "threat ranges");
                let advice = "give the damage a critical hit on a 20 alone";
                return Err(Error(Cause::Lacks { game, what, advice }));
            }
            swing.settings.threat = threat;
        }
        let is_simple = damage.simple.covers_all;
        Ok(Self { swing, damage, options: StrikeOptions::NONE, is_simple })
    }

    const fn with(self, options: StrikeOptions) -> Self {
        Self { options, is_simple: false, ..self }
    }

    pub const fn resisted(self, kind: DamageKind, resistance: Resistance) -> Self {
        let Some(slot) = self.damage.slot_of(kind) else { return self };
        let mut options = self.options;
        options.resistances[slot] = options.resistances[slot].and(resistance);
        self.with(options)
    }

    pub const fn on_critical(self, dice: DiceSum) -> Result<Self, Error> {
        let on_critical = tri!(self.options.on_critical.checked_add(dice));
        Ok(self.with(StrikeOptions { on_critical, ..self.options }))
    }

    pub const fn reroll_up_to(self, face: i32) -> Result<Self, Error> {
        let mut options = self.options;
        options.faces.reroll_up_to = tri!(higher(face, options.faces.reroll_up_to));
        Ok(self.with(options))
    }

    pub const fn faces_at_least(self, face: i32) -> Result<Self, Error> {
        let mut options = self.options;
        options.faces.at_least = tri!(higher(face, options.faces.at_least));
        Ok(self.with(options))
    }

    #[inline(always)]
    pub fn roll<D: Dice + ?Sized>(
        &self,
        rules: &Rules,
        combat: &CombatRules,
        dice: &mut D,
    ) -> Result<(Roll, i32), Error> {
        let (roll, matchup) = self.swing.roll_attack_die(rules, dice)?;
        // No processor can predict this branch, so the sooner it comes, the less it wastes.
        if !roll.outcome.is_hit() {
            return Ok((roll, 0));
        }
        let roll = self.swing.conceal_and_confirm(rules, matchup, roll, dice)?;
        let points = match roll.outcome {
            Outcome::Miss | Outcome::Fumble => 0,
            Outcome::Hit if self.is_simple => self.roll_simple(combat, Outcome::Hit, dice)?,
            Outcome::Critical if self.is_simple => {
                self.roll_simple(combat, Outcome::Critical, dice)?
            }
            outcome => {
                // Copies, so that only this branch needs them in memory.
                let (parts, options) = (self.damage.parts, self.options);
                roll_kinds(&options.damage_rolls(&parts, combat, self.times(outcome)), dice)?
            }
        };
        Ok((roll, points))
    }

    #[inline(always)]
    fn roll_simple<D: Dice + ?Sized>(
        &self,
        combat: &CombatRules,
        outcome: Outcome,
        dice: &mut D,
    ) -> Result<i32, Error> {
        let (by, simple) =
            (Multipliers::new(combat.critical_damage, self.times(outcome)), self.damage.simple);
        let own = roll_term(simple.weapon, by.weapon_dice, by.weapon_number, dice)?
            + roll_term(simple.extra, by.extra_dice, 1, dice)?;
        let other = roll_term(simple.other_kind, by.extra_dice, 1, dice)?;
        Ok((own * by.total).max(combat.least_damage) + (other * by.total).max(0))
    }

    /// The multiplier of a critical hit. `None` for any other outcome.
    #[inline(always)]
    const fn times(&self, outcome: Outcome) -> Option<i32> {
        if matches!(outcome, Outcome::Critical) {
            Some(self.damage.critical_hit().multiplier())
        } else {
            None
        }
    }

    /// What a hit or a critical hit rolls for each kind, from the weapon's.
    pub const fn damage_rolls(
        &self,
        combat: &CombatRules,
        outcome: Outcome,
    ) -> [DamageRoll; MOST_KINDS] {
        self.options.damage_rolls(&self.damage.parts, combat, self.times(outcome))
    }

    pub const fn mean(&self, rules: &Rules, combat: &CombatRules) -> Result<Ratio, Error> {
        let odds = Odds::of_swing(rules, &self.swing);
        let hit = tri!(self.mean_of(combat, odds, Outcome::Hit));
        odds.mean_damage(hit, tri!(self.mean_of(combat, odds, Outcome::Critical)))
    }

    /// Zero for an outcome that cannot happen, whose own mean might overflow a `Ratio`.
    const fn mean_of(
        &self,
        combat: &CombatRules,
        odds: Odds,
        outcome: Outcome,
    ) -> Result<Ratio, Error> {
        if odds.of(outcome).numerator() == 0 {
            return Ok(Ratio::ZERO);
        }
        let [own, second, third] = self.damage_rolls(combat, outcome);
        tri!(tri!(own.mean()).checked_add(tri!(second.mean()))).checked_add(tri!(third.mean()))
    }

    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.swing.write(rules, line);
        line.text(", dealing ").text(self.damage.to_text().as_str());
        self.write_options(true, line);
    }

    /// Writes each option that is set, after a comma.
    pub fn write_options(&self, may_be_critical: bool, line: &mut LineWriter<'_>) {
        let StrikeOptions { resistances, on_critical, faces } = self.options;
        if may_be_critical && !on_critical.is_zero() {
            line.text(", ").text(on_critical.to_text().as_str()).text(" more on a critical");
        }
        faces.write(line);
        for (kind, resistance) in self.damage.parts.kinds.into_iter().zip(resistances) {
            if resistance != Resistance::NONE {
                let kind = if kind == DamageKind::Plain { "damage" } else { kind.name() };
                resistance.write(kind, line.text(", "));
            }
        }
    }
}

const fn higher(face: i32, before: i16) -> Result<i16, Error> {
    let face = tri!(FACE.check(face)) as i16;
    Ok(if face > before { face } else { before })
}

impl StrikeOptions {
    const NONE: Self = Self {
        resistances: [Resistance::NONE; MOST_KINDS],
        on_critical: DiceSum::ZERO,
        faces: FaceRules::NONE,
    };

    #[cold]
    #[inline(never)]
    const fn damage_rolls(
        &self,
        parts: &DamageParts,
        combat: &CombatRules,
        times: Option<i32>,
    ) -> [DamageRoll; MOST_KINDS] {
        let by = Multipliers::new(combat.critical_damage, times);
        let (mut rolls, mut slot) = ([DamageRoll::of_dice(DiceSum::ZERO); MOST_KINDS], 0);
        while slot < MOST_KINDS {
            rolls[slot] = DamageRoll {
                factor: by.total,
                resistance: self.resistances[slot],
                least_when_halved: combat.least_damage,
                ..DamageRoll::of_dice(parts.extras[slot].scaled(by.extra_dice, 1))
            };
            slot += 1;
        }
        rolls[0].weapon = parts.weapon.scaled(by.weapon_dice, by.weapon_number);
        (rolls[0].faces, rolls[0].least) = (self.faces, combat.least_damage);
        if times.is_some() {
            rolls[0].on_critical = self.on_critical;
        }
        rolls
    }
}

#[expect(clippy::inline_always, reason = "inlined so that constant dice fold away")]
#[inline(always)]
fn roll_term<D: Dice + ?Sized>(
    (term, number): (Term, i32),
    dice_times: i32,
    number_times: i32,
    dice: &mut D,
) -> Result<i32, Error> {
    let mut total = number * number_times;
    for _ in 0..i32::from(term.count) * dice_times {
        total += draw(dice, "face", term.sides.into())?;
    }
    Ok(total)
}
