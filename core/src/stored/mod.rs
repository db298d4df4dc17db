//! Saving and logging values.

#[cfg(feature = "defmt")]
pub(crate) mod defmt;
#[cfg(feature = "serde")]
pub(crate) mod serde;
