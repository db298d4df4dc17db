//! The conventions, and a number as its author wrote it in one.

use crate::text::Message;

/// A way of writing armour and attack numbers, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    /// Lower is better: descending armour class, and THAC0.
    Descending,
    /// Higher is better: ascending armour class, and an attack bonus.
    Ascending,
    /// The die must beat the armour without passing the attacker's roll-under number.
    Between,
}

impl Convention {
    /// The name that a system file gives it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Descending => "descending",
            Self::Ascending => "ascending",
            Self::Between => "between",
        }
    }

    /// What an error calls its numbers.
    pub(crate) const fn numbers(self) -> &'static str {
        match self {
            Self::Descending => "descending numbers",
            Self::Ascending => "ascending numbers",
            Self::Between => "roll-between numbers",
        }
    }

    /// The change in the printed number when a rating improves by one point.
    #[inline]
    pub(crate) const fn direction(self) -> i32 {
        if self.is(Self::Descending) { -1 } else { 1 }
    }

    #[inline]
    pub(crate) const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }
}

/// Which of a system's two scales a rating is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Armor,
    Attack,
}

impl Role {
    pub const fn name(self, convention: Convention) -> &'static str {
        match (self, convention) {
            (Self::Armor, Convention::Descending) => "descending armour class",
            (Self::Armor, Convention::Ascending) => "ascending armour class",
            (Self::Armor, Convention::Between) => "armour class",
            (Self::Attack, Convention::Descending) => "THAC0",
            (Self::Attack, Convention::Ascending) => "attack bonus",
            (Self::Attack, Convention::Between) => "roll-under number",
        }
    }

    /// Whether books print a plus sign on its numbers.
    pub const fn is_signed(self, convention: Convention) -> bool {
        matches!((self, convention), (Self::Attack, Convention::Ascending))
    }

    pub(crate) const fn write<const N: usize>(
        self,
        convention: Convention,
        number: i32,
        out: &mut Message<N>,
    ) {
        if self.is_signed(convention) {
            out.signed(number as i64)
        } else {
            out.number(number as i64)
        };
    }

    /// Writes `5 [14]` or `17 [+2]`.
    pub(crate) const fn write_both<const N: usize>(
        self,
        descending: i32,
        ascending: i32,
        out: &mut Message<N>,
    ) {
        self.write(Convention::Ascending, ascending, out.number(descending as i64).text(" ["));
        out.text("]");
    }
}

/// A rating before a system gives it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// In whatever convention the reader expects.
    Plain(i32),
    /// In a convention that the author named.
    In(Convention, i32),
    /// With only a hint of its convention, such as a plus sign: enough to refuse it, but not to
    /// convert it.
    Hinted(Convention, i32),
    /// `descending [ascending]`
    Dual(i32, i32),
}
