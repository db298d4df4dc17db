//! A progression as written, and the checks that need its system.
//!
//! `derive(System)` knows the system and calls these itself. `derive(Progression)` knows only its
//! name, and leaves the same calls to const evaluation.

use super::BuildError;
use super::matrix::{Matrix, MatrixCell, MatrixError};
use crate::error::ConventionError;
use crate::grammar::Written::{Hinted, In, Plain};
use crate::grammar::{Band, Convention, Role, Written};
use crate::lookup::Shape;
use crate::value::Rank;

/// Levels or hit dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Level,
    Dice,
    /// The index of a [`Band`].
    Band,
}

/// The attack from one level until the next row: `written`, made better by `gain`.
#[derive(Clone, Copy, Debug)]
pub struct ConstRow<'a> {
    pub from: i32,
    /// `None` if the attack must be worked out from its matrix cells.
    pub written: Option<Written>,
    pub gain: i32,
    /// Its line of a matrix.
    pub cells: &'a [MatrixCell],
}

#[derive(Clone, Copy, Debug)]
pub struct ConstProgression<'a> {
    pub name: &'a str,
    pub unit: Unit,
    /// In rising order of `from`.
    pub rows: &'a [ConstRow<'a>],
    pub may_worsen: bool,
}

#[derive(Clone, Copy)]
enum RowError {
    Convention(ConventionError),
    Matrix(MatrixError),
    OffScale(i64),
    Worsens { from: i64, to: i64 },
}

impl ConstProgression<'_> {
    const fn row_attack(&self, index: usize, matrix: Matrix<'_>) -> Result<i64, RowError> {
        let (row, convention) = (self.rows[index], matrix.shape.attack.convention);
        let cells = row.cells;
        let written = match row.written {
            None => match matrix.attack(cells) {
                Ok(attack) => Plain(attack),
                Err(error) => return Err(RowError::Matrix(error)),
            },
            Some(written @ (Plain(given) | In(_, given) | Hinted(_, given)))
                if !cells.is_empty() =>
            {
                match matrix.attack_at_zero(given, cells) {
                    Ok(Some(attack)) => Plain(attack),
                    Ok(None) => written,
                    Err(error) => return Err(RowError::Matrix(error)),
                }
            }
            Some(written) => written,
        };
        match written.number(matrix.shape, Role::Attack, convention) {
            Ok(number) => Ok(number + row.gain as i64 * convention.direction() as i64),
            Err(cause) => Err(RowError::Convention(cause)),
        }
    }

    /// A row's attack in the system's own convention, if it has a meaning there.
    pub const fn number(&self, index: usize, matrix: Matrix<'_>) -> Option<i64> {
        match self.row_attack(index, matrix) {
            Ok(number) => Some(number),
            Err(_) => None,
        }
    }

    /// A faulty row fails the build through [`Self::first_error`]; giving it a rank all the same
    /// spares the user a second error.
    const fn rank(&self, index: usize, matrix: Matrix<'_>) -> Rank {
        match self.number(index, matrix) {
            Some(number) => matrix.shape.attack.nearest(matrix.shape.attack.steps_to(number)),
            None => Rank::R0,
        }
    }

    /// Writes the rank at each level, or a byte that is no rank before its first.
    pub const fn spread(&self, matrix: Matrix<'_>, ranks: &mut [u8]) {
        let (mut level, mut next, mut rank) = (0, 0, u8::MAX);
        while level < ranks.len() {
            if next < self.rows.len() && self.rows[next].from as usize == level {
                rank = self.rank(next, matrix) as u8;
                next += 1;
            }
            ranks[level] = rank;
            level += 1;
        }
    }

    pub const fn ranks<const WIDTH: usize>(&self, matrix: Matrix<'_>) -> [u8; WIDTH] {
        let mut ranks = [0; WIDTH];
        self.spread(matrix, &mut ranks);
        ranks
    }

    /// The first error among the rows `start..end`, with `footer` after it.
    pub const fn first_error(
        &self,
        start: usize,
        end: usize,
        matrix: Matrix<'_>,
        system: &str,
        footer: &str,
    ) -> Option<BuildError> {
        let mut index = start;
        while index < end {
            if let Some(error) = self.error(index, matrix)
                && !self.repeats_convention_error(error, index, matrix)
            {
                let mut out = BuildError::new();
                self.write_location(index, &mut out);
                error.write(matrix.shape, system, &mut out);
                return Some(*out.text(footer));
            }
            index += 1;
        }
        None
    }

    const fn error(&self, index: usize, matrix: Matrix<'_>) -> Option<RowError> {
        let scale = matrix.shape.attack;
        let number = match self.row_attack(index, matrix) {
            Ok(number) if scale.rank(number).is_some() => number,
            Ok(number) => return Some(RowError::OffScale(number)),
            Err(error) => return Some(error),
        };
        if index == 0 || self.may_worsen {
            return None;
        }
        let Some(previous) = self.number(index - 1, matrix) else { return None };
        let worsens =
            scale.rank(previous).is_some() && scale.steps_to(number) < scale.steps_to(previous);
        if worsens { Some(RowError::Worsens { from: previous, to: number }) } else { None }
    }

    /// A column in the wrong convention is one mistake, however many rows it has.
    const fn repeats_convention_error(
        &self,
        error: RowError,
        mut index: usize,
        matrix: Matrix<'_>,
    ) -> bool {
        while index > 0 && error.is_about_convention() {
            index -= 1;
            if let Some(earlier) = self.error(index, matrix)
                && earlier.is_about_convention()
            {
                return true;
            }
        }
        false
    }

    const fn write_location(&self, index: usize, out: &mut BuildError) {
        let from = self.rows[index].from;
        out.text("`").name(self.name).text("` at ");
        match self.unit {
            Unit::Level => out.text("level ").number(from as i64),
            Unit::Dice => out.number(from as i64).text(" hit dice"),
            Unit::Band => out.text(Band(from).lowest().to_text().as_str()).text(" hit dice"),
        };
        out.text(": ");
    }
}

