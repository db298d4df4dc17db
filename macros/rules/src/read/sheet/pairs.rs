//! Reading a level cell and a value cell, or saying what is likely wrong with them.

use std::borrow::Cow;
use std::ops::Range;

use thac0_core::__private::{Convention, TextError, Written, read_attack};

use super::Refusal;
use super::cell::Cell;
use super::grid::Grid;
use super::query::Query;
use thac0_core::__private::{Axis, Stretch};

/// The first three letters of the months, in the commoner languages of spreadsheets.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez ene abr ago dic fév avr jui aoû déc gen mag giu lug set ott fev out";
/// The day numbers that a spreadsheet shows for dates from about 1980 to 2060.
const DATE_SERIALS: Range<i32> = 29_000..59_000;

pub struct Row {
    pub stretch: Stretch,
    pub written: Written,
    pub level_cell: Range<usize>,
    pub value_cell: Range<usize>,
}

#[derive(Default)]
pub struct Reading {
    pub rows: Vec<Row>,
    pub refusals: Vec<Refusal>,
    /// A line was refused though it had the header's shape.
    pub has_regular_refusal: bool,
    has_refused_bonuses: bool,
}

impl Reading {
    /// Adds a row, refuses it, or passes over it if neither cell is like a number.
    pub fn add(
        &mut self,
        grid: &Grid,
        query: &Query,
        level: &Cell,
        value: &Cell,
        is_regular: bool,
    ) {
        let (stretch, written) = (stretch(level, query.axis), attack(value));
        let is_data = stretch.is_ok() || written.is_ok() || is_numeric(level) || is_numeric(value);
        if !is_data || query.skip.contains(&level.text) {
            return;
        }
        let before = self.refusals.len();
        if let Err(cause) = stretch {
            let at = if level.is_empty() && !value.is_empty() { value } else { level };
            self.refusals.push((at.range.clone(), level_refusal(grid, query, level, value, cause)));
        }
        match (stretch, written) {
            (Ok(stretch), Ok(written)) => {
                if let Some(written) = self.in_convention(written, grid, query, value) {
                    self.rows.push(Row {
                        stretch,
                        written,
                        level_cell: level.range.clone(),
                        value_cell: value.range.clone(),
                    });
                }
            }
            (_, Err(cause)) if stretch.is_ok() || is_numeric(value) => {
                self.refusals.push((value.range.clone(), value_refusal(grid, level, value, cause)));
            }
            _ => {}
        }
        self.has_regular_refusal |= is_regular && self.refusals.len() > before;
    }

    /// Applies `values` or, without it, what the heading suggests.
    fn in_convention(
        &mut self,
        written: Written,
        grid: &Grid,
        query: &Query,
        cell: &Cell,
    ) -> Option<Written> {
        match (written, query.values, suggested_by(&query.heading)) {
            (Written::Plain(number) | Written::Seems(_, number), Some(convention), _) => {
                Some(Written::In(convention, number))
            }
            (Written::Plain(number), None, Some(convention)) => {
                Some(Written::Seems(convention, number))
            }
            (Written::Seems(Convention::Ascending, _), None, Some(Convention::Descending)) => {
                if !std::mem::replace(&mut self.has_refused_bonuses, true) {
                    let message = format!(
                        "{} looks like an attack bonus, but its heading says THAC0; if these are bonuses, add `values = \"ascending\"`",
                        grid.show(cell)
                    );
                    self.refusals.push((cell.range.clone(), message));
                }
                None
            }
            _ => Some(written),
        }
    }
}

fn suggested_by(heading: &str) -> Option<Convention> {
    let has = |wanted: &[&str]| {
        heading.split(|c: char| !c.is_alphanumeric()).any(|word| wanted.contains(&word))
    };
    match (has(&["thac0"]), has(&["bonus", "bab", "ab"])) {
        (true, false) => Some(Convention::Descending),
        (false, true) => Some(Convention::Ascending),
        _ => None,
    }
}

pub fn stretch(cell: &Cell, axis: Axis) -> Result<Stretch, TextError> {
    axis.read(&as_integer(&cell.text))
}

fn attack(cell: &Cell) -> Result<Written, TextError> {
    let text = as_integer(&cell.text);
    match text.as_bytes() {
        // What is left of `2,000` when its comma splits it.
        [b'0', b'0'..=b'9', b'0'..=b'9'] => Err(TextError::Unreadable),
        [.., b'0'..=b'9', b',', b'0'..=b'9']
        | [.., b'0'..=b'9', b',', b'0'..=b'9', b'0'..=b'9'] => Err(TextError::Decimal),
        _ => read_attack(&text),
    }
}

/// `19.0`, `19,00` and `1.9e+01` are 19. `19.000` may be nineteen thousand, and stays as it is.
fn as_integer(text: &str) -> Cow<'_, str> {
    if text.contains("e+")
        && let Ok(number) = text.parse::<f64>()
    {
        return number.to_string().into();
    }
    match text.split_once(['.', ',']) {
        Some((whole, zeros))
            if !matches!(zeros.len(), 0 | 3) && zeros.bytes().all(|byte| byte == b'0') =>
        {
            whole.into()
        }
        _ => text.into(),
    }
}

/// Whether a cell was meant as a number or a level, readable or not, and is not prose.
pub fn is_numeric(cell: &Cell) -> bool {
    let starts_with_digit =
        cell.text.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    let is_long = |word: &str| {
        word.chars().count() > 3 && !["more", "less", "higher", "level"].contains(&word)
    };
    (starts_with_digit && !letter_runs(&cell.text).any(is_long)) || is_date(&cell.text)
}

fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_date(text: &str) -> bool {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let mut words = letter_runs(text);
    match (words.next(), words.next()) {
        (None, _) => {
            (numbers > 2 && text.matches(['/', '.', '-']).count() > 1)
                || (numbers == 2 && text.contains('/'))
                || text.parse().is_ok_and(|day| DATE_SERIALS.contains(&day))
        }
        (Some(word), None) => {
            numbers > 0
                && word.len() < 10
                && MONTHS
                    .split(' ')
                    .any(|month| word.starts_with(month) && (word.len() < 5 || text.contains('-')))
        }
        _ => false,
    }
}

fn level_refusal(
    grid: &Grid,
    query: &Query,
    level: &Cell,
    value: &Cell,
    cause: TextError,
) -> String {
    let shown = grid.show(level);
    if level.is_empty() {
        format!("{} has no level; fill that in, or remove this", grid.show(value))
    } else if is_date(&level.text) {
        format!(
            "{shown} looks like a date that a spreadsheet made from a range such as `1-3`; format the cells as text and type it again"
        )
    } else if cause == TextError::Unreadable {
        format!(
            "{shown} {}, or leave it out with `skip`",
            crate::read::axis::explain(query.axis, cause)
        )
    } else {
        format!("{shown} {}", crate::read::axis::explain(query.axis, cause))
    }
}

fn value_refusal(grid: &Grid, level: &Cell, value: &Cell, cause: TextError) -> String {
    let shown = grid.show(value);
    match cause {
        _ if value.is_empty() => format!(
            "the attack for {} is blank; fill it in, or leave it out with `skip`",
            grid.show(level)
        ),
        TextError::Decimal => format!("{shown} is a decimal; round it as the game does"),
        _ => {
            format!("{shown} {}; write one attack, as in `19`, `+2` or `17 [+2]`", cause.as_str())
        }
    }
}
