//! The impl of `dynamic::Row`, which lets another file be read into a table's struct at run time.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;
use thac0_rules::check::{CheckedKeys, CheckedScores};
use thac0_rules::read::{Entry, Node, Value};
use thac0_rules::report::At;

use super::bake::Bake;
use super::columns::TypedColumn;

/// The struct's attribute, and the name and attribute of each field.
pub type Attributes<'a> = (&'a Node, &'a [(At<String>, Option<Node>)]);

/// Keys that apply only at compile time, and not to a file that is loaded later.
const COMPILE_TIME_KEYS: [&str; 4] = ["file", "lines", "format", "crate"];

/// The variable that holds a column's values at run time.
pub fn values_of(column: &TypedColumn<'_>) -> Ident {
    format_ident!("{}", column.name.to_string().to_lowercase())
}

/// `row` builds the struct from the [`values_of`] variables. Expands to nothing without the `load`
/// feature.
pub fn row_impl(
    ident: &Ident,
    (attribute, fields): Attributes<'_>,
    columns: &[Vec<TypedColumn<'_>>],
    row: &TokenStream,
    keys: &CheckedKeys,
) -> TokenStream {
    let attribute = tree(attribute, &COMPILE_TIME_KEYS);
    let fields = fields.iter().map(|(At { value: name, .. }, node)| {
        let keys =
            node.as_ref().map_or(quote!(__load::Attribute::Map(&[])), |node| tree(node, &[]));
        quote!((#name, #keys))
    });
    let variables: Vec<Ident> = columns.iter().flatten().map(values_of).collect();
    let types: Vec<TokenStream> = columns.iter().flatten().map(TypedColumn::field).collect();
    let names = keys.names.iter().map(|name| &name.written);
    let baked = |scores: &CheckedScores| (scores.starts.as_slice(), scores.last).bake();
    let percentiles = keys.percentiles.as_ref().map(|(score, rows)| (*score, baked(rows))).bake();
    let scores = keys.scores.iter().map(baked);
    quote! {
        __thac0::__if_load! {
            use __thac0::dynamic::__load;

            #[automatically_derived]
            impl __thac0::dynamic::Row for #ident {
                const __DERIVED: &'static __load::Derived = &__load::Derived {
                    attribute: #attribute,
                    fields: &[#(#fields),*],
                    names: &[#(#names),*],
                    scores: &[#(#scores),*],
                    percentiles: #percentiles,
                };

                fn __compiled() -> &'static [Self] {
                    &__ROWS
                }

                fn __read(__file: &mut __load::Columns<'_>) -> ::core::option::Option<__thac0::__private::Vec<Self>> {
                    #(let #variables = __file.next(#types::values, #types::WORDS);)*
                    #(let #variables = #variables?;)*
                    __file.rows(|__index| #row)
                }
            }
        }
    }
}

/// An attribute as a const, without the keys that are `left_out`.
fn tree(node: &Node, left_out: &[&str]) -> TokenStream {
    match &node.value {
        Value::Text(text) | Value::Integer(text) | Value::Decimal(text) => {
            quote!(__load::Attribute::Text(#text))
        }
        Value::Boolean(flag) => quote!(__load::Attribute::Flag(#flag)),
        Value::List(items) => {
            let items = items.iter().map(|item| tree(item, &[]));
            quote!(__load::Attribute::List(&[#(#items),*]))
        }
        Value::Map(entries) => {
            let kept = entries.iter().filter(|entry| !left_out.contains(&entry.key.as_str()));
            let entries = kept.map(|Entry { key: At { value: key, .. }, node }| {
                let value = tree(node, &[]);
                quote!((#key, #value))
            });
            quote!(__load::Attribute::Map(&[#(#entries),*]))
        }
        // A sound attribute has none of these.
        Value::Code | Value::Other(_) | Value::Broken => quote!(__load::Attribute::Map(&[])),
    }
}
