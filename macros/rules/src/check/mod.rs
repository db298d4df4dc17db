//! Stage two: the model becomes values that are known to be sound.
//!
//! A check returns what it can make of a faulty part, so that later checks can still find their own
//! errors. Nothing but the errors is used unless the report stays clean.

mod base;
mod class_list;
mod classes;
mod combat;
mod converter;
mod coverage;
mod forms;
mod inherit;
mod monsters;
mod names;
mod progression;
mod roll;
mod scales;
mod system;
mod table;
mod window;

use std::ops::RangeInclusive;

pub use self::class_list::{CheckedClass, class_enum, progression_system};
pub use self::converter::{CheckedConverter, converter};
pub use self::monsters::CheckedMonsters;
pub use self::names::Name;
pub use self::progression::CheckedProgression;
pub use self::roll::RollOver;
pub use self::system::{CheckedSystem, Judging, system, system_file};
pub use self::table::{
    CheckedColumn, CheckedField, CheckedKeys, CheckedScores, CheckedTable, Variant, table, words,
};
pub use self::window::Window;
// These are plain choices, which need no checking.
use crate::read::Key;
pub use crate::read::model::{Modifiers, Natural1, Natural20, Window20};
pub use crate::read::pasted::KeyKind;
use crate::report::{At, Report};

/// The value of `key`, if it lies within `allowed`.
fn within(
    number: &At<i32>,
    key: &str,
    allowed: RangeInclusive<i32>,
    report: &mut Report,
) -> Option<i32> {
    let (value, (least, most)) = (number.value, allowed.into_inner());
    let allowed = match most {
        _ if (least..=most).contains(&value) => return Some(value),
        i32::MAX => format!("at least {least}"),
        _ => format!("from {least} to {most}"),
    };
    report.fail(number.place, format!("`{key}` is {value}, but it must be {allowed}"))
}

/// The value of a key that counts something, if it is given.
fn positive(count: &Key<i32>, key: &str, report: &mut Report) -> Option<i32> {
    within(count.given()?, key, 1..=i32::MAX, report)
}
