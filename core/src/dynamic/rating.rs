//! Armour classes and attacks that carry their game as a value.

use core::fmt;

use super::{Adjusted, Convention, FullRound, Game, Iteratives, Matchup};
use crate::combat::{Adjustment, AppliedAdjustments, RawIteratives, RawMatchup, RawRound};
use crate::error::Error;
use crate::grammar::Role;
use crate::text::layout;
use crate::typed::{self, HasConvention, System};
use crate::value::{Both, D20, Modifier, Rank};

/// An armour class or an attack as one convention prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Printed {
    number: i32,
    pub(crate) is_signed: bool,
}

impl Printed {
    /// The number.
    pub const fn get(self) -> i32 {
        self.number
    }
}

impl_display!(Printed: |printed, f| layout::integer(f, printed.number, printed.is_signed));

macro_rules! rating {
    ($(#[$doc:meta])* $name:ident, $role:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name {
            pub(super) game: Game,
            pub(super) rank: Rank,
        }

        impl $name {
            /// The game that it belongs to.
            pub const fn game(self) -> Game {
                self.game
            }

            /// The number in the game's own convention.
            #[inline]
            pub const fn get(self) -> i32 {
                self.game.rules().shape.own($role).number(self.rank as i32)
            }

            /// Whether its owner would rather have this than `other`.
            ///
            /// # Errors
            /// If `other` is of another game.
            pub fn is_better_than(self, other: Self) -> Result<bool, Error> {
                self.game.require_same(other.game).map(|()| self.rank > other.rank)
            }

            /// Better for its owner by `points`, whichever way the number runs.
            ///
            /// # Errors
            /// If that leaves the game's scale.
            pub fn improved(self, points: i32) -> Result<Self, Error> {
                Ok(Self { rank: self.game.own_scale($role).improved(self.rank, points)?, ..self })
            }

            /// Like [`improved`](Self::improved), but stops at the ends of the scale.
            #[must_use]
            pub const fn saturating_improved(self, points: i32) -> Self {
                let scale = self.game.rules().shape.own($role);
                Self { rank: scale.nearest(self.rank as i64 + points as i64), ..self }
            }

            /// The same value, written so that lower is better.
            ///
            /// # Errors
            /// If the game lacks that convention.
            pub fn descending(self) -> Result<Printed, Error> {
                self.written_as(Convention::Descending)
            }

            /// The same value, written so that higher is better.
            ///
            /// # Errors
            /// If the game lacks that convention.
            pub fn ascending(self) -> Result<Printed, Error> {
                self.written_as(Convention::Ascending)
            }

            /// The same value in `convention`.
            ///
            /// # Errors
            /// If the game lacks it.
            pub fn written_as(self, convention: Convention) -> Result<Printed, Error> {
                let number = self.game.scale($role, convention)?.scale.number(self.rank as i32);
                Ok(Printed { number, is_signed: $role.is_signed(convention) })
            }

            /// Prints in both conventions, as `5 [14]` or `17 [+2]`.
            ///
            /// # Errors
            /// If the game lacks one of them.
            pub fn both(self) -> Result<Both, Error> {
                Ok(Both::new($role, self.descending()?.get(), self.ascending()?.get()))
            }

            pub(crate) const fn printed(self) -> Printed {
                Printed { number: self.get(), is_signed: $role.is_signed(self.game.rules().shape.own($role).convention) }
            }
        }

        impl<S: System, C: typed::Convention> From<typed::$name<S, C>> for $name {
            fn from(value: typed::$name<S, C>) -> Self {
                Self { game: Game::of::<S>(), rank: value.rank }
            }
        }

        impl<S: System + HasConvention<C>, C: typed::Convention> TryFrom<$name> for typed::$name<S, C> {
            type Error = Error;

            fn try_from(value: $name) -> Result<Self, Error> {
                value.game.require_same(Game::of::<S>()).map(|()| Self::of(value.rank))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.printed().fmt(f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}<{}>({})", stringify!($name), self.game.name(), self.get())
            }
        }
    };
}

