//! A system's scales: how ranks and printed numbers correspond.

use crate::error::bounds::Bounds;
use crate::typed::convention::Notation;
use crate::value::index::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Armor,
    Attack,
}

/// What a face in the threat range does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threats {
    None,
    Confirmed,
    Immediate,
}

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub role: Role,
    pub notation: Notation,
    pub worst: i32,
    pub best: i32,
}

/// Everything about a system except its tables.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub armor: Scale,
    pub attack: Scale,
    pub unarmored: i32,
    pub pivot: Option<i32>,
    pub criticals: Threats,
    pub modifiers_shift_armor: bool,
}

impl Role {
    pub const fn name(self, notation: Notation) -> &'static str {
        match (self, notation) {
            (Self::Armor, Notation::Descending) => "descending armour class",
            (Self::Armor, Notation::Ascending) => "ascending armour class",
            (Self::Armor, Notation::Between) => "armour class",
            (Self::Attack, Notation::Descending) => "THAC0",
            (Self::Attack, Notation::Ascending) => "attack bonus",
            (Self::Attack, Notation::Between) => "roll-under number",
        }
    }

    /// Whether books print a plus sign on its numbers.
    pub const fn is_signed(self, notation: Notation) -> bool {
        matches!((self, notation), (Self::Attack, Notation::Ascending))
    }
}

impl Scale {
    pub const fn name(self) -> &'static str {
        self.role.name(self.notation)
    }

    /// The rank of the best value.
    #[inline]
    pub const fn top(self) -> i32 {
        self.steps_to(self.best as i64) as i32
    }

    #[inline]
    pub const fn number(self, rank: i32) -> i32 {
        self.worst + rank * self.notation.direction()
    }

    /// The rank that `number` would have if the scale had no ends.
    #[inline]
    pub const fn steps_to(self, number: i64) -> i64 {
        (number - self.worst as i64) * self.notation.direction() as i64
    }

    #[inline]
    pub(crate) const fn rank(self, number: i64) -> Option<Rank> {
        let steps = self.steps_to(number);
        if 0 <= steps && steps <= self.top() as i64 { Rank::new(steps as i32) } else { None }
    }

    #[inline]
    pub(crate) const fn nearest(self, rank: i64) -> Rank {
        let capped = if rank > self.top() as i64 { self.top() as i64 } else { rank };
        match self.rank(self.worst as i64 + capped * self.notation.direction() as i64) {
            Some(rank) => rank,
            None => Rank::R0,
        }
    }

    pub(crate) const fn bounds(self, owner: &'static str) -> Bounds {
        let (min, max) =
            if self.worst < self.best { (self.worst, self.best) } else { (self.best, self.worst) };
        Bounds { owner, name: self.name(), min, max }
    }
}

impl Shape {
    pub const fn has(&self, notation: Notation) -> bool {
        notation.is(self.armor.notation)
            || (self.pivot.is_some() && !notation.is(Notation::Between))
    }

    pub const fn rolls_over(&self) -> bool {
        !self.has(Notation::Between)
    }

    /// A scale as `notation` writes it. Callers make sure that the system [has](Self::has) it.
    pub const fn scale(&self, role: Role, notation: Notation) -> Scale {
        let own = match role {
            Role::Armor => self.armor,
            Role::Attack => self.attack,
        };
        match self.pivot {
            Some(pivot) if !notation.is(own.notation) => {
                Scale { role, notation, worst: pivot - own.worst, best: pivot - own.best }
            }
            _ => own,
        }
    }

    pub const fn unarmored_rank(&self) -> i32 {
        self.armor.steps_to(self.unarmored as i64) as i32
    }

    /// The gap between the worst attack and the worst armour. Each rank of armour adds one to it,
    /// and each rank of attack takes one away.
    pub const fn base_gap(&self) -> i32 {
        let armor = self.armor.worst;
        let attack = self.scale(Role::Attack, self.armor.notation).worst;
        match self.armor.notation {
            Notation::Descending => attack - armor,
            Notation::Ascending => armor - attack,
            Notation::Between => 21 + armor - attack,
        }
    }
}
