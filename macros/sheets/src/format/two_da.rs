//! The tables of the Infinity and Aurora engines.
//!
//! - Line 1 is `2DA V1.0` or `2DA V2.0`, line 2 may give a default, and the next is the header.
//! - White space parts the cells, except within quotes and in a band such as `1 to 3`.
//! - The first cell of a row is its label, which has no heading. `****` is an empty cell.
//! - In V1, the default fills a short row.
//! - As some engines allow, `// ` or `# ` starts a comment.

use std::ops::Range;

use crate::cell::{Cell, CellMaker, CellStyle};
use crate::error::SheetError;
use crate::line::{Grid, Layout, Line, LineKind};
use crate::text::{is_padding, lines_in, trimmed};

pub fn has_signature(text: &str) -> bool {
    let mut words = text.split(is_padding).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("2DA"))
        && words.next().is_some_and(|version| version.starts_with(['V', 'v']))
}

pub fn read(maker: &mut CellMaker<'_>, block: Range<usize>) -> Result<Grid, SheetError> {
    let text = maker.text;
    let is_comment = |line: &str| matches!(line.split_whitespace().next(), Some("//" | "#"));
    let lines = lines_in(text, trimmed(text, block));
    let mut lines = lines.filter(|line| !is_comment(&text[line.clone()])).peekable();
    let signature = lines.next_if(|line| has_signature(&text[line.clone()]));
    let is_v2 = signature.clone().is_some_and(|line| text[line].to_uppercase().contains("V2"));
    let default = lines.next_if(|line| match &split(text, line.clone())[..] {
        [word, ..] if text[word.clone()].to_uppercase().starts_with("DEFAULT:") => true,
        words => words.len() == 1 && signature.is_some() && !is_v2,
    });
    let default = default.filter(|_| !is_v2).and_then(|line| cells(maker, line, 0).pop());

    let mut grid = Grid::new(if is_v2 { Layout::TwoDaV2 } else { Layout::TwoDaV1 });
    let mut widest_row = 0;
    for bytes in lines {
        let header_width = grid.lines.first().map(Line::width);
        let first_column = usize::from(header_width.is_none());
        let mut cells = cells(maker, bytes.clone(), first_column);
        widest_row = widest_row.max(if header_width.is_some() { cells.len() } else { 0 });
        if let Some(default) = default.as_ref().filter(|_| !cells.is_empty()) {
            for column in cells.len()..header_width.unwrap_or(0) {
                let copy = maker.copy(default, column);
                cells.push(copy.ok_or(SheetError::TooManyCopies(bytes.start))?);
            }
        }
        let width = first_column + cells.len();
        grid.push(Line::new(bytes, cells, width));
    }
    if let Some(header) = grid.lines.first_mut().filter(|it| may_head_labels(it, widest_row)) {
        header.kind = LineKind::Unfit;
    }
    Ok(grid)
}

/// Whether the first heading may stand over the row labels, against the specification.
fn may_head_labels(header: &Line, widest_row: usize) -> bool {
    let first = &header.cells[0];
    let is_indented = first.bytes().start > header.bytes().start;
    first.is_word() && !is_indented && widest_row == header.width() - 1
}

fn cells(maker: &mut CellMaker<'_>, line: Range<usize>, first_column: usize) -> Vec<Cell> {
    let text = maker.text;
    let cell = |(piece, column): (Range<usize>, usize)| match &text[piece.clone()] {
        "****" => Cell::empty(piece, column),
        _ => maker.cell(piece, column, CellStyle::Quoted),
    };
    split(text, line).into_iter().zip(first_column..).map(cell).collect()
}

fn split(text: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let (mut pieces, mut rest) = (Vec::<Range<usize>>::new(), trimmed(text, line));
    let is_number = |piece: &Range<usize>| text[piece.clone()].parse::<u32>().is_ok();
    while !rest.is_empty() {
        let rest_text = &text[rest.clone()];
        let quoted = rest_text.strip_prefix('"').and_then(|inside| Some(inside.find('"')? + 1));
        let quoted = quoted.unwrap_or(0);
        let length = rest_text[quoted..].find(char::is_whitespace);
        let mut piece = rest.start..length.map_or(rest.end, |end| rest.start + quoted + end);
        rest = trimmed(text, piece.end..rest.end);
        if let [.., low, to] = &pieces[..]
            && (is_number(low) && &text[to.clone()] == "to" && is_number(&piece))
        {
            piece.start = low.start;
            pieces.truncate(pieces.len() - 2);
        }
        pieces.push(piece);
    }
    pieces
}
