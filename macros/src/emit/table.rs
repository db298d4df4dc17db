//! The output of `derive(Table)`.

use std::ops::RangeInclusive;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;
use syn::ext::IdentExt;
use thac0_rules::check::{CheckedKeys, CheckedTable, Name};

use super::bake::Bake;
use super::columns::{self, TypedColumn};
use super::loadable::{self, Attributes};
use super::names::NameEnum;
use super::{docs, result, scope};
use crate::state::DeriveState;

fn name_enum(table: &Ident) -> Ident {
    format_ident!("{}Name", table)
}

pub fn table(
    state: &DeriveState<'_>,
    fields: &[&syn::Field],
    attributes: Attributes<'_>,
    table: &CheckedTable,
    keys: &CheckedKeys,
) -> TokenStream {
    let (vis, ident, count) = (&state.vis, &state.item.ident, table.labels.len());
    let typed = columns::typed(fields, table);
    let row = |values_of: fn(&TypedColumn<'_>) -> Ident| {
        let members =
            table.fields.iter().zip(fields).zip(&typed).map(|((checked, field), columns)| {
                let (name, columns) = (&field.ident, columns.iter().map(values_of));
                if checked.has_columns {
                    quote!(#name: [#(#columns[__index]),*])
                } else {
                    quote!(#name: #(#columns[__index])*)
                }
            });
        quote!(#ident { #(#members),* })
    };
    let loadable = loadable::row_impl(ident, attributes, &typed, &row(loadable::values_of), keys);
    let row = row(|column| column.name.clone());
    let (definition, names) = names(state, &keys.names);
    let (statics, lookups) = lookups(state, &table.by, keys);
    let docs = docs::derived_table(table);
    let impls = scope(
        state,
        &quote! {
            const fn __row(__index: ::core::primitive::usize) -> #ident {
                #row
            }

            // A loop compiles far faster than an expression for each cell, and needs no `Copy`.
            static __ROWS: [#ident; #count] = {
                let (mut __rows, mut __index) = ([const { __row(0) }; #count], 1);
                while __index < #count {
                    let __first = ::core::mem::replace(&mut __rows[__index], __row(__index));
                    let _ = ::core::mem::ManuallyDrop::new(__first);
                    __index += 1;
                }
                __rows
            };

            #names
            #statics
            #loadable

            #[doc = #docs]
            impl #ident {
                /// Every row, in the order of the file.
                #vis const ROWS: &'static [Self] = &__ROWS;

                #lookups
            }
        },
    );
    quote!(#definition #impls)
}

/// The enum of the rows' names, which stands outside the hidden scope, and its impls.
fn names(state: &DeriveState<'_>, names: &[Name]) -> (TokenStream, TokenStream) {
    if names.is_empty() {
        return Default::default();
    }
    let (vis, table) = (&state.vis, &state.item.ident);
    let ident = name_enum(table);
    let item = NameEnum { vis, ident, names: names.iter().collect(), is_stored_by_name: true };
    let summary = format!("The names in `{table}`, in the order of its file.");
    let docs = names.iter().map(|name| format!("The name {}.", docs::escaped(&name.written)));
    (item.definition(&summary, docs, &[]), item.impls(&format_ident!("__NAMES")))
}

fn bounds(owner: &str, name: &str, scores: RangeInclusive<i32>) -> TokenStream {
    let (min, max) = scores.into_inner();
    quote!(__thac0::__private::Bounds { owner: #owner, name: #name, min: #min, max: #max })
}

/// The statics that find a row, and the methods that read them.
fn lookups(
    state: &DeriveState<'_>,
    heading: &str,
    keys: &CheckedKeys,
) -> (TokenStream, TokenStream) {
    let (vis, ident) = (&state.vis, &state.item.ident);
    let (name, owner) = (name_enum(ident), ident.unraw().to_string());
    let name_index = quote!(__name as ::core::primitive::usize);
    if keys.scores.is_empty() {
        let of = quote! {
            /// The row with a name.
            #[inline]
            #[must_use]
            #vis const fn of(__name: #name) -> &'static Self {
                &__ROWS[#name_index]
            }
        };
        return (TokenStream::new(), of);
    }
    let (mut statics, lookup) = if keys.is_dense {
        let (scores, (first, rows)) = (&keys.scores[0], keys.scores[0].slots());
        let bounds = bounds(&owner, heading, scores.covered());
        let lookup =
            quote!(__thac0::__private::by_score(&__BY_SCORE, #first, const { &#bounds }, __score));
        (slots(ident, "__BY_SCORE", &rows), lookup)
    } else {
        let (count, mut owners) = (keys.scores.len(), keys.names.iter());
        let ranges = keys.scores.iter().map(|scores| {
            let owner = owners.next().map_or(&owner, |name| &name.written);
            let (bounds, starts) =
                (bounds(owner, heading, scores.covered()), (&*scores.starts).bake());
            quote!(__thac0::__private::ScoreRanges { bounds: #bounds, starts: #starts })
        });
        let index = if keys.names.is_empty() { quote!(0) } else { name_index };
        let statics =
            quote!(static __RANGES: [__thac0::__private::ScoreRanges; #count] = [#(#ranges),*];);
        (statics, quote!(__RANGES[#index].at(&__ROWS, __score)))
    };
    let row = result(&quote!(&'static Self));
    let name = (!keys.names.is_empty()).then(|| quote!(__name: #name,));
    let mut methods = quote! {
        /// The row for a score.
        ///
        /// # Errors
        /// If no row covers it.
        #[inline]
        #vis const fn at(#name __score: ::core::primitive::i32) -> #row {
            #lookup
        }
    };
    if let Some((score, percentiles)) = &keys.percentiles {
        let score_bounds = bounds(&owner, "score with a percentile", *score..=*score);
        statics.extend(slots(ident, "__BY_PERCENTILE", &percentiles.slots().1));
        methods.extend(quote! {
            /// The row for a score and a percentile from 1 to 100, where `18/00` is 100.
            ///
            /// # Errors
            /// If the score has no percentiles, or the percentile is out of range.
            #[inline]
            #vis const fn at_percentile(__score: ::core::primitive::i32, __percentile: ::core::primitive::i32) -> #row {
                __thac0::__private::by_percentile(&__BY_PERCENTILE, const { &#score_bounds }, __score, __percentile)
            }
        });
    }
    (statics, methods)
}

/// A static with a reference to each of `rows`.
fn slots(table: &Ident, name: &str, rows: &[u16]) -> TokenStream {
    let (name, count) = (format_ident!("{name}"), rows.len());
    quote!(static #name: [&#table; #count] = __thac0::__private::spread(&__ROWS, &[#(#rows),*]);)
}
