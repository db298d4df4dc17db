//! The types that a field of a `derive(Table)` may have, and how each picks its reading.

use core::marker::PhantomData;

use super::reading::Reading;
use crate::error::{Cause, Error};
use crate::grammar::dice::Sum;
use crate::grammar::{self, Role, Written};
use crate::lookup::RatingScale;
use crate::typed::{ArmorClass, Attack, Convention, HasConvention, System};
use crate::value::{CriticalHit, DiceSum, HitDice, Modifier, Rank, Ratio, ThreatRange};

#[diagnostic::on_unimplemented(
    message = "a table's field cannot be a `{Self}`",
    label = "no cell can be read as this",
    note = "use an integer, `&'static str`, `Modifier`, an armour class, an attack, `HitDice`, `ThreatRange`, `Ratio`, `DiceSum`, `CriticalHit`, or an `Option` of one",
    note = "an array of those needs `columns = [\"A\", \"B\"]`"
)]
pub trait Field: Copy + 'static {
    /// Has an inherent `read`, since a trait's methods cannot be `const`.
    type Reader;
    /// A value, so that a type that is no field brings no second error about `read`.
    const READER: Self::Reader;
}

#[diagnostic::on_unimplemented(
    message = "`columns` names {N} columns, but a `{Self}` is no array of {N}",
    note = "give the field the type `[T; {N}]`, or name one `column`"
)]
pub trait Fields<const N: usize> {
    type Element;
}

impl<T, const N: usize> Fields<N> for [T; N] {
    type Element = T;
}

pub struct Reader<T>(PhantomData<T>);

#[derive(Clone, Copy)]
pub struct Cell {
    pub text: &'static str,
    pub readings: &'static [Reading],
    /// The convention that its heading suggests.
    pub hint: Option<grammar::Convention>,
}

