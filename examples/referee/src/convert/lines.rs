//! Reads a page line by line, as a table's rows or as running text.

use super::cells::separator_of;
use super::fields::{check_split_label, read_line};
use super::finding::{Finding, Meaning, ReadResult, doubt};
use super::labels::HIT_DICE;
use super::page::{GAPS, NOT_TEXT};
use super::table::LabelledTable;
use super::values::ValueReader;
use super::words::{after_number, has_digit, mentions, span};

/// How far below a heading its first number may stand.
const LINES_TO_NUMBER: usize = 4;

pub fn read<'a>(mut reader: ValueReader<'a>, text: &'a str) -> Vec<Finding<'a>> {
    let is_rule = |line: &str| line.contains("--") && !line.contains(char::is_alphanumeric);
    let mut lines: Vec<&str> = text.split('\n').map(|line| line.trim_matches(GAPS)).collect();
    lines.retain(|line| !is_rule(line));
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());

    let mut rest = lines.as_slice();
    while let [first, later @ ..] = rest {
        let separator = separator_of(first);
        let is_alike = |line: &&&str| separator.is_some_and(|it| line.contains(it));
        let count = 1 + later.iter().take_while(is_alike).count();
        let table = separator.and_then(|separator| LabelledTable::find(&rest[..count], separator));
        let plain_count = table.as_ref().map_or(count, |&(header, _)| header);
        for index in 0..plain_count {
            plain_line(&mut reader, text, rest[index], &rest[index + 1..]);
        }
        if let Some((header, table)) = table {
            whole_table(&mut reader, text, &table, &rest[header + 1..count], &rest[count..]);
        }
        rest = &rest[count..];
    }
    reader.findings
}

fn plain_line<'a>(reader: &mut ValueReader<'a>, text: &'a str, line: &'a str, below: &[&'a str]) {
    let mut below = below.iter().copied().filter(|line| !line.is_empty());
    let may_be_heading = !line.ends_with('.');
    reader.has_number_nearby =
        has_digit(line) || (may_be_heading && below.clone().take(LINES_TO_NUMBER).any(has_digit));
    reader.has_hit_dice = mentions(line, HIT_DICE);
    if let Err(doubt) = check_line(reader, line) {
        return reader.findings.push(doubt);
    }
    let (count, next) = (reader.findings.len(), below.next().unwrap_or(&line[line.len()..]));
    let reading = read_line(reader, line, span(text, line, next));
    reader.findings.extend(reading.and_then(|()| check_split_label(line, next)).err());
    // A row of HTML may take several lines of the file.
    if reader.findings.len() > count {
        reader.findings.push(Meaning::AllOrNothing.of(line));
    }
}

fn whole_table<'a>(
    reader: &mut ValueReader<'a>,
    text: &'a str,
    table: &LabelledTable<'a>,
    rows: &[&'a str],
    below: &[&'a str],
) {
    (reader.has_number_nearby, reader.has_hit_dice) = (true, mentions(table.header, HIT_DICE));
    let header = check_line(reader, table.header).and_then(|()| table.read_header(reader));
    for row in rows {
        let reading = check_line(reader, row).and_then(|()| table.read_row(reader, row));
        reader.findings.extend(reading.err());
    }
    let end = table.check_end(below);
    reader.findings.extend(header.err().into_iter().chain(end.err()));
    let last = end.err().map(|doubt| doubt.text).or(rows.last().copied()).unwrap_or(table.header);
    reader.findings.push(Meaning::AllOrNothing.of(span(text, table.header, last)));
}

/// The doubts that hold wherever in a line they stand.
fn check_line<'a>(reader: &ValueReader<'_>, line: &'a str) -> ReadResult<'a> {
    if line.contains(NOT_TEXT) {
        return doubt(line, "is not UTF-8; save the file as UTF-8");
    }
    // Basic Fantasy prints `Hit Dice: 11 (+9)`.
    let is_alone = |bonus: &str| after_number(bonus).is_some_and(|rest| rest.starts_with(')'));
    if reader.has_bonuses && reader.has_hit_dice && line.split("(+").skip(1).any(is_alone) {
        return doubt(line, "may give the attack bonus of the hit dice; convert it by hand");
    }
    Ok(())
}
