//! The tables of the Infinity and Aurora engines, where alignment means nothing.

use super::{Cell, Layout, Row, Table, aligned, lines_in};
use crate::read::pasted::table::Outline;

pub fn is_signed(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default().to_ascii_uppercase();
    let rest = first_line.strip_prefix("2DA").map(str::trim);
    rest.is_some_and(|rest| {
        rest.is_empty() || (rest.starts_with('V') && !rest.contains([',', ';']))
    })
}

pub fn table(text: &str) -> Table {
    let mut lines =
        lines_in(text, 0..text.len()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let signature = lines.next_if(|(_, line)| is_signed(line));
    let is_second_version =
        signature.is_some_and(|(_, line)| line.to_ascii_uppercase().contains("V2"));
    let mut rows: Vec<Row> = lines.map(|(start, line)| row(line, start)).collect();
    // A single word on line 2 is the default, unless it is the only heading.
    let has_default = match rows.as_slice() {
        [first, ..] if first.cells[0].key.starts_with("default") => true,
        [first, second, ..] if first.cells.len() == 1 && !is_second_version => {
            !first.cells[0].is_wordy()
                || !second.has_numbers
                || second.starts_with_number() && second.cells.len() > 2
        }
        _ => false,
    };
    let default = has_default.then(|| rows.remove(0).cells.pop()).flatten();
    let mut is_counted = false;
    if let [header, body @ ..] = rows.as_mut_slice()
        && let Some(first) = body.first()
    {
        keep_headings_whole(text, header, body);
        let is_indented = header.cells[0].columns.start >= first.cells[0].columns.end;
        if is_indented || header.starts_with_number() || header.cells.len() < first.cells.len() {
            header.cells.insert(0, Cell::blank(header.range.clone()));
            is_counted = is_second_version && first.cells[0].key == "0";
        }
    }
    Table {
        layout: Layout::TwoDa,
        outline: Outline::of(&rows),
        rows,
        is_counted,
        default: default.filter(|_| !is_second_version),
        ..Table::default()
    }
}

/// Words, of which those within quotes are one.
fn row(line: &str, start: usize) -> Row {
    // `****` is an empty cell, but aligned text would take it for a mark on the word before it.
    let parsed = aligned::row(&line.replace("****", "none"), start);
    let mut is_open = false;
    let is_quoted = |left: &Cell, _: &Cell| {
        is_open ^= left.raw.matches('"').count() % 2 == 1 && (is_open || left.raw.starts_with('"'));
        is_open
    };
    let cells = parsed.words.chunk_by(is_quoted).map(Cell::joined).map(|cell| {
        let raw = line[cell.range.start - start..cell.range.end - start].trim_matches('"');
        Cell { columns: cell.columns, ..Cell::new(raw, cell.range) }
    });
    let row = Row::new(cells.collect(), parsed.range);
    Row { has_numbers: row.cells.iter().any(|cell| cell.is_numeric), ..row }
}

/// A file typed by hand may have a heading of two words, which no row's width accounts for.
fn keep_headings_whole(text: &str, header: &mut Row, body: &[Row]) {
    let widest = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if widest < header.cells.len() && !header.has_numbers {
        let spaced = aligned::row(&text[header.range.clone()], header.range.start).cells;
        if spaced.len() > 1 && widest.abs_diff(spaced.len()) <= 1 {
            header.cells = spaced;
        }
    }
}
