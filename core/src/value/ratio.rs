//! Exact fractions.

use core::{cmp::Ordering, fmt, str::FromStr};

use crate::error::{Bounds, Error, ErrorKind};
use crate::grammar::TextError;
use crate::text::{LineWriter, Message, layout};

/// An exact fraction that is never negative, kept in lowest terms. It prints as `11/20` or `1/1`;
/// with a precision it prints as a decimal, and a half rounds up.
///
/// ```
/// use thac0::Ratio;
///
/// let mean_of_1d8_plus_3 = Ratio::new(9, 2)?.checked_add(Ratio::new(3, 1)?)?;
/// assert_eq!(mean_of_1d8_plus_3.to_string(), "15/2");
/// assert_eq!(format!("{mean_of_1d8_plus_3:.2}"), "7.50");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ratio {
    pub(crate) numerator: u32,
    pub(crate) denominator: u32,
}

const NUMERATOR: &Bounds = &Bounds::new("numerator", 0, i32::MAX);
const DENOMINATOR: &Bounds = &Bounds::new("denominator", 1, i32::MAX);

pub(super) const TOO_LARGE: Error = Error::fixed(
    ErrorKind::TooLarge,
    "the exact result is too large: a ratio's terms must be at most 4294967295; work in `f64`, with `Ratio::to_f64` or `Strike::damage_odds`",
);

impl Ratio {
    /// Never.
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };
    /// Always.
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// Checks a fraction and reduces it.
    ///
    /// # Errors
    /// If the numerator is negative, or the denominator is below 1.
    pub const fn new(numerator: i32, denominator: i32) -> Result<Self, Error> {
        let numerator = tri!(NUMERATOR.check(numerator));
        Self::reduced(numerator as u128, tri!(DENOMINATOR.check(denominator)) as u128)
    }

    /// The number above the line.
    #[inline]
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The number below the line, which is at least 1.
    #[inline]
    pub const fn denominator(self) -> u32 {
        self.denominator
    }

    /// The sum, as for the damage of several attacks.
    ///
    /// # Errors
    /// If a term of the reduced result is above `u32::MAX`.
    pub const fn checked_add(self, other: Self) -> Result<Self, Error> {
        Self::weighted_sum([(1, self), (1, other)], 1)
    }

    /// The product, as for a critical multiplier.
    ///
    /// # Errors
    /// If a term of the reduced result is above `u32::MAX`.
    pub const fn checked_mul(self, other: Self) -> Result<Self, Error> {
        Self::weighted_sum([(other.numerator, self), (0, Self::ZERO)], other.denominator)
    }

    /// One minus this: the chance that something does not happen.
    ///
    /// # Errors
    /// If it is more than 1.
    pub const fn complement(self) -> Result<Self, Error> {
        let message = "only a ratio of at most 1 has a complement";
        match self.denominator.checked_sub(self.numerator) {
            Some(numerator) => Ok(Self { numerator, ..self }),
            None => Err(Error::fixed(ErrorKind::OutOfRange, message)),
        }
    }

    /// The nearest `f64`.
    pub const fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// Three `u32` factors cannot overflow a `u128`, so only a result that is too large fails.
    pub(crate) const fn weighted_sum(terms: [(u32, Self); 2], divisor: u32) -> Result<Self, Error> {
        let [(left_weight, left), (right_weight, right)] = terms;
        let numerator = left_weight as u128 * left.numerator as u128 * right.denominator as u128
            + right_weight as u128 * right.numerator as u128 * left.denominator as u128;
        let denominator = divisor as u128 * left.denominator as u128 * right.denominator as u128;
        Self::reduced(numerator, denominator)
    }

    /// `denominator` is not 0. This links less code than `reduced` does.
    pub(crate) const fn in_lowest_terms(numerator: u32, denominator: u32) -> Self {
        let common = gcd(denominator, numerator);
        Self { numerator: numerator / common, denominator: denominator / common }
    }

    pub(crate) const fn reduced(numerator: u128, denominator: u128) -> Result<Self, Error> {
        let (mut common, mut rest) = (denominator, numerator);
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        match (numerator.checked_div(common), denominator.checked_div(common)) {
            (Some(numerator), Some(denominator))
                if (numerator | denominator) <= u32::MAX as u128 =>
            {
                Ok(Self { numerator: numerator as u32, denominator: denominator as u32 })
            }
            _ => Err(TOO_LARGE),
        }
    }

    pub(crate) const fn to_text(self) -> Message<21> {
        *Message::new().number(self.numerator as i64).text("/").number(self.denominator as i64)
    }

    /// Exact to any number of places, and links no code for floats.
    pub(crate) fn write_decimal(self, places: usize, line: &mut LineWriter<'_>) {
        let digits = || {
            let mut rest = u64::from(self.numerator % self.denominator);
            core::iter::repeat_with(move || {
                let mut digit = 0;
                rest *= 10;
                while rest >= u64::from(self.denominator) {
                    (digit, rest) = (digit + 1, rest - u64::from(self.denominator));
                }
                digit
            })
        };
        // Rounding up raises the last digit that is not a 9, and clears those after it.
        let rounds_up = digits().nth(places).is_some_and(|next| next >= 5);
        let raised = digits().zip(0..places).filter(|&(digit, _)| digit < 9).last();
        let raised = raised.map(|(_, place)| place);
        let whole =
            i64::from(self.numerator / self.denominator) + i64::from(rounds_up && raised.is_none());
        line.text(Message::<12>::new().number(whole).as_str());
        line.text(if places > 0 { "." } else { "" });
        for (digit, place) in digits().zip(0..places) {
            line.number(match Some(place).cmp(&raised) {
                Ordering::Equal if rounds_up => digit + 1,
                Ordering::Greater if rounds_up => 0,
                _ => digit,
            });
        }
    }
}

/// Never 0, so that it is safe to divide by.
pub(crate) const fn gcd(mut left: u32, mut right: u32) -> u32 {
    while right != 0 {
        (left, right) = (right, left % right);
    }
    if left == 0 { 1 } else { left }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross =
            |left: &Self, right: &Self| u64::from(left.numerator) * u64::from(right.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl_debug!(Ratio);

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(places) => layout::number(f, "", &|line| self.write_decimal(places, line)),
            None => layout::text(f, self.to_text().as_str()),
        }
    }
}

impl FromStr for Ratio {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        match (numerator.parse::<u32>(), denominator.parse::<u32>()) {
            (Ok(numerator), Ok(denominator @ 1..)) => {
                Self::reduced(numerator.into(), denominator.into())
            }
            _ => Err(Error::text(text, TextError::Unreadable, "a fraction, such as 11/20 or 3")),
        }
    }
}
