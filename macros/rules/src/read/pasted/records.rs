//! The rows of any table, by a column of keys and the columns that are wanted.

use std::collections::HashSet;

use thac0_core::__private::{Axis, TextError};
use thac0_sheets::{
    Account, Cell, HeaderShape, Layout, Line, Objection, Part, RefusedLine, RowKeys, Search,
};

use super::join::{KeyedRow, PartRows};
use super::remedies::Extent;
use super::scope::Scope;
use super::{SpannedError, as_integer, shown};
use crate::read::axis::{explain_cell, points};
use crate::report::{At, Audience, Report};

/// Limits the total text of the cells, since many fields may read one long cell.
const MOST_BYTES: usize = 16 << 20;

/// The key of a row, and then a cell for each wanted column.
pub type Record = Vec<At<CellValue>>;

/// What a cell says.
pub struct CellValue {
    /// As a reader of the page sees it.
    pub text: String,
    /// Normalised for parsing, by [`thac0_sheets::key`].
    pub key: String,
    pub line: usize,
    pub has_decimal_commas: bool,
}

/// What tells the rows apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyKind {
    Score,
    Name,
    /// A name, and a score in the first of the wanted columns.
    NameAndScore,
}

#[derive(Default)]
pub struct Records {
    pub rows: Vec<Record>,
    /// Lines that were passed over, each with the error that it is if every field can read it.
    pub possible_rows: Vec<(Record, At<String>)>,
    /// Whether no line was refused. If one was, gaps are not reported.
    pub is_whole: bool,
}

struct RecordReader<'a> {
    scope: &'a Scope<'a>,
    kind: KeyKind,
    column_count: usize,
    bytes_read: usize,
    report: &'a mut Report,
}

/// `headings` are that of the keys, and then those of the wanted columns, each with whether the
/// file may lack it.
pub fn records(
    mut scope: Scope<'_>,
    kind: KeyKind,
    headings: &[(&str, bool)],
    report: &mut Report,
) -> Option<Records> {
    let optional = (0..headings.len()).filter(|&index| headings[index].1).collect();
    let cell = |(heading, _): &(&str, bool)| Cell::new(heading.replace('_', " ").trim());
    let headings: Vec<Cell> = headings.iter().map(cell).collect();
    if scope.audience == Audience::TableEditor {
        scope.keep_what_fits(&headings[0]);
    }
    let column_count = headings.len();
    let mut reader = RecordReader { scope: &scope, kind, column_count, bytes_read: 0, report };
    let search = Search { optional, ..scope.search(headings, HeaderShape::NamedKey) };
    reader.read(search).map_err(|error| scope.file.report([error], report)).ok()
}

impl RecordReader<'_> {
    fn read(&mut self, search: Search<'_>) -> Result<Records, SpannedError> {
        let (scope, count) = (self.scope, self.column_count);
        let parts = scope.find(&[search])?;
        let has_names = matches!(self.kind, KeyKind::Name | KeyKind::NameAndScore);
        let keys = if has_names { RowKeys::Names } else { RowKeys::Scores(&is_score) };
        let accounts = scope.account(&parts, keys, &|part| {
            let columns = &part.header.columns;
            (columns[0][0], columns[1..count].iter().map(|columns| columns[0]).collect())
        })?;
        let (mut records, mut read, mut seen) = (Records::default(), Vec::new(), HashSet::new());
        for (part, account) in parts.iter().zip(accounts) {
            let mut rows = Vec::new();
            for line in &account.rows {
                let record = self.record(part, line)?;
                // A dagger may be listed among both the melee and the thrown weapons.
                if !has_names || !part.is_kept || seen.insert(contents(&record)) {
                    rows.push(self.keyed(record, line.bytes().end));
                }
            }
            if part.is_kept {
                let possible_rows = self.possible_rows(part, &account, parts[0].start())?;
                records.possible_rows.extend(possible_rows);
            }
            read.push(PartRows { part, rows, faults: account.faults });
        }
        let (rows, error) = scope.join(read, &score_error)?;
        records.is_whole = error.is_none();
        scope.file.report(error, self.report);
        Ok(Records { rows, ..records })
    }

    /// Those above the first fault. All lone names read alike, so they make one error.
    fn possible_rows(
        &mut self,
        part: &Part<'_>,
        Account { rows, faults, possible_rows }: &Account<'_>,
        start: usize,
    ) -> Result<Vec<(Record, At<String>)>, SpannedError> {
        let extent = Extent { start, row_ends: rows.iter().map(|row| row.bytes().end).collect() };
        let stop = faults.first().map_or(usize::MAX, |fault| fault.line.bytes().start);
        let above = possible_rows.iter().filter(|fault| fault.line.bytes().start < stop);
        let (mut lone, others): (Vec<&RefusedLine>, Vec<&RefusedLine>) =
            above.partition(|fault| fault.objection == Objection::ROW_OF_BLANKS);
        lone.retain(|_| self.kind != KeyKind::NameAndScore);
        let groups = others.chunks(1).chain([lone.as_slice()]);
        let scope = self.scope;
        let errors =
            groups.filter_map(|it| Some((it.first()?, scope.refusal(it, &extent, &score_error)?)));
        let groups = errors.map(|(fault, (bytes, value))| {
            let place = self.report.place_in(&self.scope.file.source, bytes);
            Ok((self.record(part, &fault.line)?, At { value, place }))
        });
        groups.collect()
    }

    fn record(&mut self, part: &Part<'_>, line: &Line) -> Result<Record, SpannedError> {
        let (source, mut record) = (&self.scope.file.source, Vec::new());
        for cell in part.header.columns[..self.column_count].iter().map(|it| line.cell(it[0])) {
            self.bytes_read += cell.text().len().max(32);
            if self.bytes_read > MOST_BYTES {
                return Err((line.bytes(), "this table's cells come to more than the limit of 16 MiB; keep only the rows and columns that are needed".to_owned()));
            }
            let value = CellValue {
                text: cell.text().to_owned(),
                key: as_integer(cell.key()).into_owned(),
                line: source.line_number(cell.bytes().start),
                has_decimal_commas: part.grid.layout == Layout::Semicolons,
            };
            record.push(At { value, place: self.report.place_in(source, cell.bytes()) });
        }
        Ok(record)
    }

    fn keyed(&self, value: Record, end: usize) -> KeyedRow<Record> {
        let (name, score) = match self.kind {
            KeyKind::NameAndScore => (value[0].key.as_str(), value[1].key.as_str()),
            KeyKind::Name => (value[0].key.as_str(), "0"),
            KeyKind::Score => ("", value[0].key.as_str()),
        };
        let scores = Axis::Scores.read(score).ok().map(points);
        KeyedRow { name: name.to_owned(), scores, end, value }
    }
}

/// Whether a cell is meant as a score. A later check says what is wrong with one such as `3.5`.
fn is_score(cell: &Cell) -> bool {
    let has_word = cell.key().split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    Axis::Scores.read(cell.key()).is_ok() || (cell.is_figure() && !has_word)
}

fn score_error(cell: &Cell) -> String {
    format!("{} {}", shown(cell), explain_cell(Axis::Scores, cell.key(), TextError::Unreadable))
}

/// What a row says. Marks tell `D` from `D*`, and a dash says what an empty cell does.
fn contents(record: &Record) -> Vec<String> {
    let said = |cell: &At<CellValue>| {
        let marks = cell.text.matches(thac0_sheets::is_footnote_mark);
        marks.chain((cell.key != "-").then_some(cell.key.as_str())).collect()
    };
    [record[0].key.clone()].into_iter().chain(record[1..].iter().map(said)).collect()
}
