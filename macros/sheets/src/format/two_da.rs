//! The tables of the Infinity and Aurora engines.
//!
//! - Line 1 is `2DA V1.0` or `2DA V2.0`, line 2 may give a default, and the next is the header.
//! - White space parts the cells, except within quotes. Alignment means nothing.
//! - Every line under the header is a row. Its first cell is a label, which has no heading.

use std::ops::Range;

use super::aligned::{self, Span};
use crate::cell::{Cell, Cutter};
use crate::likeness::{self, is_sentence, starts_with_number};
use crate::line::{Break, Layout, Line, Mark};
use crate::text::{is_padding, lines_in, trimmed};

pub fn is_signature(line: &str) -> bool {
    let line = line.trim_matches(is_padding);
    let rest =
        line.get(..3).filter(|start| start.eq_ignore_ascii_case("2da")).map(|_| line[3..].trim());
    rest.is_some_and(|rest| {
        rest.is_empty() || (rest.starts_with(['V', 'v']) && !rest.contains([',', ';']))
    })
}

pub fn read(cutter: &mut Cutter<'_>, block: Range<usize>, lines: &mut Vec<Line>) {
    let text = cutter.text;
    let mut rest =
        lines_in(text, block).filter(|line| !trimmed(text, line.clone()).is_empty()).peekable();
    let signature = rest.next_if(|line| is_signature(&text[line.clone()]));
    let is_second_version =
        signature.is_some_and(|line| text[line].to_ascii_uppercase().contains("V2"));
    let mut top = rest.clone().take(2).map(|line| words(cutter, line));
    // Guess *2DA default*: one word on line 2 is the default, unless it is the only heading.
    let has_default = match (top.next(), top.next()) {
        (Some(first), _)
            if text[first.bytes()].trim().to_ascii_lowercase().starts_with("default:") =>
        {
            true
        }
        (Some(first), Some(second)) if first.width() == 1 && !is_second_version => {
            !first.cells.iter().any(Cell::is_word) || !second.has_figure() || second.width() > 2
        }
        _ => false,
    };
    if let Some(default) = rest.next_if(|_| has_default).filter(|_| !is_second_version) {
        lines.push(words(cutter, default).marked(Mark::Default));
    }
    let Some(header) = rest.next() else { return };
    let header = header_line(cutter, header, rest.clone());
    let width = header.width();
    let is_counted = is_second_version
        && header.under(0).is_none()
        && rest.peek().is_some_and(|row| text[row.clone()].split_whitespace().next() == Some("0"));
    let mut header = header.marked(if is_counted { Mark::CountingHeader } else { Mark::Header });
    header.after = Break::Block;
    lines.push(header);
    let is_row = |line: &Range<usize>| {
        text[line.clone()].contains(char::is_numeric) || !is_sentence(&text[line.clone()])
    };
    while let Some(line) = rest.next_if(is_row) {
        // Guess *2DA bands*: in a row that is too wide, `1 to 3` is one cell.
        let parts = match split(text, line.clone()) {
            parts if parts.len() > width => values(text, line.clone()),
            parts => parts,
        };
        lines.push(Line::cut(cutter, line, Layout::TwoDa, parts));
    }
    // Guess *2DA remarks*: a sentence ends the rows.
    lines.extend(
        rest.map(|line| {
            Line::cut(cutter, line.clone(), Layout::TwoDa, [line]).marked(Mark::Banner)
        }),
    );
}

fn header_line(
    cutter: &mut Cutter<'_>,
    line: Range<usize>,
    rows: impl Iterator<Item = Range<usize>> + Clone,
) -> Line {
    let text = cutter.text;
    let mut parts = split(text, line.clone());
    let widest = rows.clone().map(|row| values(text, row).len()).max().unwrap_or(0);
    // Guess *2DA heading of two words*: no row is wide enough for each word to be a heading.
    let spaced = aligned::cells(&aligned::words(text, line.clone()));
    if widest < parts.len() && spaced.len() > 1 && widest.abs_diff(spaced.len()) <= 1 {
        parts = spaced.into_iter().map(Span::bytes).collect();
    }
    // Guess *2DA corner*: a header of words that is as wide as the rows, and not indented, heads the labels too.
    let own = &text[line.clone()];
    let has_corner = own.starts_with(is_padding) || own.split_whitespace().all(starts_with_number);
    if has_corner || parts.len() < widest {
        parts.insert(0, line.start..line.start);
    }
    Line::cut(cutter, line, Layout::TwoDa, parts)
}

fn words(cutter: &mut Cutter<'_>, line: Range<usize>) -> Line {
    Line::cut(cutter, line.clone(), Layout::TwoDa, split(cutter.text, line))
}

fn values(text: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let own = &text[line.clone()];
    match own.contains(['"', '*']) {
        true => split(text, line),
        false => likeness::values(own)
            .map(|value| line.start + value.start..line.start + value.end)
            .collect(),
    }
}

fn split(text: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let (mut parts, mut rest) = (Vec::new(), trimmed(text, line));
    while !rest.is_empty() {
        let own = &text[rest.clone()];
        let quoted =
            own.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |end| end + 1);
        let length = own[quoted..].find(char::is_whitespace).map_or(own.len(), |end| quoted + end);
        parts.push(rest.start..rest.start + length);
        rest = trimmed(text, rest.start + length..rest.end);
    }
    parts
}
