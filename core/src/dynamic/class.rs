//! A class of a game that is picked at run time.

use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;
use core::{fmt, ptr};

use super::{Attack, Game};
use crate::error::Error;
use crate::lookup::ClassTable;

/// A class or a creature type: a table from level to attack. It prints as its name.
#[derive(Clone, Copy)]
pub struct Class {
    pub(super) game: Game,
    pub(super) table: &'static ClassTable,
}

impl Class {
    /// The game that it belongs to.
    pub const fn game(self) -> Game {
        self.game
    }

    /// The name as the definition writes it, which is also what to store.
    #[expect(clippy::misnamed_getters, reason = "the bounds' own `name` is their unit")]
    pub const fn name(self) -> &'static str {
        self.table.accepted.owner
    }

    /// The attack at `level`.
    ///
    /// # Errors
    /// If the table has no such level.
    #[inline]
    pub fn at(self, level: i32) -> Result<Attack, Error> {
        Ok(self.game.attack_of(self.table.rank(level)?))
    }

    /// The levels that the table lists. If it holds its last value, [`at`](Self::at) takes higher
    /// ones too.
    pub const fn levels(self) -> RangeInclusive<i32> {
        self.table.listed()
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.table, other.table)
    }
}

impl Eq for Class {}

impl Hash for Class {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.table, state);
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Class<{}>({self})", self.game.name())
    }
}

impl_display!(Class: |class, f| f.pad(class.name()));
