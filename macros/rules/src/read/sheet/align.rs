//! Which cell of a line stands under which heading.

use std::borrow::Cow;

use super::Refusal;
use super::cell::Cell;
use super::grid::Grid;
use super::query::Query;
use super::split::{Dialect, Line};

pub struct Header<'a> {
    pub line: usize,
    pub cells: Cow<'a, [Cell]>,
}

/// A line's cells, each with the index of its heading, in order.
pub struct Placed<'a> {
    cells: Vec<(usize, Cow<'a, Cell>)>,
    /// Stands in for a cell that the line lacks.
    blank: Cell,
    /// Whether the line has just as many separated cells as the header.
    pub is_regular: bool,
}

impl Placed<'_> {
    pub fn under(&self, column: usize) -> &Cell {
        let found = self.cells.binary_search_by_key(&column, |&(column, _)| column);
        found.map_or(&self.blank, |index| &self.cells[index].1)
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().map(|(column, cell)| (*column, cell.as_ref()))
    }
}

impl<'a> Header<'a> {
    pub fn new(grid: &'a Grid, line: usize, query: &Query) -> Self {
        let cells = match grid.dialect {
            Dialect::Words => Cow::Owned(keeping_names_whole(&grid.lines[line].words, query)),
            _ => Cow::Borrowed(grid.lines[line].cells.as_slice()),
        };
        Self { line, cells }
    }

    /// Gives a heading to the first column, which engine tables leave without one.
    pub fn add_corner(&mut self) {
        let first = self.cells.first().cloned().unwrap_or_default();
        let corner = Cell {
            text: String::new(),
            columns: 0..first.columns.start.saturating_sub(1),
            range: first.range,
        };
        self.cells.to_mut().insert(0, corner);
    }

    pub fn has(&self, heading: &str) -> bool {
        self.cells.iter().any(|cell| cell.text == heading)
    }

    /// The one column with this heading. `key` is the key that asked for it.
    pub fn column(&self, grid: &Grid, heading: &str, key: &str) -> Result<usize, Refusal> {
        let mut columns = self.cells.iter().enumerate().filter(|(_, cell)| cell.text == heading);
        match (columns.next(), columns.next()) {
            (Some((column, _)), None) => Ok(column),
            (Some(_), Some((_, second))) => Err((
                second.range.clone(),
                format!("two columns are headed {}; rename or remove one", grid.show(second)),
            )),
            (None, _) => {
                let found = grid.show_all(self.cells.iter());
                Err((
                    grid.lines[self.line].range.clone(),
                    format!(
                        "no column is headed `{heading}`, as `{key}` asks; the columns are {found}"
                    ),
                ))
            }
        }
    }

    /// `needed` is the last column that will be read.
    pub fn place<'g>(
        &self,
        grid: &'g Grid,
        line: &'g Line,
        needed: usize,
        query: &Query,
    ) -> Result<Placed<'g>, Refusal> {
        let in_order = |cells: &'g [Cell]| cells.iter().map(Cow::Borrowed).enumerate().collect();
        let is_regular = line.cells.len() == self.cells.len();
        let refuse = |cause: &str| Err((line.range.clone(), cause.to_owned()));
        let cells = if line.swallows_rows {
            return refuse(
                "a quote opens on this line and runs on over the next rows; close or remove it",
            );
        } else if is_regular {
            in_order(&line.cells)
        } else if !grid.dialect.is_aligned() {
            if self.is_shifted(grid, line, needed) {
                return refuse(
                    "this line's cells do not match the header's; put quotes round a cell that holds the separator, such as \"2,000\", and give every column a heading",
                );
            }
            in_order(&line.cells)
        } else if let Some(cells) =
            self.by_position(&line.cells).or_else(|| self.by_left_edges(&line.words))
        {
            cells
        } else {
            let words = keeping_names_whole(&line.words, query);
            if words.len() != self.cells.len() {
                return refuse(
                    "this line does not line up with the header; put each cell under its heading, two spaces from the next",
                );
            }
            words.into_iter().map(Cow::Owned).enumerate().collect()
        };
        let blank = Cell { range: line.range.clone(), ..Cell::default() };
        Ok(Placed { cells, blank, is_regular: is_regular && !grid.dialect.is_aligned() })
    }

    /// Whether a line of another width than the header may have its cells in the wrong columns.
    fn is_shifted(&self, grid: &Grid, line: &Line, needed: usize) -> bool {
        if let Some(extra) = line.cells.get(self.cells.len()..) {
            let is_thousands = |cell: &Cell| {
                cell.text.len() == 3 && cell.text.bytes().all(|byte| byte.is_ascii_digit())
            };
            let may_be_split = grid.dialect == Dialect::Separated(b',')
                && line.cells.iter().take(needed + 1).any(is_thousands);
            return may_be_split || extra.iter().any(|cell| !cell.is_empty());
        }
        let is_padded =
            self.cells.iter().take(needed.min(line.cells.len())).skip(1).any(Cell::is_empty);
        grid.dialect == Dialect::Separated(b'\t') && is_padded
    }

    /// `None` unless each cell sits squarely under a heading of its own.
    fn by_position<'g>(&self, cells: &'g [Cell]) -> Option<Vec<(usize, Cow<'g, Cell>)>> {
        let mut placed: Vec<(usize, Cow<'g, Cell>)> = Vec::new();
        for cell in cells {
            let own = &cell.columns;
            let column = self.cells.partition_point(|heading| heading.columns.end <= own.start);
            let above = &self.cells.get(column)?.columns;
            let is_nested = (above.start <= own.start && own.end <= above.end)
                || (own.start <= above.start && above.end <= own.end);
            let reaches_next =
                self.cells.get(column + 1).is_some_and(|next| next.columns.start < own.end);
            if !is_nested || reaches_next || placed.last().is_some_and(|&(last, _)| last == column)
            {
                return None;
            }
            placed.push((column, Cow::Borrowed(cell)));
        }
        Some(placed)
    }

    /// For cells so wide that one space parts them: `None` unless each starts where a heading does.
    fn by_left_edges<'g>(&self, words: &'g [Cell]) -> Option<Vec<(usize, Cow<'g, Cell>)>> {
        let mut placed: Vec<(usize, Cow<'g, Cell>)> = Vec::new();
        for word in words {
            let column = self
                .cells
                .partition_point(|heading| heading.columns.start < word.columns.end)
                .checked_sub(1)?;
            match placed.last_mut() {
                Some((last, cell))
                    if *last == column && cell.columns.end + 1 == word.columns.start =>
                {
                    cell.to_mut().absorb(word);
                }
                _ if self.cells[column].columns.start == word.columns.start => {
                    placed.push((column, Cow::Borrowed(word)));
                }
                _ => return None,
            }
        }
        Some(placed)
    }
}

/// Joins the words of each name that the query looks for, such as `Attack Bonus`.
pub fn keeping_names_whole(mut words: &[Cell], query: &Query) -> Vec<Cell> {
    let mut cells = Vec::new();
    while let [first, rest @ ..] = words {
        let starts_here = |name: &&str| {
            name.split(' ')
                .eq(words.iter().take(name.split(' ').count()).map(|word| word.text.as_str()))
        };
        let more_words = query
            .names()
            .filter(starts_here)
            .map(|name| name.matches(' ').count())
            .max()
            .unwrap_or(0);
        let mut cell = first.clone();
        rest[..more_words].iter().for_each(|word| cell.absorb(word));
        cells.push(cell);
        words = &rest[more_words..];
    }
    cells
}
