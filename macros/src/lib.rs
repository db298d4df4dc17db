//! The derives behind [`thac0`](https://docs.rs/thac0), which re-exports and documents them.
//! Depend on that crate instead.
//!
//! Attributes in, tokens out: `attribute` parses them into a tree of keys, `thac0-rules` reads,
//! checks and tabulates that, and `emit` writes the tables and impls.

mod attribute;
mod emit;
mod expand;
mod files;
mod state;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Implements the `System` trait.
#[proc_macro_derive(System, attributes(system))]
pub fn derive_system(input: TokenStream) -> TokenStream {
    expand::derive(&parse_macro_input!(input), "system", expand::system).into()
}

/// Implements the `Progression` trait.
#[proc_macro_derive(Progression, attributes(progression))]
pub fn derive_progression(input: TokenStream) -> TokenStream {
    expand::derive(&parse_macro_input!(input), "progression", expand::progression).into()
}

/// Implements the `Converter` trait.
#[proc_macro_derive(Converter, attributes(converter))]
pub fn derive_converter(input: TokenStream) -> TokenStream {
    expand::derive(&parse_macro_input!(input), "converter", expand::converter).into()
}

/// Makes a struct the row of a table.
#[proc_macro_derive(Table, attributes(table))]
pub fn derive_table(input: TokenStream) -> TokenStream {
    expand::derive(&parse_macro_input!(input), "table", expand::table).into()
}

/// Lets an enum be a field of a table.
#[proc_macro_derive(Field, attributes(field))]
pub fn derive_field(input: TokenStream) -> TokenStream {
    expand::derive(&parse_macro_input!(input), "field", expand::field).into()
}
