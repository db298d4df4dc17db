//! A table by level, in each of its four forms.

use std::ops::RangeInclusive;

use thac0_core::__private::{Convention, Unit, Written};

use super::coverage;
use super::forms::{Form, form};
use super::progression::{Progression, Rate, Steps, rung, written};
use crate::read::Entries;
use crate::read::model::{Attacks, PastEnd};
use crate::read::number;
use crate::read::sheet::Pasted;
use crate::report::{At, Report, quoted};
use thac0_core::__private::{Axis, End, Stretch};

pub fn progression(
    name: &str,
    unit: Unit,
    table: &At<Attacks>,
    report: &mut Report,
) -> Option<Progression> {
    let over = |levels: &RangeInclusive<i32>, rungs| Steps {
        rungs,
        last: *levels.end(),
        holds: table.past_end.get() == Some(PastEnd::Hold),
    };
    let steps = match form(table, Axis::Levels, report)? {
        Form::Pasted => pasted(table, Axis::Levels, report)?,
        Form::Listed => coverage::steps(
            &listed(table.rows.given()?, Axis::Levels, table, report),
            Axis::Levels,
            table,
            report,
        )?,
        Form::Stepped => {
            let (levels, rate) = (levels(table, report), Rate::new(table, report));
            over(levels.as_ref()?, rate?.rungs(levels.clone()?).collect())
        }
        Form::Ratio => {
            let (levels, text) = (levels(table, report), table.ratio.given()?);
            let (numerator, denominator) = ratio(text, report)?;
            let bonus = |level: i32| At {
                value: Written::In(Convention::Ascending, level * numerator / denominator),
                place: text.place,
            };
            let mut rungs: Vec<_> =
                levels.clone()?.map(|level| rung(level, bonus(level), 0)).collect();
            rungs.dedup_by_key(|rung| rung.written);
            over(&levels?, rungs)
        }
    };
    Some(Progression::new(name, unit, table, steps))
}

pub fn pasted(table: &At<Attacks>, axis: Axis, report: &mut Report) -> Option<Steps> {
    table.file.require(table.place, "file = \"fighter.csv\"", report);
    coverage::steps(table.pasted.as_ref()?, axis, table, report)
}

/// Rows written in the definition, in the shape of pasted ones.
pub fn listed(
    entries: &At<Entries<i32>>,
    axis: Axis,
    table: &Attacks,
    report: &mut Report,
) -> Pasted {
    if entries.0.is_empty() {
        report.error(entries.place, "this table has no rows; add one, as in `\"1\" = 19`");
    }
    let rows = entries.0.iter().filter_map(|(key, number)| {
        Some((stretch(key, axis, report)?, written(table, number.given()?)?))
    });
    let rows: Vec<_> = rows.collect();
    Pasted { is_whole: rows.len() == entries.0.len(), rows }
}

fn stretch(text: &At<String>, axis: Axis, report: &mut Report) -> Option<At<Stretch>> {
    match axis.read(text) {
        Ok(value) => Some(At { value, place: text.place }),
        Err(cause) => report.fail(
            text.place,
            format!("{} {}", quoted(text), crate::read::axis::explain(axis, cause)),
        ),
    }
}

fn levels(table: &At<Attacks>, report: &mut Report) -> Option<RangeInclusive<i32>> {
    let levels = stretch(
        table.levels.require(table.place, "levels = \"1-20\"", report)?,
        Axis::Levels,
        report,
    )?;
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
