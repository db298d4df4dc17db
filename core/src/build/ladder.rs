//! A progression as written, and the checks that need its system.
//!
//! `derive(System)` knows the system and calls these itself. `derive(Progression)` knows only its
//! name, and leaves the same calls to const evaluation.

use crate::build::BuildError;
use crate::grammar::Band;
use crate::grammar::Convention;
use crate::grammar::Role;
use crate::lookup::shape::Shape;
use crate::value::index::Rank;
use crate::{error::ConventionError, grammar::Written};

/// What a ladder is climbed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Level,
    Dice,
    /// The index of a [`Band`].
    Band,
}

/// The attack from one level until the next rung: `written`, made better by `gain`.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub from: i32,
    pub written: Written,
    pub gain: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ladder<'a> {
    pub name: &'a str,
    pub unit: Unit,
    /// In rising order of `from`.
    pub rungs: &'a [Rung],
    pub last: i32,
    /// Whether the last attack goes on past `last`.
    pub holds: bool,
    pub may_worsen: bool,
}

#[derive(Clone, Copy)]
enum RungError {
    ConventionError(ConventionError),
    OffScale(i64),
    Worsens { from: i64, to: i64 },
}

impl Rung {
    const fn fit(self, shape: &Shape) -> Result<i64, ConventionError> {
        let convention = shape.attack.convention;
        let number = tri!(self.written.number(shape, Role::Attack, convention));
        Ok(number + self.gain as i64 * convention.direction() as i64)
    }

    /// The attack in the system's own convention, if it has a meaning there.
    pub const fn number(self, shape: &Shape) -> Option<i64> {
        match self.fit(shape) {
            Ok(number) => Some(number),
            Err(_) => None,
        }
    }

    /// A faulty rung fails the build through [`Ladder::first_error`]; giving it a rank all the same
    /// spares the user a second error.
    const fn rank(self, shape: &Shape) -> Rank {
        match self.number(shape) {
            Some(number) => shape.attack.nearest(shape.attack.steps_to(number)),
            None => Rank::R0,
        }
    }
}

impl Ladder<'_> {
    /// Writes the rank at each level, or a byte that is no rank where the ladder has none.
    pub const fn spread(&self, shape: &Shape, ranks: &mut [u8]) {
        let (mut level, mut next, mut rank) = (0, 0, u8::MAX);
        while level < ranks.len() {
            if next < self.rungs.len() && self.rungs[next].from as usize == level {
                rank = self.rungs[next].rank(shape) as u8;
                next += 1;
            }
            ranks[level] = if self.holds || level <= self.last as usize { rank } else { u8::MAX };
            level += 1;
        }
    }

    pub const fn ranks<const WIDTH: usize>(&self, shape: &Shape) -> [u8; WIDTH] {
        let mut ranks = [0; WIDTH];
        self.spread(shape, &mut ranks);
        ranks
    }

    /// The first fault among the rungs `start..end`, with `footer` after it.
    pub const fn first_error(
        &self,
        start: usize,
        end: usize,
        shape: &Shape,
        system: &str,
        footer: &str,
    ) -> Option<BuildError> {
        let mut index = start;
        while index < end {
            if let Some(fault) = self.fault(index, shape)
                && !self.repeats(fault, index, shape)
            {
                let mut error = BuildError::new();
                self.write_place(index, &mut error);
                fault.write(shape, system, &mut error);
                return Some(*error.text(footer));
            }
            index += 1;
        }
        None
    }

    const fn fault(&self, index: usize, shape: &Shape) -> Option<RungError> {
        let scale = shape.attack;
        let number = match self.rungs[index].fit(shape) {
            Ok(number) if scale.rank(number).is_some() => number,
            Ok(number) => return Some(RungError::OffScale(number)),
            Err(cause) => return Some(RungError::ConventionError(cause)),
        };
        if index > 0
            && !self.may_worsen
            && let Some(before) = self.rungs[index - 1].number(shape)
            && scale.rank(before).is_some()
            && scale.steps_to(number) < scale.steps_to(before)
        {
            return Some(RungError::Worsens { from: before, to: number });
        }
        None
    }

    /// A column in the wrong convention is one mistake, however many rows it has.
    const fn repeats(&self, fault: RungError, mut index: usize, shape: &Shape) -> bool {
        while index > 0 && fault.is_about_convention() {
            index -= 1;
            if let Some(earlier) = self.fault(index, shape)
                && earlier.is_about_convention()
            {
                return true;
            }
        }
        false
    }

    const fn write_place(&self, index: usize, out: &mut BuildError) {
        let from = self.rungs[index].from;
        out.text("`").name(self.name).text("` at ");
        match self.unit {
            Unit::Level => out.text("level ").number(from as i64),
            Unit::Dice => out.number(from as i64).text(" hit dice"),
            Unit::Band => out.text(Band(from).lowest().to_text().as_str()).text(" hit dice"),
        };
        out.text(": ");
    }
}

impl RungError {
    const fn is_about_convention(self) -> bool {
        !matches!(self, Self::OffScale(_) | Self::ConventionError(ConventionError::Sum { .. }))
    }

    const fn write(self, shape: &Shape, system: &str, out: &mut BuildError) {
        match self {
            Self::ConventionError(cause) => {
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
            Self::OffScale(number) => {
                out.text(shape.attack.name())
                    .text(" ")
                    .number(number)
                    .text(" is off the scale of ")
                    .name(system);
                out.text(", which runs from ").number(shape.attack.worst as i64);
                out.text(" to ").number(shape.attack.best as i64);
                out.text("; correct the table, or widen the system's attack scale");
            }
            Self::Worsens { from, to } => {
                out.text("the ").text(shape.attack.name()).text(" gets worse, from ").number(from);
                out.text(" to ")
                    .number(to)
                    .text("; if the numbers are in another convention, name it with ");
                out.text("`values`, and if this is meant, add `worsens = true`");
            }
        }
    }
}
