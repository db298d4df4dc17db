//! What runs only while tables are built: in a derive, or in const evaluation.

pub(crate) mod column;
mod exactness;
pub(crate) mod field;
pub(crate) mod ladder;
pub(crate) mod matrix;
pub(crate) mod reading;
pub(crate) mod strips;

/// The text of a compile error that const evaluation raises.
pub(crate) type BuildError = crate::text::Message<1024>;
