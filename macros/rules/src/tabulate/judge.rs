//! How a roll is judged.

use thac0_core::Outcome;

use crate::check::{Modifiers, Natural1, Natural20, RollOver};

impl RollOver {
    /// The face needed, were there no natural rules.
    pub fn target(&self, gap: i32, modifier: i32) -> i32 {
        match self.modifiers {
            Modifiers::Roll => self.printed(gap) - modifier,
            Modifiers::Armor => self.printed(gap - modifier),
        }
    }

    pub fn outcome(&self, target: i32, face: i32) -> Outcome {
        let by_numbers = match (face - target, self.margin) {
            (over, Some(margin)) if over >= margin => Outcome::Critical,
            (over, Some(margin)) if over <= -margin => Outcome::Fumble,
            (0.., _) => Outcome::Hit,
            _ => Outcome::Miss,
        };
        let moved = |steps: isize| {
            Outcome::ALL
                .get((by_numbers as usize).wrapping_add_signed(steps))
                .copied()
                .unwrap_or(by_numbers)
        };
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

/// The least modifier with which `face` hits in roll-between. Any larger one hits too.
pub fn least_modifier(roll_under: i32, armor: i32, face: i32) -> i32 {
    // Armour counts as at most one less than the roll-under number, with a penalty or without.
    match face.cmp(&roll_under) {
        std::cmp::Ordering::Greater => i32::MAX,
        std::cmp::Ordering::Equal => i32::MIN,
        std::cmp::Ordering::Less => armor.min(roll_under - 1) + 1 - face,
    }
}
