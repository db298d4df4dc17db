//! A system's shape and its resolution tables.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use thac0_core::__private::{FACES, MODIFIERS, RANKS, Scale, Shape};

use thac0_rules::tabulate::Lookups;

/// A variant of one of the core's private enums, which is named as its `Debug` prints it.
pub fn variant(kind: &str, value: impl std::fmt::Debug) -> TokenStream {
    let (kind, variant) = (format_ident!("{kind}"), format_ident!("{}", format!("{value:?}")));
    quote!(__thac0::__private::#kind::#variant)
}

pub fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(
        || quote!(::core::option::Option::None),
        |value| quote!(::core::option::Option::Some(#value)),
    )
}

pub fn shape(shape: &Shape) -> TokenStream {
    let scale = |Scale { role, convention, worst, best }: Scale| {
        let (role, convention) = (variant("Role", role), variant("Convention", convention));
        quote!(__thac0::__private::Scale { role: #role, convention: #convention, worst: #worst, best: #best })
    };
    let Shape { unarmored, modifiers_shift_armor, .. } = shape;
    let (armor, attack, pivot) = (scale(shape.armor), scale(shape.attack), option(shape.pivot));
    let criticals = variant("Threats", shape.criticals);
    quote! {
        __thac0::__private::Shape {
            armor: #armor,
            attack: #attack,
            unarmored: #unarmored,
            pivot: #pivot,
            criticals: #criticals,
            modifiers_shift_armor: #modifiers_shift_armor,
        }
    }
}

/// The system's `__LOOKUP` and `__PRINTED`. The tables are statics, because a const would be
/// copied into every codegen unit that uses it.
pub fn consts(lookups: &Lookups) -> TokenStream {
    let (layout, widths) = if lookups.is_face_last {
        (quote!(FaceLast), [FACES, MODIFIERS, RANKS])
    } else {
        (quote!(ModifierLast), [MODIFIERS, FACES, RANKS])
    };
    let (cells, length) = (Literal::byte_string(&lookups.cells), lookups.cells.len());
    let (mut below, mut element) = (format_ident!("__CELLS"), quote!(__thac0::Outcome));
    let mut statics =
        quote!(static #below: [#element; #length] = __thac0::__private::cells(#cells););
    for (level, (starts, width)) in lookups.strips.iter().zip(widths).enumerate() {
        let (name, length) = (format_ident!("__STRIP_{level}"), starts.len());
        element = quote!(&[#element; #width]);
        statics.extend(quote!(static #name: [#element; #length] = __thac0::__private::windows(&#below, &[#(#starts),*]);));
        below = name;
    }
    let printed = lookups.printed.iter().map(|&number| Literal::i32_unsuffixed(number));
    let printed_type = quote!([::core::primitive::i16; __thac0::__private::PRINTED]);
    quote! {
        const __LOOKUP: __thac0::__private::Lookup = {
            #statics
            __thac0::__private::Lookup::#layout(&#below)
        };
        const __PRINTED: &'static #printed_type = {
            static __PRINTED: #printed_type = [#(#printed),*];
            &__PRINTED
        };
    }
}
