//! Which stretch of a text is in which format.
//!
//! The text is cut wherever a header could start. Such a chunk starts a new block if its rows
//! do not split as those before it did. Its separator is the one that gives it the most rows of
//! numbers under a header.

use std::ops::Range;

use super::aligned::TAB_STOP;
use super::markdown::PIPES;
use super::{Format, Layout, lines_in};
use crate::read::pasted::likeness::{self, starts_with_number, wide_cells};

const TAB: Layout = Layout::Separated(b'\t');
/// Rarer separators come first and win ties, since the commoner ones also turn up inside cells.
const LAYOUTS: [Layout; 5] =
    [Layout::Markdown, TAB, Layout::Separated(b';'), Layout::Separated(b','), Layout::Aligned];
/// How many lines of a chunk are enough to judge it by.
const SAMPLE: usize = 128;

pub fn split(
    text: &str,
    range: Range<usize>,
    format: Option<Format>,
) -> Vec<(Layout, Range<usize>)> {
    let layouts = match format {
        Some(Format::Markdown) => return vec![(Layout::Markdown, range)],
        Some(Format::Aligned) => return vec![(Layout::Aligned, range)],
        Some(_) => &LAYOUTS[1..4],
        None => &LAYOUTS,
    };
    let mut blocks: Vec<(Layout, Range<usize>)> = Vec::new();
    for chunk in chunks(text, range.clone()) {
        let current = blocks.last().map(|&(layout, _)| layout);
        match (challenger(&sample(text, chunk.clone()), layouts, current), blocks.last_mut()) {
            (Some(layout), Some(_)) => blocks.push((layout, chunk)),
            (None, Some((_, block))) => block.end = chunk.end,
            (Some(layout), None) => {
                // Lines that say nothing one at a time may make a table together.
                let lead = range.start..chunk.start;
                let own =
                    best(&sample(text, lead.clone()), layouts).filter(|(_, score)| score.rows > 0);
                blocks.extend(own.filter(|&(own, _)| own != layout).map(|(own, _)| (own, lead)));
                blocks.push((
                    layout,
                    if blocks.is_empty() { range.start } else { chunk.start }..chunk.end,
                ));
            }
            (None, None) => {}
        }
    }
    if blocks.is_empty() {
        let best = best(&sample(text, range.clone()), layouts);
        blocks.push((best.map_or(layouts[layouts.len() - 1], |(layout, _)| layout), range));
    }
    blocks
}

/// Lines without numbers, then lines with them. After a gap, only a number carries them on.
fn chunks(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let (mut starts, mut has_rows, mut gap) = (vec![range.start], false, None);
    let mut is_ruled = false;
    for (start, line) in lines_in(text, range.clone()) {
        // A Markdown table may have no numbers at all.
        let is_ruled_table_over =
            is_ruled && gap.is_some() && !line.contains(PIPES) && !line.trim().is_empty();
        is_ruled = (is_ruled && !is_ruled_table_over) || is_markdown_rule(line);
        has_rows |= is_ruled_table_over;
        let mut words =
            line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).peekable();
        let Some(is_number_first) = words.peek().map(|word| starts_with_number(word)) else {
            gap = gap.or(Some(start).filter(|_| !likeness::is_rule(line)));
            continue;
        };
        let has_numbers = words.any(starts_with_number);
        if has_rows
            && (!has_numbers
                || (gap.is_some() && (!is_number_first || line.starts_with([',', ';', '\t', ' ']))))
        {
            starts.push(gap.unwrap_or(start));
        }
        (has_rows, gap) = (has_numbers, None);
    }
    starts.push(range.end);
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn sample(text: &str, chunk: Range<usize>) -> Vec<&str> {
    let lines = text[chunk].lines().filter(|line| !line.trim().is_empty());
    let is_only_prose = |line: &str| {
        !line.contains(|c: char| c.is_ascii_digit())
            && !line.contains(PIPES)
            && likeness::is_prose(line)
    };
    let mut lines = lines.peekable();
    // A long introduction must not use up the sample. Its last line may be the header.
    let mut last_prose = None;
    while let Some(line) = lines.next_if(|line| is_only_prose(line)) {
        last_prose = Some(line);
    }
    last_prose.into_iter().chain(lines).take(SAMPLE).collect()
}

