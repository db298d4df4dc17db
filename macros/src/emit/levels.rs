//! Tables by level, shared by generated class enums and the user's own.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

use super::result;

/// The static `name` with a `ClassTable` for each variant of the enum `ident`, and then `at` and
/// `Progression` as lookups in it.
pub fn impls(
    vis: &TokenStream,
    ident: &Ident,
    system: &TokenStream,
    variants: &[Ident],
    name: &Ident,
    tables: impl Iterator<Item = TokenStream>,
    docs: Option<&TokenStream>,
) -> TokenStream {
    let (count, indices) = (variants.len(), 0..variants.len());
    let table = quote!(#name[match self { #(Self::#variants { .. } => #indices),* }]);
    let attack = result(&quote!(__thac0::Attack<#system>));
    quote! {
        static #name: [__thac0::__private::ClassTable; #count] = [#(#tables),*];

        #docs
        impl #ident {
            /// The attack at a level.
            ///
            /// # Errors
            /// If the table has no such level.
            #[inline]
            #vis const fn at(&self, __level: ::core::primitive::i32) -> #attack {
                #table.at(__level)
            }
        }

        #[automatically_derived]
        impl __thac0::Progression for #ident {
            type System = #system;

            #[inline]
            fn at(&self, __level: ::core::primitive::i32) -> #attack {
                Self::at(self, __level)
            }

            fn levels(&self) -> ::core::ops::RangeInclusive<::core::primitive::i32> {
                #table.listed()
            }

            fn __table(&self) -> ::core::option::Option<&'static __thac0::__private::ClassTable> {
                ::core::option::Option::Some(&#table)
            }
        }
    }
}
