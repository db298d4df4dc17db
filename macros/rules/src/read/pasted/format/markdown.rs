//! Cells between pipes, or between the bars of a drawn box.

use std::ops::Range;

use super::{Cell, Line, Row, lines_in};
use crate::read::pasted::likeness;

pub const PIPES: [char; 4] = ['|', '│', '┃', '║'];

pub fn lines(text: &str, block: Range<usize>) -> Vec<Line> {
    // The width of the last row that had no outer pipes.
    let mut open_width = 0;
    let lines = lines_in(text, block).map(|(start, line)| {
        if likeness::is_rule(line) {
            open_width *= usize::from(!line.trim_start().starts_with(PIPES));
            return Line::Rule;
        }
        let mut cells = split(line, start);
        let has_outer_pipe = cells.len() > 1 && cells[0].raw.chars().all(|c| c == '>' || c == ' ');
        // Without outer pipes, a pipe at the start follows an empty cell.
        if has_outer_pipe && cells.len() != open_width {
            cells.remove(0);
            cells.pop_if(|last| last.raw.is_empty());
        } else if cells.len() > 1 && !has_outer_pipe && !cells[0].is_numeric {
            open_width = cells.len();
        }
        Line::Row(Row::new(cells, start..start + line.len()))
    });
    lines.collect()
}

fn split(line: &str, offset: usize) -> Vec<Cell> {
    let pipes = line.match_indices(PIPES).filter(|&(at, _)| !line[..at].ends_with('\\'));
    let mut next = 0;
    let cells = pipes.chain([(line.len(), "")]).map(|(end, pipe)| {
        let start = std::mem::replace(&mut next, end + pipe.len());
        Cell::padded(&line[start..end], offset + start)
    });
    cells.collect()
}
