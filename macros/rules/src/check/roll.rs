//! The rules of the roll are complete and do not contradict each other.

use std::collections::BTreeMap;

use thac0_core::__private::{Shape, Threats, printed_gaps};

use super::positive;
use crate::read::model::{
    ConventionName, Definition, Modifiers, Natural1, Natural20, RollKeys, Tie,
};
use crate::read::number;
use crate::report::{At, Report};

pub struct RollOver {
    pub natural_1: Natural1,
    pub natural_20: Natural20,
    pub modifiers: Modifiers,
    /// Printed numbers in rising order, and how many times in a row each appears.
    pub repeat: Vec<(i32, i32)>,
    pub floor: Option<i32>,
    pub ceiling: Option<i32>,
    pub margin: Option<i32>,
    pub tie_misses: bool,
    pub natural_above: Option<i32>,
    threats_must_hit: bool,
}

/// A repeated number below this one repeats downward.
const MIDDLE: i32 = 10;

impl RollOver {
    /// The number that the matrix prints for a gap.
    pub fn printed(&self, gap: i32) -> i32 {
        let mut printed = gap;
        for &(number, times) in &self.repeat {
            if number >= MIDDLE && printed > number {
                printed = number.max(printed - (times - 1));
            }
        }
        for &(number, times) in self.repeat.iter().rev() {
            if number < MIDDLE && printed < number {
                printed = number.min(printed + (times - 1));
            }
        }
        printed.max(self.floor.unwrap_or(i32::MIN)).min(self.ceiling.unwrap_or(i32::MAX))
    }

    /// That number for each of the core's `printed_gaps`.
    pub fn all_printed(&self, shape: &Shape) -> Vec<i16> {
        printed_gaps(shape.base_gap()).map(|gap| self.printed(gap) as i16).collect()
    }

    /// Adds what the core has to know about the roll.
    pub fn complete(&self, shape: Shape) -> Shape {
        let threats = match self.natural_20 {
            Natural20::Threat => Threats::Confirmed,
            Natural20::Critical if self.threats_must_hit => Threats::IfHit,
            Natural20::Critical => Threats::Immediate,
            Natural20::Hit | Natural20::Plain | Natural20::Upgrade => Threats::None,
        };
        let is_nonlinear = self.repeat.iter().any(|&(_, times)| times > 1)
            || self.floor.or(self.ceiling).or(self.natural_above).is_some();
        Shape {
            threats,
            modifiers_shift_armor: self.modifiers == Modifiers::Armor,
            is_linear: !is_nonlinear,
            tie_misses: self.tie_misses,
            natural_above: self.natural_above,
            ..shape
        }
    }
}

pub fn rules(definition: &At<Definition>, report: &mut Report) -> Option<RollOver> {
    let convention = definition.armor.given().and_then(|armor| armor.convention.get());
    let example = r#"roll = { natural_1 = "miss", natural_20 = "hit" }"#;
    let roll = match convention {
        Some(ConventionName::Between) => {
            let message = "roll-between has no matrix; remove `roll`, and give any rules of its own in `window`";
            return report.fail(definition.roll.place()?, message);
        }
        Some(_) => definition.roll.require(definition.place, example, report)?,
        None => definition.roll.given()?,
    };
    let natural_1 = roll.natural_1.require(roll.place, "natural_1 = \"miss\"", report);
    let natural_20 = roll.natural_20.require(roll.place, "natural_20 = \"hit\"", report);
    if let (Some(floor), Some(&At { value, place })) = (roll.floor.get(), roll.ceiling.given())
        && floor > value
    {
        let message =
            format!("`ceiling` is {value}, which is below the `floor` of {floor}; swap them");
        report.error(place, message);
    }
    let margin = positive(&roll.margin, "margin", report);
    let must_hit = roll.threats_must_hit.given().filter(|must_hit| must_hit.value);
    if let Some(must_hit) =
        must_hit.filter(|_| natural_20.is_some_and(|rule| rule.value != Natural20::Critical))
    {
        report.error(must_hit.place, "`threats_must_hit` is a rule for `natural_20 = \"critical\"`; remove it, or change `natural_20`");
    }
    let repeat = repeat(roll, report);
    Some(RollOver {
        natural_1: natural_1?.value,
        natural_20: natural_20?.value,
        modifiers: roll.modifiers.get().unwrap_or(Modifiers::Roll),
        repeat,
        floor: roll.floor.get(),
        ceiling: roll.ceiling.get(),
        margin,
        tie_misses: roll.tie.get() == Some(Tie::Miss),
        natural_above: roll.natural_above.get(),
        threats_must_hit: must_hit.is_some(),
    })
}

fn repeat(roll: &RollKeys, report: &mut Report) -> Vec<(i32, i32)> {
    let mut repeat = BTreeMap::new();
    for (key, times) in roll.repeat.given().into_iter().flat_map(|entries| &entries.0) {
        let times = positive(times, "repeat", report).unwrap_or(1);
        let message = match number(key).map(|printed| (printed, repeat.insert(printed, times))) {
            Ok((_, None)) => continue,
            Ok((printed, _)) => format!("{printed} is given twice; remove one"),
            Err(cause) => cause + "; each key of `repeat` is a number that the matrix prints",
        };
        report.error(key.place, message);
    }
    repeat.into_iter().collect()
}
