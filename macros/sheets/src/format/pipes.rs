//! Cells between pipes, by GitHub's Markdown.
//!
//! - The pipes at the ends of a line are optional, and open no cell. `\|` is text.
//! - A table may stand in a quotation, after `>`.
//! - Beyond the specification, the bars of a drawn box count as pipes.

use std::ops::Range;

use crate::cell::{CellMaker, CellStyle};
use crate::line::Line;
use crate::text::is_padding;

pub const PIPES: [char; 4] = ['|', '│', '┃', '║'];

/// A line without its indent and the marks of a quotation. The sign of `>18` stays.
pub fn unquoted(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c == '>' || is_padding(c));
    let is_comparison = line[..line.len() - rest.len()].ends_with('>') && !rest.starts_with(PIPES);
    &line[line.len() - rest.len() - usize::from(is_comparison)..]
}

/// Whether a line is only dashes and the like, which decorate a table.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '~' | '─' | '━' | '═');
    let is_joint = |c: char| is_padding(c) || matches!(c, '|' | '+' | ':' | '>' | '─'..='╿');
    line.chars().all(|c| is_stroke(c) || is_joint(c)) && line.contains(is_stroke)
}

/// Whether a line is the rule under a header: `|---|` or, in a grid, `+===+`.
pub fn is_delimiter_row(line: &str) -> bool {
    is_rule(line) && (line.contains('|') || (line.contains('+') && line.contains('=')))
}

pub fn line(maker: &mut CellMaker<'_>, bytes: Range<usize>) -> Option<Line> {
    let text = maker.text[bytes.clone()].trim_end_matches(is_padding);
    let inside = unquoted(text).strip_prefix(PIPES).unwrap_or(unquoted(text));
    let mut start = bytes.start + text.len() - inside.len();
    let (offset, mut pieces) = (start, Vec::new());
    for (at, pipe) in inside.match_indices(PIPES).filter(|&(at, _)| !inside[..at].ends_with('\\')) {
        pieces.push(start..offset + at);
        start = offset + at + pipe.len();
    }
    pieces.extend(Some(start..offset + inside.len()).filter(|last| !last.is_empty()));
    Line::cut(maker, bytes, &pieces, CellStyle::Markdown)
}
