//! Stage three: every roll is judged, and the verdicts are packed into nested windows.

mod judge;
mod pack;

use thac0_core::__private::{FACES, MODIFIERS, RANKS, Shape, printed_gaps};
use thac0_core::Outcome;

use self::pack::{Packed, pack};
use crate::check::{RollOver, System};

const FACE_VALUES: std::ops::RangeInclusive<i32> = 1..=FACES as i32;
const MODIFIER_VALUES: std::ops::RangeInclusive<i32> =
    -(MODIFIERS as i32 / 2)..=MODIFIERS as i32 / 2;

pub struct Lookups {
    pub is_face_last: bool,
    pub cells: Vec<u8>,
    /// From the bottom up: each entry is where a window starts in the strip below.
    pub strips: [Vec<u16>; 3],
    /// The printed number for each of the core's `printed_gaps`.
    pub printed: Vec<i32>,
    /// What the documentation shows, by attack and armour.
    pub matrix: Vec<Vec<String>>,
}

pub fn lookups(system: &System) -> Lookups {
    let shape = &system.shape;
    let (cells, middle) = match &system.roll {
        Some(roll) => roll_over(roll, shape),
        None => roll_between(shape),
    };
    let by_attack: Vec<Vec<u16>> =
        middle.starts.chunks(shape.armor.top() as usize + 1).map(<[u16]>::to_vec).collect();
    let mut top = pack(&by_attack, RANKS);
    top.starts.resize(RANKS, 0);
    Lookups {
        is_face_last: system.roll.is_some(),
        cells: cells.into_iter().map(|cell| cell as u8).collect(),
        strips: [middle.strip, top.strip, top.starts],
        printed: printed_gaps(shape.base_gap())
            .map(|gap| system.roll.as_ref().map_or(0, |roll| roll.printed(gap)))
            .collect(),
        matrix: (0..=shape.attack.top())
            .map(|attack| {
                (0..=shape.armor.top()).map(|armor| matrix_cell(system, attack, armor)).collect()
            })
            .collect(),
    }
}

/// Every attack rank with every armour rank.
fn pairs(shape: &Shape) -> impl Iterator<Item = (i32, i32)> {
    let armors = 0..=shape.armor.top();
    (0..=shape.attack.top())
        .flat_map(move |attack| armors.clone().map(move |armor| (attack, armor)))
}

/// A row of faces depends only on the target, and a row of modifiers only on the gap. A macro runs
/// unoptimised, so each is worked out once.
fn roll_over(roll: &RollOver, shape: &Shape) -> (Vec<u16>, Packed) {
    let gaps = shape.base_gap() - shape.attack.top()..=shape.base_gap() + shape.armor.top();
    let targets: Vec<Vec<i32>> = gaps
        .map(|gap| MODIFIER_VALUES.map(|modifier| roll.target(gap, modifier)).collect())
        .collect();
    let (cells, mut by_gap) = two_levels(&targets, |target| {
        FACE_VALUES.map(|face| roll.outcome(target, face) as u16).collect()
    });
    let start =
        |(attack, armor): (i32, i32)| by_gap.starts[(shape.attack.top() - attack + armor) as usize];
    by_gap.starts = pairs(shape).map(start).collect();
    (cells, by_gap)
}

fn roll_between(shape: &Shape) -> (Vec<u16>, Packed) {
    let thresholds: Vec<Vec<i32>> = pairs(shape)
        .map(|(attack, armor)| least_modifiers(shape, attack, armor).collect())
        .collect();
    let outcome = |hits: bool| if hits { Outcome::Hit } else { Outcome::Miss } as u16;
    two_levels(&thresholds, |least| {
        MODIFIER_VALUES.map(|modifier| outcome(modifier >= least)).collect()
    })
}

fn least_modifiers(shape: &Shape, attack: i32, armor: i32) -> impl Iterator<Item = i32> {
    let (roll_under, armor) = (shape.attack.number(attack), shape.armor.number(armor));
    let (always, never) = (*MODIFIER_VALUES.start(), *MODIFIER_VALUES.end() + 1);
    FACE_VALUES.map(move |face| judge::least_modifier(roll_under, armor, face).clamp(always, never))
}

/// The strip of cells, and the strip above it. Each key stands for a row of cells.
fn two_levels(key_rows: &[Vec<i32>], cells_of: impl Fn(i32) -> Vec<u16>) -> (Vec<u16>, Packed) {
    let (mut least, mut most) = (i32::MAX, i32::MIN);
    for &key in key_rows.iter().flatten() {
        (least, most) = (least.min(key), most.max(key));
    }
    let cell_rows: Vec<Vec<u16>> = (least..=most).map(cells_of).collect();
    let cells = pack(&cell_rows, cell_rows[0].len());
    let start = |key: &i32| cells.starts[(key - least) as usize];
    let rows: Vec<Vec<u16>> = key_rows.iter().map(|row| row.iter().map(start).collect()).collect();
    (cells.strip, pack(&rows, rows[0].len()))
}

fn matrix_cell(system: &System, attack: i32, armor: i32) -> String {
    if let Some(roll) = &system.roll {
        return roll.printed(system.shape.base_gap() + armor - attack).to_string();
    }
    let faces = FACE_VALUES.zip(least_modifiers(&system.shape, attack, armor));
    let hitting: Vec<i32> = faces.filter(|&(_, least)| least <= 0).map(|(face, _)| face).collect();
    match hitting.as_slice() {
        [lowest, .., highest] => format!("{lowest}‑{highest}"),
        only => only.iter().map(i32::to_string).collect(),
    }
}
