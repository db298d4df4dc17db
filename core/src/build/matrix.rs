//! Finding the attack that a line of a printed matrix stands for.

use super::BuildError;
use crate::error::ConventionError;
use crate::grammar::{Convention, Role, Written};
use crate::lookup::{Rules, Shape, printed_gaps};

/// What a matrix prints against one armour class.
#[derive(Clone, Copy, Debug)]
pub struct MatrixCell {
    pub armor: Written,
    pub printed: i32,
}

/// A system's own matrix.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    pub shape: &'a Shape,
    /// The number for each of the `printed_gaps`.
    pub printed: &'a [i16],
}

#[derive(Clone, Copy)]
pub(super) enum MatrixError {
    NoMatrix,
    Armor(ConventionError),
    FarArmor(i64),
    /// The closest attack, and its first cell that disagrees.
    Disagrees {
        attack: i32,
        armor: i64,
        given: i32,
        expected: i32,
    },
    Several {
        worst: i32,
        best: i32,
    },
    /// The number under armour class 0 is ambiguous: the attack `other` prints it too.
    ZeroMisleads {
        given: i32,
        other: i32,
    },
}

impl Matrix<'_> {
    pub const fn of(rules: &'static Rules) -> Self {
        Self { shape: &rules.shape, printed: rules.printed }
    }

    const fn armor(self, cell: MatrixCell) -> Result<i64, MatrixError> {
        match cell.armor.number(self.shape, Role::Armor, self.shape.armor.convention) {
            Ok(armor) => Ok(armor),
            Err(cause) => Err(MatrixError::Armor(cause)),
        }
    }

    /// The number printed for the attack of this rank.
    const fn expected(self, rank: i32, cell: MatrixCell) -> Result<i32, MatrixError> {
        let (armor, base_gap) = (tri!(self.armor(cell)), self.shape.base_gap());
        let gap = (base_gap - rank) as i64 + self.shape.armor.steps_to(armor);
        match gap - printed_gaps(base_gap).start as i64 {
            index if index >= 0 && index < self.printed.len() as i64 => {
                Ok(self.printed[index as usize] as i32)
            }
            _ => Err(MatrixError::FarArmor(armor)),
        }
    }

    /// How many of `cells` are not what this rank prints, counting no further than `most`.
    const fn disagreements(
        self,
        rank: i32,
        cells: &[MatrixCell],
        most: usize,
    ) -> Result<usize, MatrixError> {
        let (mut count, mut index) = (0, 0);
        while index < cells.len() && count < most {
            count += (tri!(self.expected(rank, cells[index])) != cells[index].printed) as usize;
            index += 1;
        }
        Ok(count)
    }

    /// The worst and the best rank that print all of `cells`, if any does.
    const fn matching_ranks(self, cells: &[MatrixCell]) -> Result<Option<(i32, i32)>, MatrixError> {
        let (mut found, mut rank) = (None, 0);
        while rank <= self.shape.attack.top() {
            if tri!(self.disagreements(rank, cells, 1)) == 0 {
                found = Some((if let Some((worst, _)) = found { worst } else { rank }, rank));
            }
            rank += 1;
        }
        Ok(found)
    }

    /// The one attack that prints all of `cells`.
    pub(super) const fn attack(self, cells: &[MatrixCell]) -> Result<i32, MatrixError> {
        let scale = self.shape.attack;
        if !self.shape.rolls_over() {
            return Err(MatrixError::NoMatrix);
        }
        if let Some((worst, best)) = tri!(self.matching_ranks(cells)) {
            let (worst, best) = (scale.number(worst), scale.number(best));
            return if worst == best {
                Ok(worst)
            } else {
                Err(MatrixError::Several { worst, best })
            };
        }
        let (mut closest, mut fewest, mut rank) = (0, usize::MAX, 0);
        while rank <= scale.top() {
            let count = tri!(self.disagreements(rank, cells, fewest));
            (closest, fewest) = if count < fewest { (rank, count) } else { (closest, fewest) };
            rank += 1;
        }
        let (attack, mut rest) = (scale.number(closest), cells);
        while let [cell @ MatrixCell { printed: given, .. }, tail @ ..] = rest {
            let (armor, expected) = (tri!(self.armor(*cell)), tri!(self.expected(closest, *cell)));
            if expected != *given {
                return Err(MatrixError::Disagrees { attack, armor, given: *given, expected });
            }
            rest = tail;
        }
        Err(MatrixError::NoMatrix)
    }

    /// The attack whose line has `given` under armour class 0, or `None` if that number is the
    /// attack itself. On a bent matrix other attacks may print it too, and `cells` must decide.
    pub(super) const fn attack_at_zero(
        self,
        given: i32,
        cells: &[MatrixCell],
    ) -> Result<Option<i32>, MatrixError> {
        if !self.shape.has(Convention::Descending) {
            return Ok(None);
        }
        let thac0s = self.shape.scale(Role::Attack, Convention::Descending);
        let zero = MatrixCell { armor: Written::In(Convention::Descending, 0), printed: given };
        let other = match self.matching_ranks(&[zero]) {
            Ok(Some((worst, _))) if thac0s.number(worst) != given => thac0s.number(worst),
            Ok(Some((_, best))) if thac0s.number(best) != given => thac0s.number(best),
            _ => return Ok(None),
        };
        match self.attack(cells) {
            Ok(attack) if cells.len() > 1 => Ok(Some(attack)),
            _ => Err(MatrixError::ZeroMisleads { given, other }),
        }
    }
}

impl MatrixError {
    pub(super) const fn write(self, shape: &Shape, system: &str, out: &mut BuildError) {
        let name = shape.attack.name();
        match self {
            Self::NoMatrix => out.text("roll-between has no matrix; use `column` or `row`"),
            Self::Armor(cause) => {
                cause.write(system, out);
                out.text("; correct the armour classes of the matrix")
            }
            Self::FarArmor(armor) => {
                out.text("armour class ").number(armor).text(" is far off the scale of ");
                out.name(system).text("; correct its heading")
            }
            Self::Disagrees { attack, armor, given, expected } => {
                out.text("no attack gives this line; the closest is ").text(name).text(" ");
                out.number(attack as i64).text(", but against armour class ").number(armor);
                out.text(" that needs ").number(expected as i64).text(", and the cell says ");
                out.number(given as i64).text("; correct the cell, or the system's ");
                out.text("`[roll]` or attack scale")
            }
            Self::Several { worst, best } => {
                out.text("several attacks give this line: every ").text(name).text(" from ");
                out.number(worst as i64).text(" to ").number(best as i64);
                out.text("; add armour classes to the matrix, or read a `column` of attacks")
            }
            Self::ZeroMisleads { given, other } => {
                out.text("in ").name(system).text(", a ").number(given as i64);
                out.text(" against armour class 0 may be THAC0 ").number(other as i64);
                out.text(
                    "; read a whole matrix with `matrix`, or head these numbers THAC0 if they are",
                )
            }
        };
    }
}
