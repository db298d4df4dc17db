//! Progressions whose levels run down a column.

use thac0_core::__private::{End, Written};

use super::attacks::{self, LevelCells, Row};
use super::body::Body;
use super::header::{Header, Placed};
use super::level_column::Naming;
use super::parts::{self, MOST_PARTS, Part};
use super::{Line, Query};
use crate::read::pasted::sheet::{RowId, Sheet, within};
use crate::read::pasted::table::{self, Cell, Layout, SheetError};

struct Columns<'a> {
    body: Body<'a>,
    naming: Naming,
    value: Option<usize>,
    by_armor: Vec<(Written, usize)>,
}

pub fn parts(sheet: &Sheet, query: &Query) -> Result<Vec<Part<Row>>, SheetError> {
    let headers: Vec<Header<'_>> = candidates(sheet, query)?
        .into_iter()
        .filter_map(|id| header(sheet, query, id))
        .take(MOST_PARTS + 1)
        .collect();
    if headers.len() > MOST_PARTS {
        return Err(parts::too_many_parts());
    }
    let ends: Vec<RowId> = headers.iter().map(|header| header.id).collect();
    let (mut found, mut unfit) = (Vec::new(), None);
    for header in headers {
        let is_named = header.cells.iter().any(|cell| query.names_levels(cell));
        let is_twice = |error: &SheetError| error.1.starts_with("two columns");
        match columns(sheet, query, header) {
            Ok(columns) => found.push(columns),
            Err(error) if is_named && is_twice(&error) && sheet.tables.len() > 1 => {
                return Err(error);
            }
            Err(error) => unfit = unfit.or(Some(error)),
        }
    }
    found.sort_by_key(|columns| std::cmp::Reverse(columns.naming));
    for surest in found.chunk_by(|left, right| left.naming == right.naming) {
        let mut parts: Vec<Part<Row>> =
            surest.iter().map(|columns| columns.read(query, &ends)).collect();
        // Under a first column of names, a table only shares a heading with the one that is meant.
        if surest[0].naming == Naming::First && parts.iter().any(|part| !part.rows.is_empty()) {
            parts.retain(|part| !part.rows.is_empty());
        }
        if parts.iter().any(|part| !part.rows.is_empty() || !part.errors.is_empty()) {
            return Ok(parts);
        }
    }
    let empty = found.first().map(|columns| {
        let header = &columns.body.header;
        let range = columns.value.map_or(&header.row().range, |value| &header.cells[value].range);
        (range.clone(), query.scope.no_rows(&query.written, "levels and values"))
    });
    Err(unfit.or(empty).unwrap_or_else(|| match query.line {
        Line::Headed(_) => parts::no_column(sheet, &query.scope, &query.written),
        Line::Matrix => (0..0, "no header here has armour classes across it; if they run down the side, use `matrix = \"down\"`".to_owned()),
    }))
}

/// The rows that may be the header. One with numbers is, only if it is the first or names levels.
fn candidates(sheet: &Sheet, query: &Query) -> Result<Vec<RowId>, SheetError> {
    let mut ids: Vec<RowId> = match &query.line {
        Line::Headed(heading) => sheet.holders(heading).concat(),
        Line::Matrix => {
            let headers = sheet.tables.iter().enumerate().flat_map(|(number, table)| {
                let first =
                    table.rows.get(table.outline.first_numbers).and_then(|row| row.filled().next());
                let repeats = first
                    .map(|cell| within(sheet.holders(&cell.key), number, &(0..table.rows.len())));
                repeats.unwrap_or_default().iter().copied()
            });
            headers.collect()
        }
    };
    ids.sort_unstable();
    ids.retain(|&(table, index)| {
        let table = &sheet.tables[table];
        table.rows.get(index).is_some_and(|row| {
            !row.has_numbers
                || index == table.outline.first_numbers
                || (first_cell(row).is_some_and(Cell::is_wordy)
                    && first_cell(row).map(|cell| &cell.key)
                        == first_cell(&table.rows[table.outline.first_numbers])
                            .map(|cell| &cell.key))
                || row.parts().iter().any(|cell| query.names_levels(cell))
        })
    });
    query.scope.titled(sheet, ids, |&(table, _)| table)
}

fn first_cell(row: &table::Row) -> Option<&Cell> {
    row.parts().first()
}

