//! The output of `derive(System)`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use thac0_core::__private::{Convention, Monsters, Shape, Threats};
use thac0_rules::check::CheckedSystem;
use thac0_rules::tabulate;

use super::bake::Bake;
use super::{classes, docs, lookup, result, scope};
use crate::state::DeriveState;

/// Each part of the `GameData` is an item of its own, so that a typed value links only what it uses.
pub fn system(
    state: &DeriveState<'_>,
    system: &CheckedSystem,
    derives: &[syn::Path],
) -> TokenStream {
    let (ident, vis, lookups) = (&state.item.ident, &state.vis, tabulate::lookups(system));
    let (CheckedSystem { name, title, shape, .. }, type_name) = (system, ident.unraw().to_string());
    let [armor, attack] = [shape.armor, shape.attack].map(|scale| convention(scale.convention));
    let (class_enum, classes) =
        classes::output(state, system, ["Class", "Classes"], &system.classes, derives);
    let (creature_enum, creatures) =
        classes::output(state, system, ["Creature", "Creatures"], &system.creatures, derives);
    let (monster, monsters) =
        system.monster_table().map(|it| monsters(state, it)).unwrap_or_default();
    let monster_table = system.monsters.as_ref().map(|_| quote!(&__MONSTERS)).bake();
    let (combat, roots, capabilities) =
        (system.combat_rules().bake(), system.roots.bake(), capabilities(shape));
    let (docs, functions) =
        (docs::system(system, &lookups), lookup::functions(name, shape, &lookups));
    let items = quote! {
        #docs
        impl #ident {
            #monster

            #[doc(hidden)]
            #vis const fn __game() -> __thac0::dynamic::Game {
                __thac0::dynamic::Game::__new(&__GAME_DATA)
            }
        }

        #[automatically_derived]
        impl __thac0::System for #ident {
            type ArmorConvention = #armor;
            type AttackConvention = #attack;
            const NAME: &'static ::core::primitive::str = #name;
            const __TYPE_NAME: &'static ::core::primitive::str = #type_name;
            const __GAME_DATA: &'static __thac0::__private::GameData = &__GAME_DATA;
            const __RULES: &'static __thac0::__private::Rules = &__rules();
            const __COMBAT: &'static __thac0::__private::CombatRules = &#combat;
            const __NEEDED: __thac0::__private::Needed = __needed();
            const __BEST_HITS: __thac0::__private::BestHits = __best_hits();
        }

        static __GAME_DATA: __thac0::__private::GameData = __thac0::__private::GameData {
            rules: __rules(),
            unique_id: ::core::concat!(::core::module_path!(), ":", ::core::line!(), ":", ::core::column!(), ":", #type_name),
            title: #title,
            combat: *<#ident as __thac0::System>::__COMBAT,
            needed: __needed(),
            best_hits: __best_hits(),
            classes: __CLASSES,
            creatures: __CREATURES,
            monsters: #monster_table,
            roots: #roots,
            bounds: __rules().bounds(),
        };

        #(
            #[automatically_derived]
            impl __thac0::#capabilities for #ident {
                const __DERIVED: () = ();
            }
        )*

        #functions #monsters #classes #creatures
    };
    let items = scope(state, &items);
    quote!(#items #class_enum #creature_enum)
}

/// The type that stands for a convention.
pub fn convention(convention: Convention) -> TokenStream {
    let name = format_ident!("{}", format!("{convention:?}"));
    quote!(__thac0::#name)
}

fn capabilities(shape: &Shape) -> Vec<TokenStream> {
    let conventions = [Convention::Descending, Convention::Ascending, Convention::Between];
    let conventions = conventions.into_iter().filter(|&it| shape.has(it)).map(convention);
    let others = [
        (shape.rolls_over(), quote!(RollsOver)),
        (shape.threats != Threats::None, quote!(HasCriticals)),
        (shape.threats == Threats::Confirmed, quote!(HasConfirmation)),
    ];
    let others = others.into_iter().filter_map(|(has, name)| has.then_some(name));
    conventions.map(|convention| quote!(HasConvention<#convention>)).chain(others).collect()
}

/// The inherent `monster`, and the items that go with it.
fn monsters(state: &DeriveState<'_>, monsters: &Monsters) -> (TokenStream, TokenStream) {
    let (vis, ident, monsters) = (&state.vis, &state.item.ident, monsters.bake());
    let attack = result(&quote!(__thac0::Attack<Self>));
    let inherent = quote! {
        /// The attack of a monster.
        ///
        /// # Errors
        /// If the table does not cover the hit dice.
        #[inline]
        #vis const fn monster(__hit_dice: __thac0::HitDice) -> #attack {
            __MONSTERS.at(__hit_dice)
        }
    };
    let items = quote! {
        static __MONSTERS: __thac0::__private::Monsters = #monsters;

        #[automatically_derived]
        impl __thac0::HasMonsters for #ident {
            const MONSTER_BANDS: &'static [__thac0::HitDice] = __MONSTERS.bands;
            const __DERIVED: () = ();

            #[inline]
            fn monster(__hit_dice: __thac0::HitDice) -> #attack {
                Self::monster(__hit_dice)
            }
        }
    };
    (inherent, items)
}
