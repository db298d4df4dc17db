//! The text of a data file, and how to point at a part of it.

use std::ops::Range;
use std::path::PathBuf;

use super::Place;

/// How much of a long line a snippet shows on each side of the start of the guilty part.
const CONTEXT: usize = 60;

pub struct Source {
    /// The path as the user wrote it.
    pub shown: String,
    pub path: PathBuf,
    /// A macro cannot point into a data file, so errors land on the literal that led to it.
    pub anchor: Place,
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(shown: String, path: PathBuf, anchor: Place, text: String) -> Self {
        let later_lines = text.match_indices('\n').map(|(index, _)| index + 1);
        let line_starts = std::iter::once(0).chain(later_lines).collect();
        Self { shown, path, anchor, text, line_starts }
    }

    pub fn slice(&self, range: &Range<usize>) -> &str {
        self.text.get(range.clone()).unwrap_or_default()
    }

    /// The number, from 1, and the extent of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, Range<usize>) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        let end = self.line_starts.get(number).map_or(self.text.len(), |next| next - 1);
        (number, self.line_starts[number - 1]..end)
    }

    /// `file:line:column`, and the line with `range` underlined.
    pub fn point_at(&self, range: &Range<usize>) -> (String, String) {
        let (number, line) = self.line_at(range.start);
        let before = self.slice(&(line.start..range.start));
        let column = before.chars().count();
        let hidden = column.saturating_sub(CONTEXT);
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let shown: String =
            self.slice(&line).chars().skip(hidden).take(2 * CONTEXT).map(printable).collect();
        let width =
            self.slice(&(range.start..range.end.min(line.end))).chars().take(CONTEXT).count();
        let gutter = " ".repeat(number.to_string().len());
        let (indent, carets) = (" ".repeat(column - hidden), "^".repeat(width.max(1)));
        let snippet =
            format!("{gutter} |\n{number} | {}\n{gutter} | {indent}{carets}", shown.trim_end());
        (format!("{}:{number}:{}", self.shown, column + 1), snippet)
    }
}
