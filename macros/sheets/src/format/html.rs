//! `<table>`, by the HTML table model.
//!
//! - A cell takes the first free slot of its row, and fills every slot that it spans.
//! - Where two cells claim one slot, the later has it.
//! - `colspan` is 1 to 1000. `rowspan` ends with its row group, and 0 reaches that far.
//! - End tags, `<tr>` and `<tbody>` are implied.

use std::collections::BTreeMap;
use std::ops::Range;

use super::tags::{Tag, TagName};
use crate::cell::{Cell, CellMaker, CellStyle};
use crate::error::SheetError;
use crate::line::{Grid, Layout, Line, LineKind};

pub struct HtmlTable {
    pub start: usize,
    pub caption: Cell,
    /// Whether any cell or caption has started.
    pub has_begun: bool,
    grid: Grid,
    row: Option<HtmlRow>,
    /// Cells whose `rowspan` reaches later rows, each with the number of rows left.
    rowspans: Vec<(Cell, u16)>,
}

#[derive(Default)]
struct HtmlRow {
    bytes: Option<Range<usize>>,
    slots: BTreeMap<usize, Cell>,
    next_column: usize,
    /// For each filled cell of its own, whether it is a `<th>`.
    are_headings: Vec<bool>,
}

impl HtmlTable {
    pub fn new(start: usize) -> Self {
        let (caption, grid) = (Cell::default(), Grid::new(Layout::Html));
        Self { start, caption, has_begun: false, grid, row: None, rowspans: Vec::new() }
    }

    /// `inside` is the text from `tag` to the next tag of the table.
    pub fn add(
        &mut self,
        maker: &mut CellMaker<'_>,
        tag: &Tag,
        inside: Range<usize>,
    ) -> Result<(), SheetError> {
        let too_many = SheetError::TooManyCopies(tag.bytes.start);
        match (tag.name, tag.is_end) {
            (TagName::Data | TagName::Header, false) => {
                self.cell(maker, tag, inside).ok_or(too_many)?;
            }
            (TagName::Row, _) => {
                self.end_row();
                if !tag.is_end {
                    self.row = Some(self.start_row(maker).ok_or(too_many)?);
                }
            }
            (TagName::Group, _) | (TagName::Caption, false) => {
                self.end_row();
                self.rowspans.clear();
                if tag.name == TagName::Caption {
                    self.caption = maker.cell(inside, 0, CellStyle::Html);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Like `cell`, returns `None` past the limit on copies.
    fn start_row(&mut self, maker: &mut CellMaker<'_>) -> Option<HtmlRow> {
        let mut row = HtmlRow::default();
        for (cell, rows_left) in &mut self.rowspans {
            row.slots.insert(cell.column(), maker.copy(cell, cell.column())?);
            *rows_left -= 1;
        }
        self.rowspans.retain(|&(_, rows_left)| rows_left > 0);
        Some(row)
    }

    fn cell(&mut self, maker: &mut CellMaker<'_>, tag: &Tag, inside: Range<usize>) -> Option<()> {
        let mut row = self.row.take().or_else(|| self.start_row(maker))?;
        while row.slots.contains_key(&row.next_column) {
            row.next_column += 1;
        }
        let cell = maker.cell(inside, row.next_column, CellStyle::Html);
        let rows_left = tag.rowspan.unwrap_or(1).wrapping_sub(1);
        for offset in 0..usize::from(tag.colspan.unwrap_or(1).clamp(1, 1000)) {
            let column = row.next_column + offset;
            let copy = if offset == 0 { cell.clone() } else { maker.copy(&cell, column)? };
            self.rowspans.extend((rows_left > 0).then(|| (copy.clone(), rows_left)));
            row.slots.insert(column, copy);
        }
        row.are_headings.extend((!cell.is_empty()).then_some(tag.name == TagName::Header));
        row.bytes.get_or_insert(cell.bytes()).end = cell.bytes().end;
        self.row = Some(row);
        Some(())
    }

    fn end_row(&mut self) {
        // A row with no text of its own only uses up the spans.
        let row = self.row.take().filter(|row| !row.are_headings.is_empty());
        let Some(HtmlRow { bytes: Some(bytes), slots, are_headings, .. }) = row else { return };
        let width = slots.last_key_value().map_or(0, |(column, _)| column + 1);
        let Some(mut line) = Line::new(bytes, slots.into_values().collect(), width) else { return };
        line.is_emphasized |= are_headings[0];
        let first = line.cells[0].clone();
        if !line.is_lone() && line.cells.iter().all(|cell| cell.bytes() == first.bytes()) {
            line = line.with_cells(vec![first], width).with_kind(LineKind::Banner);
        } else if are_headings.len() > 1 && !are_headings.contains(&false) {
            line.kind = LineKind::Header;
        }
        self.grid.push(Some(line));
    }

    pub fn into_grid(mut self) -> Grid {
        self.end_row();
        self.grid
    }
}
