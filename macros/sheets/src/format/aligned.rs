//! Columns that are lined up with spaces or tabs. No specification says how, so these are the rules.
//!
//! - A tab or two spaces part cells. A line with neither is *loose*, and is cut into its words.
//! - A row's cells go under the headings whose left edges they share, or else whose right edges.
//!   Failing that they go in order if they are as many, or else under the heading each overlaps.
//! - Headings are parted as cells are, and also at a single space where the rows show a column.

use std::ops::Range;

use crate::cell::{Cutter, Style};
use crate::likeness::{is_sentence, starts_with_number, values};
use crate::line::{Layout, Line, Mark};
use crate::text::HIDDEN;

const TAB_STOP: usize = 8;

/// A word, or several that make a cell.
#[derive(Clone, Copy)]
pub struct Span {
    start: u32,
    end: u32,
    /// Its edges on the screen.
    left: u32,
    right: u32,
    /// More than one space comes before it.
    is_apart: bool,
    is_figure: bool,
}

impl Span {
    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn of(words: &[Self]) -> Self {
        let last = words[words.len() - 1];
        Self { end: last.end, right: last.right, ..words[0] }
    }
}

/// The words of a line, with those that belong together as one.
pub fn words(text: &str, line: Range<usize>) -> Vec<Span> {
    let (own, mut done, mut column) = (&text[line.clone()], 0, 0);
    let advance = |column: usize, text: &str| {
        text.chars().fold(column, |column, c| match c {
            '\t' => (column / TAB_STOP + 1) * TAB_STOP,
            _ => column + usize::from(c != HIDDEN),
        })
    };
    let words = values(own).map(|value| {
        let (gap, word) = (&own[done..value.start], &own[value.clone()]);
        let left = advance(column, gap);
        let is_apart = done == 0 || left > column + 1 || gap.contains('\t');
        (done, column) = (value.end, advance(left, word));
        Span {
            start: (line.start + value.start) as u32,
            end: (line.start + value.end) as u32,
            left: left as u32,
            right: column as u32,
            is_apart,
            is_figure: starts_with_number(word.trim_start_matches(HIDDEN)),
        }
    });
    words.collect()
}

/// The runs of words that single spaces join.
pub fn cells(words: &[Span]) -> Vec<Span> {
    words.chunk_by(|_, right| !right.is_apart).map(Span::of).collect()
}

/// A line as it splits with no header to go by.
pub fn line(cutter: &mut Cutter<'_>, line: Range<usize>) -> Line {
    let own = cutter.text[line.clone()].trim();
    if is_sentence(own)
        && !own.contains('\t')
        && !own.contains("  ")
        && !starts_with_number(own)
        && !own.ends_with(char::is_numeric)
    {
        return Line::cut(cutter, line.clone(), Layout::Aligned, [line]).marked(Mark::Banner);
    }
    let words = words(cutter.text, line.clone());
    let (parts, mark) = match cells(&words) {
        cells if cells.len() == 1 && words.len() > 1 => (words, Mark::Loose),
        cells => (cells, Mark::Plain),
    };
    Line::cut(cutter, line, Layout::Aligned, parts.into_iter().map(Span::bytes)).marked(mark)
}

/// How a row was put under its headings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Counted,
    LinedUp,
}

/// Where the headings of a table stand.
pub struct Headings {
    spans: Vec<Span>,
    /// They are only the header's words, and the rows do not line up with them.
    pub is_spaced: bool,
}

impl Headings {
    /// The way of parting `header` that places most of the lines `below`, and then most cells.
    pub fn new(
        text: &str,
        header: Range<usize>,
        below: impl Iterator<Item = Range<usize>>,
    ) -> Self {
        let own = words(text, header);
        let rows: Vec<Vec<Span>> = below.map(|line| words(text, line)).collect();
        // Guess *tight header*: a single space parts two headings if a cell's edge is there.
        let cut = |shows_edge: &dyn Fn(&[Span], Span, Span) -> Option<bool>| {
            let is_one = |&left: &Span, &right: &Span| {
                let edges = || rows.iter().map(|row| shows_edge(row, left, right));
                !(right.is_apart
                    || edges().any(|is_wide| is_wide == Some(true))
                    || (!rows.is_empty() && edges().all(|edge| edge.is_some())))
            };
            Self::with_corner(own.chunk_by(is_one).map(Span::of).collect(), &rows)
        };
        let score = |headings: &Self| {
            let placed = rows.iter().filter_map(|row| headings.place(row));
            placed.filter(|(cells, _)| cells.len() > 1).fold((0, 0, 0), |sum, (cells, fit)| {
                let lined_up = usize::from(fit == Fit::LinedUp);
                (sum.0 + 1, sum.1 + lined_up, sum.2 + lined_up * cells.len())
            })
        };
        let ways: [&dyn Fn(&[Span], Span, Span) -> Option<bool>; 4] = [
            &|_, _, _| Some(true),
            &|row, left, _| {
                let index = row.binary_search_by_key(&left.right, |word| word.right).ok()?;
                Some(row.get(index + 1).is_none_or(|next| next.is_apart))
            },
            &|row, _, right| {
                Some(row[row.binary_search_by_key(&right.left, |word| word.left).ok()?].is_apart)
            },
            &|_, _, _| None,
        ];
        let best = ways.into_iter().map(cut).max_by_key(score);
        let is_loose = |row: &Vec<Span>| row[1..].iter().all(|word| !word.is_apart);
        match best {
            _ if is_loose(&own)
                && rows.iter().all(|row| is_loose(row) && row.len() == own.len()) =>
            {
                Self { spans: own, is_spaced: true }
            }
            Some(best)
                if score(&best).1 * 2 > rows.len()
                    || (score(&best).0 * 2 > rows.len() && !rows.iter().all(is_loose)) =>
            {
                best
            }
            Some(best) if cells(&own).len() > 1 && (score(&best).0 > 0 || rows.is_empty()) => best,
            _ => Self { spans: own, is_spaced: true },
        }
    }

