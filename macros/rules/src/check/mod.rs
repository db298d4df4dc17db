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

pub use self::class_list::{CheckedClass, class_enum, progression_system};
pub use self::converter::{CheckedConverter, converter};
pub use self::monsters::CheckedMonsters;
pub use self::names::Name;
pub use self::progression::CheckedProgression;
pub use self::roll::RollOver;
pub use self::system::{CheckedSystem, Judging, system, system_file};
pub use self::table::{
    CheckedColumn, CheckedField, CheckedScores, CheckedTable, Keys, Variant, table, words,
};
pub use self::window::Window;
// These are plain choices, which need no checking.
pub use crate::read::model::{Modifiers, Natural1, Natural20, Window20};
pub use crate::read::pasted::KeyKind;
use crate::report::{At, Report};

/// The value of a key that counts something, which must be at least 1.
fn positive(count: &At<i32>, key: &str, report: &mut Report) -> Option<i32> {
    if count.value < 1 {
        return report
            .fail(count.place, format!("`{key}` is {}, but it must be at least 1", count.value));
    }
    Some(count.value)
}
