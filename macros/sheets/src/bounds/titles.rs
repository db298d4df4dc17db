//! The headings and title lines that stand above the next table. Each is the index of a line.

use crate::likeness::is_sentence;

/// Anything longer is prose.
const LONGEST: usize = 200;
/// How many of the nearest title lines a table has.
const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct Titles {
    /// With their depths, outermost first.
    headings: Vec<(u8, u32)>,
    /// Those since the last row.
    fresh: Vec<u32>,
    /// Guess *shared title*: a table with no title line has those of the one before.
    shared: Vec<u32>,
}

impl Titles {
    pub fn add_section(&mut self, depth: u8, line: usize) {
        self.headings.retain(|&(outer, _)| outer < depth);
        self.headings.push((depth, line as u32));
        (self.fresh, self.shared) = (Vec::new(), Vec::new());
    }

    pub fn add_line(&mut self, line: usize) {
        self.fresh.insert(0, line as u32);
        self.fresh.truncate(MOST_LINES);
    }

    /// A row shows that the lines above it title nothing more.
    pub fn forget_lines(&mut self) {
        self.fresh.clear();
    }

    /// Those of a table that starts here, nearest first, and how many are not outer headings.
    pub fn here(&mut self) -> (Box<[u32]>, u8) {
        if !self.fresh.is_empty() {
            self.shared.clone_from(&self.fresh);
        }
        let headings = self.headings.iter().rev().map(|&(_, line)| line);
        let near = self.shared.len() + self.headings.len().min(1);
        (self.shared.iter().copied().chain(headings).collect(), near as u8)
    }
}

/// Guess *sentence*: a line that ends as one is no title.
pub fn can_be_title(text: &str) -> bool {
    text.len() <= LONGEST && !text.ends_with('.') && (!is_sentence(text) || text.ends_with(':'))
}
