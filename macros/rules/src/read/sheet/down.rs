//! Tables whose levels run down a column.

use std::ops::Range;

use super::Refusal;
use super::align::Header;
use super::cell::Cell;
use super::grid::Grid;
use super::pairs::{Reading, is_numeric};
use super::query::Query;
use super::split::Line;

pub fn read(grid: &Grid, query: &Query) -> Reading {
    let mut reading = Reading::default();
    let holding = |name: &str| -> Vec<Header<'_>> {
        let headers = grid.lines_near(name).iter().map(|&line| Header::new(grid, line, query));
        headers.filter(|header| header.has(name)).collect()
    };
    let mut headers = holding(&query.heading);
    // Any other header ends a table. A repeated one, as at a page break, then starts the next.
    let level_headers = holding(query.level_heading());
    let mut ends: Vec<usize> =
        headers.iter().chain(&level_headers).map(|header| header.line).collect();
    ends.extend(&grid.table_starts);
    ends.sort_unstable();

    if headers.iter().any(|header| header.has(query.level_heading())) {
        headers.retain(|header| header.has(query.level_heading()));
    } else {
        headers.retain_mut(|header| heads_first_column_of_levels(grid, header, query));
    }
    for (index, header) in headers.iter().enumerate() {
        let next_header = headers.get(index + 1).map_or(grid.lines.len(), |next| next.line);
        match Columns::find(grid, header, query) {
            Ok(columns) => columns.read(header.line + 1..next_header, &ends, &mut reading),
            Err(refusal) => reading.refusals.push(refusal),
        }
    }
    if reading.rows.is_empty() && reading.refusals.is_empty() {
        let heading = headers
            .iter()
            .flat_map(|header| header.cells.iter())
            .find(|cell| cell.text == query.heading);
        reading.refusals.extend(heading.map(|cell| query.no_rows(cell)));
    }
    reading
}

/// Whether a line with the heading but no "Level" is a header, and not a title or a row.
fn heads_first_column_of_levels(grid: &Grid, header: &mut Header<'_>, query: &Query) -> bool {
    let Some(first) = header.cells.first() else { return false };
    if query.is_level(first) && first.text != query.heading {
        return false;
    }
    if grid.dialect.is_aligned() {
        let mut below =
            grid.lines[header.line + 1..].iter().take(4).filter_map(|line| line.words.first());
        let first_level = below.find(|word| query.is_level(word));
        if first_level.is_some_and(|level| {
            level.columns.end < first.columns.start
                && level.columns.start + 4 <= first.columns.start
        }) {
            header.add_corner();
        }
    }
    header.cells.first().is_some_and(|first| first.text != query.heading)
}

struct Columns<'a> {
    grid: &'a Grid,
    header: &'a Header<'a>,
    query: &'a Query,
    level: usize,
    value: usize,
    filters: Vec<usize>,
}

impl<'a> Columns<'a> {
    fn find(grid: &'a Grid, header: &'a Header<'a>, query: &'a Query) -> Result<Self, Refusal> {
        let value = header.column(grid, &query.heading, "column")?;
        let is_named = query.level_heading.is_some() || header.has(query.level_heading());
        let level = if is_named {
            header.column(grid, query.level_heading(), "level_column")?
        } else {
            first_used(grid, header)
        };
        if level == value {
            return Err((header.cells[value].range.clone(), "this column cannot hold both the levels and the attacks; check `column` and `level_column`".to_owned()));
        }
        Ok(Self { grid, header, query, level, value, filters: query.filter_columns(grid, header)? })
    }

    fn read(&self, lines: Range<usize>, ends: &[usize], reading: &mut Reading) {
        let is_header = |&&end: &&usize| {
            !self.grid.lines[end]
                .cells
                .get(self.level)
                .is_some_and(|cell| self.query.is_level(cell))
        };
        let end = within(ends, &lines).iter().find(is_header).map_or(lines.end, |&end| end);
        let lines = lines.start..end;
        let by_filter =
            self.query.filters.iter().map(|(_, text)| within(self.grid.lines_near(text), &lines));
        let Some(matching) = by_filter.min_by_key(|matching| matching.len()) else {
            return self.grid.lines[lines].iter().for_each(|line| self.read_line(line, reading));
        };
        // A line after a match is looked at too, in case it leans on a merged cell.
        let mut nearby: Vec<usize> =
            matching.iter().flat_map(|&line| [line, line + 1]).filter(|&line| line < end).collect();
        nearby.dedup();
        for line in nearby {
            self.read_line(&self.grid.lines[line], reading);
        }
    }

    fn read_line(&self, line: &Line, reading: &mut Reading) {
        let needed =
            self.filters.iter().fold(self.level.max(self.value), |most, &column| most.max(column));
        let placed = match self.header.place(self.grid, line, needed, self.query) {
            Ok(placed) => placed,
            Err(_) if self.is_prose(line) => return,
            Err(refusal) => return reading.refusals.push(refusal),
        };
        let (level, value) = (placed.under(self.level), placed.under(self.value));
        if self.query.keeps(&placed, &self.filters) {
            reading.add(self.grid, self.query, level, value, placed.is_regular);
        } else if self.query.is_level(level)
            && self.filters.iter().any(|&column| placed.under(column).is_empty())
        {
            let message = "`where` cannot tell whose line this is; fill in its blank cell";
            reading.refusals.push((line.range.clone(), message.to_owned()));
        }
    }

    /// Whether a line that does not fit the header can be passed over.
    fn is_prose(&self, line: &Line) -> bool {
        let is_skipped =
            line.cells.get(self.level).is_some_and(|cell| self.query.skip.contains(&cell.text));
        let level_word = line.words.get(..=self.level).unwrap_or_default();
        is_skipped || !(line.swallows_rows || line.cells.iter().chain(level_word).any(is_numeric))
    }
}

/// The first column, passing over those that a spreadsheet left empty as a margin.
fn first_used(grid: &Grid, header: &Header<'_>) -> usize {
    let first_filled = |cells: &[Cell]| cells.iter().position(|cell| !cell.is_empty());
    let below =
        grid.lines[header.line + 1..].iter().take(8).filter_map(|line| first_filled(&line.cells));
    below.chain(first_filled(&header.cells)).min().unwrap_or(0)
}

fn within<'a>(sorted: &'a [usize], range: &Range<usize>) -> &'a [usize] {
    &sorted[sorted.partition_point(|&line| line < range.start)
        ..sorted.partition_point(|&line| line < range.end)]
}
