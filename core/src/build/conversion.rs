//! Tables from one system to another, built by const evaluation in the user's crate.

use crate::build::BuildError;
use crate::error::Bounds;
use crate::error::Cause;
use crate::grammar::Role;
use crate::lookup::resolution::RANKS;
use crate::lookup::shape::Scale;
use crate::value::index::Rank;
use crate::{ArmorClass, Attack, Convention, Error, HasConvention, Matchup, Modifier, System};

/// How two armour scales line up, as the ranks that an armour class moves by.
#[derive(Clone, Copy)]
pub struct Keep(i32);

impl Keep {
    pub const fn unarmored<F: System, T: System>() -> Self {
        Self(T::__SHAPE.unarmored_rank() - F::__SHAPE.unarmored_rank())
    }

    pub const fn number<F, T, C: Convention>() -> Self
    where
        F: System + HasConvention<C>,
        T: System + HasConvention<C>,
    {
        let worst = ArmorClass::<F, C>::SCALE.worst;
        Self(ArmorClass::<T, C>::SCALE.steps_to(worst as i64) as i32)
    }
}

/// One scale carried onto another.
struct Mapping {
    ranks: [Option<Rank>; RANKS],
    shift: i32,
}

impl Mapping {
    const fn new(from: Scale, to: Scale, shift: i32) -> Self {
        let mut ranks = [None; RANKS];
        let mut index = 0;
        while index <= from.top() {
            ranks[index as usize] = to.rank(to.number(index + shift) as i64);
            index += 1;
        }
        Self { ranks, shift }
    }

    /// The `nth` rank that converts, and what it becomes.
    const fn pair(&self, nth: i32) -> Option<(Rank, Rank)> {
        let first = if self.shift < 0 { -self.shift } else { 0 };
        let Some(from) = Rank::new(first + nth) else { return None };
        let Some(to) = self.ranks[from as usize] else { return None };
        Some((from, to))
    }

    const fn refuse(
        &self,
        rank: Rank,
        from: &'static Bounds,
        given: i32,
        to: &'static Bounds,
        scale: Scale,
    ) -> Error {
        Error(Cause::Conversion { from, given, to, became: scale.number(rank as i32 + self.shift) })
    }
}

pub struct Conversion {
    armor: Mapping,
    attack: Mapping,
}

impl Conversion {
    pub const fn new<F: System, T: System>(keep: Keep) -> Self {
        let (from, to) = (F::__SHAPE, T::__SHAPE);
        Self {
            armor: Mapping::new(from.armor, to.armor, keep.0),
            attack: Mapping::new(from.attack, to.attack, keep.0 + to.base_gap() - from.base_gap()),
        }
    }

    #[inline]
    pub const fn armor<F: System, T: System, C: Convention>(
        &self,
        armor: ArmorClass<F, C>,
    ) -> Result<ArmorClass<T>, Error> {
        let (from, to) = (ArmorClass::<F, C>::BOUNDS, ArmorClass::<T>::BOUNDS);
        match self.armor.ranks[armor.rank as usize] {
            Some(rank) => Ok(ArmorClass::of(rank)),
            None => Err(self.armor.refuse(armor.rank, from, armor.get(), to, T::__SHAPE.armor)),
        }
    }

    #[inline]
    pub const fn attack<F: System, T: System, C: Convention>(
        &self,
        attack: Attack<F, C>,
    ) -> Result<Attack<T>, Error> {
        let (from, to) = (Attack::<F, C>::BOUNDS, Attack::<T>::BOUNDS);
        match self.attack.ranks[attack.rank as usize] {
            Some(rank) => Ok(Attack::of(rank)),
            None => Err(self.attack.refuse(attack.rank, from, attack.get(), to, T::__SHAPE.attack)),
        }
    }

    /// A pair that hits on more faces in one system than in the other, if there is one.
    pub const fn inexactness<F: System, T: System>(&self, converter: &str) -> Option<BuildError> {
        // Roll-over odds depend on the gap alone, and the first row and column hold every gap.
        // Trying all 128 × 128 pairs would pass the compiler's limit on const evaluation.
        let by_gap = F::__SHAPE.rolls_over() && T::__SHAPE.rolls_over();
        let mut row = 0;
        while let Some((attack, new_attack)) = self.attack.pair(row) {
            let mut column = 0;
            while let Some((armor, new_armor)) = self.armor.pair(column) {
                let before = Matchup::<F>::new(attack, armor, Modifier::NONE);
                let after = Matchup::<T>::new(new_attack, new_armor, Modifier::NONE);
                if before.hitting_faces().len() != after.hitting_faces().len() {
                    return Some(Self::complain(converter, before, after));
                }
                if by_gap && row > 0 {
                    break;
                }
                column += 1;
            }
            row += 1;
        }
        None
    }

    const fn complain<F: System, T: System>(
        converter: &str,
        before: Matchup<F>,
        after: Matchup<T>,
    ) -> BuildError {
        let mut out = BuildError::new();
        let convention = F::__SHAPE.attack.convention;
        let attack = before.attack().get() as i64;
        out.text("`")
            .name(converter)
            .text("` is not exact: ")
            .text(F::__SHAPE.attack.name())
            .text(" ");
        if Role::Attack.is_signed(convention) {
            out.signed(attack)
        } else {
            out.number(attack)
        };
        out.text(" against armour class ").number(before.armor().get() as i64);
        out.text(" hits on ").number(before.hitting_faces().len() as i64);
        out.text(" of the die's faces in `").name(F::__TYPE_NAME).text("`, but on ");
        out.number(after.hitting_faces().len() as i64)
            .text(" once converted to `")
            .name(T::__TYPE_NAME);
        *out.text("`; remove `exact` to accept the difference")
    }
}
