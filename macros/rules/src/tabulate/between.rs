//! The lookups of a roll-between system, where attack and armour do not reduce to one gap.

use thac0_core::__private::{FACES, MODIFIERS, PRINTED, RANKS, Shape};

use super::judge::HitFaces;
use super::nest::{DistinctRows, Nest, Nested};
use super::{FACE_VALUES, LookupLayout, Lookups, MODIFIER_VALUES, NOTHING};
use crate::check::Window;

/// The faces that hit, by attack, armour and modifier.
struct HitFacesTable {
    window: Window,
    attacks: usize,
    armors: usize,
    by_pair: Vec<Vec<HitFaces>>,
}

pub fn lookups(window: Window, shape: &Shape) -> Lookups {
    let (attacks, armors) = (shape.attack.top() as usize + 1, shape.armor.top() as usize + 1);
    let by_pair = (0..attacks * armors).map(|pair| {
        let number = shape.attack.number((pair / armors) as i32);
        let armor = shape.armor.number((pair % armors) as i32);
        MODIFIER_VALUES.map(|modifier| window.hit_faces(number, armor, modifier)).collect()
    });
    let all = HitFacesTable { window, attacks, armors, by_pair: by_pair.collect() };
    let needed = |hit_faces: &HitFaces| {
        if hit_faces.lowest <= hit_faces.top { hit_faces.lowest as u16 } else { NOTHING.into() }
    };
    let needed: Vec<Vec<u16>> =
        all.by_pair.iter().map(|row| row.iter().map(needed).collect()).collect();
    let shown = |row: &Vec<HitFaces>| match row[MODIFIERS / 2] {
        HitFaces { lowest, top, .. } if lowest < top => format!("{lowest}‑{top}"),
        HitFaces { lowest, top, .. } if lowest == top => top.to_string(),
        _ => "none".to_owned(),
    };
    let (layout, outcomes) = if window.modifies_attack {
        (LookupLayout::FaceFirst, all.face_first())
    } else {
        (LookupLayout::ModifierLast, all.modifier_last())
    };
    Lookups {
        layout,
        outcomes,
        needed: Nest::new(&needed, MODIFIERS).add_chunked_dimension(armors, RANKS).finish(RANKS),
        best_hits: all.best_hits(),
        printed: vec![0; PRINTED],
        matrix: all.by_pair.chunks(armors).map(|rows| rows.iter().map(shown).collect()).collect(),
    }
}

impl HitFacesTable {
    fn outcomes(&self, row: &[HitFaces], face: i32) -> Vec<u16> {
        row.iter().map(|&hit_faces| self.window.outcome(hit_faces, face) as u16).collect()
    }

    /// A face misses up to some modifier, and has one outcome from there on.
    fn modifier_last(&self) -> Nested {
        let mut by_modifier = DistinctRows::default();
        let by_pair = self.by_pair.iter().map(|row| {
            let mut least = MODIFIERS;
            let by_face = FACE_VALUES.map(|face| {
                while least > 0 && row[least - 1].lowest <= face {
                    least -= 1;
                }
                let ends = [row[0], row[MODIFIERS - 1]]
                    .map(|hit_faces| self.window.outcome(hit_faces, face) as usize);
                let key = 16 * if ends[0] == ends[1] { 0 } else { least } + 4 * ends[0] + ends[1];
                by_modifier.index(key, || self.outcomes(row, face))
            });
            by_face.collect()
        });
        let by_pair: Vec<Vec<usize>> = by_pair.collect();
        Nest::new(&by_modifier.rows, MODIFIERS)
            .add_dimension(&by_pair, FACES)
            .add_chunked_dimension(self.armors, RANKS)
            .finish(RANKS)
    }

    /// Only the sum of attack and modifier matters, so the attacks' rows are overlapping slices
    /// of one sequence.
    fn face_first(&self) -> Nested {
        let lines: Vec<Vec<HitFaces>> = (0..self.armors)
            .map(|armor| {
                let later = (1..self.attacks)
                    .map(|attack| self.by_pair[attack * self.armors + armor][MODIFIERS - 1]);
                self.by_pair[armor].iter().copied().chain(later).collect()
            })
            .collect();
        let (mut distinct, mut by_modifier, mut by_attack) =
            (Vec::<Vec<u16>>::new(), Vec::new(), Vec::new());
        for line in
            FACE_VALUES.flat_map(|face| lines.iter().map(move |line| self.outcomes(line, face)))
        {
            let index = distinct.iter().position(|other| *other == line).unwrap_or_else(|| {
                by_modifier.extend(line.windows(MODIFIERS).map(<[u16]>::to_vec));
                distinct.push(line);
                distinct.len() - 1
            });
            by_attack.push((index * self.attacks..(index + 1) * self.attacks).collect());
        }
        Nest::new(&by_modifier, MODIFIERS)
            .add_dimension(&by_attack, RANKS)
            .add_chunked_dimension(self.armors, RANKS)
            .finish(FACES)
    }

    fn best_hits(&self) -> Nested {
        let mut rows = vec![vec![u16::from(NOTHING); self.attacks]; FACES * MODIFIERS];
        for (attack, by_armor) in self.by_pair.chunks(self.armors).enumerate() {
            for modifier in 0..MODIFIERS {
                // A higher face hits whatever a lower one does, up to the top of the window.
                let (mut hit, mut face) = (0, 1);
                while face <= by_armor[0][modifier].top {
                    while hit < self.armors && by_armor[hit][modifier].lowest <= face {
                        hit += 1;
                    }
                    if hit > 0 {
                        rows[(face as usize - 1) * MODIFIERS + modifier][attack] = hit as u16 - 1;
                    }
                    face += 1;
                }
            }
        }
        Nest::new(&rows, RANKS).add_chunked_dimension(MODIFIERS, MODIFIERS).finish(FACES)
    }
}
