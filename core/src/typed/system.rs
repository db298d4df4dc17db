//! The traits that the derives implement.

use core::ops::RangeInclusive;

use super::{ArmorClass, Attack, Convention, HasConvention};
use crate::combat::multiclass;
use crate::error::Error;
use crate::lookup::{BestHits, ClassTable, CombatRules, GameData, Needed, Rules};

/// A d20 game's attack rules. Only `#[derive(System)]` implements it.
///
/// What else a system can do is told by [`HasConvention`], [`HasClasses`](crate::HasClasses),
/// [`HasCreatures`](crate::HasCreatures), [`HasMonsters`](crate::HasMonsters),
/// [`RollsOver`](crate::RollsOver), [`HasCriticals`](crate::HasCriticals) and
/// [`HasConfirmation`](crate::HasConfirmation).
///
/// ```
/// use thac0::{ArmorClass, Attack, Error, Modifier, System, systems::{Bx, Dnd35}};
///
/// fn faces_that_hit<S: System>(attack: i32) -> Result<usize, Error> {
///     let matchup = Attack::<S>::new(attack)?.against(ArmorClass::<S>::UNARMORED, Modifier::NONE);
///     Ok(matchup.hitting_faces().len())
/// }
///
/// assert_eq!(faces_that_hit::<Bx>(19)?, faces_that_hit::<Dnd35>(0)?);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game system",
    note = "use one from `thac0::systems`, or add `#[derive(thac0::System)]`"
)]
pub trait System:
    HasConvention<<Self as System>::ArmorConvention>
    + HasConvention<<Self as System>::AttackConvention>
    + Sized
    + 'static
{
    /// The convention of a plain `ArmorClass<Self>`.
    type ArmorConvention: Convention;
    /// The convention of a plain `Attack<Self>`.
    type AttackConvention: Convention;
    /// The definition's `name`, or else the name of the type.
    const NAME: &'static str;

    #[doc(hidden)]
    const __TYPE_NAME: &'static str;
    #[doc(hidden)]
    const __RULES: &'static Rules;
    // These stand apart from the rules, so that each costs flash only where it is used.
    #[doc(hidden)]
    const __COMBAT: &'static CombatRules;
    #[doc(hidden)]
    const __NEEDED: Needed;
    #[doc(hidden)]
    const __BEST_HITS: BestHits;
    #[doc(hidden)]
    const __GAME_DATA: &'static GameData;
}

// Generated code calls these on types that may not be systems, where naming the consts directly
// would bring errors about `System`'s supertraits.
#[doc(hidden)]
pub const fn rules_of<S: System>() -> &'static Rules {
    S::__RULES
}

#[doc(hidden)]
pub const fn type_name_of<S: System>() -> &'static str {
    S::__TYPE_NAME
}

/// A table from level to attack. Derive it on an enum, or implement it by hand.
///
/// ```
/// use core::ops::RangeInclusive;
/// use thac0::systems::{Adnd2e, Adnd2eClass};
/// use thac0::{Error, Progression, Thac0};
///
/// struct Paladin;
///
/// impl Progression for Paladin {
///     type System = Adnd2e;
///
///     fn at(&self, level: i32) -> Result<Thac0<Adnd2e>, Error> {
///         Adnd2eClass::Fighter.at(level)
///     }
///
///     fn levels(&self) -> RangeInclusive<i32> {
///         Adnd2eClass::Fighter.levels()
///     }
/// }
///
/// assert_eq!(Paladin.at(5)?.get(), 16);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no attack progression",
    note = "add `#[derive(thac0::Progression)]`, or implement the trait by hand"
)]
pub trait Progression {
    /// The system that the attacks belong to.
    type System: System;

    /// The attack at `level`.
    ///
    /// # Errors
    /// If the table has no such level.
    fn at(&self, level: i32) -> Result<Attack<Self::System>, Error>;

    /// The levels that the table lists. If it holds its last value, [`at`](Self::at) takes
    /// higher ones too.
    fn levels(&self) -> RangeInclusive<i32>;

    #[doc(hidden)]
    fn __table(&self) -> Option<&'static ClassTable> {
        None
    }

    /// The attack of a character with these classes and levels, by the system's own rule.
    ///
    /// ```
    /// use thac0::Progression;
    /// use thac0::systems::Dnd35Class::{self, Fighter, Rogue};
    ///
    /// assert_eq!(Dnd35Class::multiclass(&[(Fighter, 8), (Rogue, 4)])?.get(), 8 + 3);
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the list is empty, a class lacks its level, the total level is past the tables where it
    /// counts, or the result is off the scale. Where bonuses add, also if a derived class is listed
    /// twice.
    fn multiclass(classes: &[(Self, i32)]) -> Result<Attack<Self::System>, Error>
    where
        Self: Sized,
    {
        let (rules, combat) = (Self::System::__RULES, Self::System::__COMBAT);
        let attack_at = |class: &Self, level: i32| Ok(class.at(level)?.rank);
        multiclass(rules, combat.multiclass, classes, attack_at, |it| (it.levels(), it.__table()))
            .map(Attack::of)
    }
}

/// Carries armour classes and attacks from one system to another, keeping the gap between them.
/// Only `#[derive(Converter)]` implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a converter",
    note = "use one from `thac0::systems`, or add `#[derive(thac0::Converter)]`"
)]
pub trait Converter {
    /// The system that values come from.
    type From: System;
    /// The system that they go to.
    type To: System;

    #[doc(hidden)]
    const __DERIVED: ();

    /// The matching armour class.
    ///
    /// # Errors
    /// If it is off the scale of [`To`](Self::To).
    fn armor<C: Convention>(
        armor: ArmorClass<Self::From, C>,
    ) -> Result<ArmorClass<Self::To>, Error>;

    /// The matching attack.
    ///
    /// # Errors
    /// If it is off the scale of [`To`](Self::To).
    fn attack<C: Convention>(attack: Attack<Self::From, C>) -> Result<Attack<Self::To>, Error>;
}
