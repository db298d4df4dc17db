//! A system's shape and its resolution tables.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use thac0_core::__private::{Scale, Shape};

use thac0_rules::tabulate::{Lookups, Nested};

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

fn shape(shape: &Shape) -> TokenStream {
    let scale = |Scale { role, convention, worst, best }: Scale| {
        let (role, convention) = (variant("Role", role), variant("Convention", convention));
        quote!(__thac0::__private::Scale { role: #role, convention: #convention, worst: #worst, best: #best })
    };
    let Shape { unarmored, modifiers_shift_armor, is_linear, tie_misses, .. } = shape;
    let (armor, attack, pivot) = (scale(shape.armor), scale(shape.attack), option(shape.pivot));
    let (threats, natural_above) = (variant("Threats", shape.threats), option(shape.natural_above));
    quote! {
        __thac0::__private::Shape {
            armor: #armor,
            attack: #attack,
            unarmored: #unarmored,
            pivot: #pivot,
            threats: #threats,
            modifiers_shift_armor: #modifiers_shift_armor,
            is_linear: #is_linear,
            tie_misses: #tie_misses,
            natural_above: #natural_above,
        }
    }
}

/// The system's `__RULES`, `__NEEDED` and `__BEST_HITS`.
pub fn consts(name: &str, own_shape: &Shape, lookups: &Lookups) -> TokenStream {
    let maybe = |cell: TokenStream| quote!(::core::option::Option<#cell>);
    let outcomes = nested(&lookups.outcomes, &quote!(outcomes), quote!(__thac0::Outcome));
    let needed = nested(&lookups.needed, &quote!(faces), maybe(quote!(__thac0::D20)));
    let best_hits =
        nested(&lookups.best_hits, &quote!(ranks), maybe(quote!(__thac0::__private::Rank)));
    let (shape, layout) = (shape(own_shape), variant("Lookup", lookups.layout));
    let printed = lookups.printed.iter().map(|&number| Literal::i16_unsuffixed(number));
    quote! {
        const __RULES: &'static __thac0::__private::Rules = &__thac0::__private::Rules {
            name: #name,
            shape: #shape,
            lookup: #layout(#outcomes),
            printed: {
                static __PRINTED: [::core::primitive::i16; __thac0::__private::PRINTED] = [#(#printed),*];
                &__PRINTED
            },
        };
        const __NEEDED: __thac0::__private::Needed = #needed;
        const __BEST_HITS: __thac0::__private::BestHits = #best_hits;
    }
}

/// A reference to the top strip. The strips are statics, because a const would be copied into every
/// codegen unit that uses it. `bottom` names the core's function that makes the `element`s.
fn nested(nested: &Nested, bottom: &TokenStream, mut element: TokenStream) -> TokenStream {
    let (cells, length) = (Literal::byte_string(&nested.cells), nested.cells.len());
    let mut below = format_ident!("__CELLS");
    let mut statics =
        quote!(static #below: [#element; #length] = __thac0::__private::#bottom(#cells););
    for (level, (width, starts)) in nested.strips.iter().enumerate() {
        let (name, length) = (format_ident!("__STRIP_{level}"), starts.len());
        let starts: Vec<u8> = starts.iter().flat_map(|start| start.to_le_bytes()).collect();
        let starts = Literal::byte_string(&starts);
        element = quote!(&[#element; #width]);
        statics.extend(quote!(static #name: [#element; #length] = __thac0::__private::windows(&#below, #starts);));
        below = name;
    }
    quote!({ #statics &#below })
}
