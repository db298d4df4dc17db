//! Did I hit? Typed attack tables for d20 games, in `no_std` with no allocator.
//!
//! Games write one test in four ways: THAC0 against descending armour class, an attack bonus
//! against ascending armour class, Target 20, and roll-between. Here each number carries its game
//! and its convention in its type, so a mix-up does not compile, and resolving a roll is a lookup
//! in tables that were built at compile time.
//!
//! # A stock system
//!
//! ```
//! use thac0::systems::{Adnd2e, Adnd2eClass};
//! use thac0::{D20, DescendingAc, Modifier, Outcome};
//!
//! let fighter = Adnd2eClass::Fighter.at(3)?; // THAC0 18
//! let orc = DescendingAc::<Adnd2e>::new(6)?;
//! let matchup = fighter.against(orc, Modifier::NONE);
//!
//! assert_eq!(matchup.resolve(D20::new(12)?), Outcome::Hit);
//! assert_eq!(matchup.swing().odds().any_hit().to_string(), "9/20");
//! assert_eq!(orc.ascending().get(), 14);
//! # Ok::<(), thac0::Error>(())
//! ```
//!
//! # A system of your own
//!
//! Write it inline, or in a TOML file with `#[system(file = "rules.toml")]`. The [`guide`] has
//! every key.
//!
//! ```
//! use thac0::{AscendingAc, D20, Modifier, Outcome, checked};
//!
//! #[derive(thac0::System)]
//! #[system(
//!     armor(convention = "ascending", worst = 5, best = 30, unarmored = 10),
//!     attack(worst = -2, best = 15),
//!     roll(natural_1 = "fumble", natural_20 = "critical"),
//! )]
//! struct Skirmish;
//!
//! #[derive(Clone, Copy, thac0::Progression)]
//! #[progression(system = Skirmish)]
//! enum Job {
//!     #[progression(levels = "1-12", ratio = "3/4")]
//!     Scout,
//!     #[progression(rows("1-4" = 0, "5+" = 2))]
//!     Sage,
//! }
//!
//! const TROLL: AscendingAc<Skirmish> = checked!(AscendingAc::new(16));
//!
//! let matchup = Job::Scout.at(8)?.against(TROLL, Modifier::new(1)?);
//! assert_eq!(matchup.needed(), Some(D20::new(9)?));
//! assert_eq!(matchup.resolve(D20::new(1)?), Outcome::Fumble);
//! # Ok::<(), thac0::Error>(())
//! ```
//!
//! # Where to look
//!
//! | To | Use |
//! |---|---|
//! | hold a creature's numbers | [`ArmorClass`], [`Attack`], [`HitDice`] |
//! | resolve one die | [`Attack::against`], then [`Matchup::resolve`] |
//! | apply named bonuses | [`Adjustment`], then [`Attack::against_with`] |
//! | roll damage, or take its odds | [`damage`], and its [guide](guide::damage) |
//! | learn how long a fight lasts, and who wins | `Rounds`, and its [guide](guide::fights) |
//! | combine several classes | [`Progression::multiclass`] |
//! | look up abilities and equipment | [`derive@Table`], [`derive@Field`] |
//! | pick or load a game or a mod at run time | [`dynamic`] |
//! | roll criticals, concealment and advantage | [`Swing`], [`Dice`] |
//! | roll a saving throw or an ability check | [`check`], and its [guide](guide::checks) |
//! | get exact odds of a hit | [`Odds`] |
//! | write a combat log | [`Explanation`] |
//! | read a printed stat line | `from_stat_line`, such as [`ArmorClass::from_stat_line`] |
//! | read a monster's printed attacks | [`AttackLine`] |
//! | move between games | [`derive@Converter`] |
//! | be generic over games | [`trait@System`] |
//!
//! # Features
//!
//! Each is additive, and all but `load` are `no_std`.
//!
//! - `systems` (default): the built-in games, in the module `systems`. One that is not used adds
//!   nothing to a binary.
//! - `serde`: armour classes, attacks, [`Modifier`], [`D20`], [`ThreatRange`] and [`Concealment`]
//!   are stored as their printed number, an `i32`. [`HitDice`], [`Ratio`], [`Outcome`],
//!   [`DiceSum`], [`CriticalHit`], [`Damage`](damage::Damage), [`Criticals`], and built-in classes
//!   and names are stored as their text; [`Roll`] and [`Adjustment`] as structs. Everything is checked on load, but a stored
//!   number does not name its system or convention: load it into the type that saved it. A
//!   struct that is generic over its system needs `#[serde(bound = "")]`.
//! - `defmt`: `defmt::Format` for every value.
//! - `alloc`: `AdjustmentBuf`, `DamageOdds` and `Rounds`, which need an allocator.
//! - `load`: [reads system files and tables at run time](dynamic#loading). It needs `std`, and turns on `alloc`.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

