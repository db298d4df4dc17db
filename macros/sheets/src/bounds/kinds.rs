//! The kind of one line: the first test here that holds.
//!
//! A line *clashes* if it has a word in a column of figures, and *agrees* if it has a figure in
//! one. The tests look one line of cells ahead.

use super::shape::Shape;
use crate::cell::Cell;
use crate::error::Flaw;
use crate::likeness::{is_punctuated, is_row, is_sentence, is_writing};
use crate::line::{Break, Kind, Layout, Line, Mark};

/// What stands between a line and the last line of a table.
#[derive(Clone, Copy)]
pub struct Between {
    pub widest_break: Break,
    pub has_title: bool,
    pub has_heading: bool,
    /// Any line but a rule.
    pub has_text: bool,
}

impl Between {
    pub const NOTHING: Self =
        Self { widest_break: Break::None, has_title: false, has_heading: false, has_text: false };

    pub fn has_gap(self) -> bool {
        self.widest_break > Break::None
    }

    fn is_something(self) -> bool {
        self.has_gap() || self.has_title || self.has_heading
    }
}

/// The open table, if it is in the line's format.
#[derive(Clone, Copy)]
pub struct Above<'a> {
    /// Its lowest line.
    pub header: &'a Line,
    pub first_heading: &'a Cell,
    pub shape: &'a Shape,
    /// Its format says where it ends.
    pub is_bounded: bool,
    pub is_header_punctuated: bool,
}

pub struct Scene<'a> {
    pub line: &'a Line,
    pub text: &'a str,
    pub next: Option<&'a Line>,
    pub above: Option<Above<'a>>,
    pub between: Between,
    pub is_underlined: bool,
    pub loose: Loose,
}

/// What a line of aligned text with only single spaces could be.
#[derive(Clone, Copy, Default)]
pub struct Loose {
    /// Its words stand under the open table's headings.
    pub lines_up: bool,
    /// It has as many words as that table has headings.
    pub counts_out: bool,
    /// The lines below it fit it, and not that table.
    pub heads_rows: bool,
}

