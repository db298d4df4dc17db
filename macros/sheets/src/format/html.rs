//! `<table>`, by the HTML table model.
//!
//! - A cell takes the first free slot of its row, and fills every slot that it spans.
//! - `colspan` is 1 to 1000. `rowspan` ends with its row group, and 0 reaches that far.
//! - End tags, `<tr>` and `<tbody>` are implied, and `<tfoot>` comes last.
//! - A row whose filled cells are all `<th>` is a header.

use std::ops::Range;

use super::tags::{Name, Tag};
use crate::cell::{Cell, Cutter, Style};
use crate::error::Error;
use crate::line::{Layout, Line, Mark};

/// How many bytes of cells the spans of a file may fill.
pub const MOST_SPANNED: usize = 4 << 20;
/// What each of those cells counts for, beside its text.
const CELL_SIZE: usize = 32;

/// A cell that reaches down into later rows.
struct Reach {
    cell: Cell,
    rows_left: u16,
}

#[derive(Default)]
pub struct Grid {
    lines: Vec<Line>,
    foot: Vec<Line>,
    is_in_foot: bool,
    row: Option<Row>,
    /// From the rows above, last column first.
    reaching: Vec<Reach>,
    /// Whether any cell or caption has started.
    pub has_begun: bool,
}

#[derive(Default)]
struct Row {
    bytes: Option<Range<usize>>,
    slots: Vec<Reach>,
    has_data: bool,
}

impl Grid {
    /// `inside` is the text from `tag` to the next tag of the table.
    pub fn add(
        &mut self,
        cutter: &mut Cutter<'_>,
        tag: &Tag,
        inside: Range<usize>,
        budget: &mut usize,
    ) -> Result<(), Error> {
        let too_many = Error::TooManySpans(tag.bytes.start);
        match (tag.name, tag.is_end) {
            (Name::Data | Name::Header, false) => {
                self.cell(cutter, tag, inside, budget).ok_or(too_many)?
            }
            (Name::Row, _) => {
                self.end_row(budget).ok_or(too_many)?;
                self.row = (!tag.is_end).then(Row::default);
            }
            (Name::Group | Name::Foot | Name::Table, _) | (Name::Caption, false) => {
                self.end_row(budget).ok_or(too_many)?;
                self.reaching.clear();
                self.is_in_foot = tag.name == Name::Foot && !tag.is_end;
                if tag.name == Name::Caption {
                    let caption = Line::cut(cutter, inside.clone(), Layout::Html, [inside]);
                    self.lines.push(caption.marked(Mark::Caption));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// `None` if the budget runs out, here and below.
    fn cell(
        &mut self,
        cutter: &mut Cutter<'_>,
        tag: &Tag,
        inside: Range<usize>,
        budget: &mut usize,
    ) -> Option<()> {
        let row = self.row.get_or_insert_default();
        let next_column = |row: &Row| row.slots.last().map_or(0, |slot| slot.cell.column() + 1);
        while let Some(reach) =
            self.reaching.pop_if(|reach| reach.cell.column() <= next_column(row))
        {
            spend(budget, &reach.cell)?;
            // Where two cells claim one slot, the later has it.
            if reach.cell.column() == next_column(row) {
                row.slots.push(reach);
            }
        }
        let cell = cutter.cell(inside.clone(), 0, Style::Html).unwrap_or(Cell::empty(inside, 0));
        let rows_left = tag.rowspan.unwrap_or(1).wrapping_sub(1);
        for copy in 0..tag.colspan.unwrap_or(1).clamp(1, 1000) {
            if copy > 0 {
                spend(budget, &cell)?;
            }
            row.slots.push(Reach { cell: cell.in_column(next_column(row)), rows_left });
        }
        row.has_data |= tag.name == Name::Data && !cell.is_empty();
        row.bytes =
            Some(row.bytes.as_ref().map_or(cell.bytes().start, |own| own.start)..cell.bytes().end);
        Some(())
    }

    fn end_row(&mut self, budget: &mut usize) -> Option<()> {
        let Some(Row { bytes, mut slots, has_data }) = self.row.take() else { return Some(()) };
        while let Some(reach) = self.reaching.pop() {
            spend(budget, &reach.cell)?;
            if slots.last().is_none_or(|last| last.cell.column() < reach.cell.column()) {
                slots.push(reach);
            }
        }
        self.reaching.extend(slots.iter().rev().filter_map(|slot| {
            Some(Reach { cell: slot.cell.clone(), rows_left: slot.rows_left.checked_sub(1)? })
        }));
        // A row with no cell of its own only uses up the spans.
        let Some(bytes) = bytes else { return Some(()) };
        let width = slots.last().map_or(0, |last| last.cell.column() + 1);
        let filled = slots.into_iter().map(|slot| slot.cell).filter(|cell| !cell.text().is_empty());
        let mut cells: Vec<Cell> = filled.collect();
        let mut mark = if has_data { Mark::Plain } else { Mark::Header };
        if cells.len() > 1 && cells.iter().all(|cell| cell.bytes() == cells[0].bytes()) {
            mark = Mark::Banner;
            cells.truncate(1);
        }
        let lines = if self.is_in_foot { &mut self.foot } else { &mut self.lines };
        lines.push(Line::new(bytes, Layout::Html, cells, width).marked(mark));
        Some(())
    }

    pub fn lines(mut self) -> Vec<Line> {
        self.lines.append(&mut self.foot);
        self.lines.sort_by_key(|line| line.mark != Mark::Caption);
        // Where every row is of `<th>`, that tells no row from another.
        if self.lines.iter().all(|line| line.mark != Mark::Plain) {
            let headers = self.lines.iter_mut().filter(|line| line.mark == Mark::Header);
            headers.for_each(|line| line.mark = Mark::Plain);
        }
        self.lines
    }
}

fn spend(budget: &mut usize, cell: &Cell) -> Option<()> {
    *budget = budget.checked_sub(cell.text().len() + CELL_SIZE)?;
    Some(())
}
