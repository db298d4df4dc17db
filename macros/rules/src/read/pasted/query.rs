//! What a progression asks of a pasted table.

use thac0_core::__private::{Axis, Convention};
use thac0_sheets::Cell;

use super::file::File;
use super::scope::{self, Scope};
use crate::read::Key;
use crate::read::model::{Matrix, ProgressionKeys, Section};
use crate::report::{At, Report};

pub struct Query<'f> {
    pub(super) axis: Axis,
    /// Whether the levels run across, and not down.
    pub(super) is_across: bool,
    /// The heading of the attacks. `None` for a whole matrix.
    pub(super) heading: Option<Cell>,
    pub(super) level_heading: Option<Cell>,
    pub(super) first_level: Option<i32>,
    pub(super) values: Option<Convention>,
    pub(super) scope: Scope<'f>,
}

impl<'f> Query<'f> {
    /// `None` if a key is faulty, since reading without it would only find false errors.
    pub fn new(
        keys: &At<ProgressionKeys>,
        axis: Axis,
        file: Option<&'f File>,
        report: &mut Report,
    ) -> Option<Self> {
        let mut given =
            keys.keys().into_iter().filter(|(key, _)| ["column", "row", "matrix"].contains(key));
        let (is_across, heading) = match (given.next(), given.next_back()) {
            (None, _) => return report.fail(keys.place, "a pasted table needs `column = \"heading\"` if its levels run down, `row = \"heading\"` if they run across, or `matrix`"),
            (Some((first, _)), Some((last, place))) => return report.fail(place, format!("`{last}` and `{first}` do not go together; keep the one that says where the attacks are")),
            (Some(("column", _)), _) => (false, Some(scope::cell(keys.column.given()?, report)?)),
            (Some(("row", _)), _) => (true, Some(scope::cell(keys.row.given()?, report)?)),
            // `matrix` says which way the armour classes run, and the levels run the other.
            _ => (keys.matrix.get()? == Matrix::Down, None),
        };
        if keys.values.is_broken() || keys.first_level.is_broken() {
            return None;
        }
        if let (Key::Given(_), Some(place)) = (&keys.matrix, keys.values.place()) {
            let message = "a matrix holds the numbers to roll, in no convention; remove `values`";
            return report.fail(place, message);
        }
        let level_heading = match &keys.level_column {
            Key::Absent => None,
            key => Some(scope::cell(key.given()?, report)?),
        };
        Some(Self {
            axis,
            is_across,
            heading,
            level_heading,
            first_level: keys.first_level.get(),
            values: keys.values.get().map(Convention::from),
            scope: Scope::new(file, &keys.table, &keys.r#where, &keys.skip, report)?,
        })
    }
}
