//! The types and lookups behind [`thac0`](https://docs.rs/thac0), which re-exports all of them
//! beside the derives and the built-in systems. Depend on that crate instead.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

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

// Generated code cannot see the library's features, so `if_serde` and the like name one of these.
#[doc(hidden)]
#[macro_export]
macro_rules! __enabled {
    ($($item:tt)*) => { $($item)* };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __disabled {
    ($($item:tt)*) => {};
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

// Each module uses only those declared above it.
#[doc(hidden)]
mod text;

#[doc(hidden)]
mod grammar;

mod error;

#[macro_use]
mod value;

mod attack_line;

#[doc(hidden)]
mod lookup;

#[macro_use]
mod combat;

mod typed;

pub mod check;

pub mod dynamic;

#[doc(hidden)]
mod build;

mod stored;

/// From a hit to hit points. These names have a module of their own, since many games use them too.
pub mod damage {
    pub use crate::attack_line::{PrintedAttack, Routine};
    pub use crate::combat::StrikeExplanation;
    #[cfg(feature = "alloc")]
    pub use crate::combat::{DamageOdds, Rounds};
    pub use crate::typed::Strike;
    pub use crate::value::{Damage, DamageKind, Resistance};
}

pub use attack_line::AttackLine;
#[cfg(feature = "alloc")]
pub use combat::AdjustmentBuf;
pub use combat::{Adjustment, Criticals, Odds, Roll, Settings, Side};
pub use error::{Error, ErrorKind};
pub use typed::{
    Adjusted, ArmorClass, Ascending, AscendingAc, Attack, AttackBonus, Between, BetweenAc,
    Convention, Converter, Descending, DescendingAc, Explanation, FullRound, HasClasses,
    HasConfirmation, HasConvention, HasCreatures, HasCriticals, HasMonsters, Itemized, Iteratives,
    Matchup, Progression, RollUnder, RollsOver, Swing, System, Thac0,
};
pub use value::{
    Both, Concealment, CriticalHit, D20, Dice, DiceSum, Faces, HitDice, Modifier, Outcome, Ratio,
    ThreatRange,
};

/// What the derives and their output need. Any release may change it.
#[doc(hidden)]
pub mod __private {
    #[cfg(not(feature = "alloc"))]
    pub use crate::__disabled as if_alloc;
    #[cfg(not(feature = "defmt"))]
    pub use crate::__disabled as if_defmt;
    #[cfg(not(feature = "serde"))]
    pub use crate::__disabled as if_serde;
    #[cfg(feature = "serde")]
    pub use {crate::__enabled as if_serde, crate::stored::serde::from_text, ::serde};
    #[cfg(feature = "defmt")]
    pub use {crate::__enabled as if_defmt, ::defmt};
    #[cfg(feature = "alloc")]
    pub use {crate::__enabled as if_alloc, alloc::vec::Vec};

    pub use crate::build::*;
    pub use crate::error::{Bounds, describe, unsupported};
    pub use crate::grammar::stat_line::{read_armor, read_attack};
    pub use crate::grammar::{dice::Sum, *};
    pub use crate::lookup::*;
    pub use crate::typed::{Conversion, rules_of, type_name_of};
    pub use crate::value::{MOST_LISTED, Names, is_same_name, name_letters, unknown_name};
}
