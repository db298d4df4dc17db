//! Generates the tables and impls. Nothing here can fail.
//!
//! Generated code names everything by its full path, keeps its own items inside `const _`, and
//! starts their names with `__`, so it can neither depend on the user's scope nor shadow it.

mod bake;
mod broken;
mod classes;
mod columns;
mod converter;
mod docs;
mod field;
mod levels;
mod loadable;
mod lookup;
mod names;
mod progression;
mod system;
mod table;

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

pub use self::broken::broken;
pub use self::columns::column_checks;
pub use self::converter::converter;
pub use self::field::field;
pub use self::progression::{progression, progression_checks};
pub use self::system::system;
pub use self::table::table;
use crate::state::DeriveState;

/// Hides `items` and the derive's checks in a scope where `__thac0` is the library.
fn scope(state: &DeriveState<'_>, items: &TokenStream) -> TokenStream {
    let DeriveState { krate, files, checks, .. } = state;
    let files = files.iter().map(|path| path.display().to_string());
    quote! {
        const _: () = {
            use #krate as __thac0;
            // The only stable way to have Cargo rebuild when a data file changes.
            #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
            #checks
            #items
        };
    }
}

/// `Result<ok, thac0::Error>`
fn result(ok: &TokenStream) -> TokenStream {
    quote!(::core::result::Result<#ok, __thac0::Error>)
}

/// A statement that fails const evaluation at `span` if `error` is `Some`.
fn const_panic_if_some(error: &TokenStream, span: Span) -> TokenStream {
    let text = quote!(__error.as_str());
    let panic = quote_spanned!(span=> ::core::panic!("{}", #text));
    quote! {
        if let ::core::option::Option::Some(__error) = #error {
            #panic
        }
    }
}
