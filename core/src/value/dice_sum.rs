//! Dice notation as a value.

use core::{fmt, str::FromStr};

use super::dice::{Dice, draw};
use super::ratio::{Ratio, TOO_LARGE};
use crate::error::{Bounds, Error, ErrorKind};
use crate::grammar::dice::{MOST_KINDS, Sum, read_sum};
use crate::text::{Message, layout};

/// Up to four kinds of dice and a number: `1d8+3`, `d6`, `2d6 + 1d8 − 1` or `1d4-1d4`.
///
/// ```
/// use thac0::DiceSum;
///
/// let sword: DiceSum = "1d8+3".parse()?;
/// assert_eq!(sword.roll(&mut |_sides| 5)?, 8);
/// assert_eq!(sword.mean()?.to_string(), "15/2");
/// assert_eq!(sword.times(2)?.to_string(), "2d8+6");
/// assert_eq!(sword.dice_times(2)?.to_string(), "2d8+3");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DiceSum {
    /// In the order written. Those that are not used come last, and have no dice.
    pub(crate) kinds: [Kind; MOST_KINDS],
    pub(crate) plus: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    /// Below zero for dice that are subtracted.
    pub count: i16,
    pub sides: i16,
}

const COUNT: &Bounds = &Bounds::new("number of dice of a kind", 1, 255);
const SIDES: &Bounds = &Bounds::new("number of sides", 1, 1000);
const PLUS: &Bounds = &Bounds::new("plus on dice", -1_000_000, 1_000_000);
const FACTOR: &Bounds = &Bounds::new("multiplier of dice", 1, 255);
const NEGATIVE: Error = Error::fixed(
    ErrorKind::OutOfRange,
    "the mean is below zero, which a ratio cannot be; give `mean_at_least` a floor of 0 or more",
);

impl DiceSum {
    /// Checks `count` dice of so many `sides`, and the number added to them.
    ///
    /// # Errors
    /// If `count` is outside 1 to 255, `sides` outside 1 to 1,000, or `plus` beyond ±1,000,000.
    pub const fn new(count: i32, sides: i32, plus: i32) -> Result<Self, Error> {
        Self::checked(Sum {
            kinds: [Some((tri!(COUNT.check(count)), sides)), None, None, None],
            plus,
        })
    }

    pub(crate) const fn checked(sum: Sum) -> Result<Self, Error> {
        let (mut kinds, mut index) = ([Kind { count: 0, sides: 1 }; MOST_KINDS], 0);
        while index < MOST_KINDS
            && let Some((count, sides)) = sum.kinds[index]
        {
            tri!(COUNT.check(count.saturating_abs()));
            kinds[index] = Kind { count: count as i16, sides: tri!(SIDES.check(sides)) as i16 };
            index += 1;
        }
        Ok(Self { kinds, plus: tri!(PLUS.check(sum.plus)) })
    }

    /// The lowest total.
    pub const fn min(self) -> i32 {
        let (mut least, mut rest) = (self.plus, self.kinds.as_slice());
        while let [Kind { count, sides }, tail @ ..] = rest {
            least += *count as i32 * if *count < 0 { *sides as i32 } else { 1 };
            rest = tail;
        }
        least
    }

    /// The highest total.
    pub const fn max(self) -> i32 {
        let (mut most, mut rest) = (self.plus, self.kinds.as_slice());
        while let [Kind { count, sides }, tail @ ..] = rest {
            most += *count as i32 * if *count < 0 { 1 } else { *sides as i32 };
            rest = tail;
        }
        most
    }

    /// Rolls the dice in the order written. The total may be below 1.
    ///
    /// # Errors
    /// If `dice` gives a number that is not on the die.
    pub fn roll<D: Dice + ?Sized>(self, dice: &mut D) -> Result<i32, Error> {
        let mut total = self.plus;
        for Kind { count, sides } in self.kinds {
            for _ in 0..count.abs() {
                total += i32::from(count.signum()) * draw(dice, "face", sides.into())?;
            }
        }
        Ok(total)
    }

    /// The exact mean.
    ///
    /// # Errors
    /// If it is below zero.
    pub const fn mean(self) -> Result<Ratio, Error> {
        self.mean_at_least(i32::MIN)
    }

