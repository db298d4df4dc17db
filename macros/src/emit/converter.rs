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
    let table_type = quote!(__thac0::__private::Conversion);
    let build = kept.map(super::system::convention).map_or(
        quote!(#table_type::new::<#from, #to>(::core::option::Option::None)),
        |kept| quote!(#table_type::keeping::<#from, #to, #kept>()),
    );
    let name = state.item.ident.unraw().to_string();
    let check = exact
        .map(|place| state.span(place))
        .map(|span| const_panic_if_some(&quote!(#build.inexactness::<#from, #to>(#name)), span));

    // A static cannot be generic, so a generic converter builds its table where it is used.
    let (statics, table) = if state.item.generics.params.is_empty() {
        let check = check.iter();
        (quote!(static __TABLE: #table_type = #build; #(const _: () = #check;)*), quote!(__TABLE))
    } else {
        (TokenStream::new(), quote!((const { #check &#build })))
    };
    let (vis, ident) = (&state.vis, &state.item.ident);
    let (params, arguments, bounds) = state.item.generics.split_for_impl();
    let methods = [quote!(armor), quote!(attack)];
    let docs = ["The matching armour class.", "The matching attack."];
    let signatures = methods.iter().zip([quote!(ArmorClass), quote!(Attack)]).map(|(method, rating)| {
        let returned = result(&quote!(__thac0::#rating<#to>));
        quote!(fn #method<__C: __thac0::Convention>(__rating: __thac0::#rating<#from, __C>) -> #returned)
    });
    let signatures: Vec<TokenStream> = signatures.collect();
    let output = quote! {
        #statics

        impl #params #ident #arguments #bounds {#(
            #[doc = #docs]
            ///
            /// # Errors
            /// If it is off the other system's scale.
            #[inline]
            #vis const #signatures { #table.#methods(__rating) }
        )*}

        #[automatically_derived]
        impl #params __thac0::Converter for #ident #arguments #bounds {
            type From = #from;
            type To = #to;
            const __DERIVED: () = ();
            #(#[inline] #signatures { Self::#methods(__rating) })*
        }
    };
    scope(state, &output)
}
