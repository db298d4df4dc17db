//! The classes or creature types of a system, and those of a user's enum.

use std::collections::HashSet;

use thac0_core::__private::{Unit, is_same_name, name_letters};

use super::{CheckedProgression, Name, classes, names};
use crate::read::model::{EnumKeys, ProgressionKeys};
use crate::read::pasted::{Sheets, in_file_order};
use crate::read::{self, Entries, Key, Node, Sources};
use crate::report::{At, Place, Report};

const MOST_CLASSES: usize = 256;

/// A class or a creature type.
pub struct CheckedClass {
    pub name: Name,
    pub progression: CheckedProgression,
}

/// Each class in `declared` replaces the inherited one of the same name, or is appended.
pub fn merged(
    declared: &Key<Entries<ProgressionKeys>>,
    mut inherited: Vec<CheckedClass>,
    unit: Unit,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Vec<CheckedClass> {
    let entries = declared.given().map_or(&[][..], |entries| &entries.0);
    let letters = |name: &str| name_letters(name).collect::<String>();
    let names: HashSet<String> = entries.iter().map(|(name, _)| letters(name)).collect();
    let also =
        entries.iter().filter_map(|(_, keys)| keys.given()).flat_map(|keys| other_names(keys));
    let also: HashSet<String> = also.map(|name| letters(name)).collect();

    // The inherited names are taken first, so that a clash is reported in this definition.
    let (mut variants, mut count) = (names::TakenNames::default(), entries.len());
    for CheckedClass { name, .. } in &mut inherited {
        name.also
            .retain(|other| !names.contains(&letters(other)) && !also.contains(&letters(other)));
        if !names.contains(&letters(&name.written)) {
            variants.add(&At { value: name.written.clone(), place: name.variant.place }, report);
            count += 1;
        }
    }
    if count > MOST_CLASSES {
        let (first_too_many, _) = &entries[entries.len() - (count - MOST_CLASSES)];
        report.error(first_too_many.place, too_many(count));
        return Vec::new();
    }
    let classes = entries.iter().filter_map(|(name, keys)| {
        let (mut name, keys) = (variants.add(name, report), keys.given()?);
        let replaced = inherited.iter().find(|old| is_same_name(&old.name.written, &name.written));
        name.also = match replaced {
            Some(old) if !keys.also.is_present() => old.name.also.clone(),
            _ => other_names(keys).filter_map(|other| variants.also(other, report)).collect(),
        };
        Some((name, keys))
    });
    let (classes, inherited_count, mut all) = (classes.collect(), inherited.len(), inherited);
    for class in progressions(classes, unit, sheets, report) {
        let is_replaced =
            |old: &&mut CheckedClass| is_same_name(&old.name.written, &class.name.written);
        match all[..inherited_count].iter_mut().find(is_replaced) {
            Some(old) => *old = class,
            None => all.push(class),
        }
    }
    all
}

fn other_names(keys: &ProgressionKeys) -> impl Iterator<Item = &At<String>> {
    keys.also.given().into_iter().flat_map(|also| also.iter().filter_map(Key::given))
}

fn progressions(
    classes: Vec<(Name, &At<ProgressionKeys>)>,
    unit: Unit,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Vec<CheckedClass> {
    in_file_order(classes, |name, keys| {
        let progression = classes::progression(&name.written, unit, keys, sheets, report)?;
        Some(CheckedClass { name, progression })
    })
}

/// Where the attribute of a `derive(Progression)` names its system.
pub fn progression_system(node: &Node, report: &mut Report) -> Option<Place> {
    let keys = read::from_node::<EnumKeys>(node, &[], report)?;
    Some(keys.system.require(keys.place, "system = Adnd2e", report)?.place)
}

/// Checks the variants of a user's enum, each given with its attribute, and returns the valid ones.
pub fn class_enum(
    variants: &[(At<String>, Node)],
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Vec<CheckedClass> {
    if let Some((name, _)) = variants.get(MOST_CLASSES) {
        report.error(name.place, too_many(variants.len()));
        return Vec::new();
    }
    let keys: Vec<Option<At<ProgressionKeys>>> =
        variants.iter().map(|(_, node)| read::from_node(node, &["also"], report)).collect();
    let classes = variants.iter().zip(&keys).filter_map(|((name, _), keys)| {
        let name = Name { written: name.value.clone(), variant: name.clone(), also: Vec::new() };
        Some((name, keys.as_ref()?))
    });
    progressions(classes.collect(), Unit::Level, &mut Sheets::new(sources), report)
}

fn too_many(count: usize) -> String {
    format!("{count} classes are past the limit of {MOST_CLASSES}; remove some")
}
