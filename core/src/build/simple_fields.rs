//! The field types that take a whole cell, and how each picks its reading.

use super::cell::{FieldCell, VariantText};
use super::cell_error::CellProblem;
use super::field::{Field, Read, Source};
use super::reading::Reading;
use crate::error::{Cause, Error};
use crate::grammar::dice::{Sum, USUAL_CRITICAL};
use crate::grammar::{Role, Written};
use crate::lookup::RatingScale;
use crate::typed::{ArmorClass, Attack, Convention, HasConvention, System};
use crate::value::{CriticalHit, DamageKind, DiceSum, HitDice, Modifier, Rank, Ratio, ThreatRange};

/// The first of a cell's readings that matches one of the arms.
macro_rules! first_reading {
    ($cell:ident, $expected:literal, $($pattern:pat $(if $guard:expr)? => $value:expr,)*) => {{
        let mut rest = $cell.readings;
        loop {
            let [reading, tail @ ..] = rest else {
                break $cell.refuse(CellProblem::IsNot { words: "", value: $expected });
            };
            match *reading {
                Reading::Blank => break $cell.refuse(CellProblem::Blank),
                Reading::Doubtful => break $cell.refuse(CellProblem::Doubtful),
                $($pattern $(if $guard)? => break $cell.checked($value),)*
                _ => rest = tail,
            }
        }
    }};
}

impl FieldCell<'_> {
    const fn checked<T: Copy>(self, result: Result<T, Error>) -> Read<T> {
        match result {
            Ok(value) => Ok(value),
            Err(error) => self.refuse(CellProblem::Refused(error)),
        }
    }
}

macro_rules! fields {
    ($([$($generics:tt)*] $type:ty: |$cell:ident| $read:expr;)*) => {$(
        crate::__field!(#[diagnostic::do_not_recommend] [$($generics)*] $type, &[], |$cell| $read);
    )*};
}

macro_rules! integers {
    ($($($type:ident)+: $holds:literal;)*) => {
        fields! {$($(
            [] $type: |cell| match integer(cell) {
                #[allow(clippy::unnecessary_cast, reason = "one of the types is `i128`")]
                Ok(number) if number as $type as i128 == number && (number >= 0 || $type::MIN != 0) => Ok(number as $type),
                Ok(_) => cell.refuse(CellProblem::TooLarge { name: stringify!($type), holds: $holds }),
                Err(error) => Err(error),
            };
        )+)*}
    };
}

integers! {
    i8: "from -128 to 127";
    u8: "from 0 to 255";
    i16: "from -32768 to 32767";
    u16: "from 0 to 65535";
    i32: "from -2147483648 to 2147483647";
    u32: "from 0 to 4294967295";
    i64 i128 isize: "nearer to 0";
    u64 u128 usize: "0 or more, and have fewer digits";
}

fields! {
    [] f64: |cell| float(cell);
    [] f32: |cell| match float(cell) {
        Ok(number) if (number as f32).is_finite() => Ok(number as f32),
        Ok(_) => cell.refuse(CellProblem::TooLarge { name: "f32", holds: "nearer to 0" }),
        Err(error) => Err(error),
    };
    [] bool: |cell| match (cell.find(YES), cell.find(NO)) {
        (Some(_), _) => Ok(true),
        (_, Some(_)) => Ok(false),
        _ if cell.is_blank(&[]) => cell.refuse(CellProblem::Blank),
        _ => cell.refuse(CellProblem::IsNot { words: "", value: "yes or no" }),
    };
    [] DamageKind: |cell| match cell.find(&KIND_WORDS) {
        Some(index) => Ok(DamageKind::WORDS[index].1),
        None if cell.is_blank(&[]) => cell.refuse(CellProblem::Blank),
        None => cell.refuse(CellProblem::IsNot { words: "", value: "a kind of damage, such as slashing" }),
    };
    [] Modifier: |cell| first_reading! { cell, "one modifier, such as +2",
        Reading::Plain(points) | Reading::Number(points) if fits_i32(points) => Modifier::new(points as i32),
        Reading::Modifier(points) => Modifier::new(points),
    };
    [] HitDice: |cell| first_reading! { cell, "hit dice, such as 3+1",
        Reading::Plain(dice) if fits_i32(dice) => HitDice::new(dice as i32, 0),
        Reading::HitDice(dice, plus) => HitDice::new(dice, plus),
    };
    [] ThreatRange: |cell| first_reading! { cell, "a threat range, such as 19-20",
        Reading::Plain(lowest) if fits_i32(lowest) => ThreatRange::new(lowest as i32),
        Reading::Threat(lowest) => ThreatRange::new(lowest),
    };
    [] Ratio: |cell| first_reading! { cell, "a fraction, such as 3/2",
        Reading::Plain(whole) if fits_i32(whole) => Ratio::new(whole as i32, 1),
        Reading::Ratio(numerator, denominator) => Ok(Ratio { numerator, denominator }),
    };
    [] DiceSum: |cell| first_reading! { cell, "dice, such as 1d8+3",
        Reading::Plain(plus) if fits_i32(plus) => DiceSum::checked(Sum { terms: [None; 4], plus: plus as i32 }),
        Reading::Dice(sum) => DiceSum::checked(sum),
    };
    [] CriticalHit: |cell| first_reading! { cell, "one critical hit, such as 19-20/x2",
        Reading::Plain(20) => CriticalHit::checked(USUAL_CRITICAL),
        Reading::Threat(lowest) => CriticalHit::checked((lowest, USUAL_CRITICAL.1)),
        Reading::Critical(lowest, multiplier) => CriticalHit::checked((lowest, multiplier)),
    };
    [S: System + HasConvention<C>, C: Convention] ArmorClass<S, C>: |cell| match rating::<S>(cell, Self::RATING_SCALE) {
        Ok(rank) => Ok(Self::of(rank)),
        Err(error) => Err(error),
    };
    [S: System + HasConvention<C>, C: Convention] Attack<S, C>: |cell| match rating::<S>(cell, Self::RATING_SCALE) {
        Ok(rank) => Ok(Self::of(rank)),
        Err(error) => Err(error),
    };
}

const fn word(text: &'static str) -> VariantText {
    VariantText { text, key: Some(text), is_name: false }
}

const YES: &[VariantText] =
    &[word("yes"), word("true"), word("y"), word("1"), word("x"), word("✓"), word("✔")];
const NO: &[VariantText] = &[word("no"), word("false"), word("n"), word("0")];
const KIND_WORDS: [VariantText; DamageKind::WORDS.len()] = {
    let (mut words, mut index) = ([const { word("") }; DamageKind::WORDS.len()], 0);
    while index < words.len() {
        words[index] = word(DamageKind::WORDS[index].0);
        index += 1;
    }
    words
};

/// Not made by `fields!`, since at run time it must call `keep` to get a `'static` text.
#[diagnostic::do_not_recommend]
impl<S: Source, const N: usize> Field<S, N> for &'static str {
    const WORDS: &'static [VariantText] = &[];
    const VALUES: [Read<Self>; N] = {
        let (mut values, mut index) = ([Ok(""); N], 0);
        while index < N {
            values[index] = text(S::TEXTS.cell(index));
            index += 1;
        }
        values
    };

    #[cfg(feature = "alloc")]
    fn values(
        texts: &super::cell::Texts<'_>,
        keep: super::field::KeepText,
    ) -> alloc::vec::Vec<Read<Self>> {
        texts.read_all(|cell| text(cell).map(keep))
    }
}

