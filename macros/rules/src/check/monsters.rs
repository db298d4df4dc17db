//! A table by hit dice, in each of its three forms.

use thac0_core::__private::{Axis, Band, End, HIGHEST_LEVEL, KeyRange, Unit};

use super::classes::{listed_rows, pasted_rows};
use super::forms::{ProgressionForm, form};
use super::progression::{CheckedProgression, Rate, in_convention, rate_row};
use super::{positive, within};
use crate::read::AttackRow;
use crate::read::model::ProgressionKeys;
use crate::read::pasted::Sheets;
use crate::report::{At, Report};

pub struct CheckedMonsters {
    pub progression: CheckedProgression,
    pub promote: Option<i32>,
    pub most_dice: Option<i32>,
}

impl CheckedMonsters {
    /// The first band of each row that a monster can have without being promoted.
    pub fn bands(&self) -> impl Iterator<Item = Band> {
        let bands = self.progression.rows.iter().map(|row| Band(row.keys.from));
        bands.filter(|band| self.most_dice.is_none_or(|most| band.lowest().dice() <= most))
    }

    /// The hit dice that the table covers, in words.
    pub fn covered(&self) -> String {
        let lowest = self.bands().next().unwrap_or(Band::UNDER_ONE).lowest();
        let listed = (!self.progression.holds).then(|| Band(self.progression.last).lowest().dice());
        match listed.into_iter().chain(self.most_dice).min() {
            Some(most) => format!("{lowest} to {most}"),
            None => format!("{lowest} and up"),
        }
    }
}

pub fn check(
    keys: &At<ProgressionKeys>,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Option<CheckedMonsters> {
    let promote = positive(&keys.promote, "promote", report);
    let most_dice =
        keys.last.given().and_then(|last| within(last, "last", 1..=HIGHEST_LEVEL, report));
    // Promotion can carry the last printed die one further.
    let highest_dice =
        most_dice.map(|most| (most + i32::from(keys.promote.is_present())).min(HIGHEST_LEVEL));
    let rows = match form(keys, Axis::HitDice, report)? {
        ProgressionForm::Pasted => pasted_rows(keys, Axis::HitDice, sheets, report)?,
        ProgressionForm::Listed => lowest_of_each_band(keys, highest_dice, report)?,
        ProgressionForm::Stepped | ProgressionForm::Ratio => {
            let rate = Rate::new(keys, report);
            keys.last.require(keys.place, "last = 20", report);
            let under_one = keys.under_one.given().and_then(|number| in_convention(keys, number));
            let last = Band::whole(highest_dice?).0 + 1;
            let under_one = under_one.map(|attack| rate_row(Band::UNDER_ONE.0, last, attack));
            let bands = (1..=highest_dice?).map(|dice| Band::whole(dice).0);
            under_one.into_iter().chain(rate?.rows(bands, last)).collect()
        }
    };
    let progression = CheckedProgression::new("monsters", Unit::Band, keys, rows)?;
    Some(CheckedMonsters { progression, promote, most_dice })
}

/// The `from` form, where each band runs until the next.
fn lowest_of_each_band(
    keys: &ProgressionKeys,
    highest_dice: Option<i32>,
    report: &mut Report,
) -> Option<Vec<AttackRow>> {
    let rows = listed_rows(keys.from.given()?, Axis::HitDice, keys, report).in_order().rows;
    let mut bands: Vec<AttackRow> = Vec::new();
    for mut row in rows {
        let (KeyRange { from, to }, lowest) = (row.keys, Band(row.keys.from).lowest());
        let message = if to != End::BarePlus && to != End::At(from) {
            format!(
                "each key of `from` is only the lowest hit dice of its band; write \"{lowest}\""
            )
        } else if bands.last().is_some_and(|last| last.keys.from == from) {
            format!("two bands start at {lowest} hit dice; remove one")
        } else if highest_dice.is_some_and(|highest_dice| lowest.dice() > highest_dice) {
            format!("no monster reaches {lowest} hit dice; remove this band, or raise `last`")
        } else {
            row.keys.to = End::Open;
            bands.push(row);
            continue;
        };
        report.error(row.keys_at, message);
    }
    Some(bands)
}
