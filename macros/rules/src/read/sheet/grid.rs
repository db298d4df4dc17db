//! A file split in one dialect, with an index of its words.

use std::collections::HashMap;
use std::rc::Rc;

use super::cell::Cell;
use super::split::{Dialect, Line};
use crate::report::Source;
use crate::report::{listed, quoted};

pub struct Grid {
    pub dialect: Dialect,
    pub lines: Vec<Line>,
    source: Rc<Source>,
    /// With it, a class in a long file visits only its own lines.
    lines_by_word: HashMap<String, Vec<usize>>,
    /// The lines at which a Markdown table begins.
    pub table_starts: Vec<usize>,
}

impl Grid {
    pub fn new(source: &Rc<Source>, dialect: Dialect) -> Option<Self> {
        let lines = dialect.split(&source.text)?;
        let mut lines_by_word = HashMap::<String, Vec<usize>>::new();
        for (index, line) in lines.iter().enumerate() {
            for word in line.filled().flat_map(|cell| cell.text.split(' ')) {
                match lines_by_word.get_mut(word) {
                    Some(holders) if holders.last() == Some(&index) => {}
                    Some(holders) => holders.push(index),
                    None => drop(lines_by_word.insert(word.to_owned(), vec![index])),
                }
            }
        }
        let starts_table = |&index: &usize| {
            lines[index - 1].cells.len() < 2
                && lines[index].cells.len() > 1
                && lines[index + 1].is_rule()
        };
        let table_starts = (1..lines.len().saturating_sub(1))
            .filter(|_| dialect == Dialect::Markdown)
            .filter(starts_table)
            .collect();
        Some(Self { dialect, lines, source: Rc::clone(source), lines_by_word, table_starts })
    }

    /// In order, at least every line with a cell that says `text`.
    pub fn lines_near(&self, text: &str) -> &[usize] {
        let holders =
            text.split(' ').map(|word| self.lines_by_word.get(word).map_or(&[][..], Vec::as_slice));
        holders.min_by_key(|holders| holders.len()).unwrap_or_default()
    }

    /// A cell as the file has it, for a message.
    pub fn show(&self, cell: &Cell) -> String {
        quoted(self.source.slice(&cell.range))
    }

    pub fn show_all<'a>(&self, cells: impl IntoIterator<Item = &'a Cell>) -> String {
        let filled = cells.into_iter().filter(|cell| !cell.is_empty());
        listed(filled.map(|cell| self.source.slice(&cell.range)), "and")
    }
}
