//! The keys `table`, `where` and `skip`, and the parts of a file that a query finds under them.

use std::collections::{BTreeSet, HashSet};

use thac0_sheets::{Account, Cell, HeaderShape, Line, MOST_ROWS, Part, RowKeys, Search, Wanted};

use super::file::File;
use super::{SpannedError, shown, shown_all};
use crate::read::{Entries, Key};
use crate::report::{At, Audience, Report, listed};

const MOST_PARTS: usize = 1000;

pub struct Scope<'f> {
    pub(super) file: &'f File,
    pub(super) title: Option<Cell>,
    /// Headings, and what the cell under each must say.
    pub(super) filters: Vec<(Cell, Cell)>,
    /// The [keys](thac0_sheets::key) of the lines to drop.
    pub(super) skip: HashSet<String>,
    pub(super) audience: Audience,
}

/// The text of a key that names a cell.
pub(super) fn cell(text: &At<String>, report: &mut Report) -> Option<Cell> {
    let cell = Some(Cell::new(text.trim())).filter(|cell| !cell.key().is_empty());
    cell.or_else(|| report.fail(text.place, "this is blank; give the text of a cell"))
}

impl<'f> Scope<'f> {
    /// The keys are checked even if the file could not be opened.
    pub fn new(
        file: Option<&'f File>,
        table: &Key<String>,
        r#where: &Key<Entries<String>>,
        skip: &Key<Vec<Key<String>>>,
        report: &mut Report,
    ) -> Option<Self> {
        let filters = r#where.given().into_iter().flat_map(|filters| &filters.0);
        let filters = filters
            .map(|(heading, text)| Some((cell(heading, report)?, cell(text.given()?, report)?)));
        let names = skip.given().into_iter().flat_map(|skip| skip.iter());
        Some(Self {
            filters: filters.collect::<Option<_>>()?,
            title: if table.is_present() { Some(cell(table.given()?, report)?) } else { None },
            skip: names.map(|it| Some(thac0_sheets::key(it.given()?))).collect::<Option<_>>()?,
            audience: report.audience,
            file: file.filter(|_| !r#where.is_broken() && !skip.is_broken())?,
        })
    }

    /// Drops a title or a filter that the file lacks, since a mod's may hold only the one table.
    pub(super) fn keep_what_fits(&mut self, key: &Cell) {
        let has = |headings: Vec<Cell>, title: Option<&Cell>| {
            let parts =
                self.file.sheet.find(&[Search::new(headings, HeaderShape::NamedKey)], title);
            parts.iter().any(|part| part.is_kept)
        };
        self.filters.retain(|(heading, _)| has(vec![key.clone(), heading.clone()], None));
        self.title.take_if(|title| !has(vec![key.clone()], Some(title)));
    }

    /// A search for `headings`, and then for those of `where`.
    pub(super) fn search<'a>(&self, mut headings: Vec<Cell>, shape: HeaderShape<'a>) -> Search<'a> {
        headings.extend(self.filters.iter().map(|(heading, _)| heading.clone()));
        Search::new(headings, shape)
    }

    pub(super) fn find(&self, searches: &[Search<'_>]) -> Result<Vec<Part<'f>>, SpannedError> {
        let parts = self.file.sheet.find(searches, self.title.as_ref());
        let header = parts.first().ok_or_else(|| self.no_header(&searches[searches.len() - 1]))?;
        let message = match &self.title {
            Some(title) if !header.is_kept => format!(
                "no table under {} has the headings that are asked for; correct them, or `table`, since those that have them are under {}",
                shown(title),
                shown_all(parts.iter().filter_map(|part| part.titles().next_back()))
            ),
            _ if parts.len() > MOST_PARTS => {
                format!(
                    "this header is repeated past the limit of {MOST_PARTS} times; take some out"
                )
            }
            _ => return Ok(parts),
        };
        Err((header.header.line.bytes(), message))
    }

    /// Says what the likeliest header lacks.
    fn no_header(&self, search: &Search<'_>) -> SpannedError {
        let lacked_by = |line: &Line| -> Vec<&Cell> {
            let has =
                |heading: &Cell| line.cells.iter().any(|it| it.letters() == heading.letters());
            search.required().filter(|heading| !has(heading)).collect()
        };
        let sheet = &self.file.sheet;
        let likeliest = sheet.blocks.iter().flat_map(|it| sheet.grids(it)).filter_map(|grid| {
            let lines = grid.lines.iter().filter(|line| !line.is_lone());
            lines.min_by_key(|line| lacked_by(line).len()).cloned()
        });
        let message = match (likeliest.min_by_key(|line| lacked_by(line).len()), search.shape) {
            (Some(line), _) if !lacked_by(&line).is_empty() => {
                let (lacked, columns) = (listed(lacked_by(&line).into_iter().map(Cell::text), "or"), shown_all(&line.cells));
                return (line.bytes(), format!("no column is headed {lacked}; the columns are {columns}"));
            }
            (_, HeaderShape::Levels(Some(row))) => format!("no row is headed {} under a line of levels; correct `row`, or use `column` if the levels run down", shown(row)),
            (_, HeaderShape::Levels(None) | HeaderShape::ArmorClasses(_)) => "no line has a label and then such numbers; start the header with one such as `Level`, and check whether `matrix` is \"across\" or \"down\"".to_owned(),
            _ => format!("found no header with {}; save the table as CSV, Markdown or HTML, with a heading over its first column", shown_all(search.required())),
        };
        (0..0, message)
    }

    /// The column of each filter, and the key that it must have.
    pub(super) fn filters_in(&self, part: &Part<'_>) -> Vec<(usize, &str)> {
        let columns = part.header.columns.iter().rev().map(|columns| columns[0]);
        columns.zip(self.filters.iter().rev().map(|(_, value)| value.key())).collect()
    }

    /// The first column that is not a margin, and that `where` does not name.
    pub(super) fn first_column(&self, part: &Part<'_>) -> usize {
        let (filters, rows) = (self.filters_in(part), part.lines().filter(|it| !it.is_lone()));
        let first_of = |line: &Line| {
            let mut columns = line.cells.iter().map(Cell::column);
            columns.find(|column| filters.iter().all(|(filtered, _)| filtered != column))
        };
        rows.filter_map(|row| first_of(&row)).chain(first_of(&part.header.line)).min().unwrap_or(0)
    }

    /// An account of each part. `columns` gives the column of its keys, and those of its values.
    pub(super) fn account<'p>(
        &self,
        parts: &'p [Part<'_>],
        keys: RowKeys<'_>,
        columns: &dyn Fn(&Part<'_>) -> (usize, BTreeSet<usize>),
    ) -> Result<Vec<Account<'p>>, SpannedError> {
        let (skip, has_lines) = (&self.skip, self.file.has_lines);
        let accounts = self.file.sheet.account(parts, &|part| {
            let ((key_column, value_columns), filters) = (columns(part), self.filters_in(part));
            Wanted { keys, key_column, value_columns, filters, skip, has_lines }
        });
        for (part, account) in parts.iter().zip(&accounts).filter(|(part, _)| part.is_kept) {
            if let Some((twin, row)) = differing_twin(part, account) {
                let (name, line) = (shown(&twin), self.file.source.line_number(row.bytes().start));
                let message = format!(
                    "two columns are headed {name}, and they differ on line {line}, in the row of {}; mend that row, or rename one",
                    shown(&row.cells[0])
                );
                return Err((twin.bytes(), message));
            } else if account.rows.len().max(account.possible_rows.len()) > MOST_ROWS {
                return Err(too_many_rows(part));
            }
        }
        Ok(accounts)
    }
}

pub(super) fn too_many_rows(part: &Part<'_>) -> SpannedError {
    let message = format!("this table goes past the limit of {MOST_ROWS} rows; split it");
    (part.header.line.bytes(), message)
}

/// A wanted heading that stands over two columns, and a row that differs under them.
fn differing_twin<'a>(part: &Part<'_>, account: &'a Account<'_>) -> Option<(Cell, &'a Line)> {
    part.header.columns.iter().filter(|columns| columns.len() > 1).find_map(|columns| {
        let twins: HashSet<usize> = columns.iter().copied().collect();
        let row = account.rows.iter().find(|row| {
            let filled = row.cells.iter().filter(|cell| twins.contains(&cell.column()));
            let texts: Vec<&str> = filled.map(Cell::text).collect();
            texts.iter().any(|text| *text != texts[0] || texts.len() < twins.len())
        })?;
        let mut lines = part.grid.lines[part.header.lines.clone()].iter();
        Some((lines.find_map(|line| line.filled(columns[1])).cloned().unwrap_or_default(), &**row))
    })
}
