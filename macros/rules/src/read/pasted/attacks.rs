//! Reading the cells of a progression, or saying what is likely wrong with them.

use thac0_core::__private::{
    Axis, Band, Convention, End, HIGHEST_LEVEL, KeyRange, MatrixCell, TextError, Written,
    read_armor, read_attack,
};
use thac0_sheets::Cell;

use super::join::{Joined, KeyedRow};
use super::query::Query;
use super::{SpannedError, as_integer, shown};
use crate::read::axis::{explain_cell, is_adjacent, points};
use crate::read::{AttackRow, AttackRows};
use crate::report::Report;

/// The cells of one level.
pub(super) struct LevelCells {
    pub level: Cell,
    /// `None` in a matrix.
    pub value: Option<Cell>,
    pub by_armor: Vec<(Written, Cell)>,
}

impl Query<'_> {
    pub(super) fn key_range(&self, cell: &Cell) -> Result<KeyRange, TextError> {
        self.axis.read(&as_integer(cell.key()))
    }

    pub(super) fn level_error(&self, cell: &Cell) -> String {
        let cause = self.key_range(cell).err().unwrap_or(TextError::Unreadable);
        format!("{} {}", shown(cell), explain_cell(self.axis, cell.key(), cause))
    }

    /// Whether there are several levels, and each starts where the one before ends.
    pub(super) fn are_unbroken(&self, levels: impl Iterator<Item = Option<KeyRange>>) -> bool {
        let levels: Vec<KeyRange> = levels.collect::<Option<_>>().unwrap_or_default();
        let follows =
            |pair: &[KeyRange]| is_adjacent(self.axis, *points(pair[0]).end(), pair[1].from);
        levels.len() > 1 && levels.windows(2).all(follows)
    }

    /// Whether the cells of the other armour classes are needed: a 20 at AC 0 may not be THAC0 20.
    pub(super) fn reads_matrix(&self) -> bool {
        let is_zero = |heading: &Cell| {
            matches!(armor(heading), Some(Written::Plain(0) | Written::Dual(0, _)))
        };
        self.values != Some(Convention::Ascending) && self.heading.as_ref().is_none_or(is_zero)
    }

    pub(super) fn keyed(&self, value: LevelCells, end: usize) -> KeyedRow<LevelCells> {
        let scores = self.key_range(&value.level).ok().map(points);
        KeyedRow { name: String::new(), scores, end, value }
    }

    pub(super) fn rows(
        &self,
        levels: Result<Joined<LevelCells>, SpannedError>,
        report: &mut Report,
    ) -> AttackRows {
        let (levels, fault) = levels.unwrap_or_else(|error| (Vec::new(), Some(error)));
        let (mut rows, mut errors) = (Vec::new(), Vec::<SpannedError>::new());
        for (index, cells) in levels.iter().enumerate() {
            match self.row(cells, &levels[..index], report) {
                Ok(row) => rows.push(row),
                // A column of bonuses is one error, however many rows it has.
                Err(_) if !errors.is_empty() && self.is_bonus_for_thac0(cells) => {}
                Err(error) => errors.push(error),
            }
        }
        let is_whole = errors.is_empty() && fault.is_none();
        self.scope.file.report(errors.into_iter().chain(fault), report);
        AttackRows { rows, is_whole }
    }

    fn row(
        &self,
        cells: &LevelCells,
        above: &[LevelCells],
        report: &mut Report,
    ) -> Result<AttackRow, SpannedError> {
        let level = &cells.level;
        let keys = match self.first_level {
            Some(first) => self.counted_level(first, level, above),
            None => self
                .key_range(level)
                .map_err(|_| self.level_error(level) + ", or leave it out with `skip`"),
        };
        let keys = keys.map_err(|message| (level.bytes(), message))?;
        let attack =
            cells.value.as_ref().map(|value| self.attack_value(cells, value)).transpose()?;
        let [keys_at, attack_at] = [level, cells.value.as_ref().unwrap_or(level)]
            .map(|cell| report.place_in(&self.scope.file.source, cell.bytes()));
        Ok(AttackRow { keys, keys_at, attack, attack_at, cells: matrix_cells(cells)?, gain: 0 })
    }

    /// The level of a row by `first_level`. If its `label` is a figure, that must count the rows too.
    fn counted_level(
        &self,
        first: i32,
        label: &Cell,
        above: &[LevelCells],
    ) -> Result<KeyRange, String> {
        let (level, count) = (first + above.len() as i32, |it: &Cell| it.key().parse::<i32>().ok());
        let expected = above.last().and_then(|last| count(&last.level)?.checked_add(1));
        let is_in_step = count(label).is_some_and(|count| expected.is_none_or(|it| it == count));
        let point = if self.axis == Axis::HitDice { Band::whole(level).0 } else { level };
        if !(0..=HIGHEST_LEVEL).contains(&level) {
            Err(format!(
                "by `first_level` this is level {level}, but levels end at {HIGHEST_LEVEL} and start at 0"
            ))
        } else if !is_in_step && (label.is_figure() || expected.is_some()) {
            let fix = "correct it, or remove `first_level`";
            Err(format!("{} does not count the rows one by one; {fix}", shown(label)))
        } else {
            Ok(KeyRange { from: point, to: End::At(point) })
        }
    }

    /// Applies `values` or, without it, what the heading suggests.
    fn attack_value(&self, cells: &LevelCells, value: &Cell) -> Result<Written, SpannedError> {
        let cell = shown(value);
        let message = match (attack(value), self.values, self.suggested_convention()) {
            (Ok(Written::Plain(number) | Written::Hinted(_, number)), Some(convention), _) => {
                return Ok(Written::In(convention, number));
            }
            (Ok(Written::Plain(number)), None, Some(convention)) => {
                return Ok(Written::Hinted(convention, number));
            }
            _ if self.is_bonus_for_thac0(cells) => format!(
                "{cell} looks like an attack bonus, but its heading says THAC0; if these are bonuses, add `values = \"ascending\"`"
            ),
            (Ok(written), ..) => return Ok(written),
            _ if value.is_empty() => format!(
                "the attack for {} is blank; fill it in, or leave it out with `skip`",
                shown(&cells.level)
            ),
            (Err(TextError::Decimal), ..) => {
                format!("{cell} is a decimal; round it as the game does")
            }
            (Err(cause), ..) => format!(
                "{cell} {}; write one attack, as in `19`, `+2` or `17 [+2]`",
                cause.as_str()
            ),
        };
        Err((value.bytes(), message))
    }

    fn suggested_convention(&self) -> Option<Convention> {
        suggested_by(self.heading.as_ref()?.key())
    }

    fn is_bonus_for_thac0(&self, cells: &LevelCells) -> bool {
        let written = cells.value.as_ref().map(attack);
        matches!(written, Some(Ok(Written::Hinted(Convention::Ascending, _))))
            && (self.values, self.suggested_convention()) == (None, Some(Convention::Descending))
    }
}

