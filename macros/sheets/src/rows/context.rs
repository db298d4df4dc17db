//! What the rules know as they go down a part.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::cell::Cell;
use crate::line::{Layout, Line};
use crate::parts::Part;

/// What a query wants of the lines of a part.
pub struct Wanted<'a> {
    pub keys: RowKeys<'a>,
    pub key_column: usize,
    pub value_columns: BTreeSet<usize>,
    /// The key `where`: columns, and the [key](crate::key) that each must have.
    pub filters: Vec<(usize, &'a str)>,
    pub skip: &'a HashSet<String>,
    /// Whether the key `lines` was given, which settles every doubt.
    pub has_lines: bool,
}

/// What tells the rows apart.
#[derive(Clone, Copy)]
pub enum RowKeys<'a> {
    Names,
    /// Cells that this function can read, beside values that may be words or blanks.
    Scores(&'a dyn Fn(&Cell) -> bool),
    /// The same, beside values that are numbers.
    Levels(&'a dyn Fn(&Cell) -> bool),
}

pub struct Context<'a> {
    pub text: &'a str,
    pub part: &'a Part<'a>,
    pub wanted: &'a Wanted<'a>,
    pub above: &'a mut Above,
    /// Whether no name of a row is in bold, so that bold sets a subheading apart.
    pub has_plain_names: bool,
    /// Whether the line follows an empty one, with at most lone lines between. In text with no
    /// bounds of its own, a lone line is a gap too.
    pub follows_gap: bool,
}

/// What is known of the lines above. It carries on over a repeated header.
#[derive(Default)]
pub struct Above {
    /// The header and its titles, by their [`contents`].
    pub repeats: HashSet<String>,
    pub first_row: Option<Line>,
    pub has_note: bool,
    /// Filled only in a table of names, since no other compares a row with those above.
    pub columns: HashMap<usize, ColumnSeen>,
}

#[derive(Default)]
pub struct ColumnSeen {
    pub has_figure: bool,
    pub words: HashSet<String>,
}

impl Above {
    pub fn add_row(&mut self, row: &Line, has_names: bool) {
        self.first_row.get_or_insert_with(|| row.clone());
        self.has_note |= is_note(row);
        let compared: &[Cell] = if has_names { &row.cells } else { &[] };
        for cell in compared {
            let column = self.columns.entry(cell.column()).or_default();
            column.has_figure |= cell.is_figure();
            column.words.extend(cell.is_word().then(|| cell.key().to_owned()));
        }
    }
}

/// What some cells say, wherever they stand.
pub fn contents(cells: &[Cell]) -> String {
    cells.iter().map(Cell::key).collect::<Vec<&str>>().join("\n")
}

/// Whether a line starts with a footnote mark or with words and a colon, or ends as a sentence does.
pub fn is_note(line: &Line) -> bool {
    let (first, last) = (line.cells[0].text(), line.cells[line.cells.len() - 1].text());
    let has_sign = ["©", "(c)", "# "].iter().any(|sign| first.starts_with(sign));
    let is_words = |label: &str| !label.contains(|c: char| c.is_numeric() || ",;".contains(c));
    let has_label = first.split_once(": ").is_some_and(|(label, _)| is_words(label));
    // A shorter word before the stop may be a unit, as in `5 lb.`
    let ends_sentence = last.strip_suffix(['.', '!', '?']).is_some_and(|rest| {
        let letters = rest.chars().rev().take_while(|c| c.is_alphabetic()).count();
        letters >= 4 || rest.ends_with(|c: char| c.is_ascii_digit() || c == ')')
    });
    line.cells[0].is_footnote() || has_sign || has_label || ends_sentence
}

impl Context<'_> {
    pub fn layout(&self) -> Layout {
        self.part.grid.layout
    }

    pub fn header(&self) -> &Line {
        &self.part.header.line
    }

    pub fn has_names(&self) -> bool {
        matches!(self.wanted.keys, RowKeys::Names)
    }

    pub fn key(&self, line: &Line) -> Cell {
        line.cell(self.wanted.key_column)
    }

    pub fn key_reads(&self, line: &Line) -> bool {
        line.filled(self.wanted.key_column).is_some_and(|key| match self.wanted.keys {
            RowKeys::Names => !key.key().is_empty(),
            RowKeys::Scores(reads) | RowKeys::Levels(reads) => reads(key),
        })
    }

    pub fn is_wanted(&self, cell: &Cell) -> bool {
        self.wanted.value_columns.contains(&cell.column())
    }

    /// The filled cells, without the key.
    pub fn others<'l>(&self, line: &'l Line) -> impl Iterator<Item = &'l Cell> + use<'l> {
        let key_column = self.wanted.key_column;
        line.cells.iter().filter(move |cell| cell.column() != key_column)
    }

    pub fn is_straight_under_header(&self, line: &Line) -> bool {
        self.above.first_row.is_none() && !self.follows_gap && line.width() >= self.header().width()
    }

    /// Whether a cell beside the key is a figure. Straight under the header, only the wanted cells
    /// count, since the others may be headings such as `1st`.
    pub fn has_figure(&self, line: &Line) -> bool {
        let counts = |cell: &Cell| !self.is_straight_under_header(line) || self.is_wanted(cell);
        self.others(line).any(|cell| cell.is_figure() && counts(cell))
    }

    /// Whether no separator shows the line's empty cells.
    pub fn has_no_separator(&self, line: &Line) -> bool {
        self.layout().is_spaced() || (line.width() == 1 && self.layout() != Layout::Html)
    }

    /// Whether commas or semicolons part the cells, and a space follows each, as in prose.
    pub fn is_spaced_as_prose(&self, line: &Line) -> bool {
        let separator = match self.layout() {
            Layout::Commas => ',',
            Layout::Semicolons => ';',
            _ => return false,
        };
        let mut later_cells = self.text[line.bytes()].split(separator).skip(1);
        later_cells.all(|cell| cell.is_empty() || cell.starts_with(' '))
    }

    /// Among names, whether the wanted cells are the wanted headings: `Martial Weapons | Cost`.
    pub fn repeats_headings(&self, line: &Line) -> bool {
        let repeats =
            |&column: &usize| line.cell(column).letters() == self.header().cell(column).letters();
        let columns = &self.wanted.value_columns;
        self.has_names() && !line.is_lone() && !columns.is_empty() && columns.iter().all(repeats)
    }
}
