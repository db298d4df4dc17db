//! Reads the tables of a pasted file, for [`thac0`](https://docs.rs/thac0). Depend on that crate
//! instead: any release may change this one.
//!
//! 1. [`Sheet::read`] splits a file into blocks, by the marks of its format.
//! 2. [`Sheet::find`] finds the headers that a query asks for. Each starts a part.
//! 3. [`Sheet::account`] takes every line of a part for a row, passes over it by a rule, or refuses it.
//!
//! Nothing guesses where a table ends. If a page is misread, the mend is a rule that refuses it.
#![expect(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "its only users are in this workspace"
)]

// Each module uses only those above it.
mod error;

mod text;

mod markup;

mod cell;

mod line;

mod format;

mod blocks;

mod headers;

mod parts;

mod rows;

pub use self::blocks::{Block, Format, Sheet};
pub use self::cell::Cell;
pub use self::error::SheetError;
pub use self::headers::{HeaderShape, Search};
pub use self::line::{Grid, Layout, Line};
pub use self::markup::{is_footnote_mark, key};
pub use self::parts::Part;
pub use self::rows::{Account, MOST_ROWS, Objection, RefusedLine, RowKeys, Wanted};
pub use self::text::{LARGEST_FILE, decode};
