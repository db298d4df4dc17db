//! The output of `derive(Converter)`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::{const_panic_if_some, result, scope};
use crate::state::DeriveState;
use thac0_rules::check::CheckedConverter;

pub fn converter(state: &DeriveState<'_>, converter: &CheckedConverter) -> TokenStream {
    let CheckedConverter { from, to, kept, exact } = converter;
    let (from, to) = (&state.tokens.at(*from), &state.tokens.at(*to));
    let kept = kept
        .map(super::system::convention)
        .map_or_else(|| quote!(NONE), |kept| quote!(number::<#from, #to, #kept>()));
    let table_type = quote!(__thac0::__private::Conversion);
    let build = quote!(#table_type::new::<#from, #to>(__thac0::__private::KeptConvention::#kept));
    let name = state.item.ident.unraw().to_string();
    let check = exact
        .map(|place| state.span(place))
        .map(|span| const_panic_if_some(&quote!(#build.inexactness::<#from, #to>(#name)), span));

    // A static cannot be generic, so a generic converter builds its table where it is used.
    let (items, table) = if state.item.generics.params.is_empty() {
        let check = check.iter();
        (quote!(static __TABLE: #table_type = #build; #(const _: () = #check;)*), quote!(__TABLE))
    } else {
        (TokenStream::new(), quote!((const { #check &#build })))
    };
    let (vis, ident) = (&state.vis, &state.item.ident);
    let (params, arguments, bounds) = state.item.generics.split_for_impl();
    let signature = |name: TokenStream, kind: TokenStream| {
        let converted = result(&quote!(__thac0::#kind<#to>));
        quote!(fn #name<__C: __thac0::Convention>(__rating: __thac0::#kind<#from, __C>) -> #converted)
    };
    let (armor, attack) =
        (signature(quote!(armor), quote!(ArmorClass)), signature(quote!(attack), quote!(Attack)));
    let impls = quote! {
        #items

        impl #params #ident #arguments #bounds {
            /// The matching armour class.
            ///
            /// # Errors
            /// If it is off the other system's scale.
            #[inline]
            #vis const #armor {
                #table.armor(__rating)
            }

            /// The matching attack.
            ///
            /// # Errors
            /// If it is off the other system's scale.
            #[inline]
            #vis const #attack {
                #table.attack(__rating)
            }
        }

        #[automatically_derived]
        impl #params __thac0::Converter for #ident #arguments #bounds {
            type From = #from;
            type To = #to;
            const __DERIVED: () = ();

            #[inline]
            #armor {
                Self::armor(__rating)
            }

            #[inline]
            #attack {
                Self::attack(__rating)
            }
        }
    };
    scope(state, &impls)
}
