//! The values that every game shares.

#[macro_use]
mod impls;

mod both;
mod concealment;
mod critical_hit;
mod d20;
mod damage;
mod damage_kind;
mod dice;
mod dice_sum;
mod faces;
mod hit_dice;
#[doc(hidden)]
mod index;
mod modifier;
#[doc(hidden)]
mod names;
mod outcome;
mod ratio;
mod resistance;
mod threat;
pub(crate) mod totals;

pub use self::both::Both;
pub use self::concealment::Concealment;
pub use self::critical_hit::CriticalHit;
pub use self::d20::D20;
pub use self::damage::Damage;
pub(crate) use self::damage::{DamageParts, MOST_KINDS};
pub use self::damage_kind::DamageKind;
pub use self::dice::Dice;
pub(crate) use self::dice::draw;
pub use self::dice_sum::DiceSum;
pub use self::faces::Faces;
pub use self::hit_dice::HitDice;
pub use self::index::Rank;
pub(crate) use self::index::{Face, ModifierIndex};
pub(crate) use self::modifier::MAX_MODIFIER;
pub use self::modifier::Modifier;
pub use self::names::{MOST_LISTED, Names, is_same_name, name_letters, unknown_name};
pub use self::outcome::Outcome;
pub use self::ratio::Ratio;
pub(crate) use self::ratio::gcd;
pub use self::resistance::Resistance;
pub use self::threat::ThreatRange;
