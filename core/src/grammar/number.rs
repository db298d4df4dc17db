//! Plain numbers.

use core::num::{IntErrorKind, ParseIntError};

use super::TextError;

/// Only what `Display` prints.
pub(crate) fn read_strict(text: &str) -> Result<i32, TextError> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => TextError::TooLarge,
        _ => TextError::Unreadable,
    })
}

/// A number as a table prints it: `-2`, `15+`, `5%`, `1,500` or `1 500`. Where a comma may be a
/// decimal mark, `1,500` is [`Several`](TextError::Several).
pub(crate) fn read_cell(text: &str, has_decimal_commas: bool) -> Result<i128, TextError> {
    let text = text.strip_suffix(['+', '%']).unwrap_or(text).trim_end();
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text.strip_prefix('+').unwrap_or(text)), |rest| (-1, rest));
    let (mut number, is_grouped) = (0_i128, digits.contains([',', ' ']));
    for (index, group) in digits.split([',', ' ']).enumerate() {
        let lengths = match (is_grouped, index) {
            (false, _) => 1..=usize::MAX,
            (true, 0) if group.starts_with('0') => return Err(TextError::Decimal),
            (true, 0) => 1..=3,
            (true, _) => 3..=3,
        };
        if !lengths.contains(&group.len()) || !group.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(TextError::Unreadable);
        }
        let (high, low) = (number.checked_mul(1000), group.parse::<i128>().ok());
        number = high
            .zip(low)
            .and_then(|(high, low)| high.checked_add(low))
            .ok_or(TextError::TooLarge)?;
    }
    if has_decimal_commas && digits.matches(',').count() == 1 {
        Err(TextError::Several)
    } else {
        Ok(sign * number)
    }
}
