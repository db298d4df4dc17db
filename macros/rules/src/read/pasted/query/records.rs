//! The rows of any table, by a column of keys and the columns that are wanted.

use std::collections::HashSet;

use thac0_core::__private::{Axis, End};

use super::attacks::as_integer;
use super::body::{Body, MOST_ROWS, Rows};
use super::header::{Header, Placed};
use super::parts::{self, MOST_PARTS, Part};
use super::scope::{self, Scope};
use crate::read::pasted::markup;
use crate::read::pasted::sheet::{RowId, Sheet};
use crate::read::pasted::table::{Cell, Layout, SheetError};
use crate::report::{At, Place, Report};

/// A column that is wanted.
pub struct Heading {
    pub text: At<String>,
    /// It is a field's name, so only its letters and digits count: `cost_gp` is `Cost (gp)`.
    pub is_field_name: bool,
}

pub struct Record {
    pub key: At<Value>,
    /// One for each heading. `None` where its column is missing.
    pub values: Vec<Option<Value>>,
}

/// What a cell says.
pub struct Value {
    /// As a reader of the page sees it.
    pub text: String,
    /// As the grammar reads it.
    pub key: String,
    pub line: usize,
    pub has_decimal_commas: bool,
}

pub struct Records {
    /// The path as the user wrote it.
    pub file: String,
    pub rows: Vec<Record>,
    /// If some rows were refused, gaps among the others mean nothing.
    pub is_whole: bool,
}

struct Search<'a> {
    sheet: &'a Sheet,
    key: String,
    is_by_score: bool,
    /// The key of each heading, and whether it is a field's name.
    wanted: Vec<(String, bool)>,
    scope: &'a Scope,
}

struct Found {
    key: Cell,
    cells: Vec<Option<Cell>>,
    layout: Layout,
}

pub fn records(
    sheet: &Sheet,
    by: &At<String>,
    is_by_score: bool,
    headings: &[Heading],
    mut scope: Scope,
    report: &mut Report,
) -> Option<Records> {
    let key = scope::key(by, report)?;
    let wanted = headings.iter().map(|Heading { text, is_field_name }| match is_field_name {
        true => Some((markup::key(&text.replace('_', " ")), true)),
        false => Some((scope::key(text, report)?, false)),
    });
    let wanted: Vec<(String, bool)> = wanted.collect::<Option<_>>()?;
    wanted.iter().map(|(heading, _)| heading).chain([&key]).for_each(|name| scope.keep_whole(name));
    let (found, errors) = Search { sheet, key, is_by_score, wanted, scope: &scope }
        .run(by)
        .unwrap_or_else(|error| (Vec::new(), vec![error]));
    // A missing column is one error, and costs no row.
    let missing =
        found.first().map_or(0, |row| row.cells.iter().filter(|cell| cell.is_none()).count());
    let is_whole = errors.len() <= missing;
    let mut place = |range| -> Place { report.place_in(&sheet.source, range) };
    let errors: Vec<(Place, String)> =
        errors.into_iter().map(|(range, message)| (place(range), message)).collect();
    let rows = found.into_iter().map(|Found { key, cells, layout }| {
        let value = |cell: &Cell| Value {
            text: cell.text(layout),
            key: as_integer(&cell.key).into_owned(),
            line: sheet.line_of(&cell.range),
            has_decimal_commas: layout == Layout::Separated(b';'),
        };
        Record {
            values: cells.iter().map(|cell| cell.as_ref().map(value)).collect(),
            key: At { value: value(&key), place: place(key.range) },
        }
    });
    let rows = rows.collect();
    for (place, message) in errors {
        report.error(place, message);
    }
    Some(Records { file: sheet.source.shown.clone(), rows, is_whole })
}

