//! Lines of cells: what the parser of every format gives.

use std::ops::Range;

use crate::cell::{Cell, CellMaker, CellStyle};

/// How the cells of a block are parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Html,
    Markdown,
    TwoDaV1,
    TwoDaV2,
    Tabs,
    Pipes,
    Semicolons,
    Commas,
    Aligned,
    SingleSpaces,
}

impl Layout {
    pub fn is_2da(self) -> bool {
        matches!(self, Self::TwoDaV1 | Self::TwoDaV2)
    }

    /// Whether no mark shows where a line's empty cells are.
    pub(crate) fn is_spaced(self) -> bool {
        matches!(self, Self::Aligned | Self::SingleSpaces)
    }
}

/// What a line's format says about it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LineKind {
    #[default]
    None,
    /// It is all `<th>`, is all bold, or stands over a delimiter row.
    Header,
    /// Its only cell spans several columns.
    Banner,
    OpenQuote,
    /// Its cells do not fit the headings, so its only cell holds them all.
    Unfit,
}

/// A line that has at least one filled cell.
#[derive(Clone)]
pub struct Line {
    /// The filled cells, from the left.
    pub cells: Box<[Cell]>,
    bytes: Range<u32>,
    width: u32,
    pub(crate) kind: LineKind,
    /// Whether its first cell is in bold, in italics or a `<th>`.
    pub(crate) is_emphasized: bool,
    pub follows_empty_line: bool,
}

impl Line {
    /// `width` counts the empty cells too. `None` if no cell is filled.
    pub(crate) fn new(bytes: Range<usize>, mut cells: Vec<Cell>, width: usize) -> Option<Self> {
        cells.retain(|cell| !cell.is_empty());
        let is_all_emphasized = cells.len() > 1 && cells.iter().all(Cell::is_emphasized);
        Some(Self {
            is_emphasized: cells.first()?.is_emphasized(),
            // Copied, since shrinking a `Vec` in place would fragment the heap.
            cells: cells.as_slice().into(),
            bytes: bytes.start as u32..bytes.end as u32,
            width: width as u32,
            kind: if is_all_emphasized { LineKind::Header } else { LineKind::None },
            follows_empty_line: false,
        })
    }

    /// The line whose cells are `pieces`, in order.
    pub(crate) fn cut(
        maker: &mut CellMaker<'_>,
        bytes: Range<usize>,
        pieces: &[Range<usize>],
        style: CellStyle,
    ) -> Option<Self> {
        let cells = pieces.iter().zip(0..).map(|(piece, at)| maker.cell(piece.clone(), at, style));
        Self::new(bytes, cells.filter(|cell| !cell.is_empty()).collect(), pieces.len())
    }

    pub(crate) fn with_cells(&self, cells: Vec<Cell>, width: usize) -> Self {
        Self { cells: cells.into(), width: width as u32, bytes: self.bytes.clone(), ..*self }
    }

    pub(crate) fn with_kind(mut self, kind: LineKind) -> Self {
        self.kind = kind;
        self
    }

    /// Where it is in the file.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.start as usize..self.bytes.end as usize
    }

    /// How many cells it has, with the empty ones.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    pub fn is_lone(&self) -> bool {
        self.cells.len() == 1
    }

    /// Whether its cells may not be the ones that were meant.
    pub fn is_malformed(&self) -> bool {
        matches!(self.kind, LineKind::OpenQuote | LineKind::Unfit)
    }

    /// Whether it is as wide as `other`, and has no word where that has a figure, or the reverse.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let clash = |a: &Cell, b: &Cell| a.is_word() && b.is_figure();
        let fits = |a: &Cell| other.filled(a.column()).is_none_or(|b| !clash(a, b) && !clash(b, a));
        self.width == other.width && self.cells.iter().all(fits)
    }

    /// The cell in `column`, if that is filled.
    pub fn filled(&self, column: usize) -> Option<&Cell> {
        let index = self.cells.binary_search_by_key(&column, Cell::column).ok()?;
        Some(&self.cells[index])
    }

    /// The cell in `column`. An empty one is placed a separator further on for each column.
    pub fn cell(&self, column: usize) -> Cell {
        self.filled(column).cloned().unwrap_or_else(|| {
            let left = self.cells[..self.cells.partition_point(|it| it.column() < column)].last();
            let at = left.map_or(0, |left| left.bytes().end + column - left.column());
            let at = at.clamp(self.bytes().start, self.bytes().end);
            Cell::empty(at..at, column)
        })
    }
}

/// The lines of a block, without the empty ones and the rules.
pub struct Grid {
    pub layout: Layout,
    pub lines: Vec<Line>,
    is_after_empty_line: bool,
}

impl Grid {
    pub(crate) fn new(layout: Layout) -> Self {
        Self { layout, lines: Vec::new(), is_after_empty_line: false }
    }

    /// `None` is an empty line.
    pub(crate) fn push(&mut self, line: Option<Line>) {
        let follows_empty_line = std::mem::replace(&mut self.is_after_empty_line, line.is_none());
        self.lines.extend(line.map(|line| Line { follows_empty_line, ..line }));
    }
}
