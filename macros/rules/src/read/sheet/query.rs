//! What a definition asks of a pasted table.

use std::collections::HashSet;

use thac0_core::__private::Convention;

use super::Refusal;
use super::align::{Header, Placed};
use super::cell::{Cell, clean};
use super::grid::Grid;
use super::pairs::stretch;
use super::split::Line;
use crate::read::Key;
use crate::read::model::{Attacks, ConventionName};
use crate::report::{At, Report, quoted};
use thac0_core::__private::Axis;

/// Which way the levels run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Across,
}

/// Every name but `written` is [cleaned](clean), as cells are.
pub struct Query {
    pub axis: Axis,
    pub direction: Direction,
    pub heading: String,
    /// The heading as the definition has it.
    pub written: String,
    pub level_heading: Option<String>,
    /// Headings, and what the cell under each must say.
    pub filters: Vec<(String, String)>,
    pub skip: HashSet<String>,
    pub values: Option<Convention>,
}

impl Query {
    /// `None` if a key is faulty, since reading without it would only find false faults.
    pub fn new(table: &At<Attacks>, axis: Axis, report: &mut Report) -> Option<Self> {
        let (direction, heading) = match (&table.column, table.row.place()) {
            (Key::Absent, None) => {
                return report.fail(table.place, "a pasted table needs `column = \"heading\"` if its levels run down, or `row = \"heading\"` if they run across");
            }
            (Key::Absent, Some(_)) => (Direction::Across, table.row.given()?),
            (column, None) => (Direction::Down, column.given()?),
            (_, Some(row)) => {
                return report.fail(
                    row,
                    "`row` and `column` do not go together; use `column` if the levels run down",
                );
            }
        };
        if table.level_column.is_broken()
            || table.r#where.is_broken()
            || table.skip.is_broken()
            || table.values.is_broken()
        {
            return None;
        }
        let mut name = |text: &At<String>| match clean(text) {
            name if name.is_empty() => {
                report.fail(text.place, "this is blank; give the text of a cell")
            }
            name => Some(name),
        };
        let filters = table.r#where.given().into_iter().flat_map(|filters| &filters.0);
        let skip = table.skip.given().into_iter().flat_map(|skip| skip.iter());
        Some(Self {
            axis,
            direction,
            heading: name(heading)?,
            written: heading.value.clone(),
            level_heading: table
                .level_column
                .given()
                .map_or(Some(None), |text| name(text).map(Some))?,
            filters: filters
                .map(|(heading, text)| Some((name(heading)?, name(text.given()?)?)))
                .collect::<Option<_>>()?,
            skip: skip.map(|text| text.given().map(|text| clean(text))).collect::<Option<_>>()?,
            values: table.values.get().map(ConventionName::convention),
        })
    }

    pub fn level_heading(&self) -> &str {
        self.level_heading.as_deref().unwrap_or("level")
    }

    /// Every whole cell that the query looks for by name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let filters =
            self.filters.iter().flat_map(|(heading, text)| [heading.as_str(), text.as_str()]);
        [self.heading.as_str(), self.level_heading()].into_iter().chain(filters)
    }

    pub fn is_level(&self, cell: &Cell) -> bool {
        stretch(cell, self.axis).is_ok() || self.skip.contains(&cell.text)
    }

    pub fn filter_columns(&self, grid: &Grid, header: &Header<'_>) -> Result<Vec<usize>, Refusal> {
        self.filters.iter().map(|(heading, _)| header.column(grid, heading, "where")).collect()
    }

    pub fn keeps(&self, line: &Placed<'_>, filter_columns: &[usize]) -> bool {
        self.filters
            .iter()
            .zip(filter_columns)
            .all(|((_, text), &column)| line.under(column).text == *text)
    }

    /// Says that no dialect has the heading, and lists those of the dialect that fits best.
    pub fn not_found<'a>(&self, grids: impl Iterator<Item = &'a Grid>) -> Refusal {
        let heading = quoted(&self.written);
        let is_row = |line: &Line| {
            line.filled().count() > 1 && line.filled().any(|cell| self.is_level(cell))
        };
        // `max_by_key` takes the last of equals, and the earlier dialect is the likelier.
        let grids: Vec<&Grid> = grids.collect();
        let best = grids
            .into_iter()
            .rev()
            .max_by_key(|grid| grid.lines.iter().filter(|line| is_row(line)).count());
        let Some(grid) =
            best.filter(|grid| grid.lines.iter().any(|line| line.filled().count() > 1))
        else {
            return (
                0..0,
                format!(
                    "found no table here to take {heading} from; save one as CSV, TSV or Markdown"
                ),
            );
        };
        let first_row = grid.lines.iter().position(is_row).unwrap_or(grid.lines.len());
        if self.direction == Direction::Across {
            let labels = grid.lines[first_row..]
                .iter()
                .filter(|line| is_row(line))
                .filter_map(|line| line.cells.first());
            let found = grid.show_all(labels.filter(|cell| !self.is_level(cell)));
            return (0..0, format!("no row is headed {heading}; the rows are {found}"));
        }
        let above = grid.lines[..first_row].iter().filter(|line| !line.is_rule());
        match above.max_by_key(|line| line.filled().count()) {
            Some(header) => {
                let found = grid.show_all(&header.cells);
                (
                    header.range.clone(),
                    format!("no column is headed {heading}; the columns are {found}"),
                )
            }
            None => {
                (0..0, format!("no column is headed {heading}; add a header above the first row"))
            }
        }
    }

    /// Says that the heading at `cell` has nothing to read.
    pub fn no_rows(&self, cell: &Cell) -> Refusal {
        let heading = quoted(&self.written);
        let message = match self.filters.first() {
            Some((column, text)) => format!(
                "no line of {heading} is left by `where`; check that a line has {} under {}",
                quoted(text),
                quoted(column)
            ),
            None => {
                format!("{heading} has no levels and values; check that the whole table was pasted")
            }
        };
        (cell.range.clone(), message)
    }
}
