//! Printing without an allocator.

pub(crate) mod layout;
pub(crate) mod message;
