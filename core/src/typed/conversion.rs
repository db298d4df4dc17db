//! Lookups from one system to another, built by const evaluation in the user's crate.

use super::{ArmorClass, Attack, Convention, HasConvention, System};
use crate::combat::Shift;
use crate::error::{Bounds, Error};
use crate::grammar::{self, Role};
use crate::lookup::RANKS;
use crate::value::Rank;

pub struct Conversion {
    pub(crate) shift: Shift,
    /// By role.
    ranks: [[Option<Rank>; RANKS]; 2],
}

impl Conversion {
    pub const fn keeping<
        F: System + HasConvention<C>,
        T: System + HasConvention<C>,
        C: Convention,
    >() -> Self {
        Self::new::<F, T>(Some(C::VALUE))
    }

    /// `kept` is the convention whose numbers stay, which both systems have.
    pub const fn new<F: System, T: System>(kept: Option<grammar::Convention>) -> Self {
        let to = &T::__RULES.shape;
        let (shift, mut ranks, mut rank) =
            (Shift::new(&F::__RULES.shape, to, kept), [[None; RANKS]; 2], 0);
        while rank < RANKS {
            ranks[Role::Armor as usize][rank] = shift.rank(to, Role::Armor, rank as i32);
            ranks[Role::Attack as usize][rank] = shift.rank(to, Role::Attack, rank as i32);
            rank += 1;
        }
        Self { shift, ranks }
    }

    #[inline]
    pub const fn armor<F: System, T: System, C: Convention>(
        &self,
        armor: ArmorClass<F, C>,
    ) -> Result<ArmorClass<T>, Error> {
        let bounds = [ArmorClass::<F, C>::BOUNDS, ArmorClass::<T>::BOUNDS];
        Ok(ArmorClass::of(tri!(self.rank::<T>(Role::Armor, armor.rank, armor.get(), bounds))))
    }

    #[inline]
    pub const fn attack<F: System, T: System, C: Convention>(
        &self,
        attack: Attack<F, C>,
    ) -> Result<Attack<T>, Error> {
        let bounds = [Attack::<F, C>::BOUNDS, Attack::<T>::BOUNDS];
        Ok(Attack::of(tri!(self.rank::<T>(Role::Attack, attack.rank, attack.get(), bounds))))
    }

    /// `given` and `bounds` are for the error.
    #[inline]
    const fn rank<T: System>(
        &self,
        role: Role,
        rank: Rank,
        given: i32,
        bounds: [&'static Bounds; 2],
    ) -> Result<Rank, Error> {
        match self.ranks[role as usize][rank as usize] {
            Some(rank) => Ok(rank),
            None => Err(self.shift.refuse(&const { T::__RULES.shape }, role, rank, given, bounds)),
        }
    }
}
