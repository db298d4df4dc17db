//! The ways of writing armour and attack numbers.

/// A way of writing armour and attack numbers: [`Descending`], [`Ascending`] or [`Between`].
///
/// This trait is sealed.
pub trait Convention: Sealed + 'static {}

pub trait Sealed {
    #[doc(hidden)]
    const NOTATION: Notation;
}

/// A convention as a value, for const code.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    Descending,
    Ascending,
    Between,
}

#[doc(hidden)]
impl Notation {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Descending => "descending",
            Self::Ascending => "ascending",
            Self::Between => "between",
        }
    }

    /// What one point better does to the printed number.
    pub const fn direction(self) -> i32 {
        if self.is(Self::Descending) { -1 } else { 1 }
    }

    pub(crate) const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }
}

macro_rules! conventions {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {}

        impl Convention for $name {}

        impl Sealed for $name {
            const NOTATION: Notation = Notation::$name;
        }
    )*};
}

conventions! {
    /// Lower is better: descending armour class, and THAC0.
    Descending,
    /// Higher is better: ascending armour class, and an attack bonus.
    Ascending,
    /// The die must beat the armour without passing the attacker's roll-under number.
    Between
}
