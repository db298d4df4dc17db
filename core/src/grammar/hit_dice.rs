//! The notation of hit dice.

use crate::grammar::TextError;
use crate::grammar::scanner::Scanner;

/// The dice and their plus.
pub(crate) type Parts = Result<(i32, i32), TextError>;

const UNDER_ONE: (i32, i32) = (0, 0);
const FRACTIONS: &[char] = &['½', '¼', '¾', '⅓', '⅔', '⅛'];
const LABELS: &[&str] = &["hd", "hit dice", "hit die"];
const HIT_POINTS: &[&str] = &["hp", "hit points", "hit point"];
/// The sides of a monster's hit die.
const FULL_DIE: i32 = 8;

/// Whether `low-high` is a range, as against dice with a minus.
pub(crate) const fn is_range(low: i32, high: i32) -> bool {
    high >= low && !(low == 1 && high == 1)
}

/// Only what `Display` prints, and other plain fractions.
pub(crate) fn read_strict(text: &str) -> Parts {
    let plain = |c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '/');
    if !text.chars().all(plain) || !text.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(TextError::Unreadable);
    }
    read_field(text)
}

pub(crate) fn read_field(text: &str) -> Parts {
    let mut scanner = Scanner::new(text);
    if scanner.phrase(LABELS) {
        scanner.one_of(&[':', '=']);
    }
    let parts = match hit_points(&mut scanner) {
        Some(most) if most < FULL_DIE => UNDER_ONE,
        Some(_) => return Err(TextError::HitPoints),
        None => dice(&mut scanner)?,
    };
    while scanner.phrase(LABELS) || scanner.parenthesis().is_some() {}
    scanner.finish().map(|()| parts)
}

/// The most hit points that `3 hp`, `1-4 hp` or `1d4+1 hp` can mean.
fn hit_points(scanner: &mut Scanner<'_>) -> Option<i32> {
    let mut ahead = *scanner;
    let mut most = ahead.digits().ok()?;
    if ahead.dash() {
        most = most.max(ahead.digits().ok()?);
    } else if ahead.one_of(&['d', 'D']) {
        most = most.saturating_mul(ahead.digits().ok()?);
        most = most.saturating_add(plus(&mut ahead).ok()?);
    }
    ahead.phrase(HIT_POINTS).then(|| {
        *scanner = ahead;
        most
    })
}

fn dice(scanner: &mut Scanner<'_>) -> Parts {
    if scanner.one_of(FRACTIONS) {
        return fraction(scanner);
    }
    let dice = scanner.digits()?;
    if scanner.one_of(&['/', '⁄']) {
        return match (dice, scanner.digits()?) {
            (1, 2..) => fraction(scanner),
            (_, 0) => Err(TextError::Unreadable),
            _ => Err(TextError::Several),
        };
    }
    if scanner.one_of(&['d', 'D']) {
        // Smaller dice may be hit points that lost their label.
        return if scanner.digits()? < FULL_DIE {
            Err(TextError::Unreadable)
        } else {
            Ok((dice, plus(scanner)?))
        };
    }
    let is_minus = { *scanner }.dash();
    let plus = plus(scanner)?;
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
