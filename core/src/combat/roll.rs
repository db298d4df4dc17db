//! The record of what the dice showed.

use core::fmt;

use super::added::DiceList;
use super::pool::Dropped;
use crate::text::layout;
use crate::value::{D20, Outcome};

/// The dice of one [`Swing`](crate::Swing), and what came of them.
///
/// [`Swing::explain`](crate::Swing::explain) turns it into a line for a combat log.
///
/// ```
/// use thac0::{DescendingAc, Modifier, Outcome, Thac0, systems::Bx};
///
/// let matchup = Thac0::<Bx>::new(19)?.against(DescendingAc::new(2)?, Modifier::NONE);
/// let roll = matchup.swing().roll(&mut |_sides| 17)?;
/// assert_eq!((roll.face().get(), roll.outcome()), (17, Outcome::Hit));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub(crate) outcome: Outcome,
    pub(crate) face: D20,
    pub(crate) dropped: Dropped,
    pub(crate) added: DiceList,
    pub(crate) percentile: Option<u8>,
    pub(crate) concealed: bool,
    pub(crate) confirmation: Option<D20>,
}

impl Roll {
    #[inline]
    pub(crate) const fn of_die(face: D20, outcome: Outcome) -> Self {
        Self {
            outcome,
            face,
            dropped: [None; 3],
            added: DiceList::NONE,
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

    /// The first of [`dropped`](Self::dropped): the other die of advantage or disadvantage, unless
    /// there were rerolls.
    pub const fn discarded(self) -> Option<D20> {
        self.dropped[0]
    }

    /// The other attack dice, in the order drawn, including any that was rerolled.
    pub fn dropped(self) -> impl Iterator<Item = D20> + Clone {
        self.dropped.into_iter().flatten()
    }

    /// The face of each added die, in the order drawn: below zero for one that is subtracted.
    pub fn added_dice(self) -> impl Iterator<Item = i32> + Clone {
        self.added.iter()
    }

    /// The d100 rolled against concealment, if there was one.
    pub const fn percentile(self) -> Option<i32> {
        match self.percentile {
            Some(face) => Some(face as i32),
            None => None,
        }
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
        layout::sentence(f, &|line| {
            let on = if matches!(self.face.get(), 8 | 11 | 18) { " on an " } else { " on a " };
            line.text(self.outcome.name()).text(on).number(self.face.get());
            line.text(if self.concealed { " (concealed)" } else { "" });
        })
    }
}
