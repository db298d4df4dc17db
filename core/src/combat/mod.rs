//! How an attack is rolled, counted and told.

pub(crate) mod odds;
pub(crate) mod roll;
