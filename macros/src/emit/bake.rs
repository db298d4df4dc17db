//! Writes a value of the core as the const expression that makes it.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use thac0_core::__private::{self as private, CombatRules};
use thac0_core::HitDice;

pub trait Bake {
    fn bake(&self) -> TokenStream;
}

macro_rules! by_expression {
    ($([$($generics:tt)*] $type:ty: |$value:pat_param| $tokens:expr;)*) => {$(
        impl<$($generics)*> Bake for $type {
            fn bake(&self) -> TokenStream {
                let $value = self;
                $tokens
            }
        }
    )*};
}

macro_rules! literals {
    ($($type:ty),*) => { by_expression! { $([] $type: |value| value.to_token_stream();)* } };
}

/// The patterns make a field or a variant that is not listed a compile error.
macro_rules! structs {
    ($($name:ident$(<$life:lifetime>)? { $($field:ident),* })*) => { by_expression! {$(
        [] private::$name$(<$life>)?: |private::$name { $($field),* }| {
            $(let $field = $field.bake();)*
            quote!(__thac0::__private::$name { $($field: #$field),* })
        };
    )*}};
}

macro_rules! enums {
    ($($name:ident { $($variant:ident $(($($field:ident),*))?),* })*) => { by_expression! {$(
        [] private::$name: |value| match value {
            $(private::$name::$variant $(($($field),*))? => {
                $($(let $field = $field.bake();)*)?
                quote!(__thac0::__private::$name::$variant $(($(#$field),*))?)
            })*
        };
    )*}};
}

literals!(bool, i16, i32, i128, u16, u32, usize, &str, TokenStream);

by_expression! {
    // A literal such as 3.14 would trip the user's lints.
    [] f64: |number| {
        let bits = number.to_bits();
        quote!(::core::primitive::f64::from_bits(#bits))
    };
    // A byte string costs the compiler next to nothing.
    [] &[u8]: |bytes| Literal::byte_string(bytes).into_token_stream();
    [T: Bake] &[T]: |items| {
        let items = items.iter().map(T::bake);
        quote!(&[#(#items),*])
    };
    [T: Bake, const N: usize] [T; N]: |items| {
        let items = items.iter().map(T::bake);
        quote!([#(#items),*])
    };
    [T: Bake] Option<T>: |option| {
        let some = |value: TokenStream| quote!(::core::option::Option::Some(#value));
        option.as_ref().map(T::bake).map_or(quote!(::core::option::Option::None), some)
    };
    [A: Bake, B: Bake] (A, B): |(first, second)| {
        let (first, second) = (first.bake(), second.bake());
        quote!((#first, #second))
    };
    [] HitDice: |hit_dice| {
        let band = private::Band::of(hit_dice.dice(), hit_dice.plus()).0;
        quote!(__thac0::__private::Band(#band).lowest())
    };
    // It is `non_exhaustive`, so it has no literal. Its enums print as the names of their variants.
    [] CombatRules: |CombatRules { multiclass, extra_attacks, stacking, critical_damage, least_damage, __saves, .. }| {
        let [multiclass, critical] = [format!("{multiclass:?}"), format!("{critical_damage:?}")].map(|name| format_ident!("{name}"));
        let (stacking, saves) = (stacking.bake(), __saves.bake());
        quote!(__thac0::__private::CombatRules::__new(
            __thac0::__private::Multiclass::#multiclass, #extra_attacks, #stacking,
            __thac0::__private::CriticalDamage::#critical, #least_damage, #saves,
        ))
    };
}

structs! {
    Bounds { owner, name, min, max }
    ClassTable { accepted, last_listed, ranks }
    ConstProgression<'_> { name, unit, rows, may_worsen }
    ConstRow<'_> { from, written, gain, cells }
    MatrixCell { armor, printed }
    Monsters { table, promote, most_dice, covered, bands }
    Names { all, expected }
    RootNumbers { convention, offset }
    SaveRules { rolls_under, natural_1, natural_20 }
    Scale { role, convention, worst, best }
    Shape { armor, attack, unarmored, pivot, threats, modifiers_shift_armor, is_linear, tie_misses, natural_above }
    Sum { terms, plus }
    Texts<'_> { texts, keys, ends, readings, hint, is_split, blank }
    VariantText { text, key, is_name }
}

enums! {
    Convention { Descending, Ascending, Between }
    Reading {
        Blank, Plain(number), Number(number), Float(number), Doubtful, Modifier(points),
        Armor(written), Attack(written), HitDice(dice, plus), Threat(lowest), Ratio(above, below),
        Dice(sum), Critical(lowest, multiplier), Piece(index), Pair(value, words)
    }
    Role { Armor, Attack }
    Threats { None, Confirmed, Immediate, IfHit }
    Unit { Level, Dice, Band }
    Written { Plain(number), In(named, number), Hinted(hint, number), Dual(descending, ascending) }
}
