//! What runs only while tables are built: in a derive, in const evaluation or in the loader.

pub(crate) mod cell;
pub(crate) mod cell_error;
pub(crate) mod column;
pub(crate) mod compound_fields;
mod exactness;
pub(crate) mod field;
pub(crate) mod matrix;
pub(crate) mod progression;
pub(crate) mod reading;
mod simple_fields;
pub(crate) mod strips;

/// The text of a compile error that const evaluation raises.
pub(crate) type BuildError = crate::text::Message<1024>;

/// The most errors to report. More would only bury the first.
pub const MOST_ERRORS: usize = 100;
