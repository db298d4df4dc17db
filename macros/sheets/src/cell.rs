//! Cells, and the one place where they are made.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::markup;
use crate::text::{HIDDEN, trimmed};

/// How many distinct cells are remembered for sharing.
const CACHE_CAPACITY: usize = 50_000;

/// A cell with its position. Kept small, since a file may hold half a million.
#[derive(Clone, Default)]
pub struct Cell {
    content: Option<Rc<CellContent>>,
    bytes: Range<u32>,
    column: u32,
    /// In spaced text, how many characters of its line are to its left.
    pub(crate) indent: u32,
}

struct CellContent {
    /// Its text, its key and its letters, one after another.
    forms: Box<str>,
    key: Range<u32>,
    is_emphasized: bool,
}

/// Which markup is stripped from a cell's text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum CellStyle {
    Plain,
    Quoted,
    Markdown,
    Html,
}

impl CellContent {
    fn new(raw: &str, style: CellStyle) -> Option<Rc<Self>> {
        let mut raw = raw.replace(HIDDEN, "");
        let inside = raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        if let Some(inside) = inside.filter(|_| style == CellStyle::Quoted) {
            raw = inside.trim().replace("\"\"", "\"");
        }
        let rendered = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = match style {
            CellStyle::Plain | CellStyle::Quoted => raw.clone(),
            CellStyle::Markdown => rendered(&markup::without_markdown(&raw)),
            CellStyle::Html => rendered(&markup::without_html(&raw)),
        };
        let mut key = markup::key(&raw);
        // Outside markup, `<pre>` is what the cell says.
        if key.is_empty() && text.starts_with('<') {
            key = text.to_lowercase();
        }
        let forms = [text.as_str(), &key, &letters(&key)].concat().into();
        let key = text.len() as u32..(text.len() + key.len()) as u32;
        (!text.is_empty()).then(|| Rc::new(Self { forms, key, is_emphasized: is_emphasized(&raw) }))
    }
}

/// A key without its spaces and punctuation. In one with no letter, such as `1/2`, they all count.
fn letters(key: &str) -> String {
    let has_letter = key.contains(char::is_alphabetic);
    key.chars().filter(|c| c.is_alphanumeric() || !has_letter).collect()
}

fn is_emphasized(raw: &str) -> bool {
    let is_between = |mark: char| raw.len() > 2 && raw.starts_with(mark) && raw.ends_with(mark);
    let tags = ["<b>", "<strong>", "<i>", "<em>"];
    is_between('*') || is_between('_') || tags.iter().any(|tag| raw.contains(tag))
}

impl Cell {
    /// A cell that stands in no file, such as a heading to look for.
    pub fn new(text: &str) -> Self {
        Self { content: CellContent::new(text, CellStyle::Plain), ..Self::default() }
    }

    pub fn empty(bytes: Range<usize>, column: usize) -> Self {
        let bytes = bytes.start as u32..bytes.end as u32;
        Self { bytes, column: column as u32, ..Self::default() }
    }

    /// Several cells as one, in the place of the first.
    pub fn joined(cells: &[Self]) -> Self {
        let [first, .., last] = cells else { return cells.first().cloned().unwrap_or_default() };
        let texts: Vec<&str> = cells.iter().map(Self::text).collect();
        let content = CellContent::new(&texts.join(" "), CellStyle::Plain);
        Self { content, bytes: first.bytes.start..last.bytes.end, ..first.clone() }
    }

    #[must_use]
    pub fn in_column(&self, column: usize) -> Self {
        Self { column: column as u32, ..self.clone() }
    }

    /// The text as displayed, without markup.
    pub fn text(&self) -> &str {
        self.content.as_ref().map_or("", |it| &it.forms[..it.key.start as usize])
    }

    /// The [normalised text](crate::key), used for comparing and parsing.
    pub fn key(&self) -> &str {
        self.content.as_ref().map_or("", |it| &it.forms[it.key.start as usize..it.key.end as usize])
    }

    /// The key without punctuation, by which `cost_gp` is `Cost (gp)`.
    pub fn letters(&self) -> &str {
        self.content.as_ref().map_or("", |it| &it.forms[it.key.end as usize..])
    }

    /// Its footnote marks, which tell `2*` from `2`.
    pub fn marks(&self) -> String {
        self.text().chars().filter(|&c| markup::is_footnote_mark(c)).collect()
    }

    /// Its position in the file. All copies of a spanning cell have the same range.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.start as usize..self.bytes.end as usize
    }

    pub fn column(&self) -> usize {
        self.column as usize
    }

    pub fn is_empty(&self) -> bool {
        self.content.is_none()
    }

    /// Whether it is in bold or in italics.
    pub(crate) fn is_emphasized(&self) -> bool {
        self.content.as_ref().is_some_and(|it| it.is_emphasized)
    }

    /// Whether it starts with a footnote mark.
    pub(crate) fn is_footnote(&self) -> bool {
        self.text().starts_with(markup::is_footnote_mark) && !self.text().ends_with('*')
    }

    /// Whether it starts with a digit or a fraction, after any sign.
    pub fn is_figure(&self) -> bool {
        let unsigned = self.key().trim_start_matches(['+', '-', '<', '>', '≤', '≥', ' ']);
        unsigned.starts_with(char::is_numeric) && !self.is_footnote()
    }

    /// Whether it says that there is no value.
    pub fn is_blank(&self) -> bool {
        matches!(self.key().trim_start_matches('-'), "" | "none" | "nil" | "normal")
    }

    pub fn is_word(&self) -> bool {
        !self.is_figure() && !self.is_blank()
    }
}

/// Makes cells from ranges of a text. Cells with equal text share one allocation.
pub struct CellMaker<'t> {
    pub text: &'t str,
    cache: HashMap<(&'t str, CellStyle), Option<Rc<CellContent>>>,
    /// The bytes that are left for copies of cells, which a small file could make without end.
    budget: usize,
}

impl<'t> CellMaker<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, cache: HashMap::new(), budget: 4 << 20 }
    }

    /// The cell is empty if the range has no visible text.
    pub fn cell(&mut self, bytes: Range<usize>, column: usize, style: CellStyle) -> Cell {
        let bytes = trimmed(self.text, bytes);
        let raw = &self.text[bytes.clone()];
        if self.cache.len() == CACHE_CAPACITY {
            self.cache.clear();
        }
        let content =
            self.cache.entry((raw, style)).or_insert_with(|| CellContent::new(raw, style));
        Cell { content: content.clone(), ..Cell::empty(bytes, column) }
    }

    /// A copy for a span or a default, which counts as its text and 32 bytes. `None` past the limit.
    pub fn copy(&mut self, cell: &Cell, column: usize) -> Option<Cell> {
        self.budget = self.budget.checked_sub(cell.text().len() + 32)?;
        Some(cell.in_column(column))
    }
}
