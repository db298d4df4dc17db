//! A system's shape and its resolution tables.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use thac0_core::__private::Shape;
use thac0_rules::tabulate::{Lookups, Nested};

use super::bake::Bake;

/// The functions `__rules`, `__needed` and `__best_hits`. The compiler checks every cell that a
/// const leads to, so only a program that uses one of the system's consts should pay for it.
pub fn functions(name: &str, shape: &Shape, lookups: &Lookups) -> TokenStream {
    let outcomes =
        nested(&lookups.outcomes, quote!(__thac0::Outcome), &quote!(__thac0::__private::outcomes));
    let [needed, best_hits] = [&lookups.needed, &lookups.best_hits]
        .map(|bytes| nested(bytes, quote!(::core::primitive::u8), &quote!(*)));
    let shape = shape.bake();
    let layout = format_ident!("{}", format!("{:?}", lookups.layout));
    let printed = lookups.printed.iter().map(|&number| Literal::i16_unsuffixed(number));
    quote! {
        const fn __rules() -> __thac0::__private::Rules {
            static __PRINTED: [::core::primitive::i16; __thac0::__private::PRINTED] = [#(#printed),*];
            __thac0::__private::Rules { name: #name, shape: #shape, lookup: __thac0::__private::Lookup::#layout(#outcomes), printed: &__PRINTED }
        }
        const fn __needed() -> __thac0::__private::Needed #needed
        const fn __best_hits() -> __thac0::__private::BestHits #best_hits
    }
}

/// A reference to the top strip. The strips are statics, because a const would be copied into every
/// codegen unit that uses it. `convert` goes before the bytes, and makes `element`s of them.
fn nested(nested: &Nested, mut element: TokenStream, convert: &TokenStream) -> TokenStream {
    let (cells, length) = (Literal::byte_string(&nested.cells), nested.cells.len());
    let mut below = format_ident!("__CELLS");
    let mut statics = quote!(static #below: [#element; #length] = #convert(#cells););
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
