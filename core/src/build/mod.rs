//! What runs only while tables are built: in a derive, in const evaluation or in the loader.

mod cell;
mod cell_error;
mod column;
mod compound_fields;
mod exactness;
mod field;
mod matrix;
mod progression;
mod reading;
mod simple_fields;
mod strips;

pub use self::{cell::*, cell_error::*, column::*, compound_fields::*, field::*};
pub use self::{matrix::*, progression::*, reading::*, strips::*};

/// The text of a compile error that const evaluation raises.
pub(crate) type BuildError = crate::text::Message<1024>;

/// The most errors to report. More would only bury the first.
pub const MOST_ERRORS: usize = 100;
