//! The types and lookups behind [`thac0`](https://docs.rs/thac0), which re-exports all of them
//! beside the derives and the built-in systems. Depend on that crate instead.
#![no_std]

/// Unwraps a `Result` of this crate at compile time.
///
/// A bad value is a compile error that says why. Outside a `const` item, `cargo check` may miss
/// it; `cargo build` does not.
///
/// ```
/// use thac0::{DescendingAc, checked, systems::Bx};
///
/// const PLATE: DescendingAc<Bx> = checked!(DescendingAc::new(3));
/// assert_eq!(PLATE.ascending().get(), 16);
/// ```
#[macro_export]
macro_rules! checked {
    ($result:expr $(,)?) => {
        const {
            match $result {
                ::core::result::Result::Ok(__value) => __value,
                ::core::result::Result::Err(__error) => {
                    ::core::panic!("{}", $crate::__private::describe(&__error).as_str())
                }
            }
        }
    };
}

/// `?` for const functions.
macro_rules! tri {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

// Each folder uses only those above it.
#[doc(hidden)]
mod text;

#[doc(hidden)]
mod grammar;

mod error;

#[macro_use]
mod value;

#[doc(hidden)]
mod lookup;

mod combat;

mod typed;

#[doc(hidden)]
mod build;

mod stored;

pub use combat::odds::Odds;
pub use combat::roll::{Dice, Roll};
pub use error::Error;
pub use typed::armor::{ArmorClass, AscendingAc, BetweenAc, DescendingAc};
pub use typed::attack::{Attack, AttackBonus, RollUnder, Thac0};
pub use typed::capability::{
    HasClasses, HasConfirmation, HasConvention, HasCreatures, HasCriticals, HasMonsters, RollsOver,
};
pub use typed::convention::{Ascending, Between, Convention, Descending};
pub use typed::explanation::Explanation;
pub use typed::iteratives::Iteratives;
pub use typed::matchup::Matchup;
pub use typed::swing::Swing;
pub use typed::system::{Converter, Progression, System};
pub use value::both::Both;
pub use value::concealment::Concealment;
pub use value::d20::D20;
pub use value::faces::Faces;
pub use value::hit_dice::HitDice;
pub use value::modifier::Modifier;
pub use value::outcome::Outcome;
pub use value::ratio::Ratio;
pub use value::threat::ThreatRange;

/// What the derives and their output need. Any release may change it.
#[doc(hidden)]
pub mod __private {
    pub use crate::build::conversion::{Conversion, Keep};
    pub use crate::build::ladder::{Ladder, Rung, Unit};
    pub use crate::build::matrix::{Matrix, MatrixCell};
    pub use crate::error::describe;
    pub use crate::grammar::stat_line::{read_armor, read_attack};
    pub use crate::grammar::{
        Axis, Band, Convention, End, HIGHEST_LEVEL, Role, Stretch, TextError, Written, is_dash,
        name_letters,
    };
    pub use crate::lookup::levels::{Levels, Reach};
    pub use crate::lookup::monsters::Monsters;
    pub use crate::lookup::resolution::{
        FACES, Lookup, MODIFIERS, PRINTED, RANKS, cells, printed_gaps, windows,
    };
    pub use crate::lookup::shape::{Scale, Shape, Threats};
    #[cfg(feature = "serde")]
    pub use crate::stored::serde::from_text;
    pub use crate::typed::system::{rules_of, type_name_of};
    pub use crate::value::names::find_name;
    #[cfg(feature = "defmt")]
    pub use ::defmt;
    #[cfg(feature = "serde")]
    pub use ::serde;
}
