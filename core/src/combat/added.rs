//! The dice that are added to an attack roll, such as those of bless and bane.

use crate::error::{Error, ErrorKind};
use crate::text::LineWriter;
use crate::value::{Dice, DiceSum, MAX_MODIFIER, draw};

/// `Odds` counts in a `u32`, which leaves room for this many ways that added dice can fall.
const MOST_WAYS: u32 = 5368;
/// As many two-sided dice as that allows.
const MOST_DICE: usize = 12;
/// The most distinct totals, since each must be a valid modifier.
pub(crate) const MOST_TOTALS: usize = 2 * MAX_MODIFIER as usize + 1;

const TOO_MANY_DICE: Error = Error::fixed(
    ErrorKind::TooLarge,
    "too many dice are added to count their odds: at most 12, which fall in at most 5368 ways, or 268 with one kind of reroll and 13 with both",
);
const MODIFIER_OUT_OF_RANGE: Error = Error::fixed(
    ErrorKind::OutOfRange,
    "the added dice could take the modifier out of range: it must be from -50 to 50",
);

/// A number for each added die: its sides, or the face that it showed. Below zero for a die that is
/// subtracted.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
// Clearing bytes that are not aligned would link a routine of 192 bytes on a Cortex-M0.
#[repr(align(4))]
pub(crate) struct DiceList {
    /// Unused slots come last, and hold zero.
    dice: [i8; MOST_DICE],
}

impl DiceList {
    pub const NONE: Self = Self { dice: [0; MOST_DICE] };

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.dice[0] == 0
    }

    #[inline]
    pub const fn get(&self, index: usize) -> Option<i32> {
        if index < MOST_DICE && self.dice[index] != 0 {
            Some(self.dice[index] as i32)
        } else {
            None
        }
    }

    pub fn iter(self) -> impl Iterator<Item = i32> + Clone {
        self.dice.into_iter().take_while(|&die| die != 0).map(i32::from)
    }

    pub fn roll<D: Dice + ?Sized>(mut self, dice: &mut D) -> Result<Self, Error> {
        for die in self.dice.iter_mut().take_while(|die| **die != 0) {
            *die = die.signum() * draw(dice, "face of an added die", die.abs().into())? as i8;
        }
        Ok(self)
    }

    pub const fn push(&mut self, die: i32) -> Result<(), Error> {
        let mut index = 0;
        while self.get(index).is_some() {
            index += 1;
        }
        if index == MOST_DICE {
            return Err(TOO_MANY_DICE);
        }
        if die == 0 || die.unsigned_abs() > MOST_TOTALS as u32 {
            return Err(MODIFIER_OUT_OF_RANGE);
        }
        self.dice[index] = die as i8;
        Ok(())
    }
}

/// The dice that a swing or a check adds, and the number that comes with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AddedDice {
    pub sides: DiceList,
    pub plus: i32,
}

impl AddedDice {
    pub const NONE: Self = Self { sides: DiceList::NONE, plus: 0 };

    #[inline]
    pub const fn adds_anything(&self) -> bool {
        !self.sides.is_empty() || self.plus != 0
    }

    /// These dice, then those of `sum`.
    pub const fn with_sum(mut self, sum: DiceSum) -> Result<Self, Error> {
        let mut rest = sum.terms.as_slice();
        while let [term, tail @ ..] = rest {
            let mut left = term.count.abs();
            while left > 0 {
                tri!(self.sides.push(term.sides as i32 * term.count.signum() as i32));
                left -= 1;
            }
            rest = tail;
        }
        tri!(self.check_ways(1));
        Ok(Self { plus: self.plus + sum.plus, ..self })
    }

    /// Checks that odds can be counted, where rerolls have `scale` times as many ways to fall.
    pub const fn check_ways(&self, scale: u32) -> Result<(), Error> {
        let (mut ways, mut index) = (scale, 0);
        while let Some(sides) = self.sides.get(index) {
            (ways, index) = (ways.saturating_mul(sides.unsigned_abs()), index + 1);
        }
        if ways > MOST_WAYS { Err(TOO_MANY_DICE) } else { Ok(()) }
    }

    /// The least and the greatest total.
    pub const fn range(&self) -> (i32, i32) {
        let (mut least, mut most, mut index) = (self.plus, self.plus, 0);
        while let Some(sides) = self.sides.get(index) {
            (least, most) =
                if sides < 0 { (least + sides, most - 1) } else { (least + 1, most + sides) };
            index += 1;
        }
        (least, most)
    }

    /// Checks that `points` plus any total of these dice is a valid modifier.
    pub const fn check(&self, points: i32) -> Result<(), Error> {
        let (least, most) = self.range();
        if points + least < -MAX_MODIFIER || points + most > MAX_MODIFIER {
            Err(MODIFIER_OUT_OF_RANGE)
        } else {
            Ok(())
        }
    }

    /// In how many ways each total comes up, from the least.
    pub const fn ways(&self) -> [u16; MOST_TOTALS] {
        let (mut ways, mut index) = ([0; MOST_TOTALS], 0);
        ways[0] = 1;
        while let Some(sides) = self.sides.get(index) {
            let mut total = MOST_TOTALS;
            while total > 0 {
                total -= 1;
                let mut face = 1;
                while face < sides.unsigned_abs() as usize && face <= total {
                    ways[total] += ways[total - face];
                    face += 1;
                }
            }
            index += 1;
        }
        ways
    }

    /// The total of `faces`, if these dice could have shown them.
    #[inline]
    pub const fn total_of(&self, faces: &DiceList) -> Option<i32> {
        let (mut total, mut index) = (self.plus, 0);
        loop {
            match (self.sides.get(index), faces.get(index)) {
                (None, None) => return Some(total),
                (Some(sides), Some(face))
                    if (face < 0) == (sides < 0) && face.abs() <= sides.abs() =>
                {
                    (total, index) = (total + face, index + 1);
                }
                _ => return None,
            }
        }
    }

    /// Writes `2d4-1d6+1`.
    pub fn write(&self, line: &mut LineWriter<'_>) {
        let mut count = 0;
        for (index, sides) in self.sides.iter().enumerate() {
            count += sides.signum();
            if self.sides.get(index + 1) != Some(sides) {
                line.text(if count > 0 && count as usize <= index { "+" } else { "" });
                line.number(core::mem::take(&mut count)).text("d").number(sides.abs());
            }
        }
        if self.plus != 0 {
            line.signed(self.plus);
        }
    }
}

impl core::fmt::Debug for DiceList {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
