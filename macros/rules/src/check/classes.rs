//! A table by level, in each of its four forms.

use std::ops::RangeInclusive;

use thac0_core::__private::{Axis, Convention, End, KeyRange, Unit, Written};

use super::coverage;
use super::forms::{ProgressionForm, form};
use super::progression::{CheckedProgression, Rate, in_convention, rate_row};
use crate::read::axis::explain;
use crate::read::model::ProgressionKeys;
use crate::read::pasted::{Query, Sheets, attacks};
use crate::read::{AttackRow, AttackRows, Entries, number};
use crate::report::{At, Report, quoted};

pub fn progression(
    name: &str,
    unit: Unit,
    keys: &At<ProgressionKeys>,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Option<CheckedProgression> {
    let rows = match form(keys, Axis::Levels, report)? {
        ProgressionForm::Pasted => pasted_rows(keys, Axis::Levels, sheets, report)?,
        ProgressionForm::Listed => {
            let rows = listed_rows(keys.rows.given()?, Axis::Levels, keys, report);
            coverage::checked_rows(rows, Axis::Levels, keys, report)?
        }
        ProgressionForm::Stepped => {
            let (levels, rate) = (levels(keys, report), Rate::new(keys, report));
            rate?.rows(levels.clone()?, *levels?.end()).collect()
        }
        ProgressionForm::Ratio => {
            let (levels, text) = (levels(keys, report), keys.ratio.given()?);
            let (numerator, denominator) = ratio(text, report)?;
            let written =
                |level: i32| Written::In(Convention::Ascending, level * numerator / denominator);
            let bonus = |level: i32| At { value: written(level), place: text.place };
            let last = *levels.as_ref()?.end();
            let mut rows: Vec<AttackRow> =
                levels?.map(|level| rate_row(level, last, bonus(level))).collect();
            rows.dedup_by_key(|row| row.attack);
            rows
        }
    };
    CheckedProgression::new(name, unit, keys, rows)
}

pub fn pasted_rows(
    keys: &At<ProgressionKeys>,
    axis: Axis,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Option<Vec<AttackRow>> {
    let path = keys.file.require(keys.place, "file = \"fighter.csv\"", report)?;
    let file = sheets.open(path, &keys.lines, &keys.format, report);
    let query = Query::new(keys, axis, file, report)?;
    coverage::checked_rows(attacks(&query, report), axis, keys, report)
}

/// Rows written in the definition.
pub fn listed_rows(
    entries: &At<Entries<i32>>,
    axis: Axis,
    keys: &ProgressionKeys,
    report: &mut Report,
) -> AttackRows {
    if entries.0.is_empty() {
        report.error(entries.place, "this table has no rows; add one, as in `\"1\" = 19`");
    }
    let rows = entries.0.iter().filter_map(|(key, number)| {
        Some(AttackRow::new(key_range(key, axis, report)?, in_convention(keys, number.given()?)?))
    });
    let rows: Vec<_> = rows.collect();
    AttackRows { is_whole: rows.len() == entries.0.len(), rows }
}

fn key_range(text: &At<String>, axis: Axis, report: &mut Report) -> Option<At<KeyRange>> {
    match axis.read(text) {
        Ok(value) => Some(At { value, place: text.place }),
        Err(cause) => report.fail(text.place, format!("{} {}", quoted(text), explain(axis, cause))),
    }
}

fn levels(keys: &At<ProgressionKeys>, report: &mut Report) -> Option<RangeInclusive<i32>> {
    let levels = keys.levels.require(keys.place, "levels = \"1-20\"", report)?;
    let levels = key_range(levels, Axis::Levels, report)?;
    match levels.to {
        End::At(last) => Some(levels.from..=last),
        _ => report.fail(levels.place, "a rate needs a last level, as in \"1-20\"; to keep the last attack after it, add `past_end = \"hold\"`"),
    }
}

fn ratio(text: &At<String>, report: &mut Report) -> Option<(i32, i32)> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    match (number(numerator.trim()), number(denominator.trim())) {
        (Ok(numerator @ 0..), Ok(denominator @ 1..)) => Some((numerator, denominator)),
        _ => report.fail(text.place, format!("{} is not a ratio; write one as \"3/4\" or \"1\", with numbers up to 1000 and no zero below the line", quoted(text))),
    }
}
