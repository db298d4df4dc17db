//! Pasted tables, read exactly or refused.
//!
//! ```text
//! text → blocks, each in one format → plain tables → one table and its columns → values
//! ```
//!
//! `format` settles the formats and the bounds of the tables once for a file, and knows nothing of
//! levels or attacks. Only then does a `query` pick from them.

// Each module uses only those above it.
mod markup;

mod likeness;

mod table;

mod format;

mod sheet;

mod query;

use std::rc::Rc;

pub use self::format::Format;
pub use self::markup::{is_footnote_mark, key};
pub use self::query::{
    Attack, Attacks, Heading, Query, Record, Records, Scope, Value, records, suggested_by,
};
use self::sheet::Sheet;
use super::Sources;
use crate::report::{At, Report};

/// The files parsed so far. Many classes can share one, and it is parsed only once.
pub struct Sheets<'a, 'b> {
    sources: &'a mut Sources<'b>,
    parsed: Vec<(Option<Format>, Sheet)>,
}

impl<'a, 'b> Sheets<'a, 'b> {
    pub fn new(sources: &'a mut Sources<'b>) -> Self {
        Self { sources, parsed: Vec::new() }
    }

    pub fn open(
        &mut self,
        path: &At<String>,
        format: Option<Format>,
        report: &mut Report,
    ) -> Option<&Sheet> {
        // More errors would not be shown, so they are not worth finding.
        let source = self.sources.load(path, report).filter(|_| !report.is_full())?;
        let is_it = |(own, sheet): &(Option<Format>, Sheet)| {
            *own == format && Rc::ptr_eq(&sheet.source, &source)
        };
        if let Some(index) = self.parsed.iter().position(is_it) {
            return Some(&self.parsed[index].1);
        }
        match format::tables(&source.text, format) {
            Ok(tables) => self.parsed.push((format, Sheet::new(source, tables))),
            Err((range, message)) => {
                let place = report.place_in(&source, range);
                return report.fail(place, message);
            }
        }
        self.parsed.last().map(|(_, sheet)| sheet)
    }
}
