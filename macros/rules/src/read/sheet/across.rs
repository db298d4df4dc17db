//! Tables whose levels run across a line.

use super::Refusal;
use super::align::{Header, keeping_names_whole};
use super::grid::Grid;
use super::pairs::{Reading, is_numeric};
use super::query::Query;
use super::split::Line;

pub fn read(grid: &Grid, query: &Query) -> Reading {
    let mut reading = Reading::default();
    let rows: Vec<usize> = grid
        .lines_near(&query.heading)
        .iter()
        .copied()
        .filter(|&line| is_headed(&grid.lines[line], query))
        .collect();
    let Some(&first_row) = rows.first() else { return reading };
    let headers = level_lines(grid, query, &rows);
    let Some(first_header) = headers.first() else {
        let message = "found no line of levels above this row; add one, or use `column` if the levels run down";
        reading.refusals.push((grid.lines[first_row].range.clone(), message.to_owned()));
        return reading;
    };
    for (index, header) in headers.iter().enumerate() {
        let end = headers.get(index + 1).map_or(usize::MAX, |next| next.line);
        let own_rows = &rows[rows.partition_point(|&row| row <= header.line)
            ..rows.partition_point(|&row| row < end)];
        if let Err(refusal) = read_table(grid, query, header, own_rows, &mut reading) {
            reading.refusals.push(refusal);
        }
    }
    if reading.rows.is_empty() && reading.refusals.is_empty() && !query.filters.is_empty() {
        reading.refusals.extend(first_header.cells.first().map(|cell| query.no_rows(cell)));
    }
    reading
}

fn is_headed(line: &Line, query: &Query) -> bool {
    let words = keeping_names_whole(&line.words, query);
    let cells = || line.cells.iter().chain(&words);
    cells().any(|cell| cell.text == query.heading)
        && cells().any(|cell| cell.text != query.heading && is_numeric(cell))
}

/// Every line of levels that is labelled as one, or else the topmost that reads as one.
fn level_lines<'a>(grid: &'a Grid, query: &Query, rows: &[usize]) -> Vec<Header<'a>> {
    let last_row = rows.last().copied().unwrap_or(0);
    let header = |line: usize| Header::new(grid, line, query);
    let labelled = grid
        .lines_near(query.level_heading())
        .iter()
        .take_while(|&&line| line < last_row)
        .map(|&line| header(line));
    let labelled: Vec<Header<'_>> = labelled
        .filter(|header| header.has(query.level_heading()) && header.cells.iter().any(is_numeric))
        .collect();
    if !labelled.is_empty() {
        return labelled;
    }
    let row_width = grid.lines[last_row].filled().count();
    let topmost =
        (0..last_row).map(header).find(|header| reads_as_levels(header, row_width, query));
    let with_corner = topmost.map(|mut header| {
        if header.cells.first().is_some_and(|first| is_numeric(first) || query.is_level(first)) {
            header.add_corner();
        }
        header
    });
    with_corner.into_iter().collect()
}

/// A line as wide as the row counts even if some levels are spoilt: passing over it would take
/// the next row of attacks for levels.
fn reads_as_levels(header: &Header<'_>, row_width: usize, query: &Query) -> bool {
    let filled = header.cells.iter().filter(|cell| !cell.is_empty());
    let after_labels: Vec<_> =
        filled.skip_while(|cell| !is_numeric(cell) && !query.is_level(cell)).collect();
    let levels = after_labels.iter().filter(|cell| query.is_level(cell)).count();
    let numbers = after_labels.iter().filter(|cell| is_numeric(cell)).count();
    let is_as_wide = after_labels.len() + 1 >= row_width;
    after_labels.len() > 1
        && (levels == after_labels.len() || (is_as_wide && 2 * numbers > after_labels.len()))
}

fn read_table(
    grid: &Grid,
    query: &Query,
    header: &Header<'_>,
    rows: &[usize],
    reading: &mut Reading,
) -> Result<(), Refusal> {
    let filters = if rows.is_empty() { Vec::new() } else { query.filter_columns(grid, header)? };
    let labels = header.cells.iter().take_while(|cell| !query.is_level(cell)).count();
    let mut is_read = false;
    for line in rows.iter().map(|&row| &grid.lines[row]) {
        let placed = header.place(grid, line, header.cells.len(), query)?;
        let label = placed
            .cells()
            .take_while(|&(column, _)| column < labels)
            .find(|(_, cell)| cell.text == query.heading);
        let Some((label_column, label)) = label.filter(|_| query.keeps(&placed, &filters)) else {
            continue;
        };
        if std::mem::replace(&mut is_read, true) {
            return Err((
                label.range.clone(),
                format!(
                    "two rows are headed {}; rename one, or pick one with `where`",
                    grid.show(label)
                ),
            ));
        }
        let before = reading.rows.len();
        for (column, level) in header.cells.iter().enumerate().skip(label_column + 1) {
            if !filters.contains(&column) {
                reading.add(grid, query, level, placed.under(column), placed.is_regular);
            }
        }
        let rises = reading.rows[before..].is_sorted_by_key(|row| row.stretch.from);
        if !rises && !header.has(query.level_heading()) {
            let message = "this was taken for the line of levels, but they do not rise; put `Level` at the start of the right line";
            return Err((grid.lines[header.line].range.clone(), message.to_owned()));
        }
    }
    Ok(())
}
