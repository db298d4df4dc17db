//! The output for a faulty definition: its errors, and stubs that keep the user's other code quiet.
//!
//! The stubs are made of a type that is imported from the module of errors, where it does not
//! exist. The compiler blames the errors for that, and takes the type to fit every use. Once a trait
//! is implemented for it, no impl of that trait needs any items, so one that the user wrote by hand
//! is checked only after the errors are mended. Rust 1.88 also reports the import.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};

use crate::state::DeriveState;

macro_rules! paths {
    ($($path:path),*) => { vec![$(quote!($path)),*] };
}

pub fn broken(state: &DeriveState<'_>) -> TokenStream {
    // The ends of the names of the enums that the derive makes, its traits and its inherent items.
    #[rustfmt::skip]
    let (enums, traits, members): (&[&str], _, Vec<TokenStream>) = match state.attribute {
        "system" => (&["Class", "Creature"], paths![System, HasConvention<__Broken>, RollsOver,
            HasCriticals, HasConfirmation, HasClasses, HasCreatures, HasMonsters], paths![monster]),
        "progression" => (&[], paths![Progression], paths![]),
        "converter" => (&[], paths![Converter], paths![armor, attack]),
        "table" => (&["Name"], paths![dynamic::Row], paths![ROWS, at, at_percentile, of]),
        _field => (&[], paths![__private::Field<__Broken, { __Broken::N }>], paths![]),
    };
    let (ident, errors) = (&state.item.ident, state.errors().map(syn::Error::into_compile_error));
    let module = format_ident!("__{}_{}", ident, state.attribute, span = Span::call_site());
    let enums = enums.iter().map(|end| format_ident!("{}{end}", ident));
    let (params, arguments, bounds) = state.item.generics.split_for_impl();
    let (this, vis) = (quote!(#ident #arguments #bounds), &state.vis);
    // A progression's `at` is a method, so a const cannot stand in for it.
    let at = (state.attribute == "progression")
        .then(|| quote!(#vis const fn at(&self, _: __Broken) -> __Broken { __Broken::VALUE }));
    let mut impls = quote!(#(impl __thac0::#traits for __Broken {} impl #params __thac0::#traits for #this {})*);
    if state.attribute == "table" {
        impls = quote!(__thac0::__if_load! { #impls });
    }
    let stubs = quote! {
        use #module::__Broken;
        impl #params #this { #(#vis const #members: __Broken = __Broken::VALUE;)* #at }
        #impls
    };
    let stubs = super::scope(state, &stubs);
    quote! {
        mod #module {
            mod errors { #(#errors)* }
            pub use self::errors::{SeeTheErrorsAbove as __Broken #(, SeeTheErrorsAbove as #enums)*};
        }
        // A glob gives way to any type of the user's own with the same name.
        pub use #module::*;
        #stubs
    }
}
