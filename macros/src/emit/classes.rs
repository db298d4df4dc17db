//! The enums that a system generates for its classes and its creature types.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Ident, Path, Token};

use super::{Target, docs, levels, result};
use thac0_rules::check::{Class, System};

/// The names that differ between the two enums.
pub struct Kind {
    /// The end of the enum's name, and the name of the capability's type.
    pub suffix: &'static str,
    pub capability: &'static str,
    pub list: &'static str,
    plural: &'static str,
}

pub const CLASSES: Kind =
    Kind { suffix: "Class", capability: "HasClasses", list: "CLASSES", plural: "classes" };
pub const CREATURES: Kind = Kind {
    suffix: "Creature",
    capability: "HasCreatures",
    list: "CREATURES",
    plural: "creature types",
};

impl Kind {
    pub fn enum_name(&self, system: &Ident) -> Ident {
        format_ident!("{}{}", system, self.suffix)
    }

    /// The body of the capability's impl.
    pub fn members(&self, enum_type: &TokenStream) -> TokenStream {
        let (suffix, list) = (format_ident!("{}", self.suffix), format_ident!("{}", self.list));
        quote! {
            type #suffix = #enum_type;
            const #list: &'static [#enum_type] = #enum_type::ALL;
        }
    }
}

pub fn enumeration(
    target: &Target<'_>,
    system: &System,
    kind: &Kind,
    variants: &[Class],
) -> TokenStream {
    if variants.is_empty() {
        return TokenStream::new();
    }
    let (vis, owner) = (&target.vis, &target.item.ident);
    let name = kind.enum_name(owner);
    let summary = format!("The {} of `{owner}`, in the order of its definition.", kind.plural);
    let idents: Vec<Ident> =
        variants.iter().map(|class| format_ident!("{}", class.variant.value)).collect();
    let variant_docs =
        variants.iter().map(|variant| docs::variant(&variant.progression, &system.shape));
    let names: Vec<&str> =
        variants.iter().map(|variant| variant.progression.name.as_str()).collect();
    let expected = format!("one of {}", names.join(", "));
    let derives = derives(
        &system.class_derive.map(|place| target.input.tokens.at(place)).unwrap_or_default(),
    );

    let owner_type = owner.to_token_stream();
    let ranks = |index: usize, width| {
        levels::known_ranks(&variants[index].progression, &system.shape, width)
    };
    let progression =
        levels::impls(vis, &name, &owner_type, &idents, variants, &TokenStream::new(), ranks);
    let (capability, members) =
        (format_ident!("{}", kind.capability), kind.members(&name.to_token_stream()));
    let parsed = result(&quote!(Self));
    let impls = target.scope(&quote! {
        #progression

        impl #name {
            /// Every variant, in the order of the definition.
            #vis const ALL: &'static [Self] = &[#(Self::#idents),*];

            /// The name as the definition writes it.
            #[must_use]
            #vis const fn name(self) -> &'static ::core::primitive::str {
                match self { #(Self::#idents => #names),* }
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Display for #name {
            fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                __f.pad(Self::name(*self))
            }
        }

        /// Ignores case, spaces, `-` and `_`.
        #[automatically_derived]
        impl ::core::str::FromStr for #name {
            type Err = __thac0::Error;

            fn from_str(__text: &::core::primitive::str) -> #parsed {
                __thac0::__private::find_name(__text, Self::ALL, Self::name, #expected)
            }
        }

        #[automatically_derived]
        impl __thac0::#capability for #owner {
            #members
            const __DERIVED: () = ();
        }
    });
    quote! {
        #[doc = #summary]
        #[derive(#(#derives),*)]
        #[non_exhaustive]
        #vis enum #name { #(#variant_docs #idents),* }
        #impls
    }
}

/// The usual derives, then whatever else `class_derive` asks for.
fn derives(extra: &TokenStream) -> Vec<TokenStream> {
    let usual = [
        ("clone", "Clone"),
        ("marker", "Copy"),
        ("fmt", "Debug"),
        ("cmp", "PartialEq"),
        ("cmp", "Eq"),
        ("hash", "Hash"),
    ];
    let extra =
        Punctuated::<Path, Token![,]>::parse_terminated.parse2(extra.clone()).unwrap_or_default();
    let is_new = |path: &&Path| {
        let is_standard = path.segments.len() == 1
            || ["std", "core", "fmt", "hash", "cmp", "clone", "marker"]
                .iter()
                .any(|root| path.segments[0].ident == root);
        !(is_standard
            && usual
                .iter()
                .any(|(_, name)| path.segments.last().is_some_and(|last| last.ident == name)))
    };
    let paths = usual.iter().map(|(module, name)| {
        let (module, name) = (format_ident!("{module}"), format_ident!("{name}"));
        quote!(::core::#module::#name)
    });
    paths.chain(extra.iter().filter(is_new).map(Path::to_token_stream)).collect()
}
