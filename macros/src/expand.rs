//! The pipeline of each derive: parse the attributes, check them, and emit code.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Ident, Path, PathSegment, Token};
use thac0_rules::check::{self, Name};

use crate::files::with_sources;
use crate::state::DeriveState;
use crate::{attribute, emit};

/// `stages` gives `None` if it reported an error.
pub fn derive(
    item: &DeriveInput,
    attribute: &'static str,
    stages: fn(&mut DeriveState<'_>) -> Option<TokenStream>,
) -> TokenStream {
    let mut state = DeriveState::new(item, attribute);
    stages(&mut state).unwrap_or_else(|| emit::broken(&state))
}

pub fn system(state: &mut DeriveState<'_>) -> Option<TokenStream> {
    let node = attribute::of_item("file = \"rules.toml\"", state);
    let name = state.item.ident.unraw().to_string();
    let system = with_sources(state, |files, report| check::system(&node, &name, files, report));
    refuse_generics(state);
    let system = system?;
    for classes in [&system.classes, &system.creatures] {
        refuse_lookalikes(classes.iter().map(|class| &class.name), state);
    }
    let derives = class_derives(&system, state);
    state.report.is_clean().then(|| emit::system(state, &system, &derives))
}

pub fn progression(state: &mut DeriveState<'_>) -> Option<TokenStream> {
    let node = attribute::of_item("system = Adnd2e", state);
    let system = check::progression_system(&node, &mut state.report);
    let variants = variants(state.item);
    let attributes = variants.iter().map(|syn::Variant { attrs, ident, .. }| {
        let example = "rows(\"1-3\" = 19, \"4+\" = 17)";
        (state.name_of(ident), attribute::require(attrs, ident, example, state))
    });
    let attributes: Vec<_> = attributes.collect();
    let classes =
        with_sources(state, |files, report| check::class_enum(&attributes, files, report));
    refuse_generics(state);
    if variants.is_empty() {
        state.error(&state.item.ident, "`Progression` is derived on an enum with a variant for each class; for any other type, implement the trait by hand");
    }
    let idents: Vec<Ident> = variants.iter().map(|variant| variant.ident.clone()).collect();
    let system = state.tokens.at(system.filter(|_| state.item.generics.params.is_empty())?);
    state.checks = emit::progression_checks(state, &system, &classes);
    state.report.is_clean().then(|| emit::progression(state, &system, &idents, &classes))
}

pub fn converter(state: &mut DeriveState<'_>) -> Option<TokenStream> {
    let node = attribute::of_item("from = Bx, to = Adnd2e", state);
    let converter = check::converter(&node, &mut state.report)?;
    state.report.is_clean().then(|| emit::converter(state, &converter))
}

pub fn table(state: &mut DeriveState<'_>) -> Option<TokenStream> {
    let node = attribute::of_item("file = \"abilities.csv\", by = \"Score\"", state);
    let fields: Vec<&syn::Field> = match &state.item.data {
        Data::Struct(data) => data.fields.iter().filter(|field| field.ident.is_some()).collect(),
        _ => Vec::new(),
    };
    let attributes = fields.iter().filter_map(|syn::Field { attrs, ident, .. }| {
        Some((state.name_of(ident.as_ref()?), attribute::parse(attrs, state)))
    });
    let attributes: Vec<_> = attributes.collect();
    let table =
        with_sources(state, |files, report| check::table(&node, &attributes, files, report));
    refuse_generics(state);
    if fields.is_empty() {
        let message = "`Table` is derived on a struct with a named field for each column";
        state.error(&state.item.ident, message);
    }
    let table = table.filter(|_| state.item.generics.params.is_empty())?;
    state.checks = emit::column_checks(state, &fields, &table);
    let keys = table.keys.as_ref()?;
    refuse_lookalikes(keys.names.iter(), state);
    state.report.is_clean().then(|| emit::table(state, &fields, (&node, &attributes), &table, keys))
}

pub fn field(state: &mut DeriveState<'_>) -> Option<TokenStream> {
    let node = attribute::parse(&state.item.attrs, state);
    if let Some(node) = &node {
        attribute::take_crate_path(node, state);
    }
    let variants = variants(state.item);
    let declared = variants.iter().map(|syn::Variant { attrs, ident, fields, .. }| {
        if let Some(second) = fields.iter().nth(1) {
            state.error(second, "a variant can have only one value; for a value and words, make it a pair, as in `Coins((u32, Coin))`");
        }
        let (name, attribute) = (state.name_of(ident), attribute::parse(attrs, state));
        check::Variant { name, attribute, has_value: !fields.is_empty() }
    });
    let declared: Vec<check::Variant> = declared.collect();
    let words = check::words(node.as_ref(), &declared, &mut state.report);
    refuse_generics(state);
    if variants.is_empty() {
        let message =
            "`Field` is derived on an enum with a variant for each text that a cell may have";
        state.error(&state.item.ident, message);
    }
    state.report.is_clean().then(|| emit::field(state, &variants, &words))
}

/// Empty unless the item is an enum.
fn variants(item: &DeriveInput) -> Vec<&syn::Variant> {
    if let Data::Enum(data) = &item.data { data.variants.iter().collect() } else { Vec::new() }
}

fn class_derives(system: &check::CheckedSystem, state: &mut DeriveState<'_>) -> Vec<Path> {
    let tokens = system.class_derive.map(|place| state.tokens.at(place)).unwrap_or_default();
    let paths = Punctuated::<Path, Token![,]>::parse_terminated.parse2(tokens).unwrap_or_default();
    let stores = |last: &PathSegment| {
        ["Serialize", "Deserialize", "Format"].iter().any(|name| last.ident == name)
    };
    let storing = paths.iter().find(|path| path.segments.last().is_some_and(stores));
    if let Some(path) = storing.filter(|_| system.is_stored_by_name) {
        let message =
            "`stored_by_name` already stores and logs the classes; remove this derive, or that key";
        state.error(path, message);
    }
    paths.into_iter().collect()
}

fn refuse_generics(state: &mut DeriveState<'_>) {
    if !state.item.generics.params.is_empty() {
        let message =
            "this type stands for fixed tables, so it cannot be generic; remove the parameters";
        state.error(&state.item.generics, message);
    }
}

/// Reports names that collide or are invalid as identifiers. The compiler normalises Unicode, so
/// only it can tell.
fn refuse_lookalikes<'a>(names: impl Iterator<Item = &'a Name>, state: &mut DeriveState<'_>) {
    let (mut seen, is_clean) = (HashSet::new(), state.report.is_clean());
    for Name { variant, .. } in names.filter(|_| is_clean) {
        if !syn::parse_str::<Ident>(variant).is_ok_and(|ident| seen.insert(ident.to_string())) {
            let message = format!("`{}` cannot be a variant of its own; rename it", variant.value);
            state.report.error(variant.place, message);
        }
    }
}