impl RowError {
    const fn is_about_convention(self) -> bool {
        use MatrixError::{Armor, FarArmor, NoMatrix};
        match self {
            Self::Matrix(error) => matches!(error, NoMatrix | Armor(_) | FarArmor(_)),
            _ => !matches!(self, Self::OffScale(_) | Self::Convention(ConventionError::Sum { .. })),
        }
    }

    const fn write(self, shape: &Shape, system: &str, out: &mut BuildError) {
        match self {
            Self::Convention(cause) => {
                cause.write(system, out);
                match cause {
                    ConventionError::Sum { .. } => {
                        out.text("; correct the cell, or the system's `pivot`")
                    }
                    ConventionError::Doubtful { seems, .. } if shape.has(seems) => {
                        out.text("; if it is one, add `values = \"").text(seems.name()).text("\"`")
                    }
                    ConventionError::Lacks(Convention::Between) => out.text("; remove `values`"),
                    _ if shape.rolls_over() => out.text("; give the system's armour a `pivot`"),
                    _ => out.text("; list roll-under numbers instead"),
                };
            }
            Self::Matrix(error) => error.write(shape, system, out),
            Self::OffScale(number) => {
                out.text(shape.attack.name()).text(" ").number(number);
                out.text(" is off the scale of ").name(system);
                out.text(", which runs from ").number(shape.attack.worst as i64);
                out.text(" to ").number(shape.attack.best as i64);
                out.text("; correct the table, or widen the system's attack scale");
            }
            Self::Worsens { from, to } => {
                out.text("the ").text(shape.attack.name()).text(" gets worse, from ").number(from);
                out.text(" to ").number(to).text("; if the numbers are in another convention, ");
                out.text("name it with `values`, and if this is meant, add `worsens = true`");
            }
        }
    }
}
