//! A monster's hit dice.

use core::str::FromStr;

use crate::error::{Bounds, Error};
use crate::grammar::{Band, hit_dice};
use crate::text::Message;

/// A monster's hit dice: `3`, `3+1` (three dice plus a hit point), `1-1` or `1/2`.
///
/// ```
/// use thac0::{HitDice, systems::Bx};
///
/// let ogre = HitDice::from_stat_line("HD 4+1* (19hp)")?;
/// assert_eq!(ogre, HitDice::new(4, 1)?);
/// assert_eq!(Bx::monster(ogre)?.get(), 15);
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("HD"))]
pub struct HitDice {
    dice: u8,
    plus: i16,
}

const DICE: &Bounds = &Bounds::new("number of hit dice", 0, u8::MAX as i32);
const PLUS: &Bounds = &Bounds::new("plus on hit dice", -1000, 1000);
const PLUS_ON_NONE: &Bounds = &Bounds::new("plus on zero hit dice", 0, 0);

impl HitDice {
    /// Any fraction of a die, or a few hit points. It prints as `1/2`.
    pub const UNDER_ONE: Self = Self { dice: 0, plus: 0 };

    /// Checks a number of dice, and the hit points added to them or taken away.
    /// `new(0, 0)` is [`UNDER_ONE`](Self::UNDER_ONE).
    ///
    /// # Errors
    /// If `dice` is outside 0 to 255, `plus` is beyond ±1000, or there is a plus on no dice.
    pub const fn new(dice: i32, plus: i32) -> Result<Self, Error> {
        let dice = tri!(DICE.check(dice));
        let plus = tri!(if dice == 0 { PLUS_ON_NONE } else { PLUS }.check(plus));
        Ok(Self { dice: dice as u8, plus: plus as i16 })
    }

    /// The number of whole dice.
    pub const fn dice(self) -> i32 {
        self.dice as i32
    }

    /// The hit points added, or taken away if negative.
    pub const fn plus(self) -> i32 {
        self.plus as i32
    }

    /// Reads one field of a stat line, as books print it: `HD 3+1`, `½`, `6+1** (28hp)`, `4d8+4`,
    /// `45 (7d8 + 14)`. Stars and notes are passed over. Fewer than 8 hit points (`1d4 hp`) are under one die.
    ///
    /// # Errors
    /// If the text is not one value, as in `10-12`, `3 to 7` or `45-70 hp`.
    pub fn from_stat_line(text: &str) -> Result<Self, Error> {
        Self::from_parts(text, hit_dice::read(text))
    }

    fn from_parts(text: &str, parts: hit_dice::Parts) -> Result<Self, Error> {
        let expected = "one number of hit dice, such as 3, 3+1, 1-1 or 1/2";
        let (dice, plus) = parts.map_err(|cause| Error::text(text, cause, expected))?;
        Self::new(dice, plus)
    }

    pub(crate) const fn to_text(self) -> Message<12> {
        let mut text = Message::new();
        hit_dice::write(self.dice(), self.plus(), &mut text);
        text
    }
}

impl_display!(HitDice);

impl FromStr for HitDice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_parts(text, hit_dice::read_strict(text))
    }
}

impl Band {
    /// The lowest hit dice in the band.
    pub const fn lowest(self) -> HitDice {
        let lowest =
            if self.0 == 1 { HitDice::new(1, -1) } else { HitDice::new(self.0 / 2, self.0 % 2) };
        match lowest {
            Ok(hit_dice) => hit_dice,
            Err(_) => HitDice::UNDER_ONE,
        }
    }
}