const fn text(cell: FieldCell<'_>) -> Read<&str> {
    if cell.is_blank(&[]) { cell.refuse(CellProblem::Blank) } else { Ok(cell.text()) }
}

const fn fits_i32(number: i128) -> bool {
    number as i32 as i128 == number
}

const fn integer(cell: FieldCell<'_>) -> Read<i128> {
    // Most cells end here, and const evaluation is slow enough for that to matter.
    if let [Reading::Plain(number)] = cell.readings {
        return Ok(*number);
    }
    first_reading! { cell, "a whole number",
        Reading::Plain(number) | Reading::Number(number) => Ok(number),
    }
}

#[expect(clippy::cast_precision_loss, reason = "the field asks for a float")]
const fn float(cell: FieldCell<'_>) -> Read<f64> {
    first_reading! { cell, "a number, such as 1.5 or 1/4",
        Reading::Plain(number) | Reading::Number(number) => Ok(number as f64),
        Reading::Float(number) => Ok(number),
    }
}

const fn rating<S: System>(cell: FieldCell<'_>, rating_scale: RatingScale) -> Read<Rank> {
    let role = rating_scale.scale.role;
    let written = tri!(match role {
        Role::Armor => first_reading! { cell, "one armour class, such as 5 or 5 [14]",
            Reading::Plain(number) if fits_i32(number) => Ok(Written::Plain(number as i32)),
            Reading::Armor(written) => Ok(written),
        },
        Role::Attack => first_reading! { cell, "one attack, such as 19, +2 or 17 [+2]",
            Reading::Plain(number) if fits_i32(number) => Ok(Written::Plain(number as i32)),
            Reading::Attack(written) => Ok(written),
        },
    });
    let written = match (written, cell.column.hint) {
        (Written::Plain(number), Some(hint)) => Written::Hinted(hint, number),
        _ => written,
    };
    cell.checked(match written.number(&S::__RULES.shape, role, rating_scale.scale.convention) {
        Ok(number) => rating_scale.rank(number),
        Err(cause) => Err(Error(Cause::Convention { system: S::NAME, cause })),
    })
}
