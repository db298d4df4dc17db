//! Gives every line its kind, and by those finds where each table starts and ends.

mod kinds;
mod shape;
mod titles;

use std::ops::Range;

use self::kinds::{Above, Between, Loose, Scene, has_same_tail};
use self::shape::Shape;
use self::titles::{Titles, can_be_title};
use crate::cell::{Cell, Cutter};
use crate::error::Flaw;
use crate::format::aligned::{Fit, Headings};
use crate::likeness::{is_punctuated, is_row, is_writing};
use crate::line::{Break, Kind, Layout, Line, Mark};

/// How many lines ahead anything looks.
const AHEAD: usize = 12;

/// How a table stands to the last one above that has rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    None,
    /// Its rows belong to that table too.
    Continues,
    /// They may, and its header may only be a subheading.
    Doubt,
    /// It repeats that table's header, under a line that may be a title or a subheading.
    Repeats,
}

pub struct Table {
    /// The indices of the lines from its first header to its last, and of the rest to its last row.
    pub header: Range<usize>,
    pub body: Range<usize>,
    pub link: Link,
    /// Its headings are single words, and its rows do not line up with them.
    pub is_spaced: bool,
    /// Its first column counts the rows from 0, whatever they mean.
    pub is_counted: bool,
    pub is_ragged: bool,
    /// Those that have words, and no number in any row of full width.
    pub word_columns: Box<[usize]>,
    /// What stands for a cell that a row lacks.
    pub default: Option<Cell>,
    /// Lines, nearest first. Those after the `near` ones are outer headings.
    pub(crate) titles: Vec<u32>,
    pub(crate) near: usize,
}

/// A table that is still being read.
struct Open {
    table: Table,
    shape: Shape,
    /// For aligned text.
    headings: Option<Headings>,
    is_bounded: bool,
    is_header_punctuated: bool,
    /// What stands above its header.
    between: Between,
    /// Its format starts it, or at least marks its header.
    is_opened: bool,
    is_marked: bool,
}

struct Reader<'a, 't> {
    cutter: &'a mut Cutter<'t>,
    lines: &'a mut [Line],
    tables: Vec<Table>,
    open: Option<Open>,
    /// The lowest header line and the shape of the last table that has rows.
    before: Option<(usize, Shape)>,
    titles: Titles,
    between: Between,
}

pub fn tables(cutter: &mut Cutter<'_>, lines: &mut [Line]) -> Vec<Table> {
    let (count, between) = (lines.len(), Between::NOTHING);
    let mut reader = Reader {
        cutter,
        lines,
        tables: Vec::new(),
        open: None,
        before: None,
        titles: Titles::default(),
        between,
    };
    (0..count).for_each(|index| reader.read(index));
    reader.close();
    reader.tables
}

impl Reader<'_, '_> {
    fn read(&mut self, index: usize) {
        self.between.widest_break = self.between.widest_break.max(self.lines[index].after);
        let (kind, opens) = match self.lines[index].mark {
            Mark::Rule => (Kind::Rule, false),
            Mark::Heading(_) | Mark::Caption => (Kind::Title, false),
            Mark::Default | Mark::Banner => (Kind::Note, false),
            _ => {
                let loose = self.place(index);
                let scene = self.scene(index, loose);
                (scene.kind(), scene.opens())
            }
        };
        self.lines[index].kind = kind;
        let has_rows = self.open_for(index).map(|open| open.shape.has_rows());
        let touches_header = !opens
            && !self.between.has_gap()
            && !self.between.has_text
            && self.lines[index].flaw.is_none()
            && self.lines[index].mark != Mark::Loose;
        // The transition table. Only a header ends a table.
        match (kind, has_rows) {
            (Kind::Header, Some(false)) if touches_header => self.add_header(index),
            (Kind::Header, _) => self.start(index, opens),
            (Kind::Row, _) => self.add_row(index),
            (Kind::Rule, _) => {}
            _ => self.add_text(index),
        }
    }

    /// The open table, if it is in the format of this line.
    fn open_for(&self, index: usize) -> Option<&Open> {
        self.open
            .as_ref()
            .filter(|open| self.lines[open.table.header.start].layout == self.lines[index].layout)
    }

