//! Progressions whose levels run across a line.

use thac0_core::__private::{End, Written};

use super::attacks::{self, LevelCells, Row};
use super::header::{Header, Placed, SAMPLE};
use super::parts::{self, MOST_PARTS, Part};
use super::{Line, Query};
use crate::read::pasted::sheet::{RowId, Sheet, show_all, within};
use crate::read::pasted::table::{self, Cell, SheetError};
use crate::report::quoted;

pub fn parts(sheet: &Sheet, query: &Query) -> Result<Vec<Part<Row>>, SheetError> {
    let ids = query.scope.titled(sheet, candidates(sheet, query), |&(table, _)| table)?;
    if ids.len() > MOST_PARTS {
        return Err(parts::too_many_parts());
    }
    let (mut parts, mut unfit) = (Vec::<Part<Row>>::new(), None);
    for id in ids {
        let Some(header) = level_line(sheet, query, id)? else {
            let message = "found no line of levels above this row; add one, or use `column` if the levels run down";
            unfit =
                unfit.or(Some((sheet.tables[id.0].rows[id.1].range.clone(), message.to_owned())));
            continue;
        };
        let filters = match header.filter_columns() {
            Ok(filters) => filters,
            Err(error) => {
                unfit = unfit.or(Some(error));
                continue;
            }
        };
        match (read(query, &header, id, &filters)?, parts.last()) {
            (Some((part, label)), Some(last)) if last.header == part.header => {
                return Err((
                    label.range.clone(),
                    format!(
                        "two rows are headed {}; rename one, or pick one with `where`",
                        label.shown()
                    ),
                ));
            }
            (part, _) => parts.extend(part.map(|(part, _)| part)),
        }
    }
    if parts.iter().any(|part| !part.rows.is_empty() || !part.errors.is_empty()) {
        return Ok(parts);
    }
    Err(match (&query.line, unfit) {
        (Line::Matrix, _) => (0..0, "no table here has armour classes down its side; if they run across, use `matrix = \"across\"`".to_owned()),
        (_, Some(error)) => error,
        _ if !query.scope.filters.is_empty() => (0..0, query.scope.no_rows(&query.written, "levels and values")),
        _ => {
            let rows = parts::likeliest(sheet, &query.scope, &query.written)?.rows.iter().filter(|row| row.has_numbers);
            let labels = rows.filter_map(|row| row.filled().next()).filter(|cell| !query.is_level(cell));
            (0..0, format!("no row is headed {}; the rows are {}", quoted(&query.written), show_all(labels)))
        }
    })
}

/// The rows that have the heading or, for a matrix, the last row of each table.
fn candidates(sheet: &Sheet, query: &Query) -> Vec<RowId> {
    let Line::Headed(heading) = &query.line else {
        let last_rows = sheet
            .tables
            .iter()
            .enumerate()
            .map(|(index, table)| Some((index, table.rows.len().checked_sub(1)?)));
        return last_rows.flatten().collect();
    };
    let mut ids =
        sheet.rarest(query.scope.wanted().chain([heading.as_str()])).unwrap_or_default().concat();
    ids.sort_unstable();
    ids.retain(|&(table, index)| {
        let (table, row) = (&sheet.tables[table], &sheet.tables[table].rows[index]);
        let words = query.scope.joined(&row.words);
        let is_headed = |cells: &[Cell]| {
            let labels = if query.reads_matrix() { 2 } else { usize::MAX };
            cells
                .iter()
                .filter(|cell| !cell.is_empty())
                .take(labels)
                .any(|cell| cell.key == *heading)
        };
        (row.has_numbers || table.default.is_some()) && (is_headed(&row.cells) || is_headed(&words))
    });
    ids
}

/// The nearest line above that is labelled as levels, or else the topmost that reads as levels.
fn level_line<'a>(
    sheet: &'a Sheet,
    query: &'a Query,
    (number, index): RowId,
) -> Result<Option<Header<'a>>, SheetError> {
    let table = &sheet.tables[number];
    let header = |index: usize| {
        let suits = |header: &Header<'_>| {
            let is_run_together = |cell: &Cell| {
                !query.is_level(cell)
                    && cell.key.ends_with(char::is_numeric)
                    && cell.key.contains(' ')
            };
            !header.cells.iter().any(is_run_together)
                && header.cells.iter().skip(1).all(|cell| query.is_level(cell) || !cell.is_numeric)
                && header.filter_columns().is_ok()
        };
        let mut header = Header::new(sheet, (number, index), &query.scope, &suits);
        if header
            .cells
            .first()
            .is_some_and(|first| first.is_numeric || (!first.is_empty() && query.is_level(first)))
        {
            header.add_corner();
        }
        header
    };
    let label = query.level_heading.as_deref().unwrap_or("level");
    let labelled = within(sheet.holders(label), number, &(0..index))
        .iter()
        .rev()
        .filter(|&&(_, line)| table.rows[line].has_numbers);
    let labelled =
        labelled.take(SAMPLE).map(|&(_, line)| header(line)).find(|header| header.has(label));
    let (first, width) = (table.outline.first_numbers, table.rows[index].filled().count());
    let topmost = || {
        (first..index).take(SAMPLE).map(header).find(|header| reads_as_levels(header, width, query))
    };
    let Some(found) = labelled.or_else(topmost) else { return Ok(None) };

    // A later line that counts up may be the header of a second table.
    let is_labelled = found.cells.iter().any(|cell| query.names_levels(cell));
    let counting = &table.outline.counting;
    let later = &counting[counting.partition_point(|&line| line <= found.id.1)..];
    for &line in later[..later.partition_point(|&line| line < index)].iter().rev() {
        let row = &table.rows[line];
        let has_ranges = row.numbers().any(|cell| cell.key.parse::<i32>().is_err());
        let own_label = row.parts().first().filter(|cell| cell.is_wordy());
        let is_header_label = own_label.is_none_or(|own| {
            query.names_levels(own)
                || own.key == "class"
                || own.key == found.cells[0].key
                    && found.cells.get(1).is_some_and(|cell| cell.is_numeric)
        });
        if !(is_header_label || has_ranges || row.is_after_gap)
            || (own_label.is_none() && query.reads_matrix())
            || !is_unbroken(row, query)
        {
            continue;
        }
        if is_header_label || (has_ranges && row.is_after_gap) {
            return Ok(Some(header(line)));
        }
        let first_level = row
            .filled()
            .find_map(|cell| query.stretch(cell).ok())
            .map_or(0, |stretch| stretch.from);
        let last_level = found.cells.iter().rev().find_map(|cell| query.stretch(cell).ok());
        let could_start = has_ranges
            || first_level <= 2
            || last_level.is_some_and(|last| last.to == End::At(first_level - 1));
        if could_start && (!is_labelled || (row.is_after_gap && row.width() != found.row().width()))
        {
            let message = "this may be a row, or the levels of the rows below it; start each line of levels with `Level`";
            return Err((row.range.clone(), message.to_owned()));
        }
    }
    Ok(Some(found))
}

