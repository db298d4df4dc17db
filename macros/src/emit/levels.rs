//! Tables by level, shared by generated class enums and the user's own.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::Ident;
use thac0_core::__private::{Shape, Unit};

use super::result;
use thac0_rules::check::{Class, Progression};

/// The table, `at` and `Progression` for an enum. `ranks` makes a row from its index and width.
pub fn impls(
    vis: &TokenStream,
    name: &Ident,
    system: &TokenStream,
    idents: &[Ident],
    variants: &[Class],
    docs: &TokenStream,
    ranks: impl Fn(usize, usize) -> TokenStream,
) -> TokenStream {
    let count = variants.len();
    // A multiple of eight makes finding a row cheaper.
    let width = variants
        .iter()
        .map(|variant| variant.progression.last as usize + 1)
        .max()
        .unwrap_or(1)
        .next_multiple_of(8);
    let indices = 0..count;
    let index = quote!(match self { #(Self::#idents { .. } => #indices),* });
    let rows = (0..count).map(|index| ranks(index, width));
    let reaches = variants.iter().map(|variant| reach(&variant.progression));
    let attack = result(&quote!(__thac0::Attack<#system>));
    quote! {
        static __LEVELS: __thac0::__private::Levels<#count, #width> = __thac0::__private::Levels {
            ranks: [#(#rows),*],
            reaches: [#(#reaches),*],
        };

        #docs
        impl #name {
            /// The attack at a level.
            ///
            /// # Errors
            /// If the table has no such level.
            #[inline]
            #vis const fn at(&self, __level: ::core::primitive::i32) -> #attack {
                __LEVELS.at(#index, __level)
            }
        }

        #[automatically_derived]
        impl __thac0::Progression for #name {
            type System = #system;

            #[inline]
            fn at(&self, __level: ::core::primitive::i32) -> #attack {
                Self::at(self, __level)
            }

            fn levels(&self) -> ::core::ops::RangeInclusive<::core::primitive::i32> {
                __LEVELS.listed(#index)
            }
        }
    }
}

fn reach(ladder: &Progression) -> TokenStream {
    let Progression { name, last, holds, .. } = ladder;
    let unit = if ladder.unit == Unit::Level { "level" } else { "hit dice" };
    let first = ladder.rungs[0].from;
    quote!(__thac0::__private::Reach::new(#name, #unit, #first, #last, #holds))
}

/// A finished row, for when the system is known. A byte string costs the compiler next to nothing.
pub fn known_ranks(ladder: &Progression, shape: &Shape, width: usize) -> TokenStream {
    let bytes = Literal::byte_string(&ladder.ranks(shape, width));
    quote!(*#bytes)
}
