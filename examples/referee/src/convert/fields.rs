//! Finds where the fields of a line start and end.

use super::cells::CELL_MARKS;
use super::finding::{Meaning, ReadResult, doubt};
use super::labels::{COUNTED_FIELDS, Label, starts_with_label};
use super::page::{MARKUP, WIDE_GAP};
use super::values::ValueReader;
use super::words::{
    SIGNS, after_any, after_number, has_digit, numbers, offset, signed_numbers, splits,
};

/// What may stand between a field and the next.
const JOINTS: [char; 9] = [',', ';', '.', ')', '•', '·', '|', MARKUP, WIDE_GAP];

/// Reads a line that is under no headings. `scope` is the line and any text that may continue it.
pub fn read_line<'a>(
    reader: &mut ValueReader<'a>,
    line: &'a str,
    scope: &'a str,
) -> ReadResult<'a> {
    let cells: Vec<_> = line.split(CELL_MARKS).map(str::trim).filter(|it| !it.is_empty()).collect();
    let is_label = |cell: &&str| starts_with_label(cell) && !has_digit(cell);
    let mut rest = cells.as_slice();
    while let [cell, later @ ..] = rest {
        let is_first = rest.len() == cells.len();
        let count = || later.iter().take_while(|it| !is_label(it)).count();
        let heading = Label::heading(cell).map(|label| (label, later.split_at(count())));
        if let Some((label, (values @ [_, ..], after))) = heading {
            // In `| HD | THAC0 | 9 | 8 |`, the numbers head columns of their own.
            if label.stat().is_none() || (values.len() > 1 && !is_first) {
                reader.check_outside_fields(cell)?;
            }
            read_field(reader, label, values, scope)?;
            rest = after;
        } else {
            read_text(reader, cell, scope)?;
            rest = later;
        }
    }
    Ok(())
}

/// Reads running text, which is a slice of `scope`.
pub fn read_text<'a>(
    reader: &mut ValueReader<'a>,
    mut text: &'a str,
    scope: &str,
) -> ReadResult<'a> {
    while let Some((lead, label)) = Label::all_in(text).find(|&(lead, it)| starts_field(lead, it)) {
        reader.check_outside_fields(lead)?;
        let start = label.rest.trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
        let (value, rest) = start.split_at(field_length(start));
        if value.is_empty() {
            reader.check_outside_fields(label.name)?;
        }
        read_field(reader, label, &[value.trim_end()], scope)?;
        text = rest;
    }
    reader.check_outside_fields(text)
}

fn read_field<'a>(
    reader: &mut ValueReader<'a>,
    label: Label<'a>,
    values: &[&'a str],
    scope: &str,
) -> ReadResult<'a> {
    let count = reader.findings.len();
    values.iter().try_for_each(|value| reader.value(label, value))?;
    let Some(last) = values.last().filter(|_| reader.findings.len() > count) else { return Ok(()) };
    reader.findings.extend(label.stat().map(|stat| Meaning::Label(stat).of(label.name)));
    if may_go_on(label, &scope[offset(scope, last) + last.len()..]) {
        return doubt(last, "may go on in the next cell or line; convert it by hand");
    }
    Ok(())
}

/// The label of a rating must stand apart from its value, since `AC9` may be the code of a book.
fn starts_field(lead: &str, label: Label<'_>) -> bool {
    let is_apart = label.rest.starts_with(|c: char| c.is_whitespace() || ":=".contains(c));
    ends_in_break(lead) && (is_apart || label.stat().is_none())
}

/// Whether a field may start after `lead`. Markup after a word is only emphasis in a sentence.
fn ends_in_break(lead: &str) -> bool {
    let bullets = lead.strip_suffix(' ').unwrap_or("");
    let is_break = |c| JOINTS.contains(&c) || ":(\"\t\n".contains(c);
    let is_emphasis = lead.strip_suffix(MARKUP).is_some_and(|it| it.ends_with(char::is_alphabetic));
    lead.is_empty()
        || (lead.trim_end_matches(' ').ends_with(is_break) && !is_emphasis)
        || bullets.ends_with(|c| SIGNS.contains(&c) || "#>".contains(c))
}

/// A field ends with its text, or at punctuation before another label or a count such as `3+3 HD`.
fn field_length(text: &str) -> usize {
    // A run of punctuation is looked past only once, which keeps the time linear.
    let (mut depth, mut end_of_run) = (0_usize, 0);
    for (at, c) in text.char_indices() {
        if depth == 0 && at >= end_of_run && JOINTS.contains(&c) {
            let next = text[at..].trim_start_matches(|c| c == ' ' || JOINTS.contains(&c));
            if next.is_empty() || starts_with_label(next) || (",;".contains(c) && is_count(next)) {
                return at;
            }
            end_of_run = text.len() - next.len();
        }
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
    }
    text.len()
}

fn is_count(text: &str) -> bool {
    let unit = after_number(text).map(|rest| after_number(rest).unwrap_or(rest).trim_start());
    let rest = unit.and_then(|unit| after_any(unit, COUNTED_FIELDS));
    // In `AC 7, 5 HD 2`, the 5 is no count.
    rest.is_some_and(|rest| after_number(rest.trim_start_matches([' ', ':', MARKUP])).is_none())
}

/// Whether a number follows a field before another field starts. After a printed attack, only a
/// signed one counts.
fn may_go_on(label: Label<'_>, following: &str) -> bool {
    let number = match label.stat() {
        Some(_) => numbers(following).next().map(|(_, number)| number),
        None => signed_numbers(following).next(),
    };
    number.is_some_and(|number| {
        let mut earlier = splits(following).take_while(|(_, rest)| rest.len() > number.len());
        !is_count(number) && !earlier.any(|(lead, it)| starts_with_label(it) && ends_in_break(lead))
    })
}

/// As in `Armor` at the end of one line, and `Class 5` on the next.
pub fn check_split_label<'a>(line: &'a str, next: &str) -> ReadResult<'a> {
    let split = Label::all_in(&format!("{line} {next}")).find_map(|(lead, label)| {
        let is_split = lead.len() < line.len() && label.rest.len() < next.len();
        (is_split && label.stat().is_some()).then_some(lead.len())
    });
    split.map_or(Ok(()), |at| doubt(&line[at..], "may go on in the next line; join the lines"))
}
