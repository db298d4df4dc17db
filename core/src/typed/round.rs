//! The several attacks that a high base bonus earns.

use super::{Attack, AttackBonus, Marker, Matchup, System};
use crate::combat::{RawIteratives, RawRound};

/// An iterator over the matchups of a full round, best first.
///
/// [`AttackBonus::full_round`] makes it.
pub struct FullRound<S: System> {
    pub(super) game: Marker<S>,
    pub(super) raw: RawRound,
}

/// An iterator over the attacks of a full round, best first. It prints as `+9/+4/-1`.
///
/// [`AttackBonus::iteratives`] makes it.
pub struct Iteratives<S: System> {
    pub(super) game: Marker<S>,
    pub(super) raw: RawIteratives,
}

impl_rounds!(S: System);
impl_rounds!(Iteratives, AttackBonus<S>, |_game, rank| Attack::of(rank), S: System);
