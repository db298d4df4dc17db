//! The columns of a `derive(Table)`, as consts that read their cells.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Ident;
use syn::spanned::Spanned;
use thac0_rules::check::{CheckedColumn, CheckedTable};
use thac0_rules::report::Diagnostic;

use super::bake::Bake;
use super::const_panic_if_some;
use crate::state::DeriveState;

/// One column, and the type that reads it.
pub struct TypedColumn<'a> {
    column: &'a CheckedColumn,
    /// The name of the const that holds its values.
    pub name: Ident,
    element: TokenStream,
    source: Ident,
    span: Span,
}

/// For each field, the columns that were found.
pub fn typed<'a>(fields: &[&syn::Field], table: &'a CheckedTable) -> Vec<Vec<TypedColumn<'a>>> {
    let fields = table.fields.iter().zip(fields).enumerate();
    let typed = fields.map(|(index, (field, syn::Field { ty, .. }))| {
        let (span, length) = (Span::call_site().located_at(ty.span()), field.columns.len());
        let element = if field.has_columns {
            quote_spanned!(span=> <#ty as __thac0::__private::Fields<#length>>::Element)
        } else {
            ty.to_token_stream()
        };
        let columns = field.columns.iter().enumerate();
        let columns = columns.map(|(position, column)| TypedColumn {
            column,
            name: format_ident!("__COLUMN_{index}_{position}"),
            element: element.clone(),
            source: format_ident!("__Source{index}x{position}"),
            span,
        });
        columns.collect()
    });
    typed.collect()
}

/// The consts of every column, and the checks of the lines that were passed over.
pub fn column_checks(
    state: &DeriveState<'_>,
    fields: &[&syn::Field],
    table: &CheckedTable,
) -> TokenStream {
    let typed = typed(fields, table);
    let columns = typed.iter().flatten().map(|column| column.items(&table.file));
    let has_every_field = typed.iter().all(|columns| !columns.is_empty());
    let possible_rows = table.possible_rows.iter().enumerate().filter(|_| has_every_field);
    let checks = possible_rows.map(|(index, error)| {
        let Diagnostic { anchor, message } = state.report.render(error.place, error);
        let reads = typed.iter().flatten().map(|column| column.reads_possible_row(index));
        let span = Span::call_site().located_at(state.tokens.span(anchor));
        let panic = quote_spanned!(span=> ::core::panic!("{}", #message));
        quote!(const _: () = if #(#reads)&&* { #panic };)
    });
    quote!(#(#columns)* #(#checks)*)
}

impl TypedColumn<'_> {
    fn reads_possible_row(&self, index: usize) -> TokenStream {
        let (field, source, text) = (self.field(), &self.source, self.column.possible_rows[index]);
        let texts = quote!(<#source as __thac0::__private::Source>::TEXTS);
        quote!(#field::VALUES[#texts.filled(#text, #field::WORDS)].is_ok())
    }

    /// The path of its type's `Field` items.
    pub fn field(&self) -> TokenStream {
        let (Self { element, source, .. }, count) = (self, self.column.texts.len());
        quote!(<#element as __thac0::__private::Field<#source, #count>>)
    }

    /// Each column is a const of its own, so that every faulty one shows in one build, on its field.
    fn items(&self, file: &str) -> TokenStream {
        let Self { column: CheckedColumn { heading, rows, .. }, name, element, source, span } =
            self;
        let (texts, field, count) =
            (self.column.with_texts(|texts| texts.bake()), self.field(), rows.len());
        let indices = rows.iter().map(|row| Literal::usize_unsuffixed(row.text));
        let lines = rows.iter().map(|row| row.line);
        let check = const_panic_if_some(&quote!(__column.errors(&__values, #field::WORDS)), *span);
        quote! {
            struct #source;

            impl __thac0::__private::Source for #source {
                const TEXTS: &'static __thac0::__private::Texts<'static> = &#texts;
            }

            const #name: &[#element; #count] = &{
                let __values = #field::VALUES;
                let __column = __thac0::__private::Column {
                    file: #file,
                    heading: #heading,
                    texts: <#source as __thac0::__private::Source>::TEXTS,
                    rows: &[#(#indices),*],
                    lines: &[#(#lines),*],
                };
                #check
                __column.values(&__values, #field::WORDS)
            };
        }
    }
}
