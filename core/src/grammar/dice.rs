//! Dice notation, and how weapon lists write a critical hit.

use super::{Scanner, TextError};

pub const MOST_KINDS: usize = 4;

/// The count and the sides of each kind of dice, and the number. Subtracted dice count below zero.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub kinds: [Option<(i32, i32)>; MOST_KINDS],
    pub plus: i32,
}

pub(crate) fn read_sum(text: &str) -> Result<Sum, TextError> {
    let (mut scanner, mut sum, mut used) = (Scanner::new(text), Sum::default(), 0);
    let mut sign = if scanner.dash() { -1 } else { 1 };
    scanner.one_of(if sign > 0 { &['+'] } else { &[] });
    loop {
        let count = if { scanner }.one_of(&['d', 'D']) { 1 } else { scanner.digits()? };
        if scanner.one_of(&['d', 'D']) {
            let sides = if scanner.one_of(&['%']) { 100 } else { scanner.digits()? };
            match sum.kinds[..used].last_mut() {
                Some(Some((before, same)))
                    if *same == sides && before.signum() == sign && count > 0 =>
                {
                    *before = before.checked_add(sign * count).ok_or(TextError::TooLarge)?;
                }
                _ => {
                    *sum.kinds.get_mut(used).ok_or(TextError::TooLarge)? =
                        Some((sign * count, sides));
                    used += 1;
                }
            }
        } else {
            sum.plus = sum.plus.checked_add(sign * count).ok_or(TextError::TooLarge)?;
        }
        if scanner.is_done() {
            return Ok(sum);
        }
        sign = if scanner.dash() { -1 } else { 1 };
        if sign > 0 && !scanner.one_of(&['+']) {
            return Err(scanner.finish().err().unwrap_or(TextError::Unreadable));
        }
        // `1-6` is a range, and not minus five.
        if used == 0 && !scanner.rest().contains(['d', 'D']) {
            return Err(TextError::Several);
        }
    }
}

/// The lowest face that threatens, and the multiplier.
pub(crate) fn read_critical(text: &str) -> Result<(i32, i32), TextError> {
    let mut scanner = Scanner::new(text);
    let lowest = scanner.attempt(|ahead| {
        let lowest = ahead.digits().ok()?;
        (if ahead.dash() { ahead.digits().ok()? } else { lowest } == 20)
            .then(|| ahead.one_of(&['/', ',']))?;
        Some(lowest)
    });
    if !scanner.one_of(&['x', 'X', '×']) {
        return Err(TextError::Unreadable);
    }
    let multiplier = scanner.digits()?;
    scanner.finish().map(|()| (lowest.unwrap_or(20), multiplier))
}
