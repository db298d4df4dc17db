//! What is looked up at run time, by rank.

pub(crate) mod levels;
pub(crate) mod monsters;
pub(crate) mod resolution;
pub(crate) mod shape;
pub(crate) mod written;