    /// The lines after this one that are in its block and its format, without the rules.
    fn ahead(&self, index: usize) -> impl Iterator<Item = &Line> {
        let layout = self.lines[index].layout;
        let lines =
            self.lines[index + 1..].iter().take(AHEAD).filter(|line| line.mark != Mark::Rule);
        lines.take_while(move |line| {
            line.layout == layout
                && line.after < Break::Block
                && !matches!(line.mark, Mark::Heading(_))
        })
    }

    fn text(&self, line: &Line) -> &str {
        self.cutter.text[line.bytes()].trim_matches(crate::text::is_padding)
    }

    /// The lines ahead that are more than titles and notes.
    fn below(&self, index: usize) -> impl Iterator<Item = &Line> {
        self.ahead(index).filter(move |line| self.has_cells(line, index))
    }

    fn has_cells(&self, line: &Line, above: usize) -> bool {
        let text = self.text(line);
        match (line.mark, &*line.cells) {
            (Mark::Loose, _) => {
                is_row(text)
                    || (line.has_figure()
                        && !is_writing(text)
                        && line.cells.len() <= self.lines[above].width() + 1)
            }
            (Mark::Banner, _) => false,
            (_, [only]) => only.is_number(),
            _ => {
                line.cells.iter().any(Cell::is_number)
                    || !(matches!(
                        line.layout,
                        Layout::Commas | Layout::Semicolons | Layout::Aligned
                    ) && is_punctuated(text)
                        && is_writing(text)
                        && (line.layout != Layout::Aligned || !line.has_figure()))
            }
        }
    }

