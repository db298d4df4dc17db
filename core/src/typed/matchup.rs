//! One attacker against one target.

use super::{ArmorClass, Attack, Explanation, Marker, Swing, System};
use crate::combat::RawMatchup;
use crate::value::D20;

/// An attack, an armour class and a modifier: everything but the die.
///
/// [`Attack::against`] makes it. It prints as `THAC0 19 vs AC 6 at +1`.
///
/// ```
/// use thac0::{D20, DescendingAc, Modifier, Outcome, Thac0, systems::Bx};
///
/// let matchup = Thac0::<Bx>::new(19)?.against(DescendingAc::new(6)?, Modifier::new(1)?);
/// assert_eq!(matchup.needed(), Some(D20::new(12)?));
/// assert_eq!(matchup.resolve(D20::new(11)?), Outcome::Miss);
/// # Ok::<(), thac0::Error>(())
/// ```
pub struct Matchup<S: System> {
    pub(super) game: Marker<S>,
    pub(crate) raw: RawMatchup,
}

impl_matchup!(S: System);
