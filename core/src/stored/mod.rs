//! Saving and logging values.

mod by_name;
#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "serde")]
mod records;
#[cfg(feature = "serde")]
pub(crate) mod serde;
