//! Stage 4: an error offers each remedy with its condition. The reader cannot tell which holds, and
//! the wrong one would drop rows.

use std::collections::BTreeSet;
use std::ops::Range;

use thac0_sheets::{Cell, Objection, RefusedLine};

use super::scope::Scope;
use super::{SpannedError, shown_all};
use crate::report::Audience;

/// In bytes. More than this is a page of prose, which `lines` must leave out.
const LONGEST_SKIP: usize = 1000;

/// Where a table's rows are.
pub struct Extent {
    pub start: usize,
    pub row_ends: Vec<usize>,
}

impl Scope<'_> {
    /// The error for the first of `faults`. `key_error` says why a key cannot be read.
    pub(super) fn refusal(
        &self,
        faults: &[&RefusedLine],
        Extent { start, row_ends }: &Extent,
        key_error: &dyn Fn(&Cell) -> String,
    ) -> Option<SpannedError> {
        let RefusedLine { line, objection, name } = *faults.first()?;
        let (place, says) = if *objection == Objection::UNREADABLE_KEY && !name.is_empty() {
            (name.bytes(), key_error(name))
        } else {
            (line.bytes(), objection.cause.to_owned())
        };
        let mut sentences = vec![says, format!("If it is a row, {}", objection.edit)];
        if self.audience == Audience::TableEditor {
            sentences.push("If it starts another table, take that table out. If it is neither, take the line out".to_owned());
            return Some((place, sentences.join(". ")));
        }
        let doubts: Vec<&RefusedLine> =
            faults.iter().copied().filter(|it| it.objection.is_doubt).collect();
        if let Some(last) = doubts.last().filter(|_| objection.is_doubt) {
            let end = row_ends.iter().copied().fold(last.line.bytes().end, usize::max);
            sentences[1] =
                format!("{}, {}", condition(&doubts, "a row", "rows"), self.lines(*start..end));
        }
        let skip = format!("{}, {}", condition(faults, "no row", "no rows"), self.skip(faults));
        sentences.extend(Some(skip).filter(|skip| skip.len() <= LONGEST_SKIP));
        let above = row_ends.iter().copied().filter(|&end| end <= line.bytes().start).max();
        // `lines` cannot part two rows of HTML that share a line.
        if let Some(end) =
            above.filter(|&end| self.file.source.slice(&(end..line.bytes().start)).contains('\n'))
        {
            let lines = self.lines(*start..end);
            sentences.push(format!("If another table or a footer starts here, {lines}"));
        }
        Some((place, sentences.join(". ")))
    }

    fn skip(&self, faults: &[&RefusedLine]) -> String {
        let names = faults.iter().map(|fault| fault.name.key());
        let names: BTreeSet<&str> = names.chain(self.skip.iter().map(String::as_str)).collect();
        let names: Vec<String> = names.into_iter().map(literal).collect();
        format!("give `skip = [{}]`", names.join(", "))
    }

    /// Advice to read only `bytes`.
    pub(super) fn lines(&self, bytes: Range<usize>) -> String {
        let [first, last] = [bytes.start, bytes.end].map(|at| self.file.source.line_number(at));
        let instead = if self.title.is_some() { " in place of `table`" } else { "" };
        match self.audience {
            Audience::Author => format!("give `lines = \"{first}-{last}\"`{instead}"),
            Audience::TableEditor => {
                format!("keep only lines {first} to {last}, with no title among them")
            }
        }
    }
}

/// The condition that these lines are all `one` thing.
fn condition(faults: &[&RefusedLine], one: &str, several: &str) -> String {
    match faults {
        [_] => format!("If it is {one}"),
        _ => format!("If {} are {several}", shown_all(faults.iter().map(|fault| &fault.name))),
    }
}

/// A string as TOML and Rust both read it.
pub fn literal(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}
