//! Stage 2: a header is a line with the headings that a query names, or two or three lines that have
//! them together.

use std::borrow::Cow;
use std::ops::Range;

use crate::cell::Cell;
use crate::format::spaced::{Ruler, with_corner};
use crate::line::{Grid, Layout, Line, LineKind};

const MOST_LINES: usize = 3;

/// What a query asks of a header.
pub struct Search<'a> {
    /// An empty one, as from `by_name = ""`, stands for the first column that has no heading.
    pub headings: Vec<Cell>,
    /// The indices of the headings that a header may lack.
    pub optional: Vec<usize>,
    pub shape: HeaderShape<'a>,
}

#[derive(Clone, Copy)]
pub enum HeaderShape<'a> {
    /// One of the headings is that of the keys.
    NamedKey,
    /// The keys are in the first column, whatever heads it.
    FirstColumn,
    /// A label, and then at least two cells that this function takes for armour classes.
    ArmorClasses(&'a dyn Fn(&Cell) -> bool),
    /// A label and then figures, over any row of this name.
    Levels(Option<&'a Cell>),
}

pub struct Header {
    /// The indices of its lines in the grid.
    pub lines: Range<usize>,
    /// The widest of them.
    pub line: Line,
    /// For each heading of the search, the columns that have it. There is at least one, which
    /// lies past the last cell for an optional heading that is not there.
    pub columns: Vec<Vec<usize>>,
}

impl Header {
    /// Its first cell, unless that is a figure.
    fn label(&self) -> &str {
        Some(&self.line.cells[0]).filter(|cell| !cell.is_figure()).map_or("", Cell::letters)
    }

    pub fn names_levels(&self) -> bool {
        matches!(self.label(), "level" | "levels" | "class")
    }
}

impl<'a> Search<'a> {
    pub fn new(headings: Vec<Cell>, shape: HeaderShape<'a>) -> Self {
        Self { headings, optional: Vec::new(), shape }
    }

    pub fn required(&self) -> impl Iterator<Item = &Cell> {
        let indices = (0..self.headings.len()).filter(|index| !self.optional.contains(index));
        indices.map(|index| &self.headings[index])
    }

    pub(crate) fn row(&self) -> Option<&Cell> {
        if let HeaderShape::Levels(name) = self.shape { name } else { None }
    }

    /// Every header of a grid, from the top.
    pub(crate) fn headers(&self, grid: &Grid, is_prose: bool) -> Vec<Header> {
        let (mut headers, mut last_candidate) = (Vec::<Header>::new(), None);
        let named = self.required().filter(|heading| !heading.is_empty());
        let longest = named.map(Cell::letters).max_by_key(|letters| letters.len());
        // Most lines are rows, and are ruled out by lacking even the start of one heading.
        let may_start_heading =
            |cell: &Cell| longest.is_none_or(|it| it.starts_with(cell.letters()));
        for (index, line) in grid.lines.iter().enumerate() {
            last_candidate =
                if line.cells.iter().any(may_start_heading) { Some(index) } else { last_candidate };
            let Some(lowest_top) = last_candidate else { continue };
            let floor = headers.last().map_or(0, |above| above.lines.end);
            let mut tops = (floor.max(index.saturating_sub(MOST_LINES - 1))..=lowest_top).rev();
            let header = tops.find_map(|top| self.header(grid, top..index + 1, headers.last()));
            headers.extend(header);
        }
        let is_table = !is_prose || headers.iter().any(|header| has_figures_below(grid, header));
        if is_table { headers } else { Vec::new() }
    }

    fn header(&self, grid: &Grid, lines: Range<usize>, above: Option<&Header>) -> Option<Header> {
        let (lowest, upper) = grid.lines[lines.clone()].split_last()?;
        if !upper.is_empty() && !self.can_stack(&grid.lines[lines.clone()], grid.layout) {
            return None;
        }
        let row = first_row(grid, lines.end).filter(|_| grid.layout == Layout::Aligned);
        let cornered = row.filter(|_| above.is_none()).and_then(|row| with_corner(lowest, row));
        let stack: Vec<&Line> = upper.iter().chain([cornered.as_ref().unwrap_or(lowest)]).collect();
        let widest = *stack.iter().max_by_key(|line| line.width())?;
        // A table of one column is a last resort, as single spaces are.
        if widest.width() < 2 && grid.layout != Layout::SingleSpaces {
            return None;
        }
        let ruler = Ruler::new(widest, grid.layout);
        let stack: Vec<Cow<'_, Line>> = stack.iter().map(|line| ruler.place(line)).collect();
        let cells = singly_and_joined(&stack);
        let columns = self.headings.iter().enumerate().map(|(index, heading)| {
            let absent = || self.optional.contains(&index).then(|| vec![widest.width()]);
            columns_of(heading, &cells, widest).or_else(absent)
        });
        let header =
            Header { lines, columns: columns.collect::<Option<_>>()?, line: widest.clone() };
        let lowest = &stack[stack.len() - 1];
        (self.has_shape(&header, lowest, above) && !self.is_row(&header, lowest)).then_some(header)
    }

    fn can_stack(&self, lines: &[Line], layout: Layout) -> bool {
        layout != Layout::SingleSpaces
            && matches!(self.shape, HeaderShape::NamedKey | HeaderShape::FirstColumn)
            && lines[1..].iter().all(|line| !line.follows_empty_line)
            && lines.iter().all(|line| line.kind != LineKind::Banner)
    }

    fn has_shape(&self, header: &Header, lowest: &Line, above: Option<&Header>) -> bool {
        let has_label = !lowest.filled(0).is_some_and(Cell::is_figure);
        // Rows have a label and figures too, so a later header needs a label that is known.
        let is_labelled = has_label
            && (above.is_none_or(|it| it.label() == header.label()) || header.names_levels());
        let mut cells = lowest.cells.iter().filter(|cell| cell.column() > 0);
        match self.shape {
            HeaderShape::NamedKey => true,
            HeaderShape::FirstColumn => has_label,
            HeaderShape::ArmorClasses(is_armor) => {
                is_labelled && cells.filter(|it| is_armor(it)).count() > 1
            }
            HeaderShape::Levels(_) => is_labelled && cells.any(Cell::is_figure),
        }
    }

    /// Whether the lowest line has a figure under a heading that an upper one gave.
    fn is_row(&self, header: &Header, lowest: &Line) -> bool {
        self.headings.iter().zip(&header.columns).any(|(heading, columns)| {
            let cell = lowest.cell(columns[0]);
            cell.is_figure() && !heading.letters().ends_with(cell.letters())
        })
    }
}

/// The cells of some lines, and then those of each column joined downwards.
fn singly_and_joined(lines: &[Cow<'_, Line>]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = lines.iter().flat_map(|line| line.cells.iter().cloned()).collect();
    cells.sort_by_key(Cell::column);
    cells.dedup_by(|lower, upper| lower.column() == upper.column() && lower.key() == upper.key());
    let columns = cells.chunk_by(|upper, lower| upper.column() == lower.column());
    let joined: Vec<Cell> = columns.filter(|column| column.len() > 1).map(Cell::joined).collect();
    [cells, joined].concat()
}

/// The columns whose cells are most like a heading.
fn columns_of(heading: &Cell, cells: &[Cell], widest: &Line) -> Option<Vec<usize>> {
    if heading.is_empty() {
        let mut headed: Vec<usize> = cells.iter().map(Cell::column).collect();
        headed.sort_unstable();
        let unheaded = (0..widest.width()).find(|column| headed.binary_search(column).is_err());
        return Some(vec![unheaded?]);
    }
    let alike = cells.iter().filter(|cell| cell.letters() == heading.letters());
    let likeness = |cell: &Cell| (cell.key() == heading.key(), cell.marks() == heading.marks());
    let best = alike.clone().map(likeness).max()?;
    Some(alike.filter(|cell| likeness(cell) == best).map(Cell::column).collect())
}

/// The first of the few lines from `index` on that has several cells.
fn first_row(grid: &Grid, index: usize) -> Option<&Line> {
    grid.lines[index..].iter().take(MOST_LINES).find(|line| !line.is_lone())
}

/// In prose, a sentence may have the words of a header.
fn has_figures_below(grid: &Grid, header: &Header) -> bool {
    first_row(grid, header.lines.end).is_some_and(|row| {
        row.width() == header.line.width() && row.cells.iter().any(Cell::is_figure)
    })
}