rating! {
    /// An [armour class](crate::ArmorClass) of any game. [`Game::armor`] makes it.
    ArmorClass, Role::Armor
}

rating! {
    /// An [attack](crate::Attack) of any game. [`Game::attack`] and [`Class::at`](super::Class::at)
    /// make it.
    Attack, Role::Attack
}

impl Attack {
    /// Pairs this attack with a target.
    ///
    /// # Errors
    /// If `armor` is of another game.
    #[inline]
    pub fn against(self, armor: ArmorClass, modifier: Modifier) -> Result<Matchup, Error> {
        self.game.require_same(armor.game)?;
        let raw = RawMatchup::new(self.game.rules(), self.rank, armor.rank, modifier);
        Ok(Matchup { game: self.game, raw })
    }

    /// The same with named bonuses, each applied once.
    ///
    /// # Errors
    /// If `armor` is of another game, and as for [the typed method](crate::Attack::against_with).
    pub fn against_with<'a>(
        self,
        armor: ArmorClass,
        adjustments: &'a [Adjustment<'a>],
    ) -> Result<Adjusted<'a>, Error> {
        let Self { game, rank } = self;
        game.require_same(armor.game)?;
        let raw =
            AppliedAdjustments::new(game.rules(), game.combat(), rank, armor.rank, adjustments);
        Ok(Adjusted { game, raw: raw? })
    }

    /// The cell that the book's matrix prints. It may be below 1 or above 20.
    ///
    /// # Errors
    /// If `armor` is of another game, or the game is roll-between.
    pub fn to_hit(self, armor: ArmorClass) -> Result<i32, Error> {
        self.game.require(self.game.rolls_over(), "matrix of numbers to reach")?;
        Ok(self.against(armor, Modifier::NONE)?.raw.target(self.game.rules()))
    }

    /// The best armour class that `roll` hits, for tables where the referee hides it.
    #[inline]
    pub fn best_hit(self, roll: D20, modifier: Modifier) -> Option<ArmorClass> {
        let best = self.game.0.best_hits[roll.0 as usize][modifier.0 as usize][self.rank as usize];
        Rank::new(best.into()).map(|rank| self.game.armor_of(rank))
    }

    /// The better of two attacks, whatever the game's own [rule](Game::multiclass).
    ///
    /// # Errors
    /// If `other` is of another game.
    pub fn or_better(self, other: Self) -> Result<Self, Error> {
        Ok(if other.is_better_than(self)? { other } else { self })
    }

    /// The [sum of two bonuses](crate::Attack::stacked).
    ///
    /// # Errors
    /// If `other` is of another game, the game has no attack bonuses, or the sum is off its scale.
    pub fn stacked(self, other: Self) -> Result<Self, Error> {
        self.game.require_same(other.game)?;
        let bonuses = self.game.scale(Role::Attack, Convention::Ascending)?;
        Ok(Self { rank: bonuses.improved(self.rank, other.ascending()?.get())?, ..self })
    }

    /// The [matchups of a full round](crate::Attack::full_round), from this base bonus.
    ///
    /// # Errors
    /// If `armor` is of another game, the game has no attack bonuses, or an attack does not fit.
    pub fn full_round(self, armor: ArmorClass, modifier: Modifier) -> Result<FullRound, Error> {
        self.ascending()?;
        let Matchup { game, raw } = self.against(armor, modifier)?;
        Ok(FullRound { game, raw: RawRound::of(game.rules(), game.combat(), raw)? })
    }

    /// The [attacks of a full round](crate::Attack::iteratives), as a sheet prints them.
    ///
    /// # Errors
    /// If the game has no attack bonuses, or an attack is off its scale.
    pub fn iteratives(self, modifier: Modifier) -> Result<Iteratives, Error> {
        let bonuses = self.game.scale(Role::Attack, Convention::Ascending)?;
        let raw = RawIteratives::new(self.game.combat(), bonuses, self.rank, modifier)?;
        Ok(Iteratives { game: self.game, raw })
    }
}