    /// The exact mean when lower totals count as `floor`, as where a hit always does 1 damage.
    ///
    /// # Errors
    /// If it is below zero, or too large for a [`Ratio`].
    pub const fn mean_at_least(self, floor: i32) -> Result<Ratio, Error> {
        let (least, most) = (self.min() as i128, self.max() as i128);
        let (twice_total, ways) = match floor as i128 {
            floor if floor <= least => (least + most, 1),
            floor if floor >= most => (2 * floor, 1),
            floor => {
                let Some(ways) = self.ways() else { return Err(TOO_LARGE) };
                let Some(shortfall) = shortfall(&self.kinds, floor - least, 0) else {
                    return Err(TOO_LARGE);
                };
                ((least + most) * ways + 2 * shortfall, ways)
            }
        };
        if twice_total < 0 {
            Err(NEGATIVE)
        } else {
            Ratio::fitted(twice_total as u128, 2 * ways as u128)
        }
    }

    /// The ways that the dice can fall, unless no `Ratio` could hold a result.
    const fn ways(self) -> Option<i128> {
        let (mut ways, mut rest) = (1_i128, self.kinds.as_slice());
        while let [Kind { count, sides }, tail @ ..] = rest {
            ways =
                ways.saturating_mul((*sides as i128).saturating_pow(count.unsigned_abs() as u32));
            rest = tail;
        }
        if ways <= 1 << 48 { Some(ways) } else { None }
    }

    /// The dice and the number, `factor` times over: a critical hit in 3.5.
    ///
    /// # Errors
    /// If `factor` is below 1, or the result has more than 255 dice of a kind.
    pub const fn times(self, factor: i32) -> Result<Self, Error> {
        let dice = tri!(self.dice_times(factor));
        Ok(Self { plus: tri!(PLUS.check(self.plus * factor)), ..dice })
    }

    /// The dice `factor` times over, and the number once: a critical hit in 5e.
    ///
    /// # Errors
    /// If `factor` is below 1, or the result has more than 255 dice of a kind.
    pub const fn dice_times(mut self, factor: i32) -> Result<Self, Error> {
        let (factor, mut index) = (tri!(FACTOR.check(factor)), 0);
        while index < MOST_KINDS && self.kinds[index].count != 0 {
            let count = self.kinds[index].count as i32 * factor;
            tri!(COUNT.check(count.abs()));
            self.kinds[index].count = count as i16;
            index += 1;
        }
        Ok(self)
    }

    pub(crate) const fn to_text(self) -> Message<44> {
        let (mut text, mut index) = (Message::new(), 0);
        while index < MOST_KINDS && self.kinds[index].count != 0 {
            let Kind { count, sides } = self.kinds[index];
            text.text(if index > 0 && count > 0 { "+" } else { "" })
                .number(count as i64)
                .text("d")
                .number(sides as i64);
            index += 1;
        }
        match (index, self.plus) {
            (0, plus) => *text.number(plus as i64),
            (_, 0) => text,
            (_, plus) => *text.signed(plus as i64),
        }
    }
}

/// By how much all the ways that the dice can fall come short of `reach` above their least, in
/// total. Inclusion and exclusion over the dice that pass their sides needs no table of totals.
const fn shortfall(kinds: &[Kind], reach: i128, dice: i128) -> Option<i128> {
    let [kind, rest @ ..] = kinds else { return choose(reach + dice, dice + 1) };
    let count = if kind.sides > 1 { kind.count.abs() as i128 } else { 0 };
    let (mut total, mut passed) = (0_i128, 0);
    while passed <= count && reach > passed * kind.sides as i128 {
        let below = shortfall(rest, reach - passed * kind.sides as i128, dice + count);
        let (Some(below), Some(choices)) = (below, choose(count, passed)) else { return None };
        let Some(term) = below.checked_mul(if passed % 2 == 0 { choices } else { -choices }) else {
            return None;
        };
        let Some(sum) = total.checked_add(term) else { return None };
        (total, passed) = (sum, passed + 1);
    }
    Some(total)
}

const fn choose(from: i128, taken: i128) -> Option<i128> {
    let (mut ways, mut step) = (1_i128, 0);
    while step < taken {
        let Some(product) = ways.checked_mul(from - step) else { return None };
        step += 1;
        ways = product / step;
    }
    Some(ways)
}

impl fmt::Display for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        layout::text(f, self.to_text().as_str())
    }
}

impl fmt::Debug for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DiceSum({self})")
    }
}

impl FromStr for DiceSum {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "up to four kinds of dice and a number, such as 1d8+3";
        Self::checked(read_sum(text).map_err(|cause| Error::text(text, cause, expected))?)
    }
}
