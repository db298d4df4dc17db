//! The values that every game shares.

#[macro_use]
pub(crate) mod impls;

pub(crate) mod both;
pub(crate) mod concealment;
pub(crate) mod d20;
pub(crate) mod faces;
pub(crate) mod hit_dice;
pub(crate) mod index;
pub(crate) mod modifier;
pub(crate) mod names;
pub(crate) mod outcome;
pub(crate) mod ratio;
pub(crate) mod threat;
