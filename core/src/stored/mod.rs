//! Saving and logging values.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "serde")]
mod records;
#[cfg(feature = "serde")]
pub(crate) mod serde;
