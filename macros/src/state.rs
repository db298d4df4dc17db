//! One run of a derive: its item, its errors, and the tokens that each `Place` points at.

use std::collections::HashMap;
use std::path::PathBuf;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{DeriveInput, Ident};
use thac0_rules::report::{At, Place, Report};

/// The tokens at each place outside a file.
#[derive(Default)]
pub struct PlaceTokens(HashMap<Place, TokenStream>);

impl PlaceTokens {
    pub fn at(&self, place: Place) -> TokenStream {
        self.0.get(&place).cloned().unwrap_or_default()
    }

    /// The span of the last of those tokens: the digits of `-90`, the name in a path.
    pub fn span(&self, place: Place) -> Span {
        self.at(place).into_iter().last().map_or_else(Span::call_site, |token| token.span())
    }
}

pub struct DeriveState<'a> {
    pub item: &'a DeriveInput,
    /// The name of the derive's attribute.
    pub attribute: &'static str,
    pub vis: TokenStream,
    /// The path of the library.
    pub krate: TokenStream,
    /// The data files that were read.
    pub files: Vec<PathBuf>,
    /// The consts that check what was read, which the rest of the output also uses. They are emitted
    /// even if the rest is faulty, so that one build shows every mistake.
    pub checks: TokenStream,
    pub report: Report,
    pub tokens: PlaceTokens,
}

impl<'a> DeriveState<'a> {
    pub fn new(item: &'a DeriveInput, attribute: &'static str) -> Self {
        // Respanned, since lints treat an item that starts with a user's token as the user's code.
        let vis = item.vis.to_token_stream().into_iter().map(|mut token| {
            token.set_span(Span::call_site());
            token
        });
        let (vis, krate) = (vis.collect(), quote!(::thac0));
        let (files, checks, report, tokens) = Default::default();
        Self { item, attribute, vis, krate, files, checks, report, tokens }
    }

    pub fn place_of(&mut self, tokens: impl ToTokens) -> Place {
        let place = self.report.place_outside();
        self.tokens.0.insert(place, tokens.into_token_stream());
        place
    }

    pub fn name_of(&mut self, ident: &Ident) -> At<String> {
        At { value: ident.unraw().to_string(), place: self.place_of(ident) }
    }

    pub fn error(&mut self, tokens: impl ToTokens, message: impl Into<String>) {
        let place = self.place_of(tokens);
        self.report.error(place, message);
    }

    pub fn span(&self, place: Place) -> Span {
        self.tokens.span(self.report.anchor(place))
    }

    pub fn errors(&self) -> impl Iterator<Item = syn::Error> {
        let errors = self.report.errors().into_iter();
        errors.map(|error| syn::Error::new_spanned(self.tokens.at(error.anchor), error.message))
    }
}
