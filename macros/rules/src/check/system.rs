//! A whole system.

use thac0_core::__private::{CombatRules, Matrix, RootNumbers, Scale, Shape, Unit};

use super::base::{self, Chain};
use super::inherit::{Inherited, inherit};
use super::{
    CheckedClass, CheckedMonsters, RollOver, Window, class_list, combat, monsters, names, roll,
    scales, window,
};
use crate::read::model::Definition;
use crate::read::pasted::Sheets;
use crate::read::{self, Entry, Key, Node, Sources, Value};
use crate::report::{At, Diagnostic, Place, Report};

pub struct CheckedSystem {
    pub name: String,
    pub title: String,
    pub shape: Shape,
    pub roots: [RootNumbers; 2],
    pub judging: Judging,
    /// It lacks the kinds that stack, until it is [assembled](Self::combat_rules).
    pub(crate) combat: CombatRules,
    pub(crate) stacking: Vec<String>,
    pub classes: Vec<CheckedClass>,
    pub creatures: Vec<CheckedClass>,
    pub class_derive: Option<Place>,
    pub is_stored_by_name: bool,
    pub monsters: Option<CheckedMonsters>,
}

pub enum Judging {
    Over(RollOver),
    Between(Window),
}

/// `default_name` is for a definition that has no `name`.
pub fn system(
    node: &Node,
    default_name: &str,
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<CheckedSystem> {
    let definition = read::definition(node, sources, report)?;
    Some(resolve_and_check(definition, default_name, Chain::new(), sources, report)?.1)
}

/// The definition with all that it inherits, and its system.
fn resolve_and_check(
    mut definition: At<Definition>,
    default_name: &str,
    chain: Chain,
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<(Definition, CheckedSystem)> {
    let mut inherited = Inherited::default();
    if definition.extends.is_present() {
        let (extends, errors) = (definition.extends.given()?, report.count());
        let (source, chain) = base::find(extends, chain, sources, report)?;
        let base = read::definition_in(&source, report)?;
        let base = resolve_and_check(base, "the base", chain, sources, report);
        let (base, extends) = (base.filter(|_| report.count() == errors)?, extends.place);
        inherited = inherit(&mut definition.value, extends, base, report)?;
    }
    let system =
        check_definition(&definition, inherited, default_name, &mut Sheets::new(sources), report)?;
    Some((definition.value, system))
}

fn check_definition(
    definition: &At<Definition>,
    inherited: Inherited,
    default_name: &str,
    sheets: &mut Sheets<'_, '_>,
    report: &mut Report,
) -> Option<CheckedSystem> {
    let name = definition.name.given().and_then(|name| names::printable(name, report));
    let name = name.unwrap_or_else(|| default_name.to_owned());
    let title = definition.title.given().and_then(|title| names::printable(title, report));
    let window = window::rules(definition, report);
    let shape = scales::shape(definition, window, report);
    let roll = roll::rules(definition, report);
    let (combat, stacking) = combat::rules(definition, shape, report);
    let mut classes =
        class_list::merged(&definition.classes, inherited.classes, Unit::Level, sheets, report);
    let mut creatures =
        class_list::merged(&definition.creatures, inherited.creatures, Unit::Dice, sheets, report);
    let mut monsters = match &definition.monsters {
        Key::Absent => inherited.monsters,
        declared => declared.given().and_then(|keys| monsters::check(keys, sheets, report)),
    };

    let shape = roll.as_ref().map_or(shape, |roll| shape.map(|shape| roll.complete(shape)))?;
    let printed = roll.as_ref().map(|roll| roll.all_printed(&shape)).unwrap_or_default();
    let matrix = Matrix { shape: &shape, printed: &printed };
    let progressions = classes.iter_mut().chain(&mut creatures).map(|class| &mut class.progression);
    for progression in progressions.chain(monsters.iter_mut().map(|it| &mut it.progression)) {
        // Without its rules of the roll, a system has no matrix to check against.
        let needs_matrix = progression.rows.iter().any(|row| !row.cells.is_empty());
        if roll.is_some() || !shape.rolls_over() || !needs_matrix {
            progression.check_against(matrix, &name, report);
        }
    }
    let as_root = |Scale { convention, .. }| RootNumbers { convention, offset: 0 };
    Some(CheckedSystem {
        title: title.unwrap_or_else(|| name.clone()),
        name,
        shape,
        roots: inherited.roots.unwrap_or([shape.armor, shape.attack].map(as_root)),
        judging: roll.map(Judging::Over).or(window.map(Judging::Between))?,
        combat,
        stacking,
        classes,
        creatures,
        class_derive: definition.class_derive.given().map(|code| code.place),
        is_stored_by_name: definition.stored_by_name.get() == Some(true),
        monsters,
    })
}

/// The system in the file `path`, or every error in it.
pub fn system_file(
    path: &str,
    default_name: &str,
    sources: &mut Sources<'_>,
) -> Result<CheckedSystem, Vec<Diagnostic>> {
    let mut report = Report::default();
    let place = report.place_outside();
    let key = At { value: "file".to_owned(), place };
    let node = Value::Map(vec![Entry { key, node: Value::Text(path.to_owned()).at(place) }]);
    let system = system(&node.at(place), default_name, sources, &mut report);
    system.filter(|_| report.is_clean()).ok_or_else(|| report.errors())
}
