//! A roll in words. The outcome always comes from the lookup; the sums only show the working.

use super::matchup::MatchupNumbers;
use super::{RawMatchup, RawSwing, Roll, write_faces};
use crate::grammar::{Convention, Role};
use crate::lookup::{Rules, Threats};
use crate::text::LineWriter;
use crate::value::{D20, Outcome, Rank};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// The number to reach or the faces to roll, beside the game's own numbers.
    Needs,
    Thac0,
    Ascending,
    Target,
    ArmorHit,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RawExplanation {
    pub swing: RawSwing,
    pub roll: Roll,
    pub form: Form,
}

/// What is needed to write one explanation.
struct ExplanationWriter<'a> {
    rules: &'a Rules,
    explanation: &'a RawExplanation,
    /// What is shown, which adjustments may have carried past the ends of the scales.
    numbers: MatchupNumbers,
    /// What was looked up, with any added dice in its modifier.
    matchup: RawMatchup,
    added: Option<i32>,
}

impl RawExplanation {
    #[inline]
    pub const fn new(rules: &Rules, swing: RawSwing, roll: Roll) -> Self {
        let form = match (rules.shape.attack.convention, rules.shape.armor.convention) {
            (Convention::Ascending, Convention::Ascending) => Form::Ascending,
            (Convention::Ascending, _) => Form::Target,
            (Convention::Descending, Convention::Descending) => Form::Thac0,
            _ => Form::Needs,
        };
        Self { swing, roll, form }
    }

    #[inline]
    pub const fn of_die(rules: &Rules, matchup: RawMatchup, face: D20) -> Self {
        Self::new(rules, RawSwing::new(matchup), Roll::of_die(face, matchup.resolve(rules, face)))
    }

    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.write_with(rules, self.swing.matchup.numbers(), line);
    }

    pub(super) fn write_with(
        &self,
        rules: &Rules,
        numbers: MatchupNumbers,
        line: &mut LineWriter<'_>,
    ) {
        let added = self.swing.added_total(&self.roll);
        let matchup = plus(self.swing.matchup, rules, added.unwrap_or(0));
        let writer = ExplanationWriter { rules, explanation: self, numbers, matchup, added };
        writer.write_working(line);
        writer.write_verdict(line);
    }
}

// The rules are not constant here, so one copy of each lookup keeps the code small.
#[inline(never)]
fn plus(matchup: RawMatchup, rules: &Rules, points: i32) -> RawMatchup {
    matchup.plus(rules, points)
}

#[inline(never)]
fn hits(matchup: RawMatchup, rules: &Rules, face: D20) -> bool {
    matchup.resolve(rules, face).is_hit()
}

#[inline(never)]
pub(crate) fn write_term<'a, 'b>(
    line: &'a mut LineWriter<'b>,
    points: i32,
    label: &str,
) -> &'a mut LineWriter<'b> {
    line.text(if points < 0 { " - " } else { " + " }).number(points.abs()).text(label)
}