    fn scene(&self, index: usize, loose: Loose) -> Scene<'_> {
        let line = &self.lines[index];
        let is_rule =
            |index: usize| self.lines.get(index).is_some_and(|line| line.mark == Mark::Rule);
        let touches = |index: usize| self.lines.get(index).is_some_and(|line| !line.is_after_gap());
        let above = self.open_for(index).map(|open| Above {
            header: &self.lines[open.table.header.end - 1],
            first_heading: &self.lines[open.table.header.start].cells[0],
            shape: &open.shape,
            is_bounded: open.is_bounded,
            is_header_punctuated: open.is_header_punctuated,
        });
        // A rule under every row, or under the last, marks no header.
        let is_underlined = is_rule(index + 1)
            && touches(index + 1)
            && match is_rule(index.wrapping_sub(1)) && touches(index) {
                true => self.between.has_gap(),
                false => {
                    (self.between.has_gap() || touches(index + 2))
                        && !self.text(&self.lines[index + 1]).starts_with('+')
                }
            };
        let next = self.below(index).next();
        Scene {
            line,
            text: self.text(line),
            next,
            above,
            between: self.between,
            is_underlined,
            loose,
        }
    }

    /// Puts the cells of an aligned line under the open table's headings.
    fn place(&mut self, index: usize) -> Loose {
        let (line, mut loose) = (&self.lines[index], Loose::default());
        if line.layout != Layout::Aligned {
            return loose;
        }
        let (bytes, is_loose) = (line.bytes(), line.mark == Mark::Loose);
        let fits = self
            .open_for(index)
            .and_then(|open| open.headings.as_ref()?.fit(self.cutter.text, bytes.clone()));
        loose.heads_rows = (is_loose || fits.is_none()) && self.heads_rows(index);
        let Some(Open { headings: Some(headings), table, .. }) = &self.open else { return loose };
        let width = self.lines[table.header.end - 1].width();
        match headings.row(self.cutter, bytes) {
            Some((row, fit)) if !row.cells.is_empty() => {
                (loose.lines_up, loose.counts_out) = (
                    fit == Fit::LinedUp,
                    fit == Fit::Counted
                        && (row.width() == width || (table.is_spaced && row.has_figure())),
                );
                self.lines[index].recut(row);
            }
            _ => self.lines[index].flaw = Some(Flaw::OutOfLine),
        }
        loose
    }

    fn headings(&self, index: usize) -> Headings {
        let paragraphs = self.ahead(index).skip(1).find(|line| line.is_after_gap());
        let end = paragraphs.map_or(usize::MAX, |line| line.bytes().start);
        let below = self
            .below(index)
            .enumerate()
            .filter(|(place, line)| *place == 0 || line.bytes().start < end);
        Headings::new(
            self.cutter.text,
            self.lines[index].bytes(),
            below.map(|(_, line)| line.bytes()),
        )
    }

    /// Guess *single spaces*: words head the next line if it lines up with them, or else is a row
    /// of no more cells. Not if that line carries the open table on.
    fn heads_rows(&self, index: usize) -> bool {
        let (line, text) = (&self.lines[index], self.cutter.text);
        let is_loose = line.mark == Mark::Loose;
        let next = if is_loose { self.ahead(index).next() } else { self.below(index).next() };
        let Some(next) = next.filter(|_| !(is_loose && is_writing(self.text(line)))) else {
            return false;
        };
        if !self.has_cells(next, index) {
            return self.open_for(index).is_none() && is_row(self.text(line));
        }
        let (open, headings) = (self.open_for(index), self.headings(index));
        let old_fit = open.and_then(|open| open.headings.as_ref()?.fit(text, next.bytes()));
        let carries_on = open.is_some_and(|open| {
            if open.shape.has_rows() { open.shape.carries_on(next) } else { old_fit.is_some() }
        });
        let width = line.cells.len() + usize::from(line.cells[0].is_number());
        let is_counted = next.has_figure()
            && self.below(index).take(2).all(|row| {
                row.cells.len() <= width
                    || row.is_after_gap()
                    || is_row(self.text(row)) && row.mark == Mark::Loose && row.cells[0].is_number()
            })
            && width >= next.cells.len()
            && match next.mark {
                Mark::Loose => {
                    is_row(self.text(next))
                        || self.below(index).nth(1).is_some_and(|row| row.mark == Mark::Loose)
                }
                _ => !next.is_after_gap() && (next.cells[0].is_number() || line.has_figure()),
            };
        match headings.fit(text, next.bytes()) {
            Some(Fit::LinedUp) if next.cells.len() >= headings.len() || old_fit.is_none() => {
                !carries_on || old_fit != Some(Fit::LinedUp)
            }
            _ if old_fit == Some(Fit::LinedUp) => false,
            Some(_) if old_fit.is_none() && (!is_loose || next.mark == Mark::Loose) => true,
            _ => is_loose && is_counted && !carries_on,
        }
    }

    fn start(&mut self, index: usize, is_opened: bool) {
        // The header of a table with no rows was only a title.
        if let Some(open) = self.open.as_ref().filter(|open| !open.shape.has_rows()) {
            let (line, between) = (open.table.header.end - 1, open.between);
            self.between.widest_break = self.between.widest_break.max(between.widest_break);
            self.between.has_heading |= between.has_heading;
            if !self.between.has_text {
                self.add_title(line);
            }
        }
        self.close();
        let headings = (self.lines[index].layout == Layout::Aligned).then(|| self.headings(index));
        if let Some(headings) = &headings {
            let header = headings.header(self.cutter, self.lines[index].bytes());
            self.lines[index].recut(header);
            self.lines[index].mark = if headings.is_spaced { Mark::Loose } else { Mark::Plain };
        }
        let (titles, near) = self.titles.here();
        for &title in &titles {
            let kind = &mut self.lines[title as usize].kind;
            *kind = if matches!(kind, Kind::Note | Kind::Prose) { Kind::Title } else { *kind };
        }
        let line = &self.lines[index];
        let default = self.lines[..index].last().filter(|above| above.mark == Mark::Default);
        let is_ruled = self.lines.get(index + 1).is_some_and(|next| next.mark == Mark::Rule);
        let table = Table {
            header: index..index + 1,
            body: index + 1..index + 1,
            link: Link::None,
            is_spaced: headings.as_ref().is_some_and(|headings| headings.is_spaced),
            is_counted: line.mark == Mark::CountingHeader,
            is_ragged: false,
            word_columns: Box::default(),
            default: default.and_then(|line| line.cells.last().cloned()),
            titles,
            near,
        };
        self.open = Some(Open {
            table,
            shape: Shape::default(),
            headings,
            is_bounded: line.layout == Layout::Html || (line.layout == Layout::Pipes && is_ruled),
            is_header_punctuated: is_punctuated(self.text(line)),
            between: std::mem::replace(&mut self.between, Between::NOTHING),
            is_opened,
            is_marked: line.mark == Mark::Header,
        });
    }

    fn add_header(&mut self, index: usize) {
        let is_punctuated = is_punctuated(self.text(&self.lines[index]));
        let Some(open) = &mut self.open else { return };
        // Guess *title with a comma*: the upper line of a header may be one.
        if open.table.header.len() == 1 {
            open.table.titles.insert(0, open.table.header.start as u32);
            open.table.near += 1;
        }
        (open.table.header.end, open.table.body) = (index + 1, index + 1..index + 1);
        open.is_header_punctuated = is_punctuated;
    }

    fn add_row(&mut self, index: usize) {
        let Some(mut open) = self.open.take() else { return };
        let row = &mut self.lines[index];
        if row.layout != Layout::TwoDa
            && row.layout != Layout::Aligned
            && matches!(&*row.cells, [only] if !only.is_number())
        {
            row.flaw = row.flaw.or(Some(Flaw::OtherSeparator));
        }
        if !open.shape.has_rows() {
            open.table.link = self.link(&open, &self.lines[index]);
            if open.table.link == Link::Doubt {
                self.lines[open.table.header.start].kind = Kind::Doubt;
            }
        }
        for line in
            self.lines[open.table.body.end..index].iter_mut().filter(|line| line.kind == Kind::Note)
        {
            line.kind = Kind::Subheading;
        }
        if !self.lines[index].cells.is_empty() {
            open.shape.add(&self.lines[index]);
        }
        open.table.body.end = index + 1;
        (self.open, self.between) = (Some(open), Between::NOTHING);
        self.titles.forget_lines();
    }

    /// How a table whose first row is `row` stands to the one before.
    fn link(&self, open: &Open, row: &Line) -> Link {
        let Some((above, shape)) = &self.before else { return Link::None };
        let (above, header, between) =
            (&self.lines[*above], &self.lines[open.table.header.end - 1], open.between);
        let is_same =
            |cell: &Cell| above.under(cell.column()).is_some_and(|other| other.key() == cell.key());
        let is_set_apart = open.is_opened || (between.has_title && between.has_gap());
        let is_over_word = |cell: &Cell| row.under(cell.column()).is_some_and(Cell::is_word);
        let is_titled = between.has_title
            && (shape.is_keyed()
                || (between.has_gap() && !header.cells[1..].iter().any(is_over_word)));
        let has_same_tail = has_same_tail(header, above);
        if above.layout != header.layout || between.has_heading || !shape.carries_on(row) {
            Link::None
        } else if has_same_tail
            && !is_set_apart
            && (shape.is_keyed() || !(between.has_title && is_same(&header.cells[0])))
        {
            Link::Continues
        } else if has_same_tail && is_same(&header.cells[0]) && (shape.is_keyed() || !is_set_apart)
        {
            Link::Repeats
        // Guess *titled*: a header with a title, or with a heading of the table above, is no subheading.
        } else if open.is_opened
            || is_titled
            || header.cells.iter().any(is_same)
            || !shape.is_like(row)
            || (open.is_marked && !shape.is_keyed())
        {
            Link::None
        } else {
            Link::Doubt
        }
    }

    /// A line that is in no table's header or rows.
    fn add_text(&mut self, index: usize) {
        let line = &self.lines[index];
        let is_under_table = line.layout == Layout::Pipes && !self.between.has_text;
        match (line.mark, self.open.as_mut().filter(|open| is_under_table && open.shape.has_rows()))
        {
            (Mark::Heading(depth), _) => {
                self.titles.add_heading(depth, index);
                self.between.has_heading = true;
            }
            (Mark::Caption, Some(Open { table, .. })) => {
                table.titles.insert(0, index as u32);
                table.near += 1;
            }
            (Mark::Caption, None) => {
                self.titles.add_line(index);
                self.between.has_title = true;
            }
            (Mark::Default, _) => {}
            _ => self.add_title(index),
        }
        self.between.has_text = true;
    }

    fn add_title(&mut self, index: usize) {
        let line = &self.lines[index];
        let text = if let [only] = &*line.cells { only.text() } else { self.text(line) };
        if can_be_title(text) {
            self.titles.add_line(index);
            self.between.has_title = true;
        }
    }

    fn close(&mut self) {
        let Some(Open { mut table, shape, .. }) = self.open.take() else { return };
        if shape.is_ragged() {
            (table.is_ragged, table.word_columns) = (true, shape.word_columns());
        }
        if shape.has_rows() {
            self.before = Some((table.header.end - 1, shape));
        }
        self.tables.push(table);
    }
}
