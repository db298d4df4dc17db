//! Cells between commas, semicolons or tabs, with quotes.

use std::ops::Range;

use super::{Cell, Line, Row};
use crate::read::pasted::likeness;

pub fn lines(text: &str, block: Range<usize>, separator: u8) -> Vec<Line> {
    let (offset, text, joint) = (block.start, &text[block], char::from(separator));
    // Quotes count only at the very start of a cell. Swapping keeps every offset as it is.
    let unpadded = text.replace(&format!("{joint} \""), &format!(" {joint}\""));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(unpadded.as_bytes());
    let (mut lines, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    // Reading cannot fail: the text is in memory, is UTF-8, and may be ragged.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        if raw.starts_with('\n') {
            lines.push(Line::Gap);
        }
        let raw = raw.trim_start_matches('\n');
        let mut at = end - raw.len();
        let range = offset + at..offset + at + raw.trim_end_matches('\n').len();
        let cells = record.iter().map(|cell| {
            let is_quoted = unpadded.as_bytes().get(at) == Some(&b'"');
            let quotes = if is_quoted { 2 + cell.matches('"').count() } else { 0 };
            let mut parsed = Cell::padded(cell, offset + at.min(end));
            parsed.range.end += quotes;
            at += cell.len() + quotes + 1;
            parsed
        });
        let swallows_rows = record.iter().any(|cell| {
            cell.lines().skip(1).any(|line| looks_like_a_row(line, joint, record.len()))
        });
        let row = Row { swallows_rows, ..Row::new(cells.collect(), range) };
        lines.push(if likeness::is_rule(raw) { Line::Rule } else { Line::Row(row) });
        start = end;
    }
    lines
}

fn looks_like_a_row(line: &str, joint: char, width: usize) -> bool {
    let parts = || line.split(joint).map(str::trim);
    line.contains(joint)
        && (parts().any(|part| part.parse::<i32>().is_ok())
            || (parts().count() >= width && parts().any(likeness::is_numeric)))
}
