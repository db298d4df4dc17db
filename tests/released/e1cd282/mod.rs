// A later lint or formatter must not be a reason to edit these.
#![allow(clippy::all, clippy::pedantic, deprecated)]

#[rustfmt::skip]
mod dynamic;
#[rustfmt::skip]
mod files;
#[cfg(feature = "load")]
#[rustfmt::skip]
mod load;
#[rustfmt::skip]
mod program;
#[cfg(feature = "serde")]
#[rustfmt::skip]
mod stored;
#[rustfmt::skip]
mod tables;