fn header<'a>(sheet: &'a Sheet, query: &'a Query, id: RowId) -> Option<Header<'a>> {
    let has_line = |header: &Header<'_>| match &query.line {
        Line::Headed(heading) => header.has(heading),
        Line::Matrix => header.cells.iter().filter_map(attacks::armor).count() > 1,
    };
    let suits = |header: &Header<'_>| {
        has_line(header)
            && query.level_heading.as_ref().is_none_or(|heading| header.has(heading))
            && header.filter_columns().is_ok()
    };
    let mut header = Header::new(sheet, id, &query.scope, &suits);
    header.fill_blanks();
    let first = header.cells.first().filter(|_| has_line(&header))?;
    if !header.cells.iter().any(|cell| query.names_levels(cell)) {
        let mut below = header.table.rows[id.1 + 1..].iter().take(4);
        let lacks_corner = header.table.layout == Layout::Aligned
            && below.any(|row| {
                let level = &row.parts()[0];
                let is_left = level.columns.end < first.columns.start
                    && level.columns.start + 4 <= first.columns.start;
                query.is_level(level)
                    && (is_left || (first.is_numeric && row.words.len() == header.cells.len() + 1))
            });
        if lacks_corner {
            header.add_corner();
        } else if first.is_numeric && query.is_level(first) {
            return None;
        }
    }
    Some(header)
}

fn columns<'a>(
    sheet: &'a Sheet,
    query: &Query,
    header: Header<'a>,
) -> Result<Columns<'a>, SheetError> {
    let value = match &query.line {
        Line::Headed(heading) => Some(header.column(heading, "`column`")?),
        Line::Matrix => None,
    };
    let armors = header.cells.iter().enumerate().filter(|_| query.reads_matrix());
    let mut by_armor: Vec<(Written, usize)> =
        armors.filter_map(|(column, cell)| Some((attacks::armor(cell)?, column))).collect();
    let taken: Vec<usize> =
        value.into_iter().chain(by_armor.iter().map(|&(_, column)| column)).collect();
    let filters = header.filter_columns()?;
    let (naming, level) = match query.named_column(&header, &taken)? {
        Some(named) => named,
        None => query.first_column(&header, &taken)?,
    };
    let at_level = |message: &str| Err((header.cells[level].range.clone(), message.to_owned()));
    match (query.first_level, naming) {
        (None, _) if Some(level) == value => {
            return at_level(
                "this column cannot hold both the levels and the attacks; check `column` and `level_column`",
            );
        }
        (None, _) if header.table.is_counted && level == 0 => {
            return at_level(
                "these rows are only counted from 0, whatever they mean; give the level of the first, as in `first_level = 1`",
            );
        }
        (Some(first), Naming::Level | Naming::Asked)
            if header
                .sample(level)
                .next()
                .is_some_and(|row| row.under(level).key != first.to_string())
                && filters.is_empty() =>
        {
            return at_level(
                "this column gives the levels, and not as `first_level` does; remove that key",
            );
        }
        _ => {}
    }
    by_armor.retain(|&(_, column)| column != level);
    let last_value = value.or(by_armor.last().map(|&(_, column)| column)).unwrap_or(0);
    Ok(Columns {
        body: Body::new(sheet, header, level, filters, last_value),
        naming,
        value,
        by_armor,
    })
}

impl Columns<'_> {
    fn level<'p>(&self, row: &'p Placed<'_>) -> LevelCells<'p> {
        LevelCells {
            level: row.under(self.body.key),
            value: self.value.map(|column| row.under(column)),
            by_armor: self
                .by_armor
                .iter()
                .map(|&(armor, column)| (armor, row.under(column)))
                .collect(),
        }
    }

    fn read(&self, query: &Query, ends: &[RowId]) -> Part<Row> {
        let rows = self.body.rows(ends);
        let mut part = Part::new(&self.body.header);
        // Words in both columns, after the rows have begun, may head another table.
        let mut subheading = None;
        for row in &rows.kept {
            let (level, before) = (self.level(row), part.rows.len());
            query.add(&level, &mut part);
            if let Some(subheading) = subheading.filter(|_| part.rows.len() > before) {
                part.rows.pop();
                part.errors.push(parts::maybe_subheading(subheading));
                break;
            }
            subheading = subheading.or(Some(row.row).filter(|_| before > 0 && level.is_words()));
        }
        let ends = part.rows.iter().map(|row| match row.stretch.to {
            End::At(to) => to,
            End::BarePlus => row.stretch.from,
            End::Open => i32::MAX,
        });
        let last = ends.max().unwrap_or(-1);
        let carries_on = |row: &Placed<'_>| {
            let level = self.level(row);
            let stretch = query.stretch(level.level).ok()?;
            let width = row.row.parts().len();
            let is_as_wide = width == self.body.header.cells.len()
                || rows.kept.iter().any(|kept| kept.row.parts().len() == width);
            (is_as_wide || stretch.from <= last).then_some(
                is_as_wide
                    && (last < 0 || (1..=3).contains(&stretch.from.saturating_sub(last)))
                    && level.value.is_none_or(|value| value.is_numeric),
            )
        };
        if let Some((header, after)) = rows.after
            && after.iter().find_map(carries_on) == Some(true)
        {
            part.errors.push(parts::maybe_subheading(header));
        }
        part.errors.extend(rows.errors);
        part
    }
}
