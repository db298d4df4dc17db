//! The rules of the roll are complete and do not contradict each other.

use thac0_core::__private::{Shape, Threats};

use super::positive;
use crate::read::model::{ConventionName, Definition, Modifiers, Natural1, Natural20, Roll};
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

    /// Adds what the core has to know about the roll.
    pub fn complete(&self, shape: Shape) -> Shape {
        let criticals = match self.natural_20 {
            Natural20::Threat => Threats::Confirmed,
            Natural20::Critical => Threats::Immediate,
            Natural20::Hit | Natural20::Plain | Natural20::Upgrade => Threats::None,
        };
        Shape { criticals, modifiers_shift_armor: self.modifiers == Modifiers::Armor, ..shape }
    }
}

pub fn rules(definition: &At<Definition>, report: &mut Report) -> Option<RollOver> {
    let convention = definition.armor.given().and_then(|armor| armor.convention.get());
    let example = match report.source(definition.place) {
        Some(_) => "roll = { natural_1 = \"miss\", natural_20 = \"hit\" }",
        None => "roll(natural_1 = \"miss\", natural_20 = \"hit\")",
    };
    let roll = match convention {
        Some(ConventionName::Between) => {
            return report.fail(
                definition.roll.place()?,
                "roll-between has no natural rolls or matrix; remove `roll`",
            );
        }
        Some(_) => definition.roll.require(definition.place, example, report)?,
        None => definition.roll.given()?,
    };
    let natural_1 = roll.natural_1.require(roll.place, "natural_1 = \"miss\"", report);
    let natural_20 = roll.natural_20.require(roll.place, "natural_20 = \"hit\"", report);
    if let (Some(floor), Some(ceiling)) = (roll.floor.get(), roll.ceiling.given())
        && floor > ceiling.value
    {
        report.error(
            ceiling.place,
            format!(
                "`ceiling` is {}, which is below the `floor` of {floor}; swap them",
                ceiling.value
            ),
        );
    }
    let margin = roll.margin.given().and_then(|margin| positive(margin, "margin", report));
    let repeat = repeat(roll, report);
    Some(RollOver {
        natural_1: natural_1?.value,
        natural_20: natural_20?.value,
        modifiers: roll.modifiers.get().unwrap_or(Modifiers::Roll),
        repeat,
        floor: roll.floor.get(),
        ceiling: roll.ceiling.get(),
        margin,
    })
}

fn repeat(roll: &Roll, report: &mut Report) -> Vec<(i32, i32)> {
    let mut repeat = Vec::<(i32, i32)>::new();
    for (key, times) in roll.repeat.given().into_iter().flat_map(|entries| &entries.0) {
        let times = times.given().and_then(|times| positive(times, "repeat", report));
        match number(key) {
            Ok(printed) => match repeat.binary_search_by_key(&printed, |&(other, _)| other) {
                Ok(_) => report.error(key.place, format!("{printed} is given twice; remove one")),
                Err(position) => repeat.insert(position, (printed, times.unwrap_or(1))),
            },
            Err(cause) => report.error(
                key.place,
                format!("{cause}; each key of `repeat` is a number that the matrix prints"),
            ),
        }
    }
    repeat
}
