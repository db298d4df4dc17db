//! One attacker against one target.

use core::fmt;

use crate::lookup::resolution::{self, Row};
use crate::text::layout;
use crate::value::index::Rank;
use crate::{ArmorClass, Attack, D20, Explanation, Faces, Modifier, Outcome, Swing, System};

/// An attack, an armour class and a modifier: everything but the die.
///
/// [`Attack::against`] makes it.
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
    row: &'static Row,
    attack: Attack<S>,
    armor: ArmorClass<S>,
    modifier: Modifier,
}

impl_value!(Matchup<S: System> by attack, armor, modifier);

impl<S: System> Matchup<S> {
    #[inline]
    pub(crate) const fn new(attack: Rank, armor: Rank, modifier: Modifier) -> Self {
        let row = S::__LOOKUP.row(attack, armor, modifier);
        Self { row, attack: Attack::of(attack), armor: ArmorClass::of(armor), modifier }
    }

    /// The outcome of one die, by lookup. A threat is a [`Hit`](Outcome::Hit) here;
    /// [`swing`](Self::swing) goes on to confirm it.
    #[inline]
    pub const fn resolve(self, roll: D20) -> Outcome {
        S::__LOOKUP.cell(self.row, self.attack.rank, self.armor.rank, self.modifier, roll)
    }

    /// The lowest face that hits, if any does.
    #[inline]
    pub const fn needed(self) -> Option<D20> {
        self.hitting_faces().lowest()
    }

    /// Every face that hits.
    #[inline]
    pub const fn hitting_faces(self) -> Faces {
        let (mut bits, mut index) = (0, 0);
        while index < D20::ALL.len() {
            bits |= (self.resolve(D20::ALL[index]).is_hit() as u32) << index;
            index += 1;
        }
        Faces { bits }
    }

    /// The whole procedure, with criticals, concealment and advantage, to roll or to take odds on.
    #[inline]
    pub const fn swing(self) -> Swing<S> {
        Swing::new(self)
    }

    /// What [`resolve`](Self::resolve) makes of `roll`, as a line for a combat log.
    pub const fn explain(self, roll: D20) -> Explanation<S> {
        Explanation::of_die(self, roll)
    }

    /// The attack, in the system's own convention.
    pub const fn attack(self) -> Attack<S> {
        self.attack
    }

    /// The target's armour class, in the system's own convention.
    pub const fn armor(self) -> ArmorClass<S> {
        self.armor
    }

    /// The modifier on the roll.
    pub const fn modifier(self) -> Modifier {
        self.modifier
    }

    /// The face needed if the die had no ends and no natural rules. Roll-over systems only.
    #[inline]
    pub(crate) const fn target(self) -> i32 {
        let (attack, armor) = (self.attack.rank, self.armor.rank);
        if S::__SHAPE.modifiers_shift_armor {
            resolution::printed(S::__PRINTED, attack, armor, self.modifier)
        } else {
            resolution::printed(S::__PRINTED, attack, armor, Modifier::NONE) - self.modifier.get()
        }
    }
}

impl<S: System> fmt::Debug for Matchup<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matchup")
            .field("attack", &self.attack)
            .field("armor", &self.armor)
            .field("modifier", &self.modifier)
            .finish_non_exhaustive()
    }
}

/// Prints as `THAC0 19 vs AC 6 at +1`.
impl<S: System> fmt::Display for Matchup<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        write!(f, "{} {} vs AC {}", S::__SHAPE.attack.name(), self.attack, self.armor)?;
        if self.modifier != Modifier::NONE {
            write!(f, " at {}", self.modifier)?;
        }
        Ok(())
    }
}
