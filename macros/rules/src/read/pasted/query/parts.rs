//! Joining the parts of a table, which a file may hold under several headers.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

use super::Scope;
use super::header::{Header, OPEN_QUOTE};
use crate::read::pasted::sheet::{Sheet, show_all};
use crate::read::pasted::table::{Row, SheetError, Table};
use crate::report::quoted;

/// How many headers of one file a query may find.
pub const MOST_PARTS: usize = 1000;
const MOST_SHOWN: usize = 24;

/// What was read under one header.
pub struct Part<T> {
    pub table: usize,
    pub header: Range<usize>,
    pub rows: Vec<T>,
    pub errors: Vec<SheetError>,
}

impl<T> Part<T> {
    pub fn new(header: &Header<'_>) -> Self {
        Self {
            table: header.id.0,
            header: header.row().range.clone(),
            rows: Vec::new(),
            errors: Vec::new(),
        }
    }
}

pub fn too_many_parts() -> SheetError {
    (
        0..0,
        format!(
            "this file has more than the limit of {MOST_PARTS} such tables; keep only those that are read"
        ),
    )
}

/// Refuses parts that share a key, unless `table` is the whole title of just some of them.
pub fn refuse_clash<T, K: Hash + Eq>(
    parts: &mut Vec<Part<T>>,
    sheet: &Sheet,
    scope: &Scope,
    keys: impl Fn(&Part<T>) -> HashSet<K>,
) -> Result<(), SheetError> {
    let clash = |parts: &[Part<T>]| {
        let mut seen = HashSet::new();
        parts
            .iter()
            .position(|part| parts.len() > 1 && !keys(part).into_iter().all(|key| seen.insert(key)))
    };
    let is_exact = |part: &Part<T>| scope.names_exactly(&sheet.tables[part.table]);
    if clash(parts).is_some() && parts.iter().any(is_exact) {
        parts.retain(is_exact);
    }
    let Some(second) = clash(parts) else { return Ok(()) };
    let names = parts.iter().take(MOST_SHOWN).map(|part| {
        let line = sheet.line_of(&part.header);
        match sheet.tables[part.table].titles.near.first() {
            Some(title) => format!("{} (line {line})", title.shown()),
            None => format!("one without a title (line {line})"),
        }
    });
    let more = if parts.len() > MOST_SHOWN { " and more" } else { "" };
    let names = names.collect::<Vec<_>>().join(", ");
    Err((
        parts[second].header.clone(),
        format!(
            "several tables fit, and their rows overlap: {names}{more}; pick one with `table = \"words of its title\"`"
        ),
    ))
}

pub fn maybe_subheading(row: &Row) -> SheetError {
    let first = row.filled().next().map(|cell| cell.raw.as_str()).unwrap_or_default();
    (
        row.range.clone(),
        format!(
            "this may be a subheading, or the header of another table; if the rows under it belong here, add {} to `skip`, and if not, put an empty line and a title above it",
            quoted(first)
        ),
    )
}

/// The table that is likeliest to have been meant, or why there is none.
pub fn likeliest<'a>(
    sheet: &'a Sheet,
    scope: &Scope,
    heading: &str,
) -> Result<&'a Table, SheetError> {
    let mut open_quotes =
        sheet.tables.iter().filter_map(|table| table.rows.get(*table.outline.swallowing.first()?));
    if let Some(row) = open_quotes.next() {
        return Err((row.range.clone(), OPEN_QUOTE.to_owned()));
    }
    let all: Vec<usize> = (0..sheet.tables.len()).collect();
    let tables = scope.titled(sheet, all.clone(), |&table| table).unwrap_or(all);
    let tables = tables
        .into_iter()
        .rev()
        .map(|table| &sheet.tables[table])
        .filter(|table| table.rows.iter().any(|row| row.parts().len() > 1));
    tables.max_by_key(|table| table.rows.len()).ok_or_else(|| {
        (0..0, format!("found no table here to take {} from; save one as CSV, Markdown or HTML, or name its `format`", quoted(heading)))
    })
}

/// Says that no header has `heading`, and lists the columns of the likeliest one.
pub fn no_column(sheet: &Sheet, scope: &Scope, heading: &str) -> SheetError {
    let table = match likeliest(sheet, scope, heading) {
        Ok(table) => table,
        Err(error) => return error,
    };
    let mut head = table
        .rows
        .iter()
        .take(table.outline.first_numbers + 1)
        .filter(|row| !row.starts_with_number());
    let words_only =
        head.clone().filter(|row| !row.has_numbers && row.filled().count() > 1).take(4);
    let heading = quoted(heading);
    match words_only
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .max_by_key(|row| row.filled().count())
        .or(head.next_back())
    {
        Some(header) => (
            header.range.clone(),
            format!("no column is headed {heading}; the columns are {}", show_all(header.parts())),
        ),
        None => (0..0, format!("no column is headed {heading}; add a header above the first row")),
    }
}
