//! Stage one: a tree of keys, TOML and pasted tables become a model that keeps its positions.

mod attack_row;
pub(crate) mod axis;
mod de;
mod file;
mod key;
pub(crate) mod model;
mod node;
pub(crate) mod pasted;
mod spelling;
mod toml;

use std::rc::Rc;

pub use self::attack_row::AttackRow;
pub(crate) use self::attack_row::AttackRows;
pub(crate) use self::de::{from_node, number};
pub use self::file::{Files, Origin, Sources};
pub(crate) use self::key::{Entries, Key};
use self::model::{Definition, Section};
pub use self::node::{Entry, Node, Value};
use crate::report::{At, Report, SourceFile};

/// Keys about the Rust item, which a data file cannot hold.
const ATTRIBUTE_KEYS: &[&str] = &["file", "class_derive", "stored_by_name", "crate"];

/// The definition that `node` holds, or that is in the file that it names.
pub(crate) fn definition(
    node: &Node,
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<At<Definition>> {
    let inline = from_node::<Definition>(node, &[], report)?;
    if !inline.file.is_present() {
        return Some(inline);
    }
    for (key, place) in inline.keys().into_iter().filter(|(key, _)| !ATTRIBUTE_KEYS.contains(key)) {
        report.error(place, format!("`{key}` cannot stand beside `file`; move it into the file"));
    }
    let source = sources.load(inline.file.given()?, report)?;
    let mut definition = definition_in(&source, report)?;
    definition.value.class_derive = inline.value.class_derive;
    definition.value.stored_by_name = inline.value.stored_by_name;
    Some(definition)
}

/// The definition in a system file.
pub(crate) fn definition_in(
    source: &Rc<SourceFile>,
    report: &mut Report,
) -> Option<At<Definition>> {
    from_node(&toml::parse(source, report)?, ATTRIBUTE_KEYS, report)
}