#[derive(Clone, Copy)]
pub enum CellError {
    Blank,
    Doubtful,
    /// What it should have been.
    IsNot(&'static str),
    /// The integer type that it does not fit.
    TooLarge(&'static str),
    Refused(Error),
}

/// The first of a cell's readings that matches one of the arms.
macro_rules! pick {
    ($cell:ident, $expected:literal, $($pattern:pat $(if $guard:expr)? => $value:expr,)*) => {{
        let mut rest = $cell.readings;
        loop {
            let [reading, tail @ ..] = rest else { break Err(CellError::IsNot($expected)) };
            match *reading {
                Reading::Blank => break Err(CellError::Blank),
                Reading::Doubtful => break Err(CellError::Doubtful),
                $($pattern $(if $guard)? => break $value,)*
                _ => rest = tail,
            }
        }
    }};
}

macro_rules! checked_cell {
    ($result:expr) => {
        match $result {
            Ok(value) => Ok(value),
            Err(error) => Err(CellError::Refused(error)),
        }
    };
}

macro_rules! fields {
    ($([$($generics:tt)*] $type:ty: |$cell:ident| $read:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Field for $type {
            type Reader = Reader<Self>;
            const READER: Reader<Self> = Reader(PhantomData);
        }

        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Field for Option<$type> {
            type Reader = Reader<Self>;
            const READER: Reader<Self> = Reader(PhantomData);
        }

        impl<$($generics)*> Reader<$type> {
            pub const fn read(self, $cell: Cell) -> Result<$type, CellError> {
                $read
            }
        }

        impl<$($generics)*> Reader<Option<$type>> {
            pub const fn read(self, cell: Cell) -> Result<Option<$type>, CellError> {
                match <$type>::READER.read(cell) {
                    Ok(value) => Ok(Some(value)),
                    Err(CellError::Blank) => Ok(None),
                    Err(error) => Err(error),
                }
            }
        }
    )*};
}

macro_rules! integers {
    ($($type:ident)*) => {
        fields! {$(
            [] $type: |cell| match integer(cell) {
                #[allow(clippy::unnecessary_cast, reason = "one of the types is `i128`")]
                Ok(number) if number as $type as i128 == number && (number >= 0 || $type::MIN != 0) => Ok(number as $type),
                Ok(_) => Err(CellError::TooLarge(stringify!($type))),
                Err(error) => Err(error),
            };
        )*}
    };
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

fields! {
    [] &'static str: |cell| if matches!(cell.readings, [Reading::Blank]) { Err(CellError::Blank) } else { Ok(cell.text) };
    [] Modifier: |cell| pick! { cell, "one modifier, such as +2",
        Reading::Plain(points) | Reading::Number(points) if fits(points) => checked_cell!(Modifier::new(points as i32)),
        Reading::Modifier(points) => checked_cell!(Modifier::new(points)),
    };
    [] HitDice: |cell| pick! { cell, "hit dice, such as 3+1",
        Reading::Plain(dice) if fits(dice) => checked_cell!(HitDice::new(dice as i32, 0)),
        Reading::HitDice(dice, plus) => checked_cell!(HitDice::new(dice, plus)),
    };
    [] ThreatRange: |cell| pick! { cell, "a threat range, such as 19-20",
        Reading::Plain(lowest) if fits(lowest) => checked_cell!(ThreatRange::new(lowest as i32)),
        Reading::Threat(lowest) => checked_cell!(ThreatRange::new(lowest)),
    };
    [] Ratio: |cell| pick! { cell, "a fraction, such as 3/2",
        Reading::Plain(whole) if fits(whole) => checked_cell!(Ratio::new(whole as i32, 1)),
        Reading::Ratio(numerator, denominator) => Ok(Ratio { numerator, denominator }),
    };
    [] DiceSum: |cell| pick! { cell, "dice, such as 1d8+3",
        Reading::Plain(plus) if fits(plus) => checked_cell!(DiceSum::checked(Sum { kinds: [None; 4], plus: plus as i32 })),
        Reading::Dice(sum) => checked_cell!(DiceSum::checked(sum)),
    };
    [] CriticalHit: |cell| pick! { cell, "one critical hit, such as 19-20/x2",
        Reading::Critical(lowest, multiplier) => match ThreatRange::new(lowest) {
            Ok(threat) => checked_cell!(CriticalHit::new(threat, multiplier)),
            Err(error) => Err(CellError::Refused(error)),
        },
    };
    [S: System + HasConvention<C>, C: Convention] ArmorClass<S, C>: |cell| Ok(ArmorClass::of(tri!(rating::<S>(cell, ArmorClass::<S, C>::CHECKED))));
    [S: System + HasConvention<C>, C: Convention] Attack<S, C>: |cell| Ok(Attack::of(tri!(rating::<S>(cell, Attack::<S, C>::CHECKED))));
}

const fn fits(number: i128) -> bool {
    number as i32 as i128 == number
}

const fn integer(cell: Cell) -> Result<i128, CellError> {
    pick! { cell, "a whole number",
        Reading::Plain(number) | Reading::Number(number) => Ok(number),
    }
}

const fn rating<S: System>(cell: Cell, checked: RatingScale) -> Result<Rank, CellError> {
    let role = checked.scale.role;
    let written = tri!(match role {
        Role::Armor => pick! { cell, "one armour class, such as 5 or 5 [14]",
            Reading::Plain(number) if fits(number) => Ok(Written::Plain(number as i32)),
            Reading::Armor(written) => Ok(written),
        },
        Role::Attack => pick! { cell, "one attack, such as 19, +2 or 17 [+2]",
            Reading::Plain(number) if fits(number) => Ok(Written::Plain(number as i32)),
            Reading::Attack(written) => Ok(written),
        },
    });
    let written = match (written, cell.hint) {
        (Written::Plain(number), Some(hint)) => Written::Seems(hint, number),
        _ => written,
    };
    match written.number(&S::__RULES.shape, role, checked.scale.convention) {
        Ok(number) => checked_cell!(checked.rank(number)),
        Err(cause) => Err(CellError::Refused(Error(Cause::Convention { system: S::NAME, cause }))),
    }
}
