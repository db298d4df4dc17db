//! Picking one table and its columns out of a sheet, and reading their cells.

mod across;
mod attacks;
mod body;
mod down;
mod header;
mod level_column;
mod parts;
mod records;
mod scope;

use thac0_core::__private::{Axis, Convention};

pub use self::attacks::{Attack, Attacks, suggested_by};
pub use self::records::{Heading, Record, Records, Value, records};
pub use self::scope::Scope;
use super::sheet::Sheet;
use crate::read::model::{Matrix, ProgressionKeys};
use crate::read::{Key, model::ConventionName};
use crate::report::{At, Report};

/// Where a progression's attacks stand.
#[derive(Clone, PartialEq, Eq)]
pub enum Line {
    /// Under or beside this heading, given as its key.
    Headed(String),
    /// Every line that is headed by an armour class.
    Matrix,
}

/// What a progression asks of a pasted table.
pub struct Query {
    axis: Axis,
    /// Whether the levels run across, and not down.
    is_across: bool,
    line: Line,
    /// The heading as the definition has it.
    written: String,
    level_heading: Option<String>,
    first_level: Option<i32>,
    values: Option<Convention>,
    scope: Scope,
}

impl Query {
    /// `None` if a key is faulty, since reading without it would only find false errors.
    pub fn new(keys: &At<ProgressionKeys>, axis: Axis, report: &mut Report) -> Option<Self> {
        let mut given: Vec<_> = [
            ("column", keys.column.place()),
            ("row", keys.row.place()),
            ("matrix", keys.matrix.place()),
        ]
        .into_iter()
        .filter_map(|(key, place)| Some((key, place?)))
        .collect();
        let (is_across, heading) = match (given.pop(), given.first()) {
            (None, _) => return report.fail(keys.place, "a pasted table needs `column = \"heading\"` if its levels run down, `row = \"heading\"` if they run across, or `matrix`"),
            (Some((last, place)), Some((first, _))) => return report.fail(place, format!("`{last}` and `{first}` do not go together; keep the one that says where the attacks are")),
            (Some(("column", _)), _) => (false, Some(keys.column.given()?)),
            (Some(("row", _)), _) => (true, Some(keys.row.given()?)),
            _ => (keys.matrix.get()? == Matrix::Down, None),
        };
        if keys.values.is_broken() || keys.first_level.is_broken() {
            return None;
        }
        if let (Key::Given(_), Some(place)) = (&keys.matrix, keys.values.place()) {
            return report.fail(
                place,
                "a matrix holds the numbers to roll, in no convention; remove `values`",
            );
        }
        let line = heading
            .map_or(Some(Line::Matrix), |heading| scope::key(heading, report).map(Line::Headed))?;
        let level_heading = scope::optional_key(&keys.level_column, report)?;
        let mut scope = Scope::new(&keys.table, &keys.r#where, &keys.skip, report)?;
        let own = if let Line::Headed(heading) = &line { Some(heading) } else { None };
        own.into_iter().chain(&level_heading).for_each(|name| scope.keep_whole(name));
        scope.keep_whole("hit dice");
        Some(Self {
            axis,
            is_across,
            written: heading.map_or("matrix", |heading| heading).to_owned(),
            line,
            level_heading,
            first_level: keys.first_level.get(),
            values: keys.values.get().map(ConventionName::convention),
            scope,
        })
    }

    pub fn run(&self, sheet: &Sheet, report: &mut Report) -> Attacks {
        let read = if self.is_across { across::parts } else { down::parts };
        attacks::joined(read(sheet, self), sheet, self, report)
    }
}
