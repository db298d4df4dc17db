//! What stands for the game in a typed value.

use core::marker::PhantomData;

use super::{ArmorClass, Attack, System};
use crate::lookup::{CombatRules, Needed, Rules};
use crate::value::Rank;

pub(super) struct Marker<S> {
    system: PhantomData<fn() -> S>,
}

#[expect(clippy::unused_self, reason = "shared methods call these as they do a dynamic game's")]
impl<S: System> Marker<S> {
    pub const GAME: Self = Self { system: PhantomData };

    #[inline]
    pub const fn rules(self) -> &'static Rules {
        S::__RULES
    }

    #[inline]
    pub const fn combat(self) -> &'static CombatRules {
        S::__COMBAT
    }

    #[inline]
    pub const fn needed(self) -> Needed {
        S::__NEEDED
    }

    #[inline]
    pub const fn attack_of(self, rank: Rank) -> Attack<S> {
        Attack::of(rank)
    }

    #[inline]
    pub const fn armor_of(self, rank: Rank) -> ArmorClass<S> {
        ArmorClass::of(rank)
    }

    pub const fn is_same(self, _: Self) -> bool {
        true
    }

    pub const fn name(self) -> &'static str {
        S::__TYPE_NAME
    }
}

impl_value!(Marker<S: System> by system);
