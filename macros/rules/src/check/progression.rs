//! A progression in any form, reduced to rungs.

use std::ops::Range;

use thac0_core::__private::{self as core, Rung, Shape, Unit, Written};

use super::positive;
use crate::read::model::Attacks;
use crate::report::{At, Place, Report};

/// The attack at each level: what the core's `Ladder` borrows, and the place of each rung.
pub struct Progression {
    pub name: String,
    pub unit: Unit,
    pub rungs: Vec<Rung>,
    places: Vec<Place>,
    pub last: i32,
    pub holds: bool,
    pub may_worsen: bool,
}

/// The rungs of a ladder, and how it ends.
pub struct Steps {
    pub rungs: Vec<At<Rung>>,
    pub last: i32,
    pub holds: bool,
}

impl Progression {
    pub fn new(name: &str, unit: Unit, table: &Attacks, steps: Steps) -> Self {
        let (rungs, places) = steps.rungs.into_iter().map(|rung| (rung.value, rung.place)).unzip();
        let may_worsen = table.worsens.get().unwrap_or(table.worsens.is_broken());
        Self {
            name: name.to_owned(),
            unit,
            rungs,
            places,
            last: steps.last,
            holds: steps.holds,
            may_worsen,
        }
    }

    /// The runs of rungs that come from one place, each of which earns at most one error.
    pub fn runs(&self) -> impl Iterator<Item = (Range<usize>, Place)> {
        self.places.chunk_by(Place::eq).scan(0, |end, run| {
            *end += run.len();
            Some((*end - run.len()..*end, run[0]))
        })
    }

    fn ladder(&self) -> core::Ladder<'_> {
        let Self { ref name, unit, ref rungs, last, holds, may_worsen, .. } = *self;
        core::Ladder { name, unit, rungs, last, holds, may_worsen }
    }

    /// The rank at each of the levels `0..width`.
    pub fn ranks(&self, shape: &Shape, width: usize) -> Vec<u8> {
        let mut ranks = vec![0; width];
        self.ladder().spread(shape, &mut ranks);
        ranks
    }

    pub fn check_against(&self, shape: &Shape, system: &str, report: &mut Report) {
        let ladder = self.ladder();
        for (run, place) in self.runs() {
            if let Some(error) = ladder.first_error(run.start, run.end, shape, system, "") {
                report.error(place, error.as_str());
            }
        }
    }
}

/// A number in the convention that the table's `values` names. `None` if that key is faulty.
pub fn written(table: &Attacks, number: &At<i32>) -> Option<At<Written>> {
    let value = table.values.get().map_or(Written::Plain(number.value), |values| {
        Written::In(values.convention(), number.value)
    });
    (!table.values.is_broken()).then_some(At { value, place: number.place })
}

pub fn rung(from: i32, written: At<Written>, gain: i32) -> At<Rung> {
    At { value: Rung { from, written: written.value, gain }, place: written.place }
}

/// `start`, better by `step` after each `every`.
pub struct Rate {
    start: At<Written>,
    step: i32,
    every: usize,
}

impl Rate {
    pub fn new(table: &At<Attacks>, report: &mut Report) -> Option<Self> {
        let start = table.start.require(table.place, "start = 20", report);
        let step = table.step.require(table.place, "step = 1", report);
        let every = table
            .every
            .require(table.place, "every = 1", report)
            .and_then(|every| positive(every, "every", report));
        Some(Self { start: written(table, start?)?, step: step?.value, every: every? as usize })
    }

    /// A rung at the first of `points`, and at each where the attack changes.
    pub fn rungs(&self, points: impl Iterator<Item = i32>) -> impl Iterator<Item = At<Rung>> {
        points
            .step_by(self.every)
            .zip(0..)
            .map(|(from, steps)| rung(from, self.start, steps * self.step))
    }
}
