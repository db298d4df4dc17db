//! The output of `derive(Progression)`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use thac0_rules::check::CheckedClass;

use super::bake::Bake;
use super::{const_panic_if_some, docs, levels, scope};
use crate::state::DeriveState;

/// The macro cannot see the system's scale, so const evaluation checks the attacks against it.
/// An item for each run of rows makes every fault show in one build, on its own token.
pub fn progression_checks(
    state: &DeriveState<'_>,
    system: &TokenStream,
    variants: &[CheckedClass],
) -> TokenStream {
    let progressions = variants.iter().map(|variant| variant.progression.lend(|it| it.bake()));
    let checks = variants.iter().enumerate().flat_map(|(index, variant)| {
        variant.progression.runs().map(move |(std::ops::Range { start, end }, place)| {
            let footer = state.report.point_at(place).map(|(at, lines)| format!("\n{at}\n{lines}"));
            let footer = footer.unwrap_or_default();
            let error =
                quote!(__PROGRESSIONS[#index].first_error(#start, #end, __MATRIX, __NAME, #footer));
            const_panic_if_some(&error, state.span(place))
        })
    });
    quote! {
        const __NAME: &::core::primitive::str = __thac0::__private::type_name_of::<#system>();
        const __MATRIX: __thac0::__private::Matrix<'static> =
            __thac0::__private::Matrix::of(__thac0::__private::rules_of::<#system>());
        const __PROGRESSIONS: &[__thac0::__private::ConstProgression<'static>] = &[#(#progressions),*];
        #(const _: () = #checks;)*
    }
}

pub fn progression(
    state: &DeriveState<'_>,
    system: &TokenStream,
    idents: &[syn::Ident],
    variants: &[CheckedClass],
) -> TokenStream {
    let tables = variants.iter().enumerate().map(|(index, CheckedClass { progression, .. })| {
        let (table, width) = (progression.table(None).bake(), progression.last as usize + 1);
        quote!(__thac0::__private::ClassTable { ranks: &__PROGRESSIONS[#index].ranks::<#width>(__MATRIX), ..#table })
    });
    let (name, docs) = (format_ident!("__TABLES"), docs::progression(variants));
    let (vis, ident) = (&state.vis, &state.item.ident);
    scope(state, &levels::impls(vis, ident, system, idents, &name, tables, Some(&docs)))
}
