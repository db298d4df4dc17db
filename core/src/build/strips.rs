//! Building nested lookups from strips of bytes and of starts.

use crate::value::{D20, Outcome, Rank};

pub const fn outcome(byte: u8) -> Outcome {
    Outcome::ALL[byte as usize % Outcome::ALL.len()]
}

/// A byte that is no face stands for none.
pub const fn face(byte: u8) -> Option<D20> {
    if byte >= 1 && byte <= 20 { Some(D20::ALL[byte as usize - 1]) } else { None }
}

/// A byte that is no rank stands for none.
pub const fn rank(byte: u8) -> Option<Rank> {
    Rank::new(byte as i32)
}

// A bottom strip arrives as a byte string, which compiles far faster than an array. Calls are what
// const evaluation is slow at, so each byte is looked up.
macro_rules! bottom_strips {
    ($($name:ident: $cell:ident -> $type:ty;)*) => {$(
        pub const fn $name<const N: usize>(bytes: &[u8; N]) -> [$type; N] {
            const BY_BYTE: &[$type; 256] = &{
                let (mut cells, mut byte) = ([$cell(0); 256], 0);
                while byte < 256 {
                    cells[byte] = $cell(byte as u8);
                    byte += 1;
                }
                cells
            };
            let (mut cells, mut index) = ([BY_BYTE[0]; N], 0);
            while index < N {
                cells[index] = BY_BYTE[bytes[index] as usize];
                index += 1;
            }
            cells
        }
    )*};
}

bottom_strips! {
    outcomes: outcome -> Outcome;
    faces: face -> Option<D20>;
    ranks: rank -> Option<Rank>;
}

/// The strip above `strip`: a window into it at each of `starts`, which are `u16`s with the low
/// byte first. Runs at compile time only.
pub const fn windows<T, const LENGTH: usize, const WIDTH: usize, const N: usize>(
    strip: &'static [T; LENGTH],
    mut starts: &[u8],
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
    while let [low, high, rest @ ..] = starts {
        let next = *low as usize | (*high as usize) << 8;
        if next != start {
            (start, window) = (next, tails[next].first_chunk().expect(PADDED));
        }
        starts = rest;
        windows[index] = window;
        index += 1;
    }
    windows
}
