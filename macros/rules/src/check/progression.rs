//! A progression in any form, reduced to rows.

use std::ops::Range;

use thac0_core::__private::{ConstProgression, ConstRow, End, KeyRange, Matrix, Unit, Written};

use super::positive;
use crate::read::AttackRow;
use crate::read::model::{PastEnd, ProgressionKeys};
use crate::report::{At, Place, Report};

/// The attack at each level.
pub struct CheckedProgression {
    pub name: String,
    pub unit: Unit,
    /// In order, with no gaps; never empty. Each lasts until the next, and the last to its own end.
    pub rows: Vec<AttackRow>,
    pub last: i32,
    pub holds: bool,
    may_worsen: bool,
}

impl CheckedProgression {
    pub(super) fn new(
        name: &str,
        unit: Unit,
        keys: &ProgressionKeys,
        rows: Vec<AttackRow>,
    ) -> Option<Self> {
        let is_held = keys.past_end.get() == Some(PastEnd::Hold);
        let (last, holds) = match rows.last()?.keys {
            KeyRange { to: End::At(last), .. } => (last, is_held),
            KeyRange { from, .. } => (from, true),
        };
        let may_worsen = keys.worsens.get().unwrap_or(keys.worsens.is_broken());
        Some(Self { name: name.to_owned(), unit, rows, last, holds, may_worsen })
    }

    /// The runs of rows that come from one place, each of which gets at most one error.
    pub fn runs(&self) -> impl Iterator<Item = (Range<usize>, Place)> {
        self.rows.chunk_by(|row, next| row.attack_at == next.attack_at).scan(0, |end, run| {
            *end += run.len();
            Some((*end - run.len()..*end, run[0].attack_at))
        })
    }

    /// Lends it in the form that the core's checks read.
    pub fn lend<T>(&self, read: impl FnOnce(ConstProgression<'_>) -> T) -> T {
        let Self { ref name, unit, may_worsen, .. } = *self;
        let rows = self.rows.iter().map(|AttackRow { keys, attack, cells, gain, .. }| ConstRow {
            from: keys.from,
            written: *attack,
            gain: *gain,
            cells,
        });
        read(ConstProgression { name, unit, rows: &rows.collect::<Vec<_>>(), may_worsen })
    }

    /// Each row's first level and attack, for a progression that was checked against its system.
    pub fn attacks(&self) -> impl Iterator<Item = (i32, i32)> {
        self.rows.iter().filter_map(|row| match row.attack {
            Some(Written::Plain(number)) => Some((row.keys.from, number)),
            _ => None,
        })
    }

    /// Gives each attack of a checked progression another number and place.
    pub(super) fn restate(&mut self, restated: impl Fn(i32) -> At<i32>) {
        for row in &mut self.rows {
            if let Some(Written::Plain(number)) = &mut row.attack {
                At { value: *number, place: row.attack_at } = restated(*number);
            }
        }
    }

    /// Reports what does not fit the system, and leaves each attack as a plain number in it.
    pub(super) fn check_against(&mut self, matrix: Matrix<'_>, system: &str, report: &mut Report) {
        let numbers: Vec<Option<i64>> = self.lend(|lent| {
            for (run, place) in self.runs() {
                if let Some(error) = lent.first_error(run.start, run.end, matrix, system, "") {
                    report.error(place, error.as_str());
                }
            }
            (0..self.rows.len()).map(|index| lent.number(index, matrix)).collect()
        });
        for (row, number) in self.rows.iter_mut().zip(numbers) {
            row.attack = number.and_then(|number| number.try_into().ok()).map(Written::Plain);
            (row.gain, row.cells) = (0, Vec::new());
        }
    }
}

/// A number in the convention that the table's `values` names. `None` if that key is faulty.
pub fn in_convention(keys: &ProgressionKeys, number: &At<i32>) -> Option<At<Written>> {
    let named = keys.values.get().map(|values| Written::In(values.into(), number.value));
    let value = named.unwrap_or(Written::Plain(number.value));
    (!keys.values.is_broken()).then_some(At { value, place: number.place })
}

/// A row that a rate gives, in a table that ends at `last`.
pub fn rate_row(from: i32, last: i32, attack: At<Written>) -> AttackRow {
    AttackRow::new(At { value: KeyRange { from, to: End::At(last) }, place: attack.place }, attack)
}

/// An attack that begins at `start` and improves by `step` every `every` levels or hit dice.
pub struct Rate {
    start: At<Written>,
    step: i32,
    every: usize,
}

impl Rate {
    pub fn new(keys: &At<ProgressionKeys>, report: &mut Report) -> Option<Self> {
        let start = keys.start.require(keys.place, "start = 20", report);
        let step = keys.step.require(keys.place, "step = 1", report);
        keys.every.require(keys.place, "every = 1", report);
        let every = positive(&keys.every, "every", report)? as usize;
        Some(Self { start: in_convention(keys, start?)?, step: step?.value, every })
    }

    /// A row at the first of `points`, and at each where the attack changes.
    pub fn rows(
        &self,
        points: impl Iterator<Item = i32>,
        last: i32,
    ) -> impl Iterator<Item = AttackRow> {
        points.step_by(self.every).zip(0..).map(move |(from, steps)| AttackRow {
            gain: steps * self.step,
            ..rate_row(from, last, self.start)
        })
    }
}
