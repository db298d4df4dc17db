//! Values that carry their system in their type.

#[macro_use]
pub(crate) mod rating;

pub(crate) mod armor;
pub(crate) mod attack;
pub(crate) mod capability;
pub(crate) mod convention;
pub(crate) mod explanation;
pub(crate) mod iteratives;
pub(crate) mod matchup;
pub(crate) mod swing;
pub(crate) mod system;
