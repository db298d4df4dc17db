//! Columns that are lined up with spaces or tabs.

use std::ops::Range;

use super::{Cell, Line, Row, lines_in};
use crate::read::pasted::likeness;

pub const TAB_STOP: usize = 8;

pub fn lines(text: &str, block: Range<usize>) -> Vec<Line> {
    let lines = lines_in(text, block).map(|(start, line)| {
        if likeness::is_rule(line) { Line::Rule } else { Line::Row(row(line, start)) }
    });
    lines.collect()
}

pub fn row(line: &str, offset: usize) -> Row {
    let words = words(line, offset);
    let is_close = |left: &Cell, right: &Cell| {
        left.columns.end + 1 == right.columns.start
            && !line[..right.range.start - offset].ends_with('\t')
    };
    let is_one_value = |left: &Cell, right: &Cell| {
        is_close(left, right)
            && left.raw != "—"
            && right.raw != "—"
            && likeness::belong_together(&left.key, &right.key)
    };
    Row {
        words: words.chunk_by(is_one_value).map(Cell::joined).collect(),
        ..Row::new(
            words.chunk_by(is_close).map(Cell::joined).collect(),
            offset..offset + line.len(),
        )
    }
}

fn words(line: &str, offset: usize) -> Vec<Cell> {
    let (mut words, mut at, mut column) = (Vec::new(), offset, 0);
    for piece in line.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let columns = column..column + word.chars().count();
        column = if piece.ends_with('\t') {
            (columns.end / TAB_STOP + 1) * TAB_STOP
        } else {
            columns.end + 1
        };
        if !word.is_empty() {
            words.push(Cell { columns, ..Cell::new(word, at..at + word.len()) });
        }
        at += piece.len();
    }
    words
}