impl Scene<'_> {
    /// A [`Kind::Note`] becomes a title if a header comes next, and a subheading if a row does.
    pub fn kind(&self) -> Kind {
        if self.line.layout == Layout::TwoDa {
            return if self.line.mark == Mark::Plain { Kind::Row } else { Kind::Header };
        } else if let Some(kind) = self.lone().or_else(|| self.loose()) {
            return kind;
        } else if self.is_prose() {
            return Kind::Prose;
        }
        match self.above {
            _ if self.lacks_corner() => Kind::Header,
            Some(above) if self.is_row_by_key(above) => Kind::Row,
            Some(above) if !self.is_marked(above) && !self.repeats(above) => self.unmarked(above),
            _ => Kind::Header,
        }
    }

    /// Whether its format starts a table here.
    pub fn opens(&self) -> bool {
        self.between.widest_break == Break::Block
            || (self.line.layout == Layout::Pipes
                && self.is_underlined
                && self.between.is_something())
    }

    /// A line with one cell.
    fn lone(&self) -> Option<Kind> {
        let [only] = &*self.line.cells else { return None };
        let has_rows = self.above.is_some_and(|above| above.shape.has_rows());
        // Guess *one heading*: it stands over the only column, or over the one beside the keys.
        let is_indented = only.column() > 0 || only.bytes().start > self.line.bytes().start + 2;
        let heads = |next: &Line| match &*next.cells {
            [value] => value.is_figure() && value.column() == only.column(),
            [key, value] if self.line.layout == Layout::Aligned => {
                is_indented && key.is_number() && value.is_figure()
            }
            [_, value] => value.is_figure() && value.column() == only.column(),
            _ => false,
        };
        let starts_afresh = |above: Above<'_>| {
            !has_rows
                || (is_indented
                    && self.between.has_gap()
                    && self.next.is_some_and(|next| !above.shape.carries_on(next)))
        };
        let is_heading = match self.above {
            _ if only.is_figure() => false,
            // Guess *second header*, as below.
            Some(above)
                if !has_rows
                    && only.column() > above.first_heading.column()
                    && !self.between.has_gap() =>
            {
                self.next.is_some_and(|next| next.under(only.column()).is_some_and(Cell::is_figure))
            }
            _ => self.next.is_some_and(heads) && self.above.is_none_or(starts_afresh),
        };
        let is_key = |above: Above<'_>| {
            only.is_number()
                && (above.shape.is_of_figures(only.column())
                    || (!has_rows && self.next.is_none_or(|next| !next.cells[0].is_word())))
        };
        Some(match self.above {
            _ if is_heading => Kind::Header,
            Some(above) if self.is_in_reach(above) && (is_key(above) || self.is_stray()) => {
                Kind::Row
            }
            _ => Kind::Note,
        })
    }

    /// A line of single spaces, unless it is to be judged by its cells as any other.
    fn loose(&self) -> Option<Kind> {
        if self.line.mark != Mark::Loose {
            return None;
        }
        let Loose { lines_up, counts_out, heads_rows } = self.loose;
        let (is_writing, has_figure) = (is_writing(self.text), self.line.has_figure());
        let has_cells = |above: Above<'_>| {
            let is_names = !above.shape.is_keyed()
                && !above.shape.clashes(self.line)
                && self.next.is_none_or(|next| above.shape.key(next).is_none());
            let is_full = self.line.cells.len() == above.header.width();
            let starts_row = above.shape.key(self.line).is_some() && !self.between.has_gap();
            self.is_stray()
                || (!is_writing
                    && (starts_row
                        || (counts_out && ((is_names && has_figure) || self.is_spaced()))))
                || (lines_up && !is_writing && (has_figure || (is_names && is_full)))
        };
        match self.above {
            Some(above) if self.repeats(above) && (heads_rows || lines_up || counts_out) => {
                Some(Kind::Header)
            }
            Some(above)
                if has_cells(above) && !(heads_rows && self.between.has_gap() && !has_figure) =>
            {
                None
            }
            _ if heads_rows && !is_writing => Some(Kind::Header),
            _ => Some(Kind::Note),
        }
    }

    fn is_spaced(&self) -> bool {
        self.above.is_some_and(|above| above.header.mark == Mark::Loose)
    }

    fn is_stray(&self) -> bool {
        let touches_rows =
            !self.between.has_text || self.next.is_some_and(|next| !next.is_after_gap());
        self.line.layout != Layout::Html && touches_rows && is_row(self.text)
    }

    /// In Markdown, a paragraph without pipes is never a row.
    fn is_in_reach(&self, above: Above<'_>) -> bool {
        !self.opens()
            && !(above.is_bounded
                && self.between.has_gap()
                && self.line.width() < 2
                && !self.text.contains('|'))
    }

    /// Guess *writing*: it is punctuated, does not agree, and has two more signs of prose.
    fn is_prose(&self) -> bool {
        let is_separated = matches!(self.line.layout, Layout::Commas | Layout::Semicolons);
        if !(is_separated && is_punctuated(self.text)) {
            let is_astray = self.line.flaw == Some(Flaw::OutOfLine)
                || (self.above.is_none() && self.line.layout == Layout::Aligned);
            return is_astray
                && is_sentence(self.text)
                && !is_row(self.text)
                && !self.line.cells.iter().any(Cell::is_number);
        }
        let Some(Above { header, shape, is_header_punctuated, .. }) = self.above else {
            return is_writing(self.text)
                && !(self.has_word_over_figure()
                    && self.next.is_some_and(|next| next.width() == self.line.width()));
        };
        let misfits = shape.clashes(self.line) || self.line.width() != header.width();
        let stands_out =
            self.between.has_gap() || self.line.cells[0].key().matches(' ').count() > 1;
        let is_writing = is_writing(self.text);
        !shape.agrees(self.line)
            && !self.line.cells[0].is_number()
            && ((is_writing && shape.has_rows()) || !self.line.cells.iter().any(Cell::is_number))
            && ((is_writing && (misfits || (stands_out && !is_header_punctuated)))
                || (misfits && self.between.has_gap() && self.next.is_none() && shape.is_keyed())
                || (misfits
                    && !is_header_punctuated
                    && !(self.has_word_over_figure()
                        && self.next.is_some_and(|next| next.width() == self.line.width())
                        && !is_sentence(self.text)
                        && self.between.has_gap())))
    }

    /// Guess *numbers across*: after a gap, they head a row that has one more cell, its label.
    fn lacks_corner(&self) -> bool {
        let is_labelled = |next: &Line| {
            next.cells[0].is_word()
                && next.cells.len() == self.line.cells.len() + 1
                && !next.is_after_gap()
        };
        self.between.has_gap()
            && self.line.cells.iter().all(Cell::is_number)
            && self.above.is_some_and(|above| !above.shape.is_like(self.line))
            && self.next.is_some_and(is_labelled)
    }

    /// A level or a score starts no header, unless its format opens a table that is another.
    fn is_row_by_key(&self, Above { shape, header, .. }: Above<'_>) -> bool {
        let is_same_table =
            || shape.carries_on(self.line) && shape.is_like(self.line) && !self.between.has_heading;
        shape.key(self.line).is_some()
            && (shape.is_keyed()
                || (!shape.has_rows()
                    && self.line.mark != Mark::Header
                    && self.line.cells[0].column() <= header.cells[0].column()))
            && (!self.opens() || is_same_table())
    }

    fn is_marked(&self, above: Above<'_>) -> bool {
        let is_underlined =
            self.is_underlined && (self.between.has_gap() || self.line.layout == Layout::Pipes);
        self.opens()
            || ((self.line.mark == Mark::Header || is_underlined) && !above.shape.agrees(self.line))
    }

    /// Guess *same headings*: it repeats the first heading, or all the others.
    fn repeats(&self, above: Above<'_>) -> bool {
        let first = &self.line.cells[0];
        let is_top = first.key() == above.first_heading.key() && !self.line.has_figure();
        (first.is_word() && (is_top || first.key() == above.header.cells[0].key()))
            || (has_same_tail(self.line, above.header)
                && self.line.cells[1..].iter().any(Cell::is_word))
    }

    fn unmarked(&self, above: Above<'_>) -> Kind {
        let Above { header, shape, is_bounded, .. } = above;
        if self.line.flaw == Some(Flaw::OutOfLine) {
            let is_free = self.between.is_something() || !shape.has_rows();
            let is_header = match self.line.has_figure() {
                true => {
                    is_free
                        && (self.loose.heads_rows
                            || (self.line.cells[0].is_word() && self.has_word_over_figure()))
                }
                false => is_free || self.loose.heads_rows,
            };
            return if is_header { Kind::Header } else { Kind::Row };
        }
        let is_narrower = self.between.has_gap()
            && shape.is_keyed()
            && self.line.cells[0].is_word()
            && !shape.is_like(self.line)
            && self.line.width() < header.width();
        let Some(next) = self.next else {
            return if is_narrower { Kind::Header } else { Kind::Row };
        };
        let (is_over_figure, is_apart) = (self.has_word_over_figure(), self.between.is_something());
        let is_wider = self.line.cells[self.line.cells.len() - 1].column() >= header.width();
        if !shape.has_rows() {
            let is_header = self.is_second_header(header, next)
                || (is_wider && next.width() == self.line.width() && !header.cells[0].is_number());
            return if is_header { Kind::Header } else { Kind::Row };
        }
        let clashes = shape.clashes(self.line);
        let starts_afresh = !shape.carries_on(next) || (is_wider && next.width() != header.width());
        // Guess *part line*: among keyed rows, a line of words leaves empty what the next row fills.
        let is_part = next.cells.iter().any(|cell| self.line.under(cell.column()).is_none());
        let is_header = match (shape.agrees(self.line), is_apart) {
            // Guess *other keys*: the rows under it do not carry on.
            (true, _) => {
                starts_afresh
                    && ((clashes
                        && (is_over_figure || (is_apart && !next.is_after_gap()))
                        && shape.is_keyed())
                        || (is_wider && (is_over_figure || is_apart)))
            }
            _ if shape.is_keyed() && clashes && is_part && !starts_afresh && !is_wider => {
                return Kind::Subheading;
            }
            // Guess *word over figure*.
            (false, true) => {
                clashes
                    || is_over_figure
                    || is_wider
                    || (self.between.has_heading && !self.line.has_figure())
            }
            // Guess *words among names*: with nothing above it, a name is a row if the next is too.
            (false, false) => is_over_figure && (starts_afresh || (shape.is_keyed() && clashes)),
        };
        let is_settled =
            is_bounded && !self.between.has_gap() && !shape.is_keyed() && !starts_afresh;
        if is_header && !is_settled { Kind::Header } else { Kind::Row }
    }

    /// Guess *second header*: before any row, a line differs from the next as headings do.
    fn is_second_header(&self, header: &Line, next: &Line) -> bool {
        let has_corner = next.cells[0].column() < self.line.cells[0].column();
        let is_over_key = self.line.cells[0].is_word() && next.cells[0].is_number();
        let is_unheaded = |column: usize| {
            header.under(column).is_none_or(|cell| {
                column > 0
                    && header.under(column - 1).is_some_and(|left| left.bytes() == cell.bytes())
            })
        };
        let fills_blank = self.line.cells.iter().any(|cell| {
            is_unheaded(cell.column())
                && (cell.column() > 0 || is_over_key && self.has_word_over_figure())
        });
        let is_words = !self.line.has_figure();
        let differs =
            self.has_word_over_figure() || has_corner || (is_over_key && (is_words || fills_blank));
        differs
            && (fills_blank
                || (is_words
                    && self.has_word_over_figure()
                    && (is_over_key
                        || has_corner
                        || (self.between.has_gap() && !header.has_figure()))))
    }

    /// The first cell aside.
    fn has_word_over_figure(&self) -> bool {
        let Some(next) = self.next else { return false };
        let mut words = self
            .line
            .cells
            .iter()
            .filter(|cell| cell.is_word() && cell.column() > next.cells[0].column());
        words.any(|word| next.under(word.column()).is_some_and(Cell::is_figure))
    }
}

/// Whether two lines differ in nothing but their first cells.
pub fn has_same_tail(line: &Line, other: &Line) -> bool {
    let is_same =
        |(own, other): (&Cell, &Cell)| own.key() == other.key() && own.column() == other.column();
    line.cells.len() == other.cells.len()
        && line.cells.len() > 1
        && line.cells.iter().zip(&other.cells).skip(1).all(is_same)
}