    /// Guess *empty corner*: a cell to the left of every heading has a column of its own.
    fn with_corner(mut spans: Vec<Span>, rows: &[Vec<Span>]) -> Self {
        let is_left = |cell: &Span| spans.first().is_some_and(|first| cell.right < first.left);
        let is_tight = |row: &[Span]| {
            row[0].is_figure || row.get(1).map(|it| it.left) == spans.first().map(|it| it.left)
        };
        let start = |row: &Vec<Span>| if is_tight(row) { row[0] } else { cells(row)[0] };
        if let Some(word) = rows.first().map(start).filter(is_left) {
            spans.insert(0, Span { start: 0, end: 0, ..word });
        }
        Self { spans, is_spaced: false }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn header(&self, cutter: &mut Cutter<'_>, line: Range<usize>) -> Line {
        Line::cut(cutter, line, Layout::Aligned, self.spans.iter().map(|span| span.bytes()))
    }

    pub fn row(&self, cutter: &mut Cutter<'_>, line: Range<usize>) -> Option<(Line, Fit)> {
        let words = words(cutter.text, line.clone());
        if self.is_spaced {
            let parts = words.into_iter().map(Span::bytes);
            return Some((Line::cut(cutter, line, Layout::Aligned, parts), Fit::Counted));
        }
        let (placed, fit) = self.place(&words)?;
        let cell =
            |(span, column): (Span, u32)| cutter.cell(span.bytes(), column as usize, Style::Plain);
        let cells = placed.into_iter().filter_map(cell).collect();
        Some((Line::new(line, Layout::Aligned, cells, self.spans.len()), fit))
    }

    pub fn fit(&self, text: &str, line: Range<usize>) -> Option<Fit> {
        let (cells, fit) = self.place(&words(text, line))?;
        (cells.len() > 1).then_some(if self.is_spaced { Fit::Counted } else { fit })
    }

    /// Each cell of a row, with its column.
    fn place(&self, words: &[Span]) -> Option<(Vec<(Span, u32)>, Fit)> {
        let (spans, cells) = (&self.spans, cells(words));
        let in_order = |parts: &[Span]| {
            (parts.len() == spans.len())
                .then(|| (parts.iter().copied().zip(0..).collect(), Fit::Counted))
        };
        let by_left =
            |word: &Span| spans.partition_point(|it| it.left < word.right).wrapping_sub(1);
        let by_right = |word: &Span| spans.partition_point(|it| it.right <= word.left);
        let is_alone = |cell: Span, column: usize| {
            spans[column].left < cell.right
                && spans.get(column + 1).is_none_or(|next| cell.right <= next.left)
        };
        let overlapping = || self.by_column(&cells, &by_right, &is_alone);
        (self.by_column(words, &by_left, &|cell, column| cell.left == spans[column].left))
            .or_else(|| {
                self.by_column(words, &by_right, &|cell, column| cell.right == spans[column].right)
            })
            .or_else(|| in_order(&cells))
            .or_else(|| Some((overlapping().filter(|_| cells.len() > 1)?.0, Fit::Counted)))
            .or_else(|| in_order(words))
    }

    /// `None` unless the words of each column make one cell that `fits` it.
    fn by_column(
        &self,
        words: &[Span],
        column_of: &dyn Fn(&Span) -> usize,
        fits: &dyn Fn(Span, usize) -> bool,
    ) -> Option<(Vec<(Span, u32)>, Fit)> {
        let cells = words.chunk_by(|left, right| column_of(left) == column_of(right)).map(|run| {
            let (cell, column) = (Span::of(run), column_of(&run[0]));
            // Guess *numbers side by side*: they are a row typed with no regard to the columns.
            let is_list = |pair: &[Span]| {
                pair[0].is_figure && pair[1].is_figure && pair[1].bytes().len() != 3
            };
            let is_one = !run.windows(2).any(|pair| pair[1].is_apart || is_list(pair))
                && (run.len() == 1 || run.len() < words.len());
            (is_one && column < self.spans.len() && fits(cell, column))
                .then_some((cell, column as u32))
        });
        Some((cells.collect::<Option<_>>()?, Fit::LinedUp))
    }
}
