// A later lint or formatter must not be a reason to edit these.
#![allow(clippy::all, clippy::pedantic)]

#[rustfmt::skip]
mod files;
#[rustfmt::skip]
mod program;
#[cfg(feature = "serde")]
#[rustfmt::skip]
mod stored;
