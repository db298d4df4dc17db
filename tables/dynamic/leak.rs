//! Builds at run time the nested lookups that a derive would emit as statics, and leaks them.

use std::boxed::Box;
use std::convert::identity;
use std::format;

use thac0_core::__private::{GameData, Lookup, Rules};
use thac0_core::Outcome;
use thac0_rules::check::CheckedSystem;
use thac0_rules::keep::{keep_all, keep_text};
use thac0_rules::tabulate::{self, LookupLayout, Nested};

/// `None` only if `thac0-rules` and the core disagree on a table's size.
pub fn game_data(system: &CheckedSystem) -> Option<&'static GameData> {
    let lookups = tabulate::lookups(system);
    let outcomes = &lookups.outcomes;
    let lookup = match lookups.layout {
        LookupLayout::FaceLast => Lookup::FaceLast(nest_outcomes(outcomes)?),
        LookupLayout::ModifierLast => Lookup::ModifierLast(nest_outcomes(outcomes)?),
        LookupLayout::FaceFirst => Lookup::FaceFirst(nest_outcomes(outcomes)?),
    };
    let printed = lookups.printed.leak().first_chunk()?;
    let rules = Rules { name: keep_text(&system.name), shape: system.shape, lookup, printed };
    Some(Box::leak(Box::new(GameData {
        // Leaked memory is never reused, so its address is unique.
        unique_id: format!("{printed:p}").leak(),
        title: keep_text(&system.title),
        combat: system.combat_rules(),
        needed: nest_two_levels(&lookups.needed, identity)?.first_chunk()?,
        best_hits: nest_two_levels(&lookups.best_hits, identity)?.first_chunk()?,
        classes: system.class_tables(&system.classes),
        creatures: system.class_tables(&system.creatures),
        monsters: system.monster_table(),
        roots: system.roots,
        bounds: rules.bounds(),
        rules,
    })))
}

type Strip<T, const WIDTH: usize> = &'static [&'static [T; WIDTH]];
type StaticRow<T, const WIDTH: usize> = &'static [T; WIDTH];

fn strip<T, const WIDTH: usize>(
    nested: &Nested,
    level: usize,
    below: &'static [T],
) -> Option<Strip<T, WIDTH>> {
    let (_, starts) = nested.strips.get(level)?;
    let windows = starts.iter().map(|&start| below.get(start.into()..)?.first_chunk());
    Some(Box::leak(windows.collect::<Option<_>>()?))
}

fn nest_two_levels<T, const A: usize, const B: usize>(
    nested: &Nested,
    cell: fn(u8) -> T,
) -> Option<Strip<StaticRow<T, A>, B>> {
    let cells = keep_all(nested.cells.iter().copied().map(cell));
    strip(nested, 1, strip(nested, 0, cells)?)
}

fn nest_outcomes<const A: usize, const B: usize, const C: usize, const D: usize>(
    nested: &Nested,
) -> Option<StaticRow<StaticRow<StaticRow<StaticRow<Outcome, A>, B>, C>, D>> {
    let outcome = |byte: u8| Outcome::ALL[usize::from(byte)];
    strip(nested, 2, nest_two_levels(nested, outcome)?)?.first_chunk()
}
