//! How one game's ranks line up with another's.

use super::RawMatchup;
use crate::error::{Bounds, Cause, Error};
use crate::grammar::{Convention, Role};
use crate::lookup::{Rules, Shape};
use crate::value::{Modifier, Rank};

/// What a converter keeps the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keep {
    /// No armour in one game is no armour in the other.
    #[default]
    Unarmored,
    /// An armour class keeps its descending number.
    Descending,
    /// An armour class keeps its ascending number.
    Ascending,
}

impl_by_name!(Keep: Unarmored = "unarmored" | Descending = "descending" | Ascending = "ascending",
    "unarmored, descending or ascending");

impl Keep {
    /// The convention that both games must have.
    #[doc(hidden)]
    pub const fn __convention(self) -> Option<Convention> {
        match self {
            Self::Unarmored => None,
            Self::Descending => Some(Convention::Descending),
            Self::Ascending => Some(Convention::Ascending),
        }
    }
}

/// How many ranks a conversion adds, for each role. It keeps the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shift([i32; 2]);

pub(crate) enum Exactness {
    Exact,
    NothingConverts,
    /// A matchup before and after conversion, which hit on different numbers of faces.
    Differs(RawMatchup, RawMatchup),
}

impl Shift {
    /// `kept` is the convention whose numbers stay, if any does.
    pub const fn new(from: &Shape, to: &Shape, kept: Option<Convention>) -> Self {
        let armor = match kept {
            None => to.unarmored_rank() - from.unarmored_rank(),
            Some(kept) => {
                to.scale(Role::Armor, kept).steps_to(from.scale(Role::Armor, kept).worst as i64)
                    as i32
            }
        };
        Self([armor, armor + to.base_gap() - from.base_gap()])
    }

    pub const fn rank(self, to: &Shape, role: Role, rank: i32) -> Option<Rank> {
        to.own(role).rank(to.own(role).number(rank + self.0[role as usize]) as i64)
    }

    /// The error for `given`, of rank `rank`, when it converts to a value off the scale.
    pub const fn refuse(
        self,
        to: &Shape,
        role: Role,
        rank: Rank,
        given: i32,
        [from, into]: [&'static Bounds; 2],
    ) -> Error {
        let became = to.own(role).number(rank as i32 + self.0[role as usize]);
        Error(Cause::Conversion { from, given, to: into, became })
    }

    /// The `nth` rank that converts, and what it becomes.
    const fn nth_converted(
        self,
        from: &Shape,
        to: &Shape,
        role: Role,
        nth: i32,
    ) -> Option<(Rank, Rank)> {
        let rank = nth + if self.0[role as usize] < 0 { -self.0[role as usize] } else { 0 };
        match (Rank::new(rank), self.rank(to, role, rank)) {
            (Some(old), Some(new)) if rank <= from.own(role).top() => Some((old, new)),
            _ => None,
        }
    }

    pub const fn exactness(self, from: &Rules, to: &Rules) -> Exactness {
        // Roll-over odds depend on the gap alone, and the first row and column hold every gap.
        // Trying all 128 × 128 pairs would pass the compiler's limit on const evaluation.
        let by_gap = from.shape.rolls_over() && to.shape.rolls_over();
        let (mut found, mut row) = (Exactness::NothingConverts, 0);
        while let Some((attack, new_attack)) =
            self.nth_converted(&from.shape, &to.shape, Role::Attack, row)
        {
            let mut column = 0;
            while let Some((armor, new_armor)) =
                self.nth_converted(&from.shape, &to.shape, Role::Armor, column)
            {
                let before = RawMatchup::new(from, attack, armor, Modifier::NONE);
                let after = RawMatchup::new(to, new_attack, new_armor, Modifier::NONE);
                if before.hitting_faces(from).len() != after.hitting_faces(to).len() {
                    return Exactness::Differs(before, after);
                }
                found = Exactness::Exact;
                if by_gap && row > 0 {
                    break;
                }
                column += 1;
            }
            row += 1;
        }
        found
    }
}
