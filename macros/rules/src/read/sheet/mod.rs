//! Pasted tables, read exactly or refused.
//!
//! A file is split into a [`Grid`] in each [`Dialect`] in turn, until one holds the heading and
//! rows under it. `down` or `across` then pairs each level with its value, and `pairs` reads them.

mod across;
mod align;
mod cell;
mod down;
mod grid;
mod pairs;
mod query;
mod split;

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use thac0_core::__private::Written;

use self::grid::Grid;
use self::pairs::Reading;
use self::query::{Direction, Query};
use self::split::Dialect;
use super::model::Attacks;
use crate::report::Source;
use crate::report::{At, Report};
use thac0_core::__private::{Axis, Stretch};

/// The rows of a progression, whether they were pasted or listed.
pub struct Pasted {
    pub rows: Vec<(At<Stretch>, At<Written>)>,
    /// If some rows were refused, gaps among the others mean nothing.
    pub is_whole: bool,
}

impl Pasted {
    pub fn in_order(&self) -> Vec<(At<Stretch>, At<Written>)> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|(stretch, _)| stretch.from);
        rows
    }
}

/// A part of the file, and what is wrong with it.
type Refusal = (Range<usize>, String);

/// The files read so far. Many classes can share one, and it is split only once.
#[derive(Default)]
pub struct Sheets(Vec<Sheet>);

impl Sheets {
    /// Reads the file that `table` names, if it names one.
    pub fn fill(
        &mut self,
        table: &mut At<Attacks>,
        axis: Axis,
        sources: &mut super::Sources<'_>,
        report: &mut Report,
    ) {
        let Some(path) = table.file.given() else { return };
        let (source, query) = (sources.load(path, report), Query::new(table, axis, report));
        let (Some(source), Some(query)) = (source, query) else { return };
        let index =
            self.0.iter().position(|sheet| Rc::ptr_eq(&sheet.source, &source)).unwrap_or_else(
                || {
                    self.0.push(Sheet::new(source));
                    self.0.len() - 1
                },
            );
        table.value.pasted = Some(self.0[index].read(&query, report));
    }
}

struct Sheet {
    source: Rc<Source>,
    grids: [OnceCell<Option<Grid>>; Dialect::ALL.len()],
}

impl Sheet {
    fn new(source: Rc<Source>) -> Self {
        Self { source, grids: Default::default() }
    }

    fn grids(&self) -> impl Iterator<Item = &Grid> {
        let grids = Dialect::ALL.into_iter().zip(&self.grids);
        grids.filter_map(|(dialect, grid)| {
            grid.get_or_init(|| Grid::new(&self.source, dialect)).as_ref()
        })
    }

    fn read(&self, query: &Query, report: &mut Report) -> Pasted {
        let Reading { rows, mut refusals, .. } = self.best_reading(query);
        if rows.is_empty() && refusals.is_empty() {
            refusals.push(query.not_found(self.grids()));
        }
        let is_whole = refusals.is_empty();
        for (range, message) in refusals {
            let place = report.place_in(&self.source, range);
            report.error(place, message);
        }
        let rows = rows.into_iter().map(|row| {
            let stretch =
                At { value: row.stretch, place: report.place_in(&self.source, row.level_cell) };
            (
                stretch,
                At { value: row.written, place: report.place_in(&self.source, row.value_cell) },
            )
        });
        Pasted { rows: rows.collect(), is_whole }
    }

    fn best_reading(&self, query: &Query) -> Reading {
        let mut fallback = Reading::default();
        for grid in self.grids() {
            let reading = match query.direction {
                Direction::Down => down::read(grid, query),
                Direction::Across => across::read(grid, query),
            };
            // Once the lines fit their header, trying another way to split them would be guessing.
            if !reading.rows.is_empty() || reading.has_regular_refusal {
                return reading;
            }
            if fallback.refusals.is_empty() {
                fallback = reading;
            }
        }
        fallback
    }
}
