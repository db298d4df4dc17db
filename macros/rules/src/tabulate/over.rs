//! The lookups of a roll-over system, where everything depends on the gap.

use thac0_core::__private::{FACES, MODIFIERS, RANKS, Shape};
use thac0_core::Outcome;

use super::nest::{DistinctRows, Nest, Nested};
use super::{FACE_VALUES, LookupLayout, Lookups, MODIFIER_VALUES, NOTHING};
use crate::check::RollOver;

pub fn lookups(roll: &RollOver, shape: &Shape) -> Lookups {
    let (attacks, armors) = (shape.attack.top() as usize + 1, shape.armor.top() as usize + 1);
    let gaps = shape.base_gap() - shape.attack.top()..=shape.base_gap() + shape.armor.top();
    let least = roll.target(*gaps.start(), *MODIFIER_VALUES.end()).0;
    let mut by_face = DistinctRows::default();
    let mut row = |gap: i32, modifier: i32| {
        let target = roll.target(gap, modifier);
        let key = 2 * (target.0 - least) as usize + usize::from(target.1);
        by_face.index(key, || FACE_VALUES.map(|face| roll.outcome(target, face) as u16).collect())
    };
    let by_modifier = |gap: i32| MODIFIER_VALUES.map(|modifier| row(gap, modifier)).collect();
    let by_gap: Vec<Vec<usize>> = gaps.clone().map(by_modifier).collect();
    let by_attack: Vec<Vec<usize>> =
        (0..attacks).rev().map(|first| (first..first + armors).collect()).collect();

    let lowest_hit = |row: &Vec<u16>| {
        let index = row.iter().position(|&cell| cell >= Outcome::Hit as u16);
        index.map_or(NOTHING.into(), |index| index as u16 + 1)
    };
    let lowest: Vec<u16> = by_face.rows.iter().map(lowest_hit).collect();
    let needed: Vec<Vec<u16>> =
        by_gap.iter().map(|row| row.iter().map(|&index| lowest[index]).collect()).collect();
    let numbers: Vec<String> = gaps.map(|gap| roll.printed(gap).to_string()).collect();
    Lookups {
        layout: LookupLayout::FaceLast,
        outcomes: Nest::new(&by_face.rows, FACES)
            .add_dimension(&by_gap, MODIFIERS)
            .add_dimension(&by_attack, RANKS)
            .finish(RANKS),
        needed: Nest::new(&needed, MODIFIERS).add_dimension(&by_attack, RANKS).finish(RANKS),
        best_hits: best_hits(&needed, attacks, armors),
        printed: roll.all_printed(shape),
        matrix: numbers.windows(armors).rev().map(<[String]>::to_vec).collect(),
    }
}

/// `needed` is by gap and modifier. The row for the attacks depends only on how many gaps are hit.
fn best_hits(needed: &[Vec<u16>], attacks: usize, armors: usize) -> Nested {
    let best = |hit: usize, attack: usize| {
        let rank = (hit + attack).checked_sub(attacks);
        rank.map_or(NOTHING.into(), |rank| rank.min(armors - 1) as u16)
    };
    let (mut by_attack, mut hit) = (DistinctRows::default(), [0; MODIFIERS]);
    let by_face = FACE_VALUES.map(|face| {
        let by_modifier = hit.iter_mut().enumerate().map(|(modifier, hit)| {
            while *hit < needed.len() && i32::from(needed[*hit][modifier]) <= face {
                *hit += 1;
            }
            by_attack.index(*hit, || (0..attacks).map(|attack| best(*hit, attack)).collect())
        });
        by_modifier.collect()
    });
    let by_face: Vec<Vec<usize>> = by_face.collect();
    Nest::new(&by_attack.rows, RANKS).add_dimension(&by_face, MODIFIERS).finish(FACES)
}
