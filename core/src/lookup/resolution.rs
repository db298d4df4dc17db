//! Resolution: four loads through nested references.
//!
//! Each level is an array as long as its index type, so no bounds check remains. Each is also a
//! window into one shared strip, which keeps a million cells in a few kilobytes.

use core::ops::Range;

use crate::value::index::{Face, Notch, Rank};
use crate::value::modifier::REACH;
use crate::{D20, Modifier, Outcome};

pub const RANKS: usize = Rank::COUNT;
pub const MODIFIERS: usize = Notch::COUNT;
pub const FACES: usize = Face::COUNT;

pub(crate) type Row = [Outcome; FACES];
type ByRanks<T> = &'static [&'static [&'static T; RANKS]; RANKS];

/// The variant is a constant of the system, so matching on it costs nothing at run time.
#[derive(Clone, Copy)]
pub enum Lookup {
    /// `[attack][armor][modifier][face]`
    FaceLast(ByRanks<[&'static Row; MODIFIERS]>),
    /// `[attack][armor][face][modifier]`. For rules that do not depend on the gap alone, it pays
    /// to have the longest level hold bytes instead of references.
    ModifierLast(ByRanks<[&'static [Outcome; MODIFIERS]; FACES]>),
}

impl Lookup {
    /// Whatever can be loaded before the die is known.
    #[inline]
    pub(crate) const fn row(self, attack: Rank, armor: Rank, modifier: Modifier) -> &'static Row {
        match self {
            Self::FaceLast(table) => table[attack as usize][armor as usize][modifier.0 as usize],
            // Never read. An `Option` would put a branch into the other layout.
            Self::ModifierLast(_) => &[Outcome::Miss; FACES],
        }
    }

    #[inline]
    pub(crate) const fn cell(
        self,
        row: &Row,
        attack: Rank,
        armor: Rank,
        modifier: Modifier,
        roll: D20,
    ) -> Outcome {
        match self {
            Self::FaceLast(_) => row[roll.0 as usize],
            Self::ModifierLast(table) => {
                table[attack as usize][armor as usize][roll.0 as usize][modifier.0 as usize]
            }
        }
    }
}

/// The bottom strip. It arrives as a byte string, which compiles far faster than an array.
pub const fn cells<const N: usize>(bytes: &[u8; N]) -> [Outcome; N] {
    let mut cells = [Outcome::Miss; N];
    let mut index = 0;
    while index < N {
        cells[index] = Outcome::ALL[bytes[index] as usize];
        index += 1;
    }
    cells
}

/// The strip above `strip`: a window into it at each of `starts`. Runs at compile time only.
pub const fn windows<T, const LENGTH: usize, const WIDTH: usize, const N: usize>(
    strip: &'static [T; LENGTH],
    starts: &[u16; N],
) -> [&'static [T; WIDTH]; N] {
    const PADDED: &str = "the derive pads every strip";

    // Calls are what const evaluation is slow at, and `split_at` makes many. A pattern makes none.
    let mut tails: [&[T]; LENGTH] = [strip; LENGTH];
    let mut index = 1;
    while index + WIDTH <= LENGTH
        && let [_, tail @ ..] = tails[index - 1]
    {
        tails[index] = tail;
        index += 1;
    }

    let (mut start, mut window) = (0, strip.first_chunk().expect(PADDED));
    let mut windows = [window; N];
    let mut index = 0;
    while index < N {
        if starts[index] != start {
            start = starts[index];
            window = tails[start as usize].first_chunk().expect(PADDED);
        }
        windows[index] = window;
        index += 1;
    }
    windows
}

/// How far a gap can lie from the base gap, when a modifier shifts it too.
const GAP_REACH: i32 = RANKS as i32 - 1 + REACH;
pub const PRINTED: usize = 2 * GAP_REACH as usize + 1;

/// The gaps that a table of printed numbers covers, in order.
pub const fn printed_gaps(base_gap: i32) -> Range<i32> {
    base_gap - GAP_REACH..base_gap + GAP_REACH + 1
}

#[inline]
pub(crate) const fn printed(
    table: &[i16; PRINTED],
    attack: Rank,
    armor: Rank,
    shift: Modifier,
) -> i32 {
    table[armor as usize + (RANKS - 1 - attack as usize) + (MODIFIERS - 1 - shift.0 as usize)]
        as i32
}
