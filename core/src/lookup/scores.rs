//! A row by its score: one range check and one load.

use crate::error::{Bounds, Error};

/// `rows` starts at the score `first`. Where `bounds` has no end, the row at that end goes on.
#[inline]
pub const fn by_score<T, const N: usize>(
    rows: &'static [&'static T; N],
    first: i32,
    bounds: &'static Bounds,
    score: i32,
) -> Result<&'static T, Error> {
    let last = first + N as i32 - 1;
    let raised = if bounds.min == i32::MIN && score < first { first } else { score };
    let index = if bounds.max == i32::MAX && raised > last { last } else { raised }
        .wrapping_sub(first) as u32;
    if index < N as u32 { Ok(rows[index as usize]) } else { Err(bounds.refuse(score as i64)) }
}

/// `own` holds the one score that has percentiles.
#[inline]
pub const fn by_percentile<T>(
    rows: &'static [&'static T; 100],
    own: &'static Bounds,
    score: i32,
    percentile: i32,
) -> Result<&'static T, Error> {
    const PERCENTILE: &Bounds = &Bounds::new("percentile", 1, 100);
    tri!(own.check(score));
    by_score(rows, 1, PERCENTILE, percentile)
}
