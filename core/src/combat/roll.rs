//! Where dice come from, and the record of what they showed.

use core::fmt;

use crate::error::Bounds;
use crate::text::layout;
use crate::{D20, Error, Outcome};

/// A source of dice. Any closure from a number of sides to a face is one, so every random
/// number generator fits: `|sides| rng.random_range(1..=sides)`.
pub trait Dice {
    /// Rolls one die, giving a number from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;
}

impl<F: FnMut(i32) -> i32> Dice for F {
    #[inline]
    fn roll(&mut self, sides: i32) -> i32 {
        self(sides)
    }
}

pub(crate) fn d20<D: Dice + ?Sized>(dice: &mut D) -> Result<D20, Error> {
    D20::new(dice.roll(20))
}

pub(crate) fn d100<D: Dice + ?Sized>(dice: &mut D) -> Result<u8, Error> {
    const BOUNDS: &Bounds = &Bounds::new("d100 face", 1, 100);
    Ok(BOUNDS.check(dice.roll(100))? as u8)
}

/// The dice of one [`Swing`](crate::Swing), and what came of them.
///
/// [`Swing::explain`](crate::Swing::explain) turns it into a line for a combat log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub(crate) outcome: Outcome,
    pub(crate) face: D20,
    pub(crate) discarded: Option<D20>,
    pub(crate) percentile: Option<u8>,
    pub(crate) concealed: bool,
    pub(crate) confirmation: Option<D20>,
}

impl Roll {
    pub(crate) const fn of_die(face: D20, outcome: Outcome) -> Self {
        Self {
            outcome,
            face,
            discarded: None,
            percentile: None,
            concealed: false,
            confirmation: None,
        }
    }

    /// The outcome, after concealment and confirmation.
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// The attack die that counted.
    pub const fn face(self) -> D20 {
        self.face
    }

    /// The other attack die, with advantage or disadvantage.
    pub const fn discarded(self) -> Option<D20> {
        self.discarded
    }

    /// The die rolled to confirm a threat, if there was one.
    pub const fn confirmation(self) -> Option<D20> {
        self.confirmation
    }

    /// Whether concealment turned a hit into a miss.
    pub const fn concealed(self) -> bool {
        self.concealed
    }
}

/// Prints as `hit on a 14`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        let article = if matches!(self.face.get(), 8 | 11 | 18) { "an" } else { "a" };
        write!(f, "{} on {article} {}", self.outcome, self.face)?;
        f.write_str(if self.concealed { " (concealed)" } else { "" })
    }
}