/// The layout of `lines`, if they show that it is not `current`.
fn challenger(lines: &[&str], layouts: &[Layout], current: Option<Layout>) -> Option<Layout> {
    if layouts.contains(&Layout::Markdown)
        && lines.iter().skip(1).any(|line| is_markdown_rule(line))
    {
        return Some(Layout::Markdown).filter(|&layout| Some(layout) != current);
    }
    // A note between the rows of a table heads nothing.
    let is_note = |line: &&str| {
        current.is_some()
            && !line.contains(['\t', '|'])
            && likeness::is_note(line)
            && !likeness::is_row(line)
    };
    let lines: &[&str] = &lines.iter().copied().skip_while(is_note).collect::<Vec<_>>();
    let (layout, score) = best(lines, layouts).filter(|(_, score)| score.rows > 0)?;
    let has_numbers =
        |line: &str, layout: Layout| cells(line, layout).into_iter().any(starts_with_number);
    let has_tabbed_header = lines.iter().any(|line| line.contains('\t') && !has_numbers(line, TAB));
    let carries_on = |current: Layout| match (current, layout) {
        // Tabs may line columns up or separate them, so only a new header can change which.
        (Layout::Aligned, TAB) => !has_tabbed_header,
        (TAB, Layout::Aligned) if has_tabbed_header => false,
        (Layout::Aligned, _) => layout == Layout::Aligned,
        _ => {
            let is_row = |line: &&&str| {
                let cells = cells(line, current);
                cells.len() > 1
                    && has_numbers(line, current)
                    && (matches!(current, TAB | Layout::Markdown)
                        || cells.into_iter().all(is_one_value))
            };
            current == layout || 2 * lines.iter().filter(is_row).count() >= score.rows
        }
    };
    let first_line =
        lines.iter().map(|line| (line, cells(line, layout))).find(|(_, cells)| cells.len() > 1)?;
    let is_headless = starts_with_number(first_line.1[0]) && !first_line.0.starts_with(' ');
    (!current.is_some_and(|current| is_headless || carries_on(current))).then_some(layout)
}

fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && likeness::is_rule(line)
}

fn best(lines: &[&str], layouts: &[Layout]) -> Option<(Layout, Score)> {
    let scores = layouts.iter().rev().map(|&layout| (layout, Score::of(lines, layout)));
    let (layout, score) =
        scores.max_by_key(|&(_, score)| score).filter(|(_, score)| *score > Score::default())?;
    let is_padded =
        layout == TAB && layouts.contains(&Layout::Aligned) && is_padded_with_tabs(lines);
    Some((if is_padded { Layout::Aligned } else { layout }, score))
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Lines with numbers, under a line that is wide enough to be their header.
    rows: usize,
    numbers: usize,
    /// Where no line has numbers, the lines that split at all.
    split_lines: usize,
}

impl Score {
    fn of(lines: &[&str], layout: Layout) -> Self {
        let (mut score, mut header_width, mut width_above) = (Self::default(), 0, 0);
        for line in lines.iter().filter(|line| !likeness::is_rule(line)) {
            let cells = cells(line, layout);
            let is_split = cells.len() > 1;
            let used = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
            let fits = if layout == Layout::Aligned {
                used <= header_width + 1
            } else {
                used <= header_width
            };
            // Between evenly spread tabs, a cell may hold anything.
            let is_even = layout == TAB && cells.len() == width_above && !cells[0].contains("  ");
            let is_number =
                |cell: &&&str| starts_with_number(cell) && (is_even || is_one_value(cell));
            let numbers = cells.iter().filter(is_number).count();
            if is_split && fits && numbers > 0 {
                (score.rows, score.numbers) = (score.rows + 1, score.numbers + numbers);
            }
            if layout == Layout::Aligned {
                header_width = header_width.max(line.split_whitespace().count());
            } else if is_split {
                (header_width, width_above) = (header_width.max(cells.len()), cells.len());
            }
            score.split_lines += usize::from(is_split && !likeness::is_prose(line));
        }
        Self { split_lines: if score.rows == 0 { score.split_lines } else { 0 }, ..score }
    }
}

