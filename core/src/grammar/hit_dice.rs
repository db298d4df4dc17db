//! The notation of hit dice.

use super::{Scanner, TextError};
use crate::text::Message;

/// The dice and their plus.
pub(crate) type Parts = Result<(i32, i32), TextError>;

const UNDER_ONE: (i32, i32) = (0, 0);
pub(super) const LABELS: &[&str] = &["hd", "hit dice", "hit die"];
const HIT_POINTS: &[&str] = &["hp", "hit points", "hit point"];
/// The sides of a monster's hit die.
const FULL_DIE: i32 = 8;

/// Whether `low-high` is a range, such as `2-3`, rather than dice with a minus, such as `1-1`.
const fn is_range(low: i32, high: i32) -> bool {
    high >= low && !(low == 1 && high == 1)
}

pub(crate) const fn write<const N: usize>(dice: i32, plus: i32, out: &mut Message<N>) {
    match (dice, plus) {
        (0, _) => out.text("1/2"),
        (_, 0) => out.number(dice as i64),
        // `2-3` would read as a range.
        _ if is_range(dice, -plus) => out.number(dice as i64).text("+").number(plus as i64),
        _ => out.number(dice as i64).signed(plus as i64),
    };
}

/// Only what `Display` prints, and other plain fractions.
pub(crate) fn read_strict(text: &str) -> Parts {
    let plain = |c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '/');
    if !text.chars().all(plain) || !text.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(TextError::Unreadable);
    }
    read(text)
}

pub(crate) fn read(text: &str) -> Parts {
    let mut scanner = Scanner::new(text);
    let is_labelled = scanner.phrase(LABELS);
    if is_labelled {
        scanner.one_of(&[':', '=']);
    }
    let parts = if let Some(parts) = scanner.attempt(|ahead| mean_and_dice(ahead, is_labelled)) {
        parts?
    } else {
        match scanner.attempt(hit_points) {
            Some(most) if most < FULL_DIE => UNDER_ONE,
            Some(_) => return Err(TextError::HitPoints),
            None => dice(&mut scanner)?,
        }
    };
    while scanner.phrase(LABELS) || scanner.parenthesis().is_some() {}
    scanner.finish().map(|()| parts)
}

/// Reads `45 (7d8 + 14)`, where the first number is the mean of the dice. `None` for any other
/// form, as when the first number is the count of dice.
fn mean_and_dice(scanner: &mut Scanner<'_>, is_labelled: bool) -> Option<Parts> {
    if scanner.phrase(HIT_POINTS) {
        scanner.one_of(&[':', '=']);
    }
    let first = scanner.digits().ok()?;
    scanner.phrase(HIT_POINTS);
    let mut inside = Scanner::new(scanner.parenthesis()?);
    let dice = inside.digits().ok()?;
    let sides = inside.one_of(&['d', 'D']).then(|| inside.digits().ok())??;
    let plus = plus(&mut inside).ok().filter(|_| inside.is_done())?;
    let twice_mean = i64::from(dice) * (i64::from(sides) + 1) + 2 * i64::from(plus);
    // In `HD 3 (1d6)`, the die is probably damage.
    if is_labelled && dice == 1 {
        None
    } else if (2 * i64::from(first) - twice_mean.max(2)).abs() <= 1 {
        Some(Ok((dice, plus)))
    } else {
        (first != dice).then_some(Err(TextError::NotTheMean))
    }
}

/// The most hit points that `3 hp`, `1-4 hp` or `1d4+1 hp` can mean.
fn hit_points(scanner: &mut Scanner<'_>) -> Option<i32> {
    let mut most = scanner.digits().ok()?;
    if scanner.dash() {
        most = most.max(scanner.digits().ok()?);
    } else if scanner.one_of(&['d', 'D']) {
        most = most.saturating_mul(scanner.digits().ok()?);
        most = most.saturating_add(plus(scanner).ok()?);
    }
    scanner.phrase(HIT_POINTS).then_some(most)
}

fn dice(scanner: &mut Scanner<'_>) -> Parts {
    if scanner.fraction() {
        return fraction(scanner);
    }
    let dice = scanner.digits()?;
    if scanner.one_of(&['/', '⁄']) {
        let is_over_zero = scanner.digits()? == 0;
        return Err(if is_over_zero { TextError::Unreadable } else { TextError::Several });
    }
    if scanner.one_of(&['d', 'D']) {
        let (sides, plus) = (scanner.digits()?, plus(scanner)?);
        // One small die may be hit points that lost their label, unless the hit points follow.
        let points =
            { *scanner }.parenthesis().and_then(|text| hit_points(&mut Scanner::new(text)));
        let fewest_sides = if dice < 2 && points.is_none() { FULL_DIE } else { 1 };
        return if sides < fewest_sides { Err(TextError::Unreadable) } else { Ok((dice, plus)) };
    }
    let is_minus = { *scanner }.dash();
    let plus = plus(scanner)?;
    if plus > 0 {
        scanner.phrase(HIT_POINTS);
    }
    if is_minus && is_range(dice, -plus) { Err(TextError::Several) } else { Ok((dice, plus)) }
}

/// Passes over the die of `1/2 d8+1`.
fn fraction(scanner: &mut Scanner<'_>) -> Parts {
    if scanner.one_of(&['d', 'D']) {
        scanner.digits()?;
        plus(scanner)?;
    }
    Ok(UNDER_ONE)
}

fn plus(scanner: &mut Scanner<'_>) -> Result<i32, TextError> {
    match (scanner.one_of(&['+']), scanner.dash()) {
        (_, true) => scanner.digits().map(|minus| -minus),
        (true, false) => scanner.digits(),
        (false, false) => Ok(0),
    }
}
