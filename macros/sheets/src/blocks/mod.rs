//! Stage 1: a file becomes blocks, by the marks of its format alone.
//!
//! 1. A file that starts `2DA V` is one block.
//! 2. A page has a block for each table, `<pre>` and fence, and one for the text between them.
//! 3. Any other file is one block of plain text, whose separator the query's header will show.

mod block;
mod page;

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

pub use self::block::Block;
use self::block::Body;
pub(crate) use self::block::is_title;
use crate::cell::{Cell, CellMaker};
use crate::error::SheetError;
use crate::format::separated::RecordSplitter;
use crate::format::{pipes, spaced, two_da};
use crate::line::{Grid, Layout};
use crate::text::lines_in;

/// A block with more lines than this is kept under only one separator at a time.
const MANY_LINES: usize = 50_000;

/// A format that the user names, instead of leaving it to be detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Csv,
    Markdown,
    Html,
    TwoDa,
    Aligned,
}

pub struct Sheet {
    /// The file's text, in which comments and scripts are hidden.
    pub(crate) text: String,
    pub blocks: Vec<Block>,
    /// The separators that plain text may have, in the order in which they are tried.
    layouts: &'static [Layout],
    /// For tabs, semicolons and commas. They are slow to make, so they are kept.
    separators: RefCell<[RecordSplitter; 3]>,
}

impl Sheet {
    /// Reads `range` of a text from [`decode`](crate::decode). Offsets stay those of the whole.
    pub fn read(
        text: &str,
        range: Range<usize>,
        format: Option<Format>,
    ) -> Result<Self, SheetError> {
        use Layout::{Aligned, Commas, Pipes, Semicolons, Tabs};
        let selected = &text[range.clone()];
        let is_2da = format.map_or(two_da::has_signature(selected), |it| it == Format::TwoDa);
        let is_markup = |format: Format| matches!(format, Format::Markdown | Format::Html);
        let (text, blocks) = if is_2da {
            let grid = two_da::read(&mut CellMaker::new(text), range.clone())?;
            (text.to_owned(), vec![Block::cut(range, grid)])
        } else if format.map_or_else(|| page::is_page(selected), is_markup) {
            page::read(text, range, format)?
        } else {
            (text.to_owned(), vec![Block::plain(vec![range], false)])
        };
        let layouts: &[Layout] = match format {
            Some(Format::Csv) => &[Tabs, Semicolons, Commas],
            Some(Format::Markdown) => &[Pipes],
            Some(Format::Aligned) => &[Aligned],
            _ => &[Tabs, Pipes, Semicolons, Commas, Aligned],
        };
        let separators = RefCell::new([b'\t', b';', b','].map(RecordSplitter::new));
        Ok(Self { text, blocks, layouts, separators })
    }

    /// The lines of a block as its format cuts them, or under each separator that its text has.
    pub fn grids<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = Rc<Grid>> + 'a {
        let cut = if let Body::Cut(grid) = &block.body { Some(Rc::clone(grid)) } else { None };
        cut.into_iter().chain(self.layouts.iter().filter_map(|&layout| self.cached(block, layout)))
    }

    /// The lines of a plain block, if single spaces part all but the words of `phrases`.
    pub(crate) fn single_spaced(&self, block: &Block, phrases: &[Cell]) -> Option<Rc<Grid>> {
        let Body::Plain { runs, grids, .. } = &block.body else { return None };
        grids.borrow_mut().retain(|grid| grid.lines.len() <= MANY_LINES);
        let is_allowed = self.layouts.contains(&Layout::Aligned);
        is_allowed.then(|| Rc::new(self.grid_of(runs, Layout::SingleSpaces, Some(phrases))))
    }

    fn cached(&self, block: &Block, layout: Layout) -> Option<Rc<Grid>> {
        let Body::Plain { runs, grids, .. } = &block.body else { return None };
        let mut grids = grids.borrow_mut();
        if grids.iter().all(|grid| grid.layout != layout) {
            // A separator that the text lacks gets an empty grid, so that it is looked for only once.
            let is_used = runs.iter().any(|run| may_have_layout(&self.text[run.clone()], layout));
            grids.retain(|grid| !is_used || grid.lines.len() <= MANY_LINES);
            grids.push(Rc::new(self.grid_of(if is_used { runs } else { &[] }, layout, None)));
        }
        grids.iter().find(|grid| grid.layout == layout && !grid.lines.is_empty()).cloned()
    }

    fn grid_of(&self, runs: &[Range<usize>], layout: Layout, phrases: Option<&[Cell]>) -> Grid {
        let (mut grid, maker) = (Grid::new(layout), &mut CellMaker::new(&self.text));
        let [tabs, semicolons, commas] = &mut *self.separators.borrow_mut();
        for run in runs {
            for bytes in lines_in(&self.text, run.clone()) {
                let is_in_quotes = grid.lines.last().is_some_and(|it| bytes.start < it.bytes().end);
                if is_in_quotes || pipes::is_rule(&self.text[bytes.clone()]) {
                    continue;
                }
                grid.push(match layout {
                    _ if bytes.is_empty() => None,
                    Layout::Tabs => tabs.line(maker, bytes, run.end),
                    Layout::Semicolons => semicolons.line(maker, bytes, run.end),
                    Layout::Commas => commas.line(maker, bytes, run.end),
                    Layout::Pipes => pipes::line(maker, bytes),
                    _ => spaced::line(maker, bytes, phrases),
                });
            }
            grid.push(None);
        }
        grid
    }
}

fn may_have_layout(text: &str, layout: Layout) -> bool {
    match layout {
        Layout::Tabs => text.contains('\t'),
        Layout::Semicolons => text.contains(';'),
        Layout::Commas => text.contains(','),
        Layout::Pipes => pipes::PIPES.iter().any(|&pipe| text.contains(pipe)),
        _ => ["\t", "  ", "\u{A0}"].iter().any(|space| text.contains(space)),
    }
}
