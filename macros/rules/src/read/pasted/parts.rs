//! Joining the parts of a table, which a file may hold under several headers.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

use thac0_sheets::Sheet;

use super::file::File;
use super::header::Header;
use super::{Refusal, Scope, show_all, shown};
use crate::report::quoted;

const MOST_SHOWN: usize = 24;

/// What was read under one header.
pub struct Part<T> {
    pub table: usize,
    pub header: Range<usize>,
    pub rows: Vec<T>,
    pub errors: Vec<Refusal>,
}

impl<T> Part<T> {
    pub fn new(header: &Header<'_>) -> Self {
        Self {
            table: header.number,
            header: header.line.bytes(),
            rows: Vec::new(),
            errors: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.errors.is_empty()
    }
}

/// The rows and the errors of all the parts, unless two of them share a key.
pub fn joined<T, K: Hash + Eq>(
    mut parts: Vec<Part<T>>,
    file: &File,
    keys: impl Fn(&Part<T>) -> HashSet<K>,
) -> Result<(Vec<T>, Vec<Refusal>), Refusal> {
    parts.retain(|part| !part.is_empty());
    let mut seen = HashSet::new();
    let Some(second) =
        parts.iter().find(|part| !keys(part).into_iter().all(|key| seen.insert(key)))
    else {
        let (rows, errors): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|part| (part.rows, part.errors)).unzip();
        return Ok((rows.into_iter().flatten().collect(), errors.concat()));
    };
    let names = parts.iter().take(MOST_SHOWN).map(|part| {
        let [mut titles, _] = file.sheet.titles(&file.sheet.tables[part.table]);
        let title = titles.next().map_or("one without a title".to_owned(), |title| shown(&title));
        format!("{title} (line {})", file.source.line_number(part.header.start))
    });
    let names = names.collect::<Vec<_>>().join(", ");
    let more = if parts.len() > MOST_SHOWN { " and more" } else { "" };
    let [first, last] = [
        parts[0].header.start,
        file.sheet.lines[file.sheet.tables[parts[0].table].body.end - 1].bytes().end,
    ]
    .map(|offset| file.source.line_number(offset));
    let message = format!(
        "several tables fit, and their rows overlap: {names}{more}; pick one with `table = \"words of its title\"`, or the first with `lines = \"{first}-{last}\"`"
    );
    Err((second.header.clone(), message))
}

/// The header of the table that is likeliest to have been meant, or why there is none.
pub fn likeliest<'a>(
    sheet: &'a Sheet,
    scope: &'a Scope,
    heading: &str,
) -> Result<Header<'a>, Refusal> {
    let all: Vec<usize> = (0..sheet.tables.len()).collect();
    let tables = scope.titled(sheet, all.clone(), |&table| table).unwrap_or(all);
    let longest = tables.into_iter().rev().max_by_key(|&table| sheet.tables[table].body.len());
    longest.map(|table| Header::of(sheet, scope, table)).ok_or_else(|| {
        (0..0, format!("found no table here to take {} from; save one as CSV, Markdown or HTML, or name its `format`", quoted(heading)))
    })
}

/// Says that no header has `heading`, and lists the columns of the likeliest one.
pub fn no_column(sheet: &Sheet, scope: &Scope, heading: &str) -> Refusal {
    let header = match likeliest(sheet, scope, heading) {
        Ok(header) => header,
        Err(error) => return error,
    };
    let fix = if header.line.cells[0].is_number() {
        "add a header above the first row".to_owned()
    } else {
        format!("the columns are {}", show_all(&header.columns()))
    };
    let wanted = if heading.is_empty() {
        "without a heading".to_owned()
    } else {
        format!("headed {}", quoted(heading))
    };
    (header.line.bytes(), format!("no column is {wanted}; {fix}"))
}
