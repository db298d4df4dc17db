//! Plain numbers.

use core::num::{IntErrorKind, ParseIntError};

use super::TextError;
use crate::text::Message;

/// Only what `Display` prints.
pub(crate) fn read_strict(text: &str) -> Result<i32, TextError> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => TextError::TooLarge,
        _ => TextError::Unreadable,
    })
}

/// A number as a table prints it: `-2`, `15+`, `5%`, `0x1f`, `1,500` or `1 500`. Where a comma may be a
/// decimal mark, `1,500` is [`Several`](TextError::Several).
pub(crate) fn read_cell(text: &str, has_decimal_commas: bool) -> Result<i128, TextError> {
    if let Some(digits) = text.strip_prefix("0x").filter(|digits| !digits.starts_with(['+', '-'])) {
        return i128::from_str_radix(digits, 16).map_err(|_| TextError::Unreadable);
    }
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
        let sum = number.checked_mul(1000).and_then(|high| high.checked_add(group.parse().ok()?));
        number = sum.ok_or(TextError::TooLarge)?;
    }
    if has_decimal_commas && digits.matches(',').count() == 1 {
        Err(TextError::Several)
    } else {
        Ok(sign * number)
    }
}

/// The numerator and the denominator of `3`, `3/2`, `½`, `1-in-6` or `1 in 6`.
pub(crate) fn read_fraction(text: &str) -> Option<(u32, u32)> {
    let symbols =
        [("½", "1/2"), ("⅓", "1/3"), ("⅔", "2/3"), ("¼", "1/4"), ("¾", "3/4"), ("⅛", "1/8")];
    let text =
        symbols.iter().find(|(symbol, _)| *symbol == text).map_or(text, |(_, digits)| digits);
    let terms = ["/", "⁄", "-in-", " in "].iter().find_map(|line| text.split_once(line));
    let (numerator, denominator) = terms.unwrap_or((text, "1"));
    Some((numerator.parse().ok()?, denominator.parse().ok().filter(|&below| below > 0)?))
}

/// A number that is not whole: `1.5`, `1,5`, `1,200.5`, `1/4`, `1½`, `1 1/2` or `1-1/2`. Where a
/// comma may be a decimal mark, `1.500` is [`Several`](TextError::Several).
pub(crate) fn read_float(text: &str, has_decimal_commas: bool) -> Result<f64, TextError> {
    let text = text.strip_suffix(['+', '%']).unwrap_or(text).trim_end();
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let text = text.strip_prefix('+').filter(|_| sign > 0.0).unwrap_or(text);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let fraction = |text: &str| {
        let (above, below) = read_fraction(text).filter(|_| !text.starts_with('+'))?;
        Some(f64::from(above) / f64::from(below))
    };
    let number = match text.rfind(['.', ',']).map(|mark| (&text[..mark], &text[mark + 1..])) {
        Some((whole, decimals)) if is_digits(decimals) => {
            let may_group = decimals.len() == 3 && is_digits(whole) && !whole.starts_with('0');
            if has_decimal_commas && may_group && whole.len() <= 3 {
                return Err(TextError::Several);
            }
            decimal(text, whole, decimals)
        }
        Some(_) => None,
        None => fraction(text).or_else(|| {
            let (whole, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
            let part = fraction(rest.strip_prefix([' ', '-']).unwrap_or(rest));
            Some(whole.parse::<f64>().ok()? + part.filter(|&part| 0.0 < part && part < 1.0)?)
        }),
    };
    Ok(sign * number.filter(|number| number.is_finite()).ok_or(TextError::Unreadable)?)
}

/// `text` is `whole`, a mark and `decimals`. It rounds once, as a literal does.
fn decimal(text: &str, whole: &str, decimals: &str) -> Option<f64> {
    let is_grouped_by_mark = text.matches(',').count() > 1 && !text.contains('.');
    let whole = match whole {
        "" => 0,
        _ if is_grouped_by_mark || whole.starts_with(['+', '-']) || whole.contains('x') => {
            return None;
        }
        _ => i64::try_from(read_cell(whole, false).ok()?).ok()?,
    };
    Message::<64>::new().number(whole).text(".").text(decimals).as_str().parse().ok()
}
