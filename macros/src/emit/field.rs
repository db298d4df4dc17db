//! The output of `derive(Field)`.

use proc_macro2::TokenStream;
use quote::quote;
use thac0_core::__private::VariantText;
use thac0_rules::report::listed;

use super::bake::Bake;
use super::scope;
use crate::state::DeriveState;

/// `words` has an entry for each variant without a value.
pub fn field(
    state: &DeriveState<'_>,
    variants: &[&syn::Variant],
    words: &[VariantText],
) -> TokenStream {
    let ident = &state.item.ident;
    let plain =
        variants.iter().filter(|variant| variant.fields.is_empty()).map(|variant| &variant.ident);
    let with_value =
        variants.iter().find_map(|variant| Some((&variant.ident, variant.fields.iter().next()?)));
    let texts = words.iter().map(|word| word.text);
    let listed = match with_value {
        None => listed(texts, "or"),
        Some(_) if words.is_empty() => String::new(),
        Some(_) => listed(texts, "or") + ", or ",
    };
    let words = words.bake();
    let part = with_value.map(|(_, syn::Field { ty, .. })| quote!(, __inner: #ty));
    let with_value = with_value.map(|(variant, syn::Field { ident: member, .. })| {
        let member = member.as_ref().map_or(quote!(0), |member| quote!(#member));
        quote! {
            match __inner[__cell.index] {
                ::core::result::Result::Ok(__value) => ::core::result::Result::Ok(#ident::#variant { #member: __value }),
                ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
            }
        }
    });
    let with_value = with_value.bake();
    scope(
        state,
        &quote! {
            const __VARIANTS: __thac0::__private::Variants<'static, #ident> = __thac0::__private::Variants {
                words: #words,
                values: &[#(#ident::#plain {}),*],
                listed: #listed,
            };

            __thac0::__field!([] #ident, __VARIANTS.words, |__cell #part| __VARIANTS.read(__cell, #with_value));
        },
    )
}
