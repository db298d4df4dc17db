//! Rows cover their levels, hit dice or scores once each, with no gap.

use thac0_core::__private::{Axis, Band, End, KeyRange};

use crate::read::axis::{is_adjacent, name_point};
use crate::read::model::{PastEnd, ProgressionKeys};
use crate::read::{AttackRow, AttackRows};
use crate::report::{At, Report};

pub struct Coverage<'a> {
    pub axis: Axis,
    /// Gaps are reported only if no row was refused, since that leaves one.
    pub is_whole: bool,
    /// How a message names one level, band or score.
    pub name: &'a dyn Fn(i32) -> String,
    pub overlap_fix: &'a str,
}

impl Coverage<'_> {
    /// Takes rows in rising order, and gives those that overlap no earlier one.
    pub fn check<T>(
        &self,
        rows: Vec<(At<KeyRange>, T)>,
        report: &mut Report,
    ) -> Vec<(KeyRange, T)> {
        let (mut kept, mut reached) = (Vec::new(), None::<End>);
        for (At { value: range, place }, row) in rows {
            match reached {
                Some(End::At(end)) if is_adjacent(self.axis, end, range.from) => {}
                Some(End::At(end)) if end < range.from && !self.is_whole => {}
                Some(End::At(end)) if end < range.from => {
                    report.error(place, self.gap(end + 1, range.from - 1));
                }
                Some(end) => {
                    let point = match range {
                        KeyRange { from: i32::MIN, to: End::At(to) } => (self.name)(to),
                        _ => (self.name)(range.from),
                    };
                    report.error(place, format!("two rows cover {point}; {}", self.overlap_fix));
                    // The rows after it are measured from whichever of the two reaches further.
                    if matches!((end, range.to), (End::At(end), End::At(to)) if to > end) {
                        reached = Some(range.to);
                    }
                    continue;
                }
                None => {}
            }
            reached = Some(range.to);
            kept.push((range, row));
        }
        kept
    }

    fn gap(&self, first: i32, last: i32) -> String {
        let to = if first == last { String::new() } else { format!(" to {}", (self.name)(last)) };
        format!("no row covers {}{to}; add one, or widen a neighbour", (self.name)(first))
    }
}

/// The rows of a progression in order, each with its true end.
pub fn checked_rows(
    rows: AttackRows,
    axis: Axis,
    keys: &ProgressionKeys,
    report: &mut Report,
) -> Option<Vec<AttackRow>> {
    let AttackRows { mut rows, is_whole } = rows.in_order();
    for index in 0..rows.len() {
        let previous = index.checked_sub(1).map(|before| rows[before].keys);
        rows[index].keys = resolve_bare_plus(rows[index].keys, previous, index + 1 == rows.len());
    }
    let overlap_fix = if keys.file.is_present() {
        "correct the rows, or keep one class's with `where` or `lines`"
    } else {
        "start each row after the one before it"
    };
    let name = &|point| name_point(axis, point);
    let rows = rows.into_iter().map(|row| (At { value: row.keys, place: row.keys_at }, row));
    let rows = Coverage { axis, is_whole, name, overlap_fix }.check(rows.collect(), report);
    let mut rows: Vec<AttackRow> = rows.into_iter().map(|(_, row)| row).collect();
    let final_keys = &mut rows.last_mut()?.keys;
    if let End::At(last) = &mut final_keys.to {
        // A final `8-9` includes 9+1. A final `7+ to 9` does not, as its bands start at a plus.
        let takes_plus =
            axis == Axis::HitDice && Band(*last + 1).is_plus() && !Band(final_keys.from).is_plus();
        *last += i32::from(takes_plus);
    } else if let Some(past_end) =
        keys.past_end.given().filter(|past_end| past_end.value == PastEnd::Refuse)
    {
        let message =
            "the last row has no end, so nothing lies past it; close the row, or remove `past_end`";
        report.error(past_end.place, message);
    }
    Some(rows)
}

/// Resolves `16+`: in the last row it means "16 and up", and elsewhere "16 with a plus".
fn resolve_bare_plus(range: KeyRange, previous: Option<KeyRange>, is_last: bool) -> KeyRange {
    if range.to != End::BarePlus {
        return range;
    }
    if !is_last {
        return KeyRange { to: End::At(range.from), ..range };
    }
    let whole = range.from - 1;
    let is_covered = previous.is_some_and(|previous| previous.to == End::At(whole));
    KeyRange { from: if is_covered { range.from } else { whole }, to: End::Open }
}
