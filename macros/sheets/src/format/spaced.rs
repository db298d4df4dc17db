//! Cells between spaces.
//!
//! - In aligned text, a tab or two spaces part the cells.
//! - Where single spaces part them, a band, a bracket and a heading that the query names stay whole.
//! - Cells go in order if they are as many as the headings. Otherwise each piece of aligned text must
//!   lie under just one heading. A line that fits in neither way is *unfit*.

use std::borrow::Cow;
use std::ops::Range;

use crate::cell::{Cell, CellMaker, CellStyle};
use crate::line::{Layout, Line, LineKind};
use crate::text::{HIDDEN, is_padding};

const TAB_STOP: u32 = 8;
/// The most words that single spaces join into one cell.
const MOST_WORDS: usize = 16;

struct Token {
    bytes: Range<usize>,
    indent: u32,
    /// Whether a tab or two spaces come before it.
    is_apart: bool,
}

/// `phrases` are the headings that the query names, if single spaces part the cells.
pub fn line(
    maker: &mut CellMaker<'_>,
    bytes: Range<usize>,
    phrases: Option<&[Cell]>,
) -> Option<Line> {
    let (text, mut cells) = (maker.text, Vec::new());
    for mut words in words(text, bytes.clone()).chunk_by(|_, next| !next.is_apart) {
        while !words.is_empty() {
            let count = phrases.map_or(words.len(), |phrases| {
                let near = words.iter().take(MOST_WORDS).map(|word| &text[word.bytes.clone()]);
                words_in_cell(&near.collect::<Vec<&str>>(), phrases)
            });
            let piece = words[0].bytes.start..words[count - 1].bytes.end;
            let mut cell = maker.cell(piece, cells.len(), CellStyle::Plain);
            cell.indent = words[0].indent;
            cells.push(cell);
            words = &words[count..];
        }
    }
    let width = cells.len();
    Line::new(bytes, cells, width)
}

fn words(text: &str, line: Range<usize>) -> Vec<Token> {
    let (mut words, mut indent, mut spaces) = (Vec::<Token>::new(), 0, 2);
    for (at, c) in text[line.clone()].char_indices().filter(|&(_, c)| c != HIDDEN) {
        let bytes = line.start + at..line.start + at + c.len_utf8();
        match words.last_mut() {
            _ if is_padding(c) => spaces += 1 + u32::from(c == '\t'),
            Some(word) if spaces == 0 => word.bytes.end = bytes.end,
            _ => words.push(Token { bytes, indent, is_apart: std::mem::take(&mut spaces) > 1 }),
        }
        indent = if c == '\t' { (indent / TAB_STOP + 1) * TAB_STOP } else { indent + 1 };
    }
    words
}

/// How many of `words` make the first cell.
fn words_in_cell(words: &[&str], phrases: &[Cell]) -> usize {
    let length_of = |phrase: &Cell| {
        let mut pairs = phrase.key().split(' ').zip(words);
        let count = phrase.key().split(' ').count();
        (count <= words.len() && pairs.all(|(a, b)| a.eq_ignore_ascii_case(b))).then_some(count)
    };
    let mut count = phrases.iter().filter_map(length_of).max().unwrap_or(1);
    loop {
        count += match &words[count..] {
            ["to" | "-" | "–", next, ..] if next.starts_with(char::is_numeric) => 2,
            ["or", "more" | "less" | "higher" | "lower", ..] => 2,
            rest @ [first, ..] if first.starts_with(['[', '(']) => {
                match rest.iter().position(|word| word.contains([']', ')'])) {
                    Some(last) => last + 1,
                    None => return count,
                }
            }
            _ => return count,
        };
    }
}

fn right_edge(cell: &Cell) -> u32 {
    cell.indent + cell.text().chars().count() as u32
}

/// A header with an empty heading at its left, if the labels of `row` stand under no other.
pub fn with_corner(header: &Line, row: &Line) -> Option<Line> {
    let lacks_one = row.width() == header.width() + 1;
    (lacks_one && right_edge(&row.cells[0]) <= header.cells[0].indent).then(|| {
        let cells = header.cells.iter().map(|cell| cell.in_column(cell.column() + 1));
        header.with_cells(cells.collect(), row.width())
    })
}

/// Puts the cells of a line under the headings of a header.
pub struct Ruler {
    layout: Layout,
    width: usize,
    /// The left and right edges of each heading.
    edges: Vec<Range<u32>>,
}

impl Ruler {
    pub fn new(header: &Line, layout: Layout) -> Self {
        let corner = header.filled(0).is_none().then(|| 0..header.cells[0].indent);
        let edges = header.cells.iter().map(|cell| cell.indent..right_edge(cell));
        let edges = corner.into_iter().chain(edges).take_while(|_| layout == Layout::Aligned);
        Self { layout, width: header.width(), edges: edges.collect() }
    }

    pub fn place<'a>(&self, line: &'a Line) -> Cow<'a, Line> {
        if !self.layout.is_spaced() || line.width() == self.width {
            return Cow::Borrowed(line);
        }
        let placed = line.cells.iter().map(|cell| Some(cell.in_column(self.column_of(cell)?)));
        Cow::Owned(match placed.collect::<Option<Vec<Cell>>>() {
            Some(cells) => {
                let columns = cells.chunk_by(|left, right| left.column() == right.column());
                line.with_cells(columns.map(Cell::joined).collect(), self.width)
            }
            None if line.is_lone() => line.clone(),
            None => line.with_cells(vec![Cell::joined(&line.cells)], 1).with_kind(LineKind::Unfit),
        })
    }

    /// The one heading that a cell lies under.
    fn column_of(&self, cell: &Cell) -> Option<usize> {
        let first = self.edges.partition_point(|heading| heading.end <= cell.indent);
        let right = right_edge(cell);
        let end = self.edges.partition_point(|heading| heading.start < right);
        (end == first + 1).then_some(first)
    }
}
