//! The enums that a system generates for its classes and its creature types.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::Path;
use thac0_rules::check::{CheckedClass, CheckedSystem};

use super::bake::Bake;
use super::names::NameEnum;
use super::{docs, levels};
use crate::state::DeriveState;

/// The enum, which stands outside the hidden scope, and its impls. Those include the `ClassTables`,
/// as the const `__CLASSES` or `__CREATURES`. `one` and `many` are `Class` and `Classes`, or the
/// same for creatures.
pub fn output(
    state: &DeriveState<'_>,
    system: &CheckedSystem,
    [one, many]: [&str; 2],
    classes: &[CheckedClass],
    derives: &[Path],
) -> (TokenStream, TokenStream) {
    let (vis, owner, list) = (&state.vis, &state.item.ident, many.to_uppercase());
    let [all, tables, names] = ["", "_TABLES", "_NAMES"].map(|end| format_ident!("__{list}{end}"));
    let all = quote!(const #all: __thac0::__private::ClassTables);
    if classes.is_empty() {
        return (TokenStream::new(), quote!(#all = __thac0::__private::ClassTables::EMPTY;));
    }
    let item = NameEnum {
        vis,
        ident: format_ident!("{}{one}", owner),
        names: classes.iter().map(|class| &class.name).collect(),
        is_stored_by_name: system.is_stored_by_name,
    };
    let rows = classes.iter().map(|class| class.progression.table(Some(&system.shape)).bake());
    let (ident, owner_type) = (&item.ident, owner.to_token_stream());
    let progression = levels::impls(vis, ident, &owner_type, &item.variants(), &tables, rows, None);
    let summary =
        format!("The {} of `{owner}`, in the order of its definition.", many.to_lowercase());
    let docs = classes.iter().map(|class| docs::class(class, &system.shape));
    let by_name = item.impls(&names);
    let [capability, one, list] =
        [&format!("Has{many}"), one, &list].map(|it| format_ident!("{it}"));
    let impls = quote! {
        #progression
        #by_name
        #all = __thac0::__private::ClassTables { tables: &#tables, names: &#names };

        #[automatically_derived]
        impl __thac0::#capability for #owner {
            type #one = #ident;
            const #list: &'static [#ident] = #ident::ALL;
            const __DERIVED: () = ();
        }
    };
    (item.definition(&summary, docs, derives), impls)
}
