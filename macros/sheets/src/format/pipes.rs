//! Cells between pipes, by GitHub's Markdown.
//!
//! - The pipes at the ends of a line are optional, and `\|` is text.
//! - A table may stand in a quotation, after `>`.
//! - The line over a delimiter row is the header. Beyond the specification, that row may be
//!   missing, and the bars of a drawn box count as pipes.

use std::ops::Range;

use crate::text::{is_padding, trimmed};

pub const PIPES: [char; 4] = ['|', '│', '┃', '║'];

pub fn has_outer_pipe(line: &str) -> bool {
    line.trim_start_matches(|c: char| c == '>' || is_padding(c)).starts_with(PIPES)
}

/// `open_width` is that of the header, if it has no outer pipes.
pub fn split(text: &str, line: Range<usize>, open_width: Option<usize>) -> Vec<Range<usize>> {
    let own = &text[line.clone()];
    let mut next = own.len() - own.trim_start_matches("> ").len();
    let pipes = own.match_indices(PIPES).filter(|&(at, _)| !own[..at].ends_with('\\'));
    let parts = pipes.chain([(own.len(), "")]).map(|(end, pipe)| {
        line.start + std::mem::replace(&mut next, end + pipe.len())..line.start + end
    });
    let mut parts: Vec<Range<usize>> = parts.collect();
    // Guess *empty first cell*: under such a header, an indented pipe has a cell before it.
    let is_first_empty = own.starts_with(' ') && Some(parts.len()) == open_width;
    if has_outer_pipe(own) && !is_first_empty {
        parts.remove(0);
    }
    if Some(parts.len()) != open_width {
        parts.pop_if(|last| trimmed(text, last.clone()).is_empty());
    }
    parts
}
