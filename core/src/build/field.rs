//! The trait of the types that a table's field may have.
//!
//! A trait's methods cannot be `const`, so a pair could not call those of its parts. Instead each
//! type has a const of its value for every text of a column, and a pair picks from its parts' consts.

use super::cell::{Texts, VariantText};
use super::cell_error::CellError;

pub type Read<T> = Result<T, CellError>;

/// Gives a text that was read at run time a `'static` lifetime.
pub type KeepText = fn(&str) -> &'static str;

/// A marker type for one column, so that an associated const can depend on its texts.
pub trait Source {
    const TEXTS: &'static Texts<'static>;
}

/// `N` is the number of texts in `S`.
#[diagnostic::on_unimplemented(
    message = "a table's field cannot be a `{Self}`",
    label = "no cell can be read as this",
    note = "use an integer, a float, `bool`, `&'static str`, `Modifier`, an armour class, an attack, `HitDice`, `ThreatRange`, `Ratio`, `DiceSum`, `CriticalHit`, `DamageKind` or an enum with `#[derive(thac0::Field)]`",
    note = "or an `Option`, a pair or an array of those"
)]
pub trait Field<S: Source, const N: usize>: Copy + 'static {
    /// The texts that it has a variant for.
    const WORDS: &'static [VariantText];
    const VALUES: [Read<Self>; N];

    /// `VALUES` for texts that are read at run time.
    #[cfg(feature = "alloc")]
    fn values(texts: &Texts<'_>, keep: KeepText) -> alloc::vec::Vec<Read<Self>>;
}

#[diagnostic::on_unimplemented(
    message = "`columns` names {N} columns, but a `{Self}` is no array of {N}",
    note = "give the field the type `[T; {N}]`, or name one `column`"
)]
pub trait Fields<const N: usize> {
    type Element;
}

impl<T, const N: usize> Fields<N> for [T; N] {
    type Element = T;
}

/// Implements `Field` from one const expression, which reads `$cell`. Each `$part` holds the
/// values of a type that this one is made of.
#[doc(hidden)]
#[macro_export]
macro_rules! __field {
    (
        $(#[$attribute:meta])* [$($generics:tt)*] $type:ty, $words:expr,
        |$cell:ident $(, $part:ident: $inner:ty)*| $read:expr
    ) => {
        #[automatically_derived]
        $(#[$attribute])*
        impl<__S: $crate::__private::Source, const __N: ::core::primitive::usize, $($generics)*>
            $crate::__private::Field<__S, __N> for $type
        {
            const WORDS: &'static [$crate::__private::VariantText] = $words;
            const VALUES: [$crate::__private::Read<Self>; __N] = {
                $(let $part = <$inner as $crate::__private::Field<__S, __N>>::VALUES;)*
                let __texts = <__S as $crate::__private::Source>::TEXTS;
                let __unread = __texts.cell(0).refuse($crate::__private::CellProblem::Blank);
                let (mut __values, mut __index) = ([__unread; __N], 0);
                while __index < __N {
                    let $cell = __texts.cell(__index);
                    __values[__index] = $read;
                    __index += 1;
                }
                __values
            };

            $crate::__private::if_alloc! {
                fn values(
                    __texts: &$crate::__private::Texts<'_>,
                    __keep: $crate::__private::KeepText,
                ) -> $crate::__private::Vec<$crate::__private::Read<Self>> {
                    $(let $part = <$inner as $crate::__private::Field<__S, __N>>::values(__texts, __keep);)*
                    __texts.read_all(|$cell| $read)
                }
            }
        }
    };
}

#[cfg(feature = "alloc")]
impl Texts<'_> {
    pub fn read_all<T>(
        &self,
        read: impl Fn(super::cell::FieldCell<'_>) -> Read<T>,
    ) -> alloc::vec::Vec<Read<T>> {
        (0..self.texts.len()).map(|index| read(self.cell(index))).collect()
    }
}