/// A rough split, which is enough to count by.
fn cells(line: &str, layout: Layout) -> Vec<&str> {
    let mut is_quoted = false;
    let cells: Vec<&str> = match layout {
        Layout::Markdown => line.split(PIPES).collect(),
        Layout::Separated(separator) if line.contains(char::from(separator)) => {
            let (mut cells, mut start) = (Vec::new(), 0);
            for (at, mark) in line.match_indices([char::from(separator), '"']) {
                is_quoted ^= mark == "\"";
                let (before, after) = (&line[..at], &line[at + 1..]);
                if mark != "\"" && !is_quoted && !(mark == "," && is_in_thousands(before, after)) {
                    cells.push(&line[std::mem::replace(&mut start, at + 1)..at]);
                }
            }
            cells.push(&line[start..]);
            cells
        }
        Layout::Aligned if wide_cells(line).nth(1).is_some() => wide_cells(line).collect(),
        Layout::Aligned if !line.contains(PIPES) && is_spaced_row(line) => {
            line.split_whitespace().collect()
        }
        _ => vec![line],
    };
    cells.into_iter().map(|cell| cell.trim().trim_matches(['"', '*'])).collect()
}

/// Whether a comma may be the one in `2,000`, and so shows no separator.
fn is_in_thousands(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit())
        && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

fn is_spaced_row(line: &str) -> bool {
    // What follows the comma of `2,000` or `19,0` does not show a separator.
    let is_in_number = |part: &str| {
        let digits = part.split(' ').next().unwrap_or_default();
        digits.bytes().all(|byte| byte.is_ascii_digit()) && matches!(digits.len(), 0 | 3)
            || digits == "0"
    };
    let ends_cell = |(index, word): (usize, &str)| {
        word.ends_with([',', ';']) && (index == 0 || starts_with_number(word))
    };
    let is_short = line.split_whitespace().nth(3).is_none() && !likeness::is_prose(line);
    line.split([',', ';']).skip(1).all(is_in_number)
        && !line.split_whitespace().enumerate().any(ends_cell)
        && (is_short || likeness::is_row(line))
}

/// Not so if the cell still holds another separator, or is only a piece of a number.
fn is_one_value(cell: &str) -> bool {
    let is_short_number = |word: &str| word.len() < 3 && word.parse::<u8>().is_ok();
    let is_list = cell
        .split(' ')
        .zip(cell.split(' ').skip(1))
        .any(|(left, right)| is_short_number(left) && is_short_number(right));
    !(is_list
        || cell.ends_with(',')
        || cell.contains(['\t', ';'])
        || cell.contains(PIPES)
        || cell.contains("  "))
}

/// Whether tabs line columns up by eye, as many as it takes, instead of separating cells.
fn is_padded_with_tabs(lines: &[&str]) -> bool {
    // Each filled cell's place among the cells, and its tab stop.
    let starts = |line: &&str| -> Vec<(usize, usize)> {
        let stops = line.split('\t').scan(0, |stop, cell| {
            Some((cell, std::mem::replace(stop, *stop + cell.chars().count() / TAB_STOP + 1)))
        });
        let filled = stops.enumerate().filter(|(_, (cell, _))| !cell.trim().is_empty());
        filled.map(|(place, (_, stop))| (place, stop)).collect()
    };
    let rows: Vec<Vec<(usize, usize)>> =
        lines.iter().map(starts).filter(|row| row.len() > 1).collect();
    let Some(header) = rows.first() else { return false };
    let place_at =
        |stop: usize| Some(header[header.binary_search_by_key(&stop, |&(_, stop)| stop).ok()?].0);
    let cells = || rows.iter().flatten();
    let has_spare_tabs = cells().any(|&(place, _)| place >= header.len());
    let lines_up = has_spare_tabs
        && cells().all(|&(_, stop)| place_at(stop).is_some())
        && cells().any(|&(place, stop)| place_at(stop) != Some(place));
    let last_place = |row: &[(usize, usize)]| row.last().map(|&(place, _)| place);
    lines_up
        || (rows.iter().all(|row| row.len() == header.len())
            && rows.iter().any(|row| last_place(row) != last_place(header)))
}
