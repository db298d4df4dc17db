//! Reads, checks and tabulates the rules of a d20 game, for the derives of
//! [`thac0`](https://docs.rs/thac0) and for its `load` feature. Depend on that crate instead: any
//! release may change this one.
//!
//! 1. [`read`] turns a tree of keys, TOML and pasted tables into a model that keeps positions.
//! 2. [`check`] turns the model into values that are known to be sound.
//! 3. [`tabulate`] works out the outcome of every roll. No other code applies those rules.
//! 4. [`assemble`] makes the other tables of a game, for a derive and the loader alike.
//!
//! The first two never stop at an error: they add it to a [`Report`](report::Report) and go on.
#![expect(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "its only users are in this workspace"
)]

// Each module depends only on those declared before it.
pub mod keep;
pub mod report;

pub mod read;

pub mod check;

pub mod tabulate;

pub mod assemble;