/// Whether a row's numbers are levels, each starting where the last ends.
fn is_unbroken(row: &table::Row, query: &Query) -> bool {
    let levels: Result<Vec<_>, _> = row.numbers().map(|cell| query.stretch(cell)).collect();
    let follows = |to: End, from: i32| {
        matches!(to, End::At(to) if (to + 1..=to + 1 + query.axis as i32).contains(&from))
            || to == End::BarePlus
    };
    levels.is_ok_and(|levels| levels.windows(2).all(|pair| follows(pair[0].to, pair[1].from)))
}

/// A line as wide as the row counts even if some levels are spoilt: passing over it would take
/// the next row of attacks for levels.
fn reads_as_levels(header: &Header<'_>, row_width: usize, query: &Query) -> bool {
    let filled = header.cells.iter().filter(|cell| !cell.is_empty());
    let after_labels: Vec<&Cell> =
        filled.skip_while(|cell| !cell.is_numeric && !query.is_level(cell)).collect();
    let levels = after_labels.iter().filter(|cell| query.is_level(cell)).count();
    let numbers = after_labels.iter().filter(|cell| cell.is_numeric).count();
    let is_as_wide = after_labels.len() + 1 >= row_width;
    let is_enough =
        after_labels.len() > 1 || header.cells.iter().any(|cell| query.names_levels(cell));
    is_enough && (levels == after_labels.len() || (is_as_wide && 2 * numbers > after_labels.len()))
}

/// The attacks in the row `id`, and its label. `None` if it turns out not to be the row.
fn read(
    query: &Query,
    header: &Header<'_>,
    id: RowId,
    filters: &[usize],
) -> Result<Option<(Part<Row>, Cell)>, SheetError> {
    let labels = header
        .cells
        .iter()
        .take_while(|cell| !cell.is_numeric && (cell.is_empty() || !query.is_level(cell)))
        .count();
    let place = |row| header.place(row, usize::MAX);
    let (own, label_column) = match &query.line {
        Line::Headed(heading) => {
            let own = place(&header.table.rows[id.1])?;
            match (0..labels).find(|&column| own.under(column).key == *heading) {
                Some(column) if query.scope.keeps(&own, filters) => (Some(own), column),
                _ => return Ok(None),
            }
        }
        Line::Matrix => {
            let has_armor = |&column: &usize| {
                header.sample(0).filter_map(|row| attacks::armor(row.under(column))).count() > 1
            };
            let Some(column) = (0..labels).find(has_armor) else { return Ok(None) };
            (None, column)
        }
    };
    let mut by_armor: Vec<(Written, Placed<'_>)> = Vec::new();
    for row in header.table.rows[header.id.1 + 1..].iter().take(if query.reads_matrix() {
        MOST_PARTS
    } else {
        0
    }) {
        match place(row) {
            Ok(placed) if query.scope.keeps(&placed, filters) => by_armor
                .extend(attacks::armor(placed.under(label_column)).map(|armor| (armor, placed))),
            Err(error) if own.is_none() && row.has_numbers => return Err(error),
            _ => {}
        }
    }
    let mut part = Part::new(header);
    for (column, level) in header
        .cells
        .iter()
        .enumerate()
        .skip(label_column + 1)
        .filter(|(column, _)| !filters.contains(column))
        .take(MOST_PARTS)
    {
        let value = own.as_ref().map(|own| own.under(column));
        let by_armor = by_armor.iter().map(|(armor, row)| (*armor, row.under(column))).collect();
        query.add(&LevelCells { level, value, by_armor }, &mut part);
    }
    let is_named = header.cells.iter().any(|cell| query.names_levels(cell));
    if !is_named && !part.rows.is_sorted_by_key(|row| row.stretch.from) {
        let message = "this was taken for the line of levels, but they do not rise; put `Level` at the start of the right line";
        return Err((part.header, message.to_owned()));
    }
    let label = own.map_or_else(Cell::default, |own| own.under(label_column).clone());
    Ok(Some((part, label)))
}
