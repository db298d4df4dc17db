//! An enum of names: a system's classes or creature types, or the rows of a table.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, Path};
use thac0_rules::check::Name;

use super::bake::Bake;
use super::result;

const USUAL_DERIVES: [&str; 6] = ["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash"];
/// What a path to one of those may start with.
const STD_ROOTS: [&str; 7] = ["core", "std", "clone", "marker", "fmt", "cmp", "hash"];

pub struct NameEnum<'a> {
    pub vis: &'a TokenStream,
    pub ident: Ident,
    pub names: Vec<&'a Name>,
    pub is_stored_by_name: bool,
}

impl NameEnum<'_> {
    pub fn variants(&self) -> Vec<Ident> {
        self.names.iter().map(|name| format_ident!("{}", name.variant.value)).collect()
    }

    /// The item itself, with the usual derives and whatever else `extra` asks for.
    pub fn definition(
        &self,
        summary: &str,
        docs: impl Iterator<Item = String>,
        extra: &[Path],
    ) -> TokenStream {
        let Self { vis, ident, .. } = self;
        let usual = USUAL_DERIVES.map(|name| format_ident!("{name}"));
        let is_usual = |Path { segments, .. }: &Path| {
            let (root, name) = (&segments[0].ident, &segments[segments.len() - 1].ident);
            usual.contains(name) && (root == name || STD_ROOTS.iter().any(|it| root == it))
        };
        let (extra, variants) = (extra.iter().filter(|path| !is_usual(path)), self.variants());
        quote! {
            #[doc = #summary]
            #[derive(#(::core::prelude::v1::#usual),* #(, #extra)*)]
            #[non_exhaustive]
            #vis enum #ident { #(#[doc = #docs] #variants),* }
        }
    }

    /// The static `index` of its names, then `ALL`, `name`, `Display` and `FromStr`.
    pub fn impls(&self, index: &Ident) -> TokenStream {
        let Self { vis, ident, .. } = self;
        let (variants, written) = (self.variants(), self.names.iter().map(|name| &name.written));
        let names = thac0_rules::assemble::names(&self.names).bake();
        let parsed = result(&quote!(Self));
        let stored = self.is_stored_by_name.then(|| stored_by_name(ident));
        quote! {
            static #index: __thac0::__private::Names = #names;

            impl #ident {
                /// Every variant, in the order of the definition.
                #vis const ALL: &'static [Self] = &[#(Self::#variants),*];

                /// The name as the definition writes it.
                #[must_use]
                #vis const fn name(self) -> &'static ::core::primitive::str {
                    match self { #(Self::#variants => #written),* }
                }
            }

            #[automatically_derived]
            impl ::core::fmt::Display for #ident {
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    __f.pad(Self::name(*self))
                }
            }

            /// Ignores case, spaces, `-` and `_`.
            #[automatically_derived]
            impl ::core::str::FromStr for #ident {
                type Err = __thac0::Error;

                fn from_str(__text: &::core::primitive::str) -> #parsed {
                    #index.find(__text, Self::ALL.iter()).copied()
                }
            }

            #stored
        }
    }
}

/// Serde's derive would store an index in compact formats, and indices change as names are added.
fn stored_by_name(ident: &Ident) -> TokenStream {
    let (serde, defmt) = (quote!(__thac0::__private::serde), quote!(__thac0::__private::defmt));
    quote! {
        __thac0::__private::if_serde! {
            impl #serde::Serialize for #ident {
                fn serialize<__W: #serde::Serializer>(&self, __writer: __W) -> ::core::result::Result<__W::Ok, __W::Error> {
                    #serde::Serializer::serialize_str(__writer, Self::name(*self))
                }
            }

            impl<'de> #serde::Deserialize<'de> for #ident {
                fn deserialize<__R: #serde::Deserializer<'de>>(__reader: __R) -> ::core::result::Result<Self, __R::Error> {
                    __thac0::__private::from_text(__reader, "a name")
                }
            }
        }
        __thac0::__private::if_defmt! {
            impl #defmt::Format for #ident {
                fn format(&self, __f: #defmt::Formatter<'_>) {
                    #defmt::Format::format(Self::name(*self), __f);
                }
            }
        }
    }
}
