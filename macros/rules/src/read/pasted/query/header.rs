//! Which cell of a row stands under which heading.

use std::borrow::Cow;
use std::collections::HashMap;

use super::Scope;
use crate::read::pasted::sheet::{RowId, Sheet, show_all};
use crate::read::pasted::table::{Cell, Layout, Row, SheetError, Table};
use crate::report::quoted;

/// How many rows are enough to judge a header by.
pub const SAMPLE: usize = 8;

pub struct Header<'a> {
    pub id: RowId,
    pub table: &'a Table,
    pub cells: Cow<'a, [Cell]>,
    pub scope: &'a Scope,
}

/// A row's cells, by the index of their heading.
pub struct Placed<'a> {
    pub row: &'a Row,
    /// Only the number of its words fits the header.
    pub is_by_count: bool,
    cells: Cow<'a, [Cell]>,
    /// The heading of each cell, unless they are simply in order.
    columns: Option<Vec<usize>>,
    /// Stands in for a cell that the row lacks.
    missing: Cell,
}

impl Placed<'_> {
    pub fn under(&self, column: usize) -> &Cell {
        let index = self
            .columns
            .as_ref()
            .map_or(Some(column), |columns| columns.binary_search(&column).ok());
        index.and_then(|index| self.cells.get(index)).unwrap_or(&self.missing)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl<'a> Header<'a> {
    /// In aligned text the headings are two spaces apart if `suits` those and the rows fit them.
    pub fn new(
        sheet: &'a Sheet,
        id: RowId,
        scope: &'a Scope,
        suits: &dyn Fn(&Header<'_>) -> bool,
    ) -> Self {
        let table = &sheet.tables[id.0];
        let row = &table.rows[id.1];
        let wide = Self { id, table, cells: Cow::Borrowed(&row.cells), scope };
        if table.layout != Layout::Aligned || row.words.len() == row.cells.len() {
            return wide;
        }
        let close = Self { id, table, cells: Cow::Owned(scope.joined(&row.words)), scope };
        let fits = |header: &Self| header.sample(usize::MAX).any(|placed| placed.filled() > 1);
        let lines_up = |header: &Self| {
            let mut below =
                table.rows[id.1 + 1..].iter().take(SAMPLE).filter(|row| row.has_numbers);
            below.all(|row| header.by_left_edges(row).is_some())
        };
        let is_finer = || {
            wide.sample(0).zip(close.sample(0)).all(|(wide, close)| close.filled() > wide.filled())
        };
        let is_closer = || {
            suits(&close)
                && ((!fits(&wide) && fits(&close))
                    || (lines_up(&close) && (!lines_up(&wide) || is_finer())))
        };
        if wide.cells.len() > 1 && suits(&wide) && !is_closer() { wide } else { close }
    }

    pub fn row(&self) -> &'a Row {
        &self.table.rows[self.id.1]
    }

    /// The first few rows below that have numbers and fit.
    pub fn sample(&self, needed: usize) -> impl Iterator<Item = Placed<'a>> {
        let below =
            self.table.rows[self.id.1 + 1..].iter().take(2 * SAMPLE).filter(|row| row.has_numbers);
        below.take(SAMPLE).filter_map(move |row| self.place(row, needed).ok())
    }

    /// Gives a heading to the first column, which may have been left without one.
    pub fn add_corner(&mut self) {
        let first = self.cells.first().cloned().unwrap_or_default();
        let corner =
            Cell { columns: 0..first.columns.start.saturating_sub(1), ..Cell::blank(first.range) };
        self.cells.to_mut().insert(0, corner);
    }

    /// Fills each blank heading from the other lines of a header that has several.
    pub fn fill_blanks(&mut self) {
        let lines = self.table.outline.first_numbers;
        if self.table.layout == Layout::Aligned || self.id.1 > lines || lines > SAMPLE {
            return;
        }
        for line in self.table.rows[..lines].iter().rev() {
            for (column, cell) in
                line.cells.iter().enumerate().take(self.cells.len()).take(4 * SAMPLE)
            {
                if self.cells[column].is_empty() && !cell.is_empty() && !self.has(&cell.key) {
                    self.cells.to_mut()[column] = cell.clone();
                }
            }
        }
    }

    pub fn has(&self, heading: &str) -> bool {
        self.cells.iter().any(|cell| cell.key == heading)
    }

    /// The one column with this heading. `key` is the key that asked for it.
    pub fn column(&self, heading: &str, key: &str) -> Result<usize, SheetError> {
        self.only(
            self.cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| cell.key == heading)
                .map(|(column, _)| column),
            heading,
            key,
        )
    }

    pub fn only(
        &self,
        mut columns: impl Iterator<Item = usize>,
        heading: &str,
        key: &str,
    ) -> Result<usize, SheetError> {
        match (columns.next(), columns.next().map(|second| &self.cells[second])) {
            (Some(column), None) => Ok(column),
            (Some(_), Some(second)) => Err((
                second.range.clone(),
                format!("two columns are headed {}; rename or remove one", second.shown()),
            )),
            (None, _) => {
                let (heading, found) = (quoted(heading), show_all(self.cells.iter()));
                Err((
                    self.row().range.clone(),
                    format!(
                        "no column is headed {heading}, as {key} asks; the columns are {found}"
                    ),
                ))
            }
        }
    }

    /// The column of each of the scope's filters.
    pub fn filter_columns(&self) -> Result<Vec<usize>, SheetError> {
        let mut columns = HashMap::<&str, Vec<usize>>::new();
        for (column, cell) in
            self.cells.iter().enumerate().filter(|_| !self.scope.filters.is_empty())
        {
            columns.entry(&cell.key).or_default().push(column);
        }
        let find = |heading: &str| {
            self.only(columns.get(heading).into_iter().flatten().copied(), heading, "`where`")
        };
        self.scope.filters.iter().map(|(heading, _)| find(heading)).collect()
    }

    /// `needed` is the last column that will be read.
    pub fn place<'r>(&self, row: &'r Row, needed: usize) -> Result<Placed<'r>, SheetError> {
        let refuse = |cause: &str| (row.range.clone(), cause.to_owned());
        let (cells, columns) = if row.swallows_rows {
            return Err(refuse(OPEN_QUOTE));
        } else if self.table.layout != Layout::Aligned {
            self.check_separated(row, needed)?;
            (Cow::Borrowed(row.cells.as_slice()), None)
        } else if let Some((cells, columns)) = self.by_left_edges(row) {
            (Cow::Owned(cells), Some(columns))
        } else if row.cells.len() == self.cells.len() {
            (Cow::Borrowed(row.cells.as_slice()), None)
        } else if let Some(columns) = self
            .by_position(&row.cells)
            .filter(|_| row.cells.len() > 1 || !row.has_numbers || row.words.len() == 1)
        {
            (Cow::Borrowed(row.cells.as_slice()), Some(columns))
        } else {
            let words =
                Some(self.scope.joined(&row.words)).filter(|words| words.len() == self.cells.len());
            (Cow::Owned(words.ok_or_else(|| refuse(OUT_OF_LINE))?), None)
        };
        let missing =
            Cell { range: row.range.clone(), ..self.table.default.clone().unwrap_or_default() };
        let is_by_count = matches!((&cells, &columns), (Cow::Owned(_), None));
        Ok(Placed { row, is_by_count, cells, columns, missing })
    }

    /// Refuses a row that may have its cells in the wrong columns.
    fn check_separated(&self, row: &Row, needed: usize) -> Result<(), SheetError> {
        let (layout, outline) = (self.table.layout, &self.table.outline);
        let read = &row.cells[..row.cells.len().min(needed.saturating_add(1))];
        let extra = row.cells.get(self.cells.len()..).unwrap_or_default();
        let is_digits =
            |cell: &Cell| !cell.is_empty() && cell.key.bytes().all(|byte| byte.is_ascii_digit());
        let is_split = |pair: &&[Cell]| {
            let is_sure =
                pair[1].key == "000" || (outline.is_ragged && pair[1].key.starts_with('0'));
            pair[1].key.len() == 3
                && is_digits(&pair[1])
                && is_digits(&pair[0])
                && (is_sure || !extra.is_empty())
        };
        if let Some(pair) =
            read.windows(2).find(is_split).filter(|_| layout == Layout::Separated(b','))
        {
            let (left, right) = (&pair[0].key, &pair[1]);
            return Err((
                right.range.clone(),
                format!(
                    "{} may be the end of {left},{}, which its comma split; put quotes round the number, or take the comma out",
                    right.shown(),
                    right.key
                ),
            ));
        }
        let is_short = row.cells.len() < self.cells.len() && !matches!(layout, Layout::TwoDa);
        let is_misplaced = |(cell, &is_wordy): (&Cell, &bool)| is_wordy && cell.is_numeric;
        let is_padded = || {
            layout == Layout::Separated(b'\t')
                && self.cells.iter().take(needed.min(read.len())).skip(1).any(Cell::is_empty)
        };
        let cause = if extra.iter().any(|cell| !cell.is_empty()) || (is_short && is_padded()) {
            "this line's cells do not match the header's; put quotes round a cell that holds the separator, such as \"2,000\", and give every column a heading"
        } else if is_short && read.iter().zip(&outline.is_wordy).any(is_misplaced) {
            "this line is short, and has a number under a column of words; add the empty cells that it lacks"
        } else if row.has_numbers && !row.cells.iter().any(|cell| cell.is_numeric) {
            "this line has numbers, but its cells are not parted as the header's are; use the same separator"
        } else {
            return Ok(());
        };
        Err((row.range.clone(), cause.to_owned()))
    }

    /// `None` unless each cell sits squarely under a heading of its own.
    fn by_position(&self, cells: &[Cell]) -> Option<Vec<usize>> {
        let mut columns = Vec::new();
        for own in cells.iter().map(|cell| &cell.columns) {
            let column = self.cells.partition_point(|heading| heading.columns.end <= own.start);
            let above = &self.cells.get(column)?.columns;
            let is_nested = (above.start <= own.start && own.end <= above.end)
                || (own.start <= above.start && above.end <= own.end);
            let reaches_next =
                self.cells.get(column + 1).is_some_and(|next| next.columns.start < own.end);
            if !is_nested || reaches_next || columns.last() == Some(&column) {
                return None;
            }
            columns.push(column);
        }
        Some(columns)
    }

    /// For cells so wide that one space parts them: `None` unless each starts where a heading does.
    fn by_left_edges(&self, row: &Row) -> Option<(Vec<Cell>, Vec<usize>)> {
        let column = |word: &Cell| {
            self.cells
                .partition_point(|heading| heading.columns.start < word.columns.end)
                .checked_sub(1)
        };
        let is_one_cell = |left: &Cell, right: &Cell| {
            column(left) == column(right)
                && row
                    .cells
                    .binary_search_by_key(&right.range.start, |cell| cell.range.start)
                    .is_err()
        };
        let cells = row.words.chunk_by(is_one_cell).map(|words| {
            let column = column(&words[0])
                .filter(|&column| self.cells[column].columns.start == words[0].columns.start)?;
            // Numbers side by side are a row that was typed without regard to the columns.
            let is_list = words
                .windows(2)
                .any(|pair| pair[0].is_numeric && pair[1].is_numeric && pair[1].key.len() != 3);
            let is_whole_row = row.has_numbers && words.len() > 1 && words.len() == row.words.len();
            (!is_list && !is_whole_row).then(|| (Cell::joined(words), column))
        });
        let (cells, columns): (Vec<Cell>, Vec<usize>) = cells.collect::<Option<_>>()?;
        columns.is_sorted_by(|left, right| left < right).then_some((cells, columns))
    }
}

pub const OPEN_QUOTE: &str =
    "a quote opens on this line and runs on over the next rows; close or remove it";
pub const OUT_OF_LINE: &str = "this line does not line up with the header; put each cell under its heading, two spaces from the next";
