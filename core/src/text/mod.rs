//! Printing without an allocator, and without the weight of `core`'s own padding and division.

pub(crate) mod layout;
mod message;

pub(crate) use self::layout::Line;
pub use self::message::Message;
