//! Everything about one game.

use super::{
    BestHits, ClassTables, CombatRules, Lookup, Monsters, Needed, PRINTED, RatingScale, Shape,
};
use crate::error::Bounds;
use crate::grammar::{Convention, Role};

/// What rolling, counting and explaining need. A typed value reaches it as a constant, so that
/// the compiler folds it away, and a dynamic one through its [`GameData`].
#[derive(Clone, Copy)]
pub struct Rules {
    pub name: &'static str,
    pub shape: Shape,
    pub lookup: Lookup,
    pub printed: &'static [i16; PRINTED],
}

/// A game and all of its tables, which only a dynamic value links in.
pub struct GameData {
    pub rules: Rules,
    /// Identifies the game in const code, which cannot compare addresses as `==` does.
    pub unique_id: &'static str,
    pub title: &'static str,
    pub combat: CombatRules,
    pub needed: Needed,
    pub best_hits: BestHits,
    pub classes: ClassTables,
    pub creatures: ClassTables,
    pub monsters: Option<&'static Monsters>,
    /// For each role.
    pub roots: [RootNumbers; 2],
    /// As [`Rules::bounds`] gives them.
    pub bounds: [[Bounds; 2]; 2],
}

/// How the first game in a chain of `extends` writes this game's numbers:
/// its number = `offset` + `sign` × ours. Each mod on the way may have had a pivot of its own.
#[derive(Clone, Copy)]
pub struct RootNumbers {
    pub convention: Convention,
    pub offset: i32,
}

impl RootNumbers {
    /// What a number in `convention` is multiplied by.
    pub const fn sign(self, convention: Convention) -> i32 {
        if self.convention.is(convention) { 1 } else { -1 }
    }
}

impl Rules {
    /// For each role: the bounds in the descending convention, and in the other that it has.
    pub const fn bounds(&self) -> [[Bounds; 2]; 2] {
        const fn of(rules: &Rules, role: Role) -> [Bounds; 2] {
            let descending = rules.shape.scale(role, Convention::Descending).bounds(rules.name);
            [descending, rules.shape.scale(role, Convention::Ascending).bounds(rules.name)]
        }
        [of(self, Role::Armor), of(self, Role::Attack)]
    }
}

impl GameData {
    /// Callers make sure that the game has the convention.
    #[inline]
    pub(crate) const fn scale(&'static self, role: Role, convention: Convention) -> RatingScale {
        let bounds = &self.bounds[role as usize][!convention.is(Convention::Descending) as usize];
        RatingScale { scale: self.rules.shape.scale(role, convention), bounds }
    }
}