impl Search<'_> {
    fn run(&self, by: &str) -> Result<(Vec<Found>, Vec<SheetError>), SheetError> {
        let mut ids = self.sheet.holders(&self.key).concat();
        ids.sort_unstable();
        let suits = |header: &Header<'_>| {
            header.has(&self.key) && self.missing(header) == 0 && header.filter_columns().is_ok()
        };
        let headers =
            self.scope.titled(self.sheet, ids, |&(table, _)| table)?.into_iter().filter_map(|id| {
                let table = &self.sheet.tables[id.0];
                let mut header = Header::new(self.sheet, id, self.scope, &suits);
                header.fill_blanks();
                let is_head = id.1 <= table.outline.first_numbers || !table.rows[id.1].has_numbers;
                Some(header).filter(|header| header.has(&self.key) && (is_head || suits(header)))
            });
        let mut headers: Vec<(usize, Header<'_>)> =
            headers.take(MOST_PARTS + 1).map(|header| (self.missing(&header), header)).collect();
        if headers.len() > MOST_PARTS {
            return Err(parts::too_many_parts());
        }
        // If no header has every column, the one that lacks fewest says which.
        let fewest = headers
            .iter()
            .map(|&(missing, _)| missing)
            .min()
            .ok_or_else(|| parts::no_column(self.sheet, self.scope, by))?;
        headers.retain(|&(missing, _)| missing == fewest);
        headers.truncate(if fewest == 0 { MOST_PARTS } else { 1 });
        let ends: Vec<RowId> = headers.iter().map(|(_, header)| header.id).collect();
        let first = headers[0].1.row().range.clone();
        let mut parts = headers
            .into_iter()
            .map(|(_, header)| self.read(header, &ends))
            .collect::<Result<Vec<_>, _>>()?;
        parts.retain(|part| !part.rows.is_empty() || !part.errors.is_empty());
        let keys = |part: &Part<Found>| -> HashSet<String> {
            part.rows.iter().map(|row| row.key.key.clone()).collect()
        };
        parts::refuse_clash(&mut parts, self.sheet, self.scope, keys)?;
        let (rows, errors): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|part| (part.rows, part.errors)).unzip();
        let (rows, errors): (Vec<Found>, Vec<SheetError>) =
            (rows.into_iter().flatten().collect(), errors.concat());
        match rows.get(MOST_ROWS) {
            Some(row) => Err(super::body::too_many_rows(row.key.range.clone())),
            None if rows.is_empty() && errors.is_empty() => {
                Err((first, self.scope.no_rows(by, "rows")))
            }
            None => Ok((rows, errors)),
        }
    }

    fn columns<'h>(
        header: &'h Header<'_>,
        (heading, is_field_name): &'h (String, bool),
    ) -> impl Iterator<Item = usize> + 'h {
        let is_loose = *is_field_name && !header.has(heading);
        let letters = |text: &'h str| text.chars().filter(|c| c.is_alphanumeric());
        (0..header.cells.len()).filter(move |&column| {
            let key = &header.cells[column].key;
            key == heading || (is_loose && letters(key).eq(letters(heading)))
        })
    }

    fn missing(&self, header: &Header<'_>) -> usize {
        self.wanted.iter().filter(|wanted| Self::columns(header, wanted).next().is_none()).count()
    }

    fn read(&self, header: Header<'_>, ends: &[RowId]) -> Result<Part<Found>, SheetError> {
        let (mut part, key, filters) =
            (Part::new(&header), header.column(&self.key, "the derive")?, header.filter_columns()?);
        let column = |wanted: &(String, bool)| {
            let asker = if wanted.1 { "the field's name" } else { "`column`" };
            header
                .only(Self::columns(&header, wanted), &wanted.0, asker)
                .map_err(|error| part.errors.push(error))
                .ok()
        };
        let columns: Vec<Option<usize>> = self.wanted.iter().map(column).collect();
        let (layout, last) =
            (header.table.layout, columns.iter().flatten().copied().max().unwrap_or(0));
        let body = Body::new(self.sheet, header, key, filters, last).with_rows_of_words();
        let rows = body.rows(ends);
        part.errors.extend(self.subheading(&body, &rows));
        // A key with nothing beside it is a subheading. Words alone over the scores are the header's.
        let is_row = |row: &&Placed<'_>| row.filled() > usize::from(!row.under(key).is_empty());
        let is_head = |row: &&Placed<'_>| {
            !row.row.has_numbers && (self.is_by_score || row.under(key).is_empty())
        };
        for row in rows.kept.iter().filter(is_row).skip_while(is_head) {
            let cells = columns
                .iter()
                .map(|column| column.map(|column| row.under(column).clone()))
                .collect();
            part.rows.push(Found { key: row.under(key).clone(), cells, layout });
        }
        part.errors.extend(rows.errors);
        Ok(part)
    }

    /// Refuses a following header whose rows could as well carry this table on.
    fn subheading(&self, body: &Body<'_>, rows: &Rows<'_>) -> Option<SheetError> {
        let ((header, after), last) = (rows.after.as_ref()?, rows.kept.last()?);
        let next = after.iter().find(|next| next.row.range != header.range).or(after.first())?;
        let columns = || 0..body.header.cells.len();
        let carries_on = if self.is_by_score {
            let [last, next] =
                [last, next].map(|row| Axis::Scores.read(&row.under(body.key).key).ok());
            last.zip(next).is_some_and(|(last, next)| {
                last.to == End::At(next.from.saturating_sub(1))
                    || next.to == End::At(last.from.saturating_sub(1))
            })
        } else {
            let shape = |cell: &Cell| {
                (!cell.is_blank()).then(|| (cell.is_numeric, cell.key.parse::<i64>().is_ok()))
            };
            let shares_heading = columns().any(|column| {
                header.cells.get(column).is_some_and(|cell| {
                    !cell.is_empty() && cell.key == body.header.cells[column].key
                })
            });
            !shares_heading
                && columns().all(|column| {
                    shape(last.under(column))
                        .zip(shape(next.under(column)))
                        .is_none_or(|(own, other)| own == other)
                })
        };
        (carries_on && next.row.parts().len() == last.row.parts().len())
            .then(|| parts::maybe_subheading(header))
    }
}
