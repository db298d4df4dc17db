//! Dice notation as a value.

use core::str::FromStr;

use super::dice::{Dice, draw};
use super::ratio::Ratio;
use super::totals::{self, Term};
use crate::error::{Bounds, Error, ErrorKind};
use crate::grammar::dice::{MOST_TERMS, Sum, Terms, read_sum};
use crate::text::Message;

/// Up to four kinds of dice and a number: `1d8+3`, `d6`, `2d6 + 1d8 − 1` or `1d4-1d4`.
///
/// ```
/// use thac0::DiceSum;
///
/// let sword: DiceSum = "1d8+3".parse()?;
/// assert_eq!(sword.roll(&mut |_sides| 5)?, 8);
/// assert_eq!(sword.mean()?.to_string(), "15/2");
/// assert_eq!(sword.plus(2)?.checked_add("2d6".parse()?)?.to_string(), "1d8+2d6+5");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DiceSum {
    /// In the order written. Those that are not used come last, and have no dice.
    pub(crate) terms: [Term; MOST_TERMS],
    pub(crate) plus: i32,
}

const COUNT: &Bounds = &Bounds::new("number of dice of a kind", 1, 255);
const SIDES: &Bounds = &Bounds::new("number of sides", 1, 1000);
const PLUS: &Bounds = &Bounds::new("plus on dice", -1_000_000, 1_000_000);
const FACTOR: &Bounds = &Bounds::new("multiplier of dice", 1, 255);
const TOO_MANY_TERMS: Error = Error::fixed(
    ErrorKind::TooLarge,
    "a sum holds at most four kinds of dice; keep the others in a sum of their own",
);

impl DiceSum {
    pub(crate) const ZERO: Self =
        Self { terms: [Term { count: 0, sides: 1 }; MOST_TERMS], plus: 0 };

    /// Checks `count` dice of so many `sides`, and the number added to them.
    ///
    /// # Errors
    /// If `count` is outside 1 to 255, `sides` outside 1 to 1,000, or `plus` beyond ±1,000,000.
    pub const fn new(count: i32, sides: i32, plus: i32) -> Result<Self, Error> {
        let count = tri!(COUNT.check(count));
        Self::checked(Sum { terms: [Some((count, sides)), None, None, None], plus })
    }

    pub(crate) const fn checked(sum: Sum) -> Result<Self, Error> {
        let (mut terms, mut index) = (Self::ZERO.terms, 0);
        while index < MOST_TERMS
            && let Some((count, sides)) = sum.terms[index]
        {
            tri!(COUNT.check(count.saturating_abs()));
            terms[index] = Term { count: count as i16, sides: tri!(SIDES.check(sides)) as i16 };
            index += 1;
        }
        Ok(Self { terms, plus: tri!(PLUS.check(sum.plus)) })
    }

    #[inline]
    pub(crate) const fn is_zero(&self) -> bool {
        self.terms[0].count == 0 && self.plus == 0
    }

    /// The count and the sides of each term, in order. The count of subtracted dice is below zero.
    pub fn dice(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let used = self.terms.into_iter().take_while(|term| term.count != 0);
        used.map(|term| (term.count.into(), term.sides.into()))
    }

    /// The number that is added to the dice.
    pub const fn number(self) -> i32 {
        self.plus
    }

    /// The same dice with `points` more, as for Strength.
    ///
    /// # Errors
    /// If the number would be beyond ±1,000,000.
    #[inline]
    pub const fn plus(self, points: i32) -> Result<Self, Error> {
        match self.plus as i64 + points as i64 {
            plus if plus.abs() <= PLUS.max as i64 => Ok(Self { plus: plus as i32, ..self }),
            plus => Err(PLUS.refuse(plus)),
        }
    }

    /// The terms of both, and the sum of their numbers. Terms keep their order while there are at
    /// most four; beyond that, like terms join the first of their kind.
    ///
    /// # Errors
    /// If there would be five kinds of dice, or more than [`new`](Self::new) allows.
    pub const fn checked_add(self, other: Self) -> Result<Self, Error> {
        let (mut terms, both) = (Terms::new(), [self.terms, other.terms]);
        let mut rest = both.as_flattened();
        while let [Term { count, sides }, tail @ ..] = rest {
            if *count != 0 {
                terms.add(*count as i32, *sides as i32);
            }
            rest = tail;
        }
        match terms.into_sum(self.plus + other.plus) {
            Some(sum) => Self::checked(sum),
            None => Err(TOO_MANY_TERMS),
        }
    }

    /// The lowest total.
    pub const fn min(self) -> i32 {
        totals::range(&self.terms, self.plus).0
    }

    /// The highest total.
    pub const fn max(self) -> i32 {
        totals::range(&self.terms, self.plus).1
    }

    /// Rolls the dice in the order written. The total may be below 1.
    ///
    /// # Errors
    /// If `dice` gives a number that is not on the die.
    #[expect(clippy::inline_always, reason = "constant dice then cost what they do by hand")]
    #[inline(always)]
    pub fn roll<D: Dice + ?Sized>(self, dice: &mut D) -> Result<i32, Error> {
        let mut total = self.plus;
        for &Term { count, sides } in self.terms.iter().take_while(|term| term.count != 0) {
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
        totals::mean_at_least(&self.terms, self.plus, floor)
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
    pub const fn dice_times(self, factor: i32) -> Result<Self, Error> {
        let (factor, mut index) = (tri!(FACTOR.check(factor)), 0);
        while index < MOST_TERMS && self.terms[index].count != 0 {
            tri!(COUNT.check(self.terms[index].count.abs() as i32 * factor));
            index += 1;
        }
        Ok(self.scaled(factor, 1))
    }

    /// Multiplies the dice and the number, past the public limits if need be. No count overflows
    /// with a critical hit's multiplier.
    #[inline]
    pub(crate) const fn scaled(mut self, dice_factor: i32, number_factor: i32) -> Self {
        let mut index = 0;
        while index < MOST_TERMS {
            self.terms[index].count *= dice_factor as i16;
            index += 1;
        }
        Self { plus: self.plus * number_factor, ..self }
    }

    /// The longest is four terms such as `-5100d1000`, and `-20000000`.
    pub(crate) const fn to_text(self) -> Message<50> {
        let (mut text, mut index) = (Message::new(), 0);
        while index < MOST_TERMS && self.terms[index].count != 0 {
            let Term { count, sides } = self.terms[index];
            text.text(if index > 0 && count > 0 { "+" } else { "" });
            text.number(count as i64).text("d").number(sides as i64);
            index += 1;
        }
        match (index, self.plus) {
            (0, plus) => *text.number(plus as i64),
            (_, 0) => text,
            (_, plus) => *text.signed(plus as i64),
        }
    }
}

impl_display!(DiceSum);
impl_debug!(DiceSum);

impl FromStr for DiceSum {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "up to four kinds of dice and a number, such as 1d8+3";
        Self::checked(read_sum(text).map_err(|cause| Error::text(text, cause, expected))?)
    }
}
