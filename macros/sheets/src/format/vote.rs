//! Which separator a stretch of plain text has. Nothing marks it, so the lines vote.

use std::ops::Range;

use super::aligned::{self, Span, TAB_STOP};
use super::pipes::{self, PIPES};
use super::separated::Separators;
use crate::likeness::{is_punctuated, is_row, is_rule, is_sentence, starts_with_number};
use crate::line::Layout;
use crate::text::{lines_in, trimmed};

/// How many lines have a vote, and how many characters of each.
const VOTERS: usize = 12;
const LONGEST: usize = 400;

pub struct Vote<'a> {
    pub text: &'a str,
    /// Rarer separators come first and win ties, since the commoner ones also turn up inside cells.
    pub layouts: &'a [Layout],
    pub separators: &'a mut Separators,
}

/// What a vote knows of the lines above.
#[derive(Clone, Copy, Default)]
pub struct Above<'a> {
    pub in_force: Option<Layout>,
    /// The last that split.
    pub line: &'a str,
    pub is_after_gap: bool,
}

/// Lines with a figure in a cell of its own, such figures, and lines that split at all.
type Score = (usize, usize, usize);

impl<'a> Vote<'a> {
    /// The layout of the line that `rest` starts with, unless that is the one in force.
    pub fn winner(&mut self, rest: Range<usize>, above: Above<'_>) -> Option<Layout> {
        let (text, Above { in_force, is_after_gap, .. }) = (self.text, above);
        let mut lines = lines_in(text, rest.clone());
        let (first, second) = (lines.next()?, lines.next().map_or("", |line| &text[line]));
        let line = &text[first.clone()];
        let is_in_pipes = (in_force == Some(Layout::Pipes) && !is_after_gap)
            || pipes::has_outer_pipe(line)
            || (second.contains(PIPES) && is_rule(second));
        if self.layouts.contains(&Layout::Pipes) && line.contains(PIPES) && is_in_pipes {
            return Some(Layout::Pipes);
        }
        // Guess *format in force*: only a header can change it, and a row or a sentence is none.
        let own = in_force.map_or_else(Vec::new, |layout| self.cells(first.clone(), layout));
        let (is_split, brings_tabs) =
            (own.len() > 1, line.contains('\t') && !above.line.contains('\t'));
        let has_figure = is_split && own.iter().any(|cell| is_one_figure(cell));
        if is_prose(line)
            || (has_figure && !brings_tabs)
            || (in_force.is_some() && starts_with_number(line))
        {
            return None;
        }
        let mut rivals = self.layouts.to_vec();
        rivals.retain(|&layout| self.cells(first.clone(), layout).len() > 1);
        let voters = self.voters(rest);
        if rivals.is_empty() {
            // A header of single spaces does not split, but the row under it does.
            let mut is_row_of =
                |layout: Layout| self.score(voters.get(1..2).unwrap_or_default(), layout).0 > 0;
            let is_aligned = line.contains(' ')
                && in_force.is_some_and(|layout| !is_row_of(layout))
                && is_row_of(Layout::Aligned);
            return (is_aligned && self.layouts.contains(&Layout::Aligned))
                .then_some(Layout::Aligned);
        }
        let keeps_ties = |layout: Layout| {
            Some(layout) == in_force && !(layout == Layout::Aligned && line.contains('\t'))
        };
        rivals.extend(in_force.filter(|_| !is_split));
        let scores = rivals.into_iter().rev().map(|layout| (self.score(&voters, layout), layout));
        let ((rows, _, split), layout) =
            scores.max_by_key(|&(score, layout)| (score, keeps_ties(layout)))?;
        let is_padded = layout == Layout::Tabs
            && (in_force != Some(layout) || is_after_gap)
            && self.layouts.contains(&Layout::Aligned)
            && is_padded_with_tabs(text, &voters);
        let is_shown = in_force.is_none()
            || (split > 1 && (rows > 0 || !is_split))
            || (rows > 0 && layout == Layout::Aligned && !is_split);
        is_shown.then_some(if is_padded { Layout::Aligned } else { layout })
    }

    /// The first lines of a paragraph. It goes on past a gap if it has one line, or a row comes next.
    fn voters(&self, rest: Range<usize>) -> Vec<Range<usize>> {
        let mut voters = Vec::new();
        let mut is_over = false;
        for line in lines_in(self.text, rest).take(VOTERS) {
            let own = &self.text[line.clone()];
            if trimmed(self.text, line.clone()).is_empty() {
                is_over = voters.len() > 1;
            } else if is_over && !starts_with_number(own) {
                break;
            } else if !is_rule(own) {
                let length = own.char_indices().nth(LONGEST).map_or(own.len(), |(at, _)| at);
                voters.push(line.start..line.start + length);
            }
        }
        voters
    }

