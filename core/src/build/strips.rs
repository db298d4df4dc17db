//! Building nested lookups from strips of bytes and of starts.

use crate::value::Outcome;

/// The bottom strip arrives as a byte string, which compiles far faster than an array.
pub const fn outcomes<const N: usize>(bytes: &[u8; N]) -> [Outcome; N] {
    const BY_BYTE: &[Outcome] = &Outcome::ALL;
    let (mut cells, mut index) = ([Outcome::Miss; N], 0);
    while index < N {
        cells[index] = BY_BYTE[bytes[index] as usize];
        index += 1;
    }
    cells
}

/// The strip above `strip`: a window into it at each of `starts`, which are `u16`s with the low
/// byte first. Runs at compile time only.
pub const fn windows<T, const LENGTH: usize, const WIDTH: usize, const N: usize>(
    strip: &'static [T; LENGTH],
    mut starts: &[u8],
) -> [&'static [T; WIDTH]; N] {
    const PADDED: &str = "the derive pads every strip";

    // Calls are what const evaluation is slow at, and `split_at` makes many. A pattern makes none,
    // but has to walk the whole strip, which pays only if the windows are many.
    let is_walked = LENGTH < 8 * N;
    let mut tails: [&[T]; LENGTH] = [strip; LENGTH];
    let mut index = 1;
    while is_walked
        && index + WIDTH <= LENGTH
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
            let tail = if is_walked { tails[next] } else { strip.split_at(next).1 };
            let Some(chunk) = tail.first_chunk() else { panic!("{}", PADDED) };
            (start, window) = (next, chunk);
        }
        starts = rest;
        windows[index] = window;
        index += 1;
    }
    windows
}
