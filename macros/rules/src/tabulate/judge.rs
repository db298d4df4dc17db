//! How a roll is judged.

use thac0_core::Outcome;

use crate::check::{Modifiers, Natural1, Natural20, RollOver, Window, Window20};

impl RollOver {
    /// All that the outcome of a face depends on: the face that hits by the numbers, and whether
    /// it must be a natural 20.
    pub(super) fn target(&self, gap: i32, modifier: i32) -> (i32, bool) {
        let (gap, added) = match self.modifiers {
            Modifiers::Roll => (gap, modifier),
            Modifiers::Armor => (gap - modifier, 0),
        };
        let needs_20 = matches!(self.natural_above, Some(above) if gap > above);
        (self.printed(gap) - added + i32::from(self.tie_misses), needs_20)
    }

    pub(super) fn outcome(&self, (target, needs_20): (i32, bool), face: i32) -> Outcome {
        // A margin is measured from the printed number, whoever wins a tie.
        let over = face - target + i32::from(self.tie_misses);
        let by_numbers = match self.margin {
            Some(margin) if over <= -margin => Outcome::Fumble,
            _ if face < target || (needs_20 && face < 20) => Outcome::Miss,
            Some(margin) if over >= margin => Outcome::Critical,
            _ => Outcome::Hit,
        };
        let moved = |steps: i32| Outcome::ALL[(by_numbers as i32 + steps).clamp(0, 3) as usize];
        match (face, self.natural_1, self.natural_20) {
            (1, Natural1::Miss, _) => by_numbers.min(Outcome::Miss),
            (1, Natural1::Fumble, _) => Outcome::Fumble,
            (1, Natural1::Downgrade, _) => moved(-1),
            (20, _, Natural20::Hit | Natural20::Threat) => by_numbers.max(Outcome::Hit),
            (20, _, Natural20::Critical) => Outcome::Critical,
            (20, _, Natural20::Upgrade) => moved(1),
            _ => by_numbers,
        }
    }
}

/// The faces that hit in roll-between. There are none if `lowest` is above `top`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct HitFaces {
    pub lowest: i32,
    pub top: i32,
    /// Whether the roll-under number, with any modifier that changes it, is 20 or more.
    pub reaches_20: bool,
}

impl Window {
    pub(super) fn hit_faces(self, number: i32, armor: i32, modifier: i32) -> HitFaces {
        let (number, bonus, penalty) = match (self.modifies_attack, modifier) {
            (true, _) => (number + modifier, 0, 0),
            (false, ..0) => (number, 0, -modifier),
            (false, _) => (number, modifier, 0),
        };
        let highest = if matches!(self.natural_20, Window20::Plain) { 20 } else { 19 };
        let (top, excess) = (number.min(highest), (number - 20).max(0));
        let blocked = match armor + penalty - excess {
            blocked if self.is_always_open && blocked >= top => top - 1,
            blocked => blocked,
        };
        // A bonus may raise the face up to the roll-under number, but not past it.
        let lowest = if blocked >= number { 21 } else { (blocked + 1 - bonus).max(1) };
        HitFaces { lowest, top, reaches_20: number >= 20 }
    }

    pub(super) fn outcome(self, hit_faces: HitFaces, face: i32) -> Outcome {
        let HitFaces { lowest, top, reaches_20 } = hit_faces;
        match face {
            _ if self.is_top_critical && lowest <= face && face == top => Outcome::Critical,
            _ if (lowest..=top).contains(&face) => Outcome::Hit,
            20 if self.natural_20 == Window20::Fumble && !reaches_20 => Outcome::Fumble,
            _ => Outcome::Miss,
        }
    }
}