    fn score(&mut self, voters: &[Range<usize>], layout: Layout) -> Score {
        let mut score = (0, 0, 0);
        for line in voters {
            let cells = self.cells(line.clone(), layout);
            let figures = cells.iter().filter(|cell| is_one_figure(cell)).count();
            if cells.len() > 1 && (figures > 0 || !is_prose(&self.text[line.clone()])) {
                score = (score.0 + usize::from(figures > 0), score.1 + figures, score.2 + 1);
            }
        }
        score
    }

    fn cells(&mut self, line: Range<usize>, layout: Layout) -> Vec<&'a str> {
        let (text, own) = (self.text, &self.text[line.clone()]);
        let parts = match layout {
            Layout::Tabs if !own.contains('\t') => vec![line],
            Layout::Semicolons if !own.contains(';') => vec![line],
            Layout::Pipes => pipes::split(text, line, None),
            Layout::Aligned
                if !own.contains(char::is_numeric)
                    && !own.trim().contains("  ")
                    && !own.contains('\t') =>
            {
                vec![line]
            }
            Layout::Aligned => {
                let words = aligned::words(text, line);
                let cells = aligned::cells(&words);
                let is_loose_row = cells.len() == 1 && is_row(own);
                if is_loose_row && !own.contains(PIPES) && !own.contains(", ") {
                    words
                } else {
                    cells
                }
                .into_iter()
                .map(Span::bytes)
                .collect()
            }
            // Guess *thousands*: among spaces, the comma of `2,000` is no separator.
            Layout::Commas if own.contains(' ') && own.split(',').skip(1).all(is_thousands) => {
                vec![line]
            }
            _ => self.separators.split(text, line, layout),
        };
        parts.into_iter().map(|part| text[trimmed(text, part)].trim_matches(['"', '*'])).collect()
    }
}

fn is_prose(line: &str) -> bool {
    !line.contains(['\t', '|'])
        && is_punctuated(line)
        && !line.trim().contains("  ")
        && is_sentence(line)
}

/// Not so if the cell still holds another separator, or is only a piece of a number.
fn is_one_figure(cell: &str) -> bool {
    let is_short_number = |word: &str| word.len() < 3 && word.parse::<u8>().is_ok();
    let is_list = || {
        cell.split(' ')
            .zip(cell.split(' ').skip(1))
            .any(|(left, right)| is_short_number(left) && is_short_number(right))
    };
    starts_with_number(cell)
        && !(cell.starts_with("00")
            || cell.contains(['\t', ';'])
            || cell.contains(PIPES)
            || cell.contains("  ")
            || is_list())
        && cell.split(',').skip(1).all(|part| is_thousands(part) || part == "0")
}

fn is_thousands(after_comma: &str) -> bool {
    after_comma.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// Guess *padding tabs*: tabs may line columns up by eye, as many as it takes.
fn is_padded_with_tabs(text: &str, lines: &[Range<usize>]) -> bool {
    // Each filled cell's place among the cells, and its tab stop.
    let starts = |line: &Range<usize>| -> Vec<(usize, usize)> {
        let stops = text[line.clone()].split('\t').scan(0, |stop, cell| {
            Some((cell, std::mem::replace(stop, *stop + cell.chars().count() / TAB_STOP + 1)))
        });
        let filled = stops.enumerate().filter(|(_, (cell, _))| !cell.trim().is_empty());
        filled.map(|(place, (_, stop))| (place, stop)).collect()
    };
    let rows: Vec<Vec<(usize, usize)>> =
        lines.iter().map(starts).filter(|row| row.len() > 1).collect();
    let Some(header) = rows.first() else { return false };
    let place_at =
        |stop: usize| Some(header.iter().chain(&[(0, 0)]).find(|&&(_, own)| own == stop)?.0);
    let cells = || rows.iter().flatten();
    let lines_up = cells().any(|&(place, _)| place >= header.len())
        && cells().all(|&(_, stop)| place_at(stop).is_some())
        && cells().any(|&(place, stop)| place_at(stop) != Some(place));
    let last_place = |row: &[(usize, usize)]| row.last().map(|&(place, _)| place);
    lines_up
        || (rows.iter().all(|row| row.len() == header.len())
            && rows.iter().any(|row| last_place(row) != last_place(header)))
}
