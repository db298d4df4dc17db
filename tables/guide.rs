//! The manual: system files on this page, and a module for each other topic.
//!
//! [pasted table]: self::pasted
//! [Saving throws]: self::checks
//! [Writing a mod]: self::mods
#![doc = include_str!("../docs/tables.md")]

// The first definition of a link wins, so each of these replaces a page's path.
/// [any table]: crate::guide::any_table
#[doc = include_str!("../docs/pasted.md")]
pub mod pasted {}

/// [pasted table]: crate::guide::pasted
#[doc = include_str!("../docs/any_table.md")]
pub mod any_table {}

#[doc = include_str!("../docs/adjustments.md")]
pub mod adjustments {}

#[doc = include_str!("../docs/checks.md")]
pub mod checks {}

/// [Questions about a fight]: crate::guide::fights
#[doc = include_str!("../docs/damage.md")]
pub mod damage {}

#[doc = include_str!("../docs/fights.md")]
pub mod fights {}

#[doc = include_str!("../docs/monsters.md")]
pub mod monsters {}

/// [System files]: crate::guide
#[doc = include_str!("../docs/mods.md")]
pub mod mods {}

#[doc = include_str!("../docs/converters.md")]
pub mod converters {}