// The built-in systems are derived as a user's are, through the name `::thac0`.
extern crate self as thac0;

#[cfg(feature = "load")]
extern crate std;

#[cfg(feature = "systems")]
mod adnd2e;
#[cfg(feature = "systems")]
mod bx;
#[cfg(feature = "systems")]
mod dnd35;
#[cfg(feature = "systems")]
mod dnd5e;
pub mod dynamic;
#[cfg(feature = "systems")]
pub mod systems;

#[cfg(any(doc, doctest))]
pub mod guide;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

pub use thac0_core::*;

/// Makes a type stand for a game, from a TOML file or from the same keys inline.
///
/// ```
/// #[derive(thac0::System)]
/// #[system(file = "examples/duel/barrow.toml")]
/// pub struct Barrow;
///
/// assert_eq!(BarrowClass::Fighter.at(4)?.get(), 17);
/// assert_eq!(Barrow::monster("2+1".parse()?)?.get(), 17);
/// # Ok::<(), thac0::Error>(())
/// ```
///
/// If the definition has classes, it also defines an enum of them, here `BarrowClass`. The
/// documentation of the type shows its progressions and its attack matrix. The [`guide`] has every
/// key.
pub use thac0_macros::System;

/// Gives each variant of an enum a table from level to attack, in any system from any crate.
///
/// ```
/// use thac0::systems::Adnd2e;
///
/// #[derive(Clone, Copy, thac0::Progression)]
/// #[progression(system = Adnd2e)]
/// enum Job {
///     #[progression(levels = "1-20", start = 20, step = 2, every = 3)]
///     Druid,
///     #[progression(rows("1-4" = 20, "5+" = 17))]
///     Squire,
/// }
///
/// assert_eq!(Job::Druid.at(7)?.get(), 16);
/// # Ok::<(), thac0::Error>(())
/// ```
///
/// A variant takes the keys of a class in the [`guide`]. `at` is also an inherent `const fn`.
pub use thac0_macros::Progression;

/// Makes a type carry armour classes and attacks from one system to another.
///
/// ```
/// use thac0::DescendingAc;
/// use thac0::systems::{Bx, Dnd35};
///
/// #[derive(thac0::Converter)]
/// #[converter(from = Bx, to = Dnd35, exact)]
/// struct Modernize;
///
/// assert_eq!(Modernize::armor(DescendingAc::<Bx>::new(6)?)?.get(), 13);
/// # Ok::<(), thac0::Error>(())
/// ```
///
/// `armor` and `attack` are also inherent `const fn`s. The [guide](guide::converters) explains
/// `keep` and `exact`.
pub use thac0_macros::Converter;

/// Makes a struct the row of any table in a rulebook, with a const lookup by score or by name.
///
/// ```
/// #[derive(thac0::Table)]
/// #[table(file = "tables/bx/abilities.csv", by = "Score")]
/// pub struct Strength {
///     #[table(column = "Melee", blank = 0)]
///     pub to_hit: thac0::Modifier,
/// }
///
/// assert_eq!(Strength::at(17)?.to_hit.get(), 2);
/// # Ok::<(), thac0::Error>(())
/// ```
///
/// The [guide](guide::any_table) has every key.
pub use thac0_macros::Table;

/// Lets an enum be a field of a [`derive@Table`].
///
/// ```
/// #[derive(Clone, Copy, thac0::Field)]
/// pub enum Turning {
///     #[field(text = "T")]
///     Turned,
///     Destroyed, // by default, a variant's text is its name
///     Roll(u8),  // one variant may have a value, and takes any other cell
/// }
/// ```
///
/// The [guide](guide::any_table#enums) has the rules.
pub use thac0_macros::Field;

#[doc(hidden)]
#[cfg(not(feature = "load"))]
pub use thac0_core::__disabled as __if_load;
#[doc(hidden)]
#[cfg(feature = "load")]
pub use thac0_core::__enabled as __if_load;
