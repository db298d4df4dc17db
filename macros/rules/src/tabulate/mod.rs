//! Stage three: the outcome of every roll is worked out and packed into lookups.
//!
//! A macro runs unoptimised, so each layout works out a row once for all the cells that share it.

mod between;
mod judge;
mod nest;
mod over;
mod pack;

use std::ops::RangeInclusive;

use thac0_core::__private::{FACES, MODIFIERS};

pub use self::nest::Nested;
use crate::check::{CheckedSystem, Judging};

const FACE_VALUES: RangeInclusive<i32> = 1..=FACES as i32;
const MODIFIER_VALUES: RangeInclusive<i32> = -(MODIFIERS as i32 / 2)..=MODIFIERS as i32 / 2;
/// Means "no face hits" or "no armour is hit" in a lookup of faces or ranks.
const NOTHING: u8 = u8::MAX;

/// The variants of the core's `Lookup`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookupLayout {
    FaceLast,
    ModifierLast,
    FaceFirst,
}

pub struct Lookups {
    pub layout: LookupLayout,
    pub outcomes: Nested,
    pub needed: Nested,
    pub best_hits: Nested,
    /// The printed number for each of the core's `printed_gaps`.
    pub printed: Vec<i16>,
    /// What the documentation shows, by attack and armour.
    pub matrix: Vec<Vec<String>>,
}

pub fn lookups(system: &CheckedSystem) -> Lookups {
    match &system.judging {
        Judging::Over(roll) => over::lookups(roll, &system.shape),
        Judging::Between(window) => between::lookups(*window, &system.shape),
    }
}
