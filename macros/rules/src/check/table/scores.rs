//! The scores of a table's rows.

use std::ops::RangeInclusive;

use thac0_core::__private::{Axis, End, KeyRange, Reading, row_at};

use crate::check::coverage::Coverage;
use crate::read::axis::explain_cell;
use crate::read::pasted::CellValue;
use crate::report::{At, Audience, Report, quoted};

/// Rows that cover a range of scores.
#[derive(Clone)]
pub struct CheckedScores {
    /// The lowest score of each row and its index, in rising order; never empty. A row such as
    /// `3 or less` starts at `i32::MIN`.
    pub starts: Vec<(i32, u16)>,
    /// `i32::MAX` if the last row has no end.
    pub last: i32,
}

/// The cell with a row's score, and the index of the row.
pub type ScoreCell<'a> = (&'a At<CellValue>, u16);

impl CheckedScores {
    pub fn covered(&self) -> RangeInclusive<i32> {
        self.starts[0].0..=self.last
    }

    /// A first score, and the row for each from there on. An open end has one slot.
    pub fn slots(&self) -> (i32, Vec<u16>) {
        let first = match self.starts[..] {
            [(i32::MIN, _)] => self.last,
            [(i32::MIN, _), (second, _), ..] => second - 1,
            _ => self.starts[0].0,
        };
        let last =
            if self.last == i32::MAX { self.starts[self.starts.len() - 1].0 } else { self.last };
        (first, (first..=last).map(|score| row_at(&self.starts, score)).collect())
    }
}

/// Checks keys that give only their row's lowest score.
pub fn thresholds(score_cells: &[ScoreCell<'_>], report: &mut Report) -> Option<CheckedScores> {
    let mut starts = Vec::new();
    for &(cell, row) in score_cells {
        let number =
            Reading::all(&cell.key, cell.has_decimal_commas).find_map(|reading| match reading {
                Reading::Plain(number) | Reading::Number(number) => number.try_into().ok(),
                _ => None,
            });
        let point =
            Axis::Scores.read(&cell.key).ok().filter(|range| range.to == End::At(range.from));
        match number.or(point.map(|point| point.from)) {
            Some(start) => starts.push((start, row, cell.place)),
            None => report.error(
                cell.place,
                format!("{} is not a threshold; write only the lowest number of its row, as in `2000`, within ±2147483647", quoted(&cell.text)),
            ),
        }
    }
    for three in starts.windows(3) {
        let [before, middle, after] = [three[0].0, three[1].0, three[2].0];
        if middle > before.max(after) || middle < before.min(after) {
            let order = format!("{before}, {middle} and {after} are out of order");
            report.error(three[2].2, order + "; correct one, or sort the rows");
            break;
        }
    }
    starts.sort_unstable();
    for pair in starts.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        report.error(pair[1].2, format!("two rows start at {}; correct one", pair[1].0));
    }
    let starts: Vec<(i32, u16)> = starts.into_iter().map(|(start, row, _)| (start, row)).collect();
    (!starts.is_empty()).then_some(CheckedScores { starts, last: i32::MAX })
}

/// Checks keys that each give a range. Gaps are reported only if `is_whole`.
pub fn ranges(
    score_cells: &[ScoreCell<'_>],
    is_whole: bool,
    report: &mut Report,
) -> Option<CheckedScores> {
    let (scores, percentiles) = with_percentiles(score_cells, is_whole, report)?;
    let split = score_cells.iter().find(|(cell, _)| cell.key.contains(['/', '(']));
    let Some((cell, _)) = split.filter(|_| percentiles.is_some()) else { return Some(scores) };
    report
        .fail(cell.place, "a table with names cannot have percentiles; give this score a plain row")
}

/// Like [`ranges`], but one score may be split into percentiles, as in `18/01-50`. Also returns
/// that score and the rows of its percentiles.
pub fn with_percentiles(
    score_cells: &[ScoreCell<'_>],
    mut is_whole: bool,
    report: &mut Report,
) -> Option<(CheckedScores, Option<(i32, CheckedScores)>)> {
    let (mut plain, mut parts, mut split_score) = (Vec::new(), Vec::new(), None);
    for &(cell, row) in score_cells {
        let at = |value: KeyRange| (At { value, place: cell.place }, row);
        match read(cell, report.audience) {
            Ok((None, range)) => plain.push(at(range)),
            Ok((Some(score), range)) if *split_score.get_or_insert(score) == score => {
                parts.push(at(range));
            }
            Ok(_) => report.error(
                cell.place,
                "only one score may have percentiles; give the others a plain row",
            ),
            Err(message) => {
                report.error(cell.place, message);
                is_whole = false;
            }
        }
    }
    let percentiles = split_score.and_then(|score| {
        let place = parts.first()?.0.place;
        let all = covered(parts, is_whole, &|part| format!("{score}/{:02}", part % 100), report)?;
        let (first, slots) = all.slots();
        if (first, slots.len()) != (1, 100) && is_whole {
            let cover = format!("its percentiles from {score}/01 to {score}/00");
            return report.fail(place, format!("the rows for {score} must cover {cover}"));
        }
        Some((score, all))
    });
    if let (true, true, Some((cell, _))) = (plain.is_empty(), is_whole, score_cells.first()) {
        report.error(cell.place, "this table has only percentiles; add a row for the plain score");
    }
    Some((covered(plain, is_whole, &|score| score.to_string(), report)?, percentiles))
}

fn covered(
    mut rows: Vec<(At<KeyRange>, u16)>,
    is_whole: bool,
    name: &dyn Fn(i32) -> String,
    report: &mut Report,
) -> Option<CheckedScores> {
    rows.sort_by_key(|(range, _)| range.from);
    let overlap_fix =
        report.audience.advice("correct the rows, or keep some with `where`", "correct the rows");
    let rows = Coverage { axis: Axis::Scores, is_whole, name, overlap_fix }.check(rows, report);
    let last = if let End::At(last) = rows.last()?.0.to { last } else { i32::MAX };
    let starts = rows.into_iter().map(|(range, row)| (range.from, row)).collect();
    Some(CheckedScores { starts, last })
}

/// The scores of a row, or one score and its percentiles.
fn read(key: &CellValue, audience: Audience) -> Result<(Option<i32>, KeyRange), String> {
    let refuse = |cause| {
        let or = audience.advice(", or leave its row out with `skip`", "");
        format!("{} {}{or}", quoted(&key.text), explain_cell(Axis::Scores, &key.key, cause))
    };
    let unbracketed = key.key.strip_suffix(')').map(|key| key.replacen('(', "/", 1));
    let text = unbracketed.as_deref().unwrap_or(&key.key);
    let split = text.split_once('/').map(|(score, parts)| (score.trim().parse::<i16>(), parts));
    let Some((Ok(score), parts)) = split else {
        return Ok((None, Axis::Scores.read(&key.key).map_err(refuse)?));
    };
    // `18/01-18/50` is `18/01-50`.
    let parts = Axis::Scores.read(&parts.replace(&format!("{score}/"), "")).map_err(refuse)?;
    Ok((Some(score.into()), parts))
}