impl ExplanationWriter<'_> {
    fn number(&self, role: Role, convention: Convention) -> i32 {
        let rank = if role == Role::Armor { self.numbers.armor } else { self.numbers.attack };
        self.rules.shape.scale(role, convention).number(rank)
    }

    /// The face that hits by the numbers, on a die with no ends.
    #[inline(never)]
    fn target(&self) -> i32 {
        self.matchup.target(self.rules) + i32::from(self.rules.shape.tie_misses)
    }

    fn needs_natural_20(&self) -> bool {
        let (shape, MatchupNumbers { attack, armor, modifier }) =
            (&self.rules.shape, self.matchup.numbers());
        let shift = if shape.modifiers_shift_armor { modifier } else { 0 };
        shape.natural_above.is_some_and(|above| shape.base_gap() + armor - attack - shift > above)
    }

    /// Writes the modifier and the added dice as terms, and gives their sum if there are any.
    fn write_modifier_terms(&self, modifier: i32, line: &mut LineWriter<'_>) -> Option<i32> {
        if modifier != 0 {
            write_term(line, modifier, "");
        }
        if let Some(total) = self.added {
            self.explanation.swing.settings.added.write(write_term(line, total, " ("));
            line.text(")");
        }
        (modifier != 0 || self.added.is_some()).then_some(modifier + self.added.unwrap_or(0))
    }

    fn write_working(&self, line: &mut LineWriter<'_>) {
        let (shape, roll, form) =
            (&self.rules.shape, &self.explanation.roll, self.explanation.form);
        let face = roll.face.get();
        write_faces(roll.face, roll.dropped, line);
        let descending = self.number(Role::Armor, Convention::Descending);
        let (is_sum, mut sum) = (matches!(form, Form::Ascending | Form::Target), None);
        if is_sum {
            let bonus = self.number(Role::Attack, Convention::Ascending);
            write_term(line, bonus, " (attack)");
            if form == Form::Target {
                write_term(line, descending, " (AC)");
            }
            sum = Some(bonus + if form == Form::Target { descending } else { 0 });
        }
        let is_on_roll = is_sum || (shape.rolls_over() && !shape.modifiers_shift_armor);
        if is_on_roll && let Some(points) = self.write_modifier_terms(self.numbers.modifier, line) {
            sum = Some(sum.unwrap_or(0) + points);
        }
        if let Some(sum) = sum {
            line.text(" = ").number(face + sum);
        }
        let needs = self.target() + sum.unwrap_or(0);
        match form {
            Form::ArmorHit => self.write_armor_hit(line),
            Form::Ascending | Form::Target => {
                let ascending = self.number(Role::Armor, Convention::Ascending);
                let (label, goal) = if form == Form::Target {
                    (" vs ", descending + ascending)
                } else {
                    (" vs AC ", ascending)
                };
                line.text(label).number(goal);
                if needs != goal {
                    line.text(if shape.tie_misses { " (needs " } else { " (counts as " })
                        .number(needs)
                        .text(")");
                }
            }
            Form::Needs | Form::Thac0 => self.write_needs(needs, is_on_roll, line),
        }
    }

    fn write_needs(&self, needs: i32, is_on_roll: bool, line: &mut LineWriter<'_>) {
        let shape = &self.rules.shape;
        match self.hitting_faces() {
            _ if shape.rolls_over() => line.text(", needs ").number(needs),
            None => line.text(", cannot hit"),
            Some((lowest, highest)) if lowest == highest => line.text(", needs ").number(lowest),
            Some((lowest, highest)) => {
                line.text(", needs ").number(lowest).text("-").number(highest)
            }
        };
        let (attack, armor) = match self.explanation.form {
            Form::Thac0 => (Convention::Descending, Convention::Descending),
            _ => (shape.attack.convention, shape.armor.convention),
        };
        self.numbers.write_sides(self.rules, attack, armor, line.text(" ("));
        if !is_on_roll && (self.numbers.modifier != 0 || self.added.is_some()) {
            self.write_modifier_terms(0, line.text(" at ").signed(self.numbers.modifier));
        }
        line.text(")");
    }

    /// The lowest and the highest face that hit.
    #[inline(never)]
    fn hitting_faces(&self) -> Option<(i32, i32)> {
        let mut found = None;
        for &face in D20::ALL.iter().filter(|&&face| hits(self.matchup, self.rules, face)) {
            found = Some((found.map_or(face.get(), |(lowest, _)| lowest), face.get()));
        }
        found
    }

    /// Searches the scale, so that logging does not link in the lookup of best hits.
    fn write_armor_hit(&self, line: &mut LineWriter<'_>) {
        let (shape, face) = (&self.rules.shape, self.explanation.roll.face);
        // Armour past the end of its scale was moved into the modifier; take it back out.
        let excess_armor = self.numbers.armor - self.matchup.armor as i32;
        let mut rank = shape.armor.top();
        while let Some(armor) = Rank::new(rank) {
            let probe =
                RawMatchup::new(self.rules, self.matchup.attack, armor, self.matchup.modifier);
            if hits(plus(probe, self.rules, excess_armor), self.rules, face) {
                break;
            }
            rank -= 1;
        }
        let is_threat = face.get() >= self.explanation.swing.settings.threat.get();
        if rank == shape.armor.top() || (is_threat && shape.threats == Threats::Immediate) {
            line.text(", hits any AC");
        } else if rank < 0 {
            line.text(", hits no AC");
        } else {
            line.text(", hits AC ").number(shape.armor.number(rank));
        }
    }

    /// How far the die was from a hit by the numbers alone. Zero means that it reached one.
    fn shortfall(&self) -> Option<i32> {
        let face = self.explanation.roll.face.get();
        if self.rules.shape.rolls_over() {
            return Some((self.target() - face).max(0));
        }
        self.hitting_faces().map(|(lowest, highest)| (lowest - face).max(face - highest).max(0))
    }

    fn write_verdict(&self, line: &mut LineWriter<'_>) {
        let (roll, settings) = (&self.explanation.roll, &self.explanation.swing.settings);
        let shows_armor = self.explanation.form != Form::ArmorHit;
        let needs_natural_20 = shows_armor && self.needs_natural_20();
        line.text(if needs_natural_20 { "; only a natural 20 can hit" } else { "" });
        if let Some(percentile) = roll.percentile() {
            line.text("; d100 ").number(percentile).text(" vs ");
            line.number(settings.concealment.get()).text("% concealment");
        }
        if let Some(die) = roll.confirmation {
            let bonus = settings.confirm_bonus.get();
            let is_confirmed = hits(plus(self.matchup, self.rules, bonus), self.rules, die);
            line.text(if is_confirmed { "; threat" } else { "; threat not" })
                .text(" confirmed by ")
                .number(die.get());
            if bonus != 0 {
                write_term(line, bonus, " (confirm bonus)");
            }
        }
        if roll.outcome.is_hit() {
            settings.write_criticals("; ", line);
        }
        line.text(": ").text(roll.outcome.name());
        match (roll.outcome, self.shortfall()) {
            _ if roll.concealed => line.text(" (concealed)"),
            (Outcome::Hit | Outcome::Critical, Some(1..)) if shows_armor => {
                line.text(" (automatic)")
            }
            _ if !shows_armor || (needs_natural_20 && roll.face.get() < 20) => line,
            (Outcome::Miss | Outcome::Fumble, Some(0)) => line.text(" (automatic)"),
            (Outcome::Miss | Outcome::Fumble, Some(short)) => line.text(" by ").number(short),
            _ => line,
        };
    }
}