/// The numbers to roll. If one column was asked for, these only cross-check it, so unreadable
/// ones are ignored.
fn matrix_cells(cells: &LevelCells) -> Result<Vec<MatrixCell>, SpannedError> {
    const NO_NUMBER: &str = "is not a number to roll; write one as `12`, or leave the cell empty";
    const NO_NUMBERS: &str = "has no numbers to roll; fill them in, or leave it out with `skip`";
    let refuse = |cell: &Cell, cause: &str| Err((cell.bytes(), format!("{} {cause}", shown(cell))));
    let mut read = Vec::new();
    for (armor, cell) in cells.by_armor.iter().filter(|(_, cell)| !cell.is_blank()) {
        match attack(cell) {
            Ok(Written::Plain(printed) | Written::Hinted(Convention::Descending, printed)) => {
                read.push(MatrixCell { armor: *armor, printed });
            }
            _ if cells.value.is_some() => {}
            _ => return refuse(cell, NO_NUMBER),
        }
    }
    if read.is_empty() && cells.value.is_none() {
        return refuse(&cells.level, NO_NUMBERS);
    }
    Ok(read)
}

/// The armour class that a heading of a matrix names.
pub(super) fn armor(cell: &Cell) -> Option<Written> {
    read_armor(&as_integer(cell.key())).ok()
}

/// The convention that the key of a heading suggests.
pub fn suggested_by(heading: &str) -> Option<Convention> {
    let has = |wanted: &[&str]| {
        heading.split(|c: char| !c.is_alphanumeric()).any(|word| wanted.contains(&word))
    };
    match (has(&["thac0", "dac", "descending"]), has(&["bonus", "bab", "ab", "aac", "ascending"])) {
        (true, false) => Some(Convention::Descending),
        (false, true) => Some(Convention::Ascending),
        _ => None,
    }
}

pub(super) fn attack(cell: &Cell) -> Result<Written, TextError> {
    let text = as_integer(cell.key());
    match text.as_bytes() {
        // What is left of `2,000` when its comma splits it.
        [b'0', b'0'..=b'9', b'0'..=b'9'] => Err(TextError::Unreadable),
        [.., b'0'..=b'9', b',', b'0'..=b'9']
        | [.., b'0'..=b'9', b',', b'0'..=b'9', b'0'..=b'9'] => Err(TextError::Decimal),
        _ => read_attack(&text),
    }
}
