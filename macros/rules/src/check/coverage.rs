//! Rows cover their levels or hit dice once each, with no gap.

use thac0_core::__private::Band;

use super::progression::{Step, Steps};
use crate::read::axis::name_point;
use crate::read::model::{PastEnd, ProgressionKeys};
use crate::read::pasted::Attacks;
use crate::report::Report;
use thac0_core::__private::{Axis, End, Stretch};

pub fn steps(
    attacks: Attacks,
    axis: Axis,
    keys: &ProgressionKeys,
    report: &mut Report,
) -> Option<Steps> {
    let Attacks { rows, is_whole } = attacks.in_order();
    let count = rows.len();
    let (mut rungs, mut previous) = (Vec::new(), None::<Stretch>);
    for (index, (stretch, attack)) in rows.into_iter().enumerate() {
        let place = stretch.place;
        let stretch = settled(stretch.value, previous, index + 1 == count);
        match previous.map(|previous| previous.to) {
            None => {}
            Some(End::At(end))
                if end < stretch.from && (!is_whole || is_adjacent(axis, end, stretch.from)) => {}
            Some(End::At(end)) if end < stretch.from => {
                report.error(place, gap(axis, end + 1, stretch.from - 1));
            }
            Some(end) => {
                let fix = if keys.file.is_present() {
                    "correct the rows, or keep one class's lines with `where`"
                } else {
                    "start each row after the one before it"
                };
                report.error(
                    place,
                    format!("two rows cover {}; {fix}", name_point(axis, stretch.from)),
                );
                // The rows after it are measured from whichever of the two reaches further.
                if matches!((end, stretch.to), (End::At(end), End::At(to)) if to > end) {
                    previous = Some(stretch);
                }
                continue;
            }
        }
        rungs.push(Step::new(stretch.from, attack));
        previous = Some(stretch);
    }
    let final_row = previous?;
    let End::At(last) = final_row.to else {
        if let Some(past_end) =
            keys.past_end.given().filter(|past_end| past_end.value == PastEnd::Refuse)
        {
            report.error(past_end.place, "the last row has no end, so nothing lies past it; close the row, or remove `past_end`");
        }
        return Some(Steps { rungs, last: final_row.from, holds: true });
    };
    // `8-9` takes in 9+1, but after `7+ to 9` the next band would have.
    let takes_plus =
        axis == Axis::HitDice && Band(last + 1).is_plus() && !Band(final_row.from).is_plus();
    Some(Steps {
        rungs,
        last: last + i32::from(takes_plus),
        holds: keys.past_end.get() == Some(PastEnd::Hold),
    })
}

/// Decides what `16+` means from where it stands.
fn settled(stretch: Stretch, previous: Option<Stretch>, is_last: bool) -> Stretch {
    if stretch.to != End::BarePlus {
        return stretch;
    }
    if !is_last {
        return Stretch { to: End::At(stretch.from), ..stretch };
    }
    let whole = stretch.from - 1;
    let is_covered = previous.is_some_and(|previous| previous.to == End::At(whole));
    Stretch { from: if is_covered { stretch.from } else { whole }, to: End::Open }
}

/// Tables that make nothing of a plus, or of `1-1`, leave them to the band below.
fn is_adjacent(axis: Axis, end: i32, next: i32) -> bool {
    let is_optional = |band: Band| band.is_plus() || band == Band::ONE_MINUS_ONE;
    next == end + 1 || (axis == Axis::HitDice && next == end + 2 && is_optional(Band(end + 1)))
}

fn gap(axis: Axis, first: i32, last: i32) -> String {
    let missing = if first == last {
        name_point(axis, first)
    } else {
        format!("{} to {}", name_point(axis, first), name_point(axis, last))
    };
    format!("no row covers {missing}; add one, or widen a neighbour")
}
