//! The headings and titles that stand above the next table.

use super::{Cell, Row};
use crate::read::pasted::likeness;
use crate::read::pasted::table::Titles;

/// Anything longer is prose. The limit also bounds what each table keeps a copy of.
const LONGEST: usize = 200;
const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct Above {
    /// With their depths, outermost first.
    headings: Vec<(usize, Cell)>,
    /// The title lines of the last table, which a table with none of its own shares.
    shared: Vec<Cell>,
    /// The title lines since the last row.
    fresh: Vec<Cell>,
    has_fresh_heading: bool,
}

impl Above {
    pub fn heading(&mut self, depth: usize, heading: Cell) {
        self.headings.retain(|&(outer, _)| outer < depth);
        self.headings
            .extend(Some((depth, heading)).filter(|(_, heading)| heading.raw.len() <= LONGEST));
        (self.shared, self.fresh, self.has_fresh_heading) = (Vec::new(), Vec::new(), true);
    }

    /// A line that is no row and no header.
    pub fn line(&mut self, row: &Row) {
        let filled: Vec<Cell> = row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect();
        self.fresh.extend(Some(Cell::joined(&filled)).filter(can_be_title));
    }

    /// A row shows that the lines above it were only notes.
    pub fn row(&mut self) {
        (self.fresh, self.has_fresh_heading) = (Vec::new(), false);
    }

    /// Whether a heading or a title stands between here and the last row.
    pub fn is_fresh(&self) -> bool {
        self.has_fresh_heading || !self.fresh.is_empty()
    }

    /// The titles of a table that starts here.
    pub fn titles(&mut self) -> Titles {
        if !self.fresh.is_empty() {
            self.shared = self.fresh.drain(..).rev().take(MOST_LINES).collect();
        }
        self.has_fresh_heading = false;
        let mut headings = self.headings.iter().rev().map(|(_, heading)| heading.clone());
        let near = self.shared.iter().cloned().chain(headings.next()).collect();
        Titles { near, outer: headings.collect() }
    }
}

pub fn can_be_title(line: &Cell) -> bool {
    let is_sentence =
        line.raw.ends_with('.') || (likeness::is_prose(&line.raw) && !line.raw.ends_with(':'));
    line.raw.len() <= LONGEST && !line.is_empty() && !is_sentence
}

/// The depth and the text of a Markdown heading.
pub fn markdown_heading(line: &str) -> Option<(usize, &str)> {
    let text = line.trim_start_matches('#').strip_prefix(' ')?;
    let depth = line.len() - text.len() - 1;
    (1..=6).contains(&depth).then_some((depth, text))
}
