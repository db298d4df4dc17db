//! The keys of a table by score cover their range once each, with no gap.

use thac0_core::__private::{Axis, End, Stretch};

use crate::read::axis::explain;
use crate::read::pasted::{Record, Value};
use crate::report::{At, Report, quoted};

pub struct Scores {
    pub first: i32,
    /// The row for each score from `first` on.
    pub rows: Vec<u16>,
    pub is_open_below: bool,
    pub is_open_above: bool,
    /// The score that has percentiles, and the row for each of them.
    pub percentiles: Option<(i32, Vec<u16>)>,
}

type Claim = (At<Stretch>, u16);

/// Gaps are reported only if `is_whole`, since a row that was refused leaves one.
pub fn check(records: &[Record], mut is_whole: bool, report: &mut Report) -> Option<Scores> {
    let (mut plain, mut parts, mut split_score) = (Vec::<Claim>::new(), Vec::<Claim>::new(), None);
    for (Record { key, .. }, row) in records.iter().zip(0..) {
        let at = |value: Stretch| (At { value, place: key.place }, row);
        match read(key) {
            Ok((None, stretch)) => plain.push(at(stretch)),
            Ok((Some(score), stretch)) if *split_score.get_or_insert(score) == score => {
                parts.push(at(stretch));
            }
            Ok(_) => report.error(
                key.place,
                "only one score may have percentiles; give the others a plain row",
            ),
            Err(message) => {
                report.error(key.place, message);
                is_whole = false;
            }
        }
    }
    let percentiles = split_score.and_then(|score| {
        let place = parts.first()?.0.place;
        let all = tile(parts, is_whole, &|part| format!("{score}/{:02}", part % 100), report)?;
        if (all.first, all.rows.len()) != (1, 100) && is_whole {
            return report.fail(
                place,
                format!(
                    "the rows for {score} must cover its percentiles from {score}/01 to {score}/00"
                ),
            );
        }
        Some((score, all.rows))
    });
    if let (true, true, Some(record)) = (plain.is_empty(), is_whole, records.first()) {
        report.error(
            record.key.place,
            "this table has only percentiles; add a row for the plain score",
        );
    }
    Some(Scores { percentiles, ..tile(plain, is_whole, &|score| score.to_string(), report)? })
}

/// The scores of a row, or one score and its percentiles.
fn read(key: &Value) -> Result<(Option<i32>, Stretch), String> {
    let refuse = |cause| {
        format!(
            "{} {}, or leave its row out with `skip`",
            quoted(&key.text),
            explain(Axis::Scores, cause)
        )
    };
    let unbracketed = key.key.strip_suffix(')').map(|key| key.replacen('(', "/", 1));
    let text = unbracketed.as_deref().unwrap_or(&key.key);
    let Some((score, parts)) = text
        .split_once('/')
        .and_then(|(score, parts)| Some((score.trim().parse::<i16>().ok()?, parts)))
    else {
        return Ok((None, Axis::Scores.read(&key.key).map_err(refuse)?));
    };
    // `18/01-18/50` is `18/01-50`.
    let parts = Axis::Scores.read(&parts.replace(&format!("{score}/"), "")).map_err(refuse)?;
    Ok((Some(score.into()), parts))
}

fn tile(
    mut claims: Vec<Claim>,
    is_whole: bool,
    name: &dyn Fn(i32) -> String,
    report: &mut Report,
) -> Option<Scores> {
    claims.sort_by_key(|(stretch, _)| stretch.from);
    let last = |stretch: &Stretch| if let End::At(to) = stretch.to { to } else { stretch.from };
    let is_open_below = claims.first()?.0.from == Axis::Scores.bottom();
    let first = if is_open_below { last(&claims[0].0) } else { claims[0].0.from };
    let (mut rows, mut is_open_above) = (Vec::new(), false);
    for (stretch, row) in claims {
        let (next, from) = (
            first + rows.len() as i32,
            if rows.is_empty() { first } else { stretch.from.max(first) },
        );
        if from < next || is_open_above {
            report.error(
                stretch.place,
                format!(
                    "two rows cover {}; correct the rows, or keep some with `where`",
                    name(from)
                ),
            );
        } else if from > next && is_whole {
            let missing = if from == next + 1 {
                name(next)
            } else {
                format!("{} to {}", name(next), name(from - 1))
            };
            report.error(
                stretch.place,
                format!("no row covers {missing}; add one, or widen a neighbour"),
            );
        }
        rows.resize(rows.len().max((last(&stretch) - first + 1).max(0) as usize), row);
        is_open_above |= stretch.to == End::Open;
    }
    Some(Scores { first, rows, is_open_below, is_open_above, percentiles: None })
}
