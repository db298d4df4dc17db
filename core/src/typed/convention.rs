//! The ways of writing armour and attack numbers.

/// A way of writing armour and attack numbers: [`Descending`], [`Ascending`] or [`Between`].
///
/// This trait is sealed.
pub trait Convention: Sealed + 'static {}

pub trait Sealed {
    #[doc(hidden)]
    const VALUE: crate::grammar::Convention;
}

macro_rules! conventions {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {}

        impl Convention for $name {}

        impl Sealed for $name {
            const VALUE: crate::grammar::Convention = crate::grammar::Convention::$name;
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
