//! An attacker's skill.

use crate::grammar::stat_line;
use crate::typed::rating::prelude::*;
use crate::{ArmorClass, Between, D20, Iteratives, Matchup, Modifier, RollsOver};

/// How well someone fights, in the system `S` and the convention `C`. One byte.
///
/// Strength, magic and circumstance belong in a [`Modifier`].
///
/// ```
/// use thac0::{DescendingAc, Thac0, systems::Adnd2e};
///
/// let fighter = Thac0::<Adnd2e>::new(18)?;
/// assert_eq!(fighter.ascending().to_string(), "+2");
/// assert_eq!(fighter.to_hit(DescendingAc::new(6)?), 12);
/// # Ok::<(), thac0::Error>(())
/// ```
pub struct Attack<S: System, C: Convention = <S as System>::AttackConvention> {
    pub(crate) rank: Rank,
    marker: PhantomData<fn() -> (S, C)>,
}

/// The roll needed to hit descending armour class 0. Lower is better.
pub type Thac0<S> = Attack<S, Descending>;
/// The number added to the die. Higher is better.
pub type AttackBonus<S> = Attack<S, Ascending>;
/// The number that a roll-between attack must not roll above.
pub type RollUnder<S> = Attack<S, Between>;

impl_rating!(Attack, Role::Attack);

impl<S: System, C: Convention> Attack<S, C> {
    /// Pairs this attack with a target, whose armour may be in any convention of the system.
    #[inline]
    pub const fn against<D: Convention>(
        self,
        armor: ArmorClass<S, D>,
        modifier: Modifier,
    ) -> Matchup<S> {
        Matchup::new(self.rank, armor.rank, modifier)
    }

    /// The cell that the book's matrix prints. It may be below 1 or above 20; for the face that
    /// the die must show, see [`Matchup::needed`].
    #[inline]
    pub const fn to_hit<D: Convention>(self, armor: ArmorClass<S, D>) -> i32
    where
        S: RollsOver,
    {
        self.against(armor, Modifier::NONE).target()
    }

    /// The best armour class that `roll` hits, for tables where the referee hides it.
    pub const fn best_hit(self, roll: D20, modifier: Modifier) -> Option<ArmorClass<S>> {
        let mut index = S::__SHAPE.armor.top();
        while let Some(armor) = Rank::new(index) {
            if Matchup::<S>::new(self.rank, armor, modifier).resolve(roll).is_hit() {
                return Some(ArmorClass::of(armor));
            }
            index -= 1;
        }
        None
    }

    /// The better of two attacks: multi-classing where a character uses their best class.
    ///
    /// ```
    /// use thac0::systems::Adnd2eClass::{Fighter, Wizard};
    ///
    /// assert_eq!(Wizard.at(5)?.or_better(Fighter.at(4)?).get(), 17);
    /// # Ok::<(), thac0::Error>(())
    /// ```
    #[must_use]
    pub const fn or_better<D: Convention>(self, other: Attack<S, D>) -> Self {
        if other.is_better_than(self) { Self::of(other.rank) } else { self }
    }

    /// Reads one field of a stat line, as books print it: `19`, `THAC0 17 [+2]`, `BAB +11/+6/+1`
    /// (the first). A bare number is in the convention `C`; a label such as `THAC0` names its own.
    ///
    /// ```
    /// use thac0::{AttackBonus, Thac0, systems::Bx};
    ///
    /// assert_eq!(AttackBonus::<Bx>::from_stat_line("THAC0 17")?.get(), 2);
    /// assert!(Thac0::<Bx>::from_stat_line("+2").is_err());
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not one attack of this system, its two numbers do not add up to the pivot,
    /// or it has a plus sign and `C` is not [`Ascending`].
    pub fn from_stat_line(text: &str) -> Result<Self, Error>
    where
        S: HasConvention<C>,
    {
        let expected = "one attack, such as 19, +2, THAC0 17 [+2] or +6/+1";
        Self::from_written(
            stat_line::read_attack(text).map_err(|cause| Error::text(text, cause, expected))?,
        )
    }
}

impl<S: System> AttackBonus<S> {
    /// The sum of two bonuses: multi-classing where each class adds its own, already rounded.
    ///
    /// ```
    /// use thac0::systems::Dnd35Class::{Bard, Cleric, Rogue};
    ///
    /// let base = Rogue.at(5)?.stacked(Cleric.at(3)?)?.stacked(Bard.at(1)?)?;
    /// assert_eq!(base.get(), 5); // nine levels of one such class would give +6
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the sum is off the system's scale.
    pub const fn stacked(self, other: Self) -> Result<Self, Error> {
        self.improved(other.get())
    }

    /// The attacks of a full round, from this base bonus: another at +6, +11 and +16, each five
    /// lower. `modifier` is added to each, and never changes how many there are.
    ///
    /// ```
    /// use thac0::{AttackBonus, Modifier, systems::Dnd35};
    ///
    /// let attacks = AttackBonus::<Dnd35>::new(11)?.iteratives(Modifier::new(-2)?)?;
    /// assert_eq!(attacks.to_string(), "+9/+4/-1");
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one of the attacks is off the system's scale.
    pub const fn iteratives(self, modifier: Modifier) -> Result<Iteratives<S>, Error> {
        Iteratives::new(self, modifier)
    }
}
