//! The output of `derive(Table)`.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use thac0_core::__private::{Reading, Sum};
use thac0_rules::check::{Column, Keys, Name, Scores, Table};

use super::lookup::{option, variant};
use super::names::Enum;
use super::progression::written;
use super::{Target, docs, raise, result};

pub fn name_enum(table: &Ident) -> Ident {
    format_ident!("{}Name", table)
}

pub fn table(
    target: &Target<'_>,
    fields: &[&syn::Field],
    table: &Table,
    keys: &Keys,
) -> TokenStream {
    let (vis, ident, count) = (&target.vis, &target.item.ident, table.labels.len());
    let values = table.fields.iter().zip(fields).enumerate().map(
        |(index, (field, syn::Field { ident, .. }))| {
            let columns = (0..field.columns.len()).map(|element| column_name(index, element));
            if field.is_array {
                quote!(#ident: [#(#columns[__index]),*])
            } else {
                quote!(#ident: #(#columns[__index])*)
            }
        },
    );
    let (definition, items, lookup) = match keys {
        Keys::Scores(scores) => by_score(target, &table.by, scores),
        Keys::Names(names) => by_name(target, names),
    };
    let (columns, docs) = (columns(fields, table), docs::any_table(table));
    let impls = target.scope(&quote! {
        #columns

        const fn __row(__index: ::core::primitive::usize) -> #ident {
            #ident { #(#values),* }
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

        #items

        #[doc = #docs]
        impl #ident {
            /// Every row, in the order of the file.
            #vis const ROWS: &'static [Self] = &__ROWS;

            #lookup
        }
    });
    quote!(#definition #impls)
}

fn column_name(field: usize, element: usize) -> Ident {
    format_ident!("__COLUMN_{field}_{element}")
}

/// A const for each column, so that every faulty one shows in one build, on its own field.
pub fn columns(fields: &[&syn::Field], table: &Table) -> TokenStream {
    let mut items = TokenStream::new();
    for (index, (field, syn::Field { ty, .. })) in table.fields.iter().zip(fields).enumerate() {
        let (span, length) = (Span::call_site().located_at(ty.span()), field.columns.len());
        let element = if field.is_array {
            quote_spanned!(span=> <#ty as __thac0::__private::Fields<#length>>::Element)
        } else {
            quote!(#ty)
        };
        for (position, column) in field.columns.iter().enumerate() {
            let (name, count, cells) =
                (column_name(index, position), column.rows.len(), cells(&table.file, column));
            let check = raise(&quote!(__column.error()), span);
            items.extend(quote! {
                const #name: &[#element; #count] = &{
                    let mut __column = __thac0::__private::Column::<#element, #count>::new(const { &#cells });
                    while let ::core::option::Option::Some(__cell) = __column.cell() {
                        __column.push(<#element as __thac0::__private::Field>::READER.read(__cell));
                    }
                    #check
                    __column.values()
                };
            });
        }
    }
    items
}

fn cells(file: &str, Column { heading, hint, texts, rows }: &Column) -> TokenStream {
    let hint = option(hint.map(|hint| variant("Convention", hint)));
    let ends = texts.iter().scan(0, |end, (_, readings)| {
        *end += readings.len();
        Some(Literal::usize_unsuffixed(*end))
    });
    let readings = texts.iter().flat_map(|(_, readings)| readings.iter().map(reading));
    let (texts, lines, rows) = (
        texts.iter().map(|(text, _)| text),
        rows.iter().map(|(_, line)| line),
        rows.iter().map(|(text, _)| text),
    );
    quote! {
        __thac0::__private::Cells {
            file: #file,
            heading: #heading,
            hint: #hint,
            texts: &[#(#texts),*],
            ends: &[#(#ends),*],
            readings: &[#(__thac0::__private::Reading::#readings),*],
            rows: &[#(#rows),*],
            lines: &[#(#lines),*],
        }
    }
}

fn reading(reading: &Reading) -> TokenStream {
    match *reading {
        Reading::Blank => quote!(Blank),
        Reading::Plain(number) => quote!(Plain(#number)),
        Reading::Number(number) => quote!(Number(#number)),
        Reading::Doubtful => quote!(Doubtful),
        Reading::Modifier(points) => quote!(Modifier(#points)),
        Reading::Armor(rating) | Reading::Attack(rating) => {
            let (name, rating) = (
                if matches!(reading, Reading::Armor(_)) { quote!(Armor) } else { quote!(Attack) },
                written(rating),
            );
            quote!(#name(#rating))
        }
        Reading::HitDice(dice, plus) => quote!(HitDice(#dice, #plus)),
        Reading::Threat(lowest) => quote!(Threat(#lowest)),
        Reading::Ratio(numerator, denominator) => quote!(Ratio(#numerator, #denominator)),
        Reading::Dice(Sum { kinds, plus }) => {
            let kinds =
                kinds.map(|kind| option(kind.map(|(count, sides)| quote!((#count, #sides)))));
            quote!(Dice(__thac0::__private::Sum { kinds: [#(#kinds),*], plus: #plus }))
        }
        Reading::Critical(lowest, multiplier) => quote!(Critical(#lowest, #multiplier)),
    }
}

/// What stands outside the hidden scope, what stands in it, and the methods.
type Lookup = (TokenStream, TokenStream, TokenStream);

fn by_score(target: &Target<'_>, heading: &str, scores: &Scores) -> Lookup {
    let (vis, ident, row) = (&target.vis, &target.item.ident, result(&quote!(&'static Self)));
    let (Scores { first, rows, .. }, owner) = (scores, ident.unraw().to_string());
    let bounds = |name: &str, min: i32, max: i32| quote!(const { &__thac0::__private::Bounds { owner: #owner, name: #name, min: #min, max: #max } });
    let spread = |name: TokenStream, rows: &[u16]| {
        let count = rows.len();
        quote!(static #name: [&#ident; #count] = __thac0::__private::spread(&__ROWS, &[#(#rows),*]);)
    };
    let min = if scores.is_open_below { i32::MIN } else { *first };
    let accepted = bounds(
        heading,
        min,
        if scores.is_open_above { i32::MAX } else { first + rows.len() as i32 - 1 },
    );
    let mut items = spread(quote!(__BY_SCORE), rows);
    let mut methods = quote! {
        /// The row for a score.
        ///
        /// # Errors
        /// If no row covers it.
        #[inline]
        #vis const fn at(__score: ::core::primitive::i32) -> #row {
            __thac0::__private::by_score(&__BY_SCORE, #first, #accepted, __score)
        }
    };
    if let Some((score, rows)) = &scores.percentiles {
        let own = bounds("score with a percentile", *score, *score);
        items.extend(spread(quote!(__BY_PERCENTILE), rows));
        methods.extend(quote! {
            /// The row for a score and a percentile from 1 to 100, where `18/00` is 100.
            ///
            /// # Errors
            /// If the score has no percentiles, or the percentile is out of range.
            #[inline]
            #vis const fn at_percentile(__score: ::core::primitive::i32, __percentile: ::core::primitive::i32) -> #row {
                __thac0::__private::by_percentile(&__BY_PERCENTILE, #own, __score, __percentile)
            }
        });
    }
    (TokenStream::new(), items, methods)
}

fn by_name(target: &Target<'_>, names: &[Name]) -> Lookup {
    let (vis, table) = (&target.vis, &target.item.ident);
    let item = Enum {
        vis,
        ident: name_enum(table),
        names: names.iter().collect(),
        is_stored_by_name: true,
    };
    let (name, summary) =
        (&item.ident, format!("The rows of `{table}`, in the order of its file."));
    let docs = names.iter().map(|name| format!("The row of {}.", docs::escaped(&name.written)));
    let methods = quote! {
        /// The row with a name.
        #[inline]
        #[must_use]
        #vis const fn of(__name: #name) -> &'static Self {
            &__ROWS[__name as ::core::primitive::usize]
        }
    };
    (item.definition(&summary, docs, &[]), item.impls(&format_ident!("__NAMES")), methods)
}
