//! A definition as its author wrote it, inline or in a file. The manual explains each key.

use serde::Deserialize;
use thac0_core::__private::{Convention, CriticalDamage, Multiclass};
use thac0_core::dynamic::Keep;
use thac0_sheets::Format;

use super::key::{Code, Entries, Key};
use crate::report::Place;

/// The keys among these fields that were written, with their places.
macro_rules! present {
    ($keys:ident: $($field:ident)*) => {
        [$((stringify!($field), $keys.$field.place())),*]
            .into_iter()
            .filter_map(|(key, place)| Some((key.trim_start_matches("r#"), place?)))
    };
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definition {
    pub file: Key<String>,
    pub class_derive: Key<Code>,
    #[serde(rename = "crate")]
    pub krate: Key<Code>,
    pub stored_by_name: Key<bool>,
    pub extends: Key<String>,
    pub name: Key<String>,
    pub title: Key<String>,
    pub armor: Key<Armor>,
    pub attack: Key<AttackKeys>,
    pub roll: Key<RollKeys>,
    pub window: Key<WindowKeys>,
    pub combat: Key<CombatKeys>,
    pub saves: Key<SaveKeys>,
    pub classes: Key<Entries<ProgressionKeys>>,
    pub creatures: Key<Entries<ProgressionKeys>>,
    pub monsters: Key<ProgressionKeys>,
}

impl Definition {
    pub fn rule_keys(&self) -> impl Iterator<Item = (&'static str, Place)> {
        present!(self: extends name title armor attack roll window combat saves classes creatures monsters)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Armor {
    pub convention: Key<ConventionName>,
    pub worst: Key<i32>,
    pub best: Key<i32>,
    pub unarmored: Key<i32>,
    pub pivot: Key<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AttackKeys {
    pub convention: Key<ConventionName>,
    pub worst: Key<i32>,
    pub best: Key<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RollKeys {
    pub natural_1: Key<Natural1>,
    pub natural_20: Key<Natural20>,
    pub modifiers: Key<Modifiers>,
    pub repeat: Key<Entries<i32>>,
    pub floor: Key<i32>,
    pub ceiling: Key<i32>,
    pub margin: Key<i32>,
    pub tie: Key<Tie>,
    pub threats_must_hit: Key<bool>,
    pub natural_above: Key<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WindowKeys {
    pub modifiers: Key<WindowModifiers>,
    pub always_open: Key<bool>,
    pub natural_20: Key<Window20>,
    pub top: Key<Top>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CombatKeys {
    pub multiclass: Key<MulticlassName>,
    pub extra_attacks: Key<bool>,
    pub stacking: Key<Vec<Key<String>>>,
    pub critical_damage: Key<CriticalDamageName>,
    pub least_damage: Key<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SaveKeys {
    pub roll: Key<SaveRoll>,
    pub natural_1: Key<SaveNatural>,
    pub natural_20: Key<SaveNatural>,
}

/// A class, a creature type or the monsters. Which keys go together is for `check` to say.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ProgressionKeys {
    pub levels: Key<String>,
    pub start: Key<i32>,
    pub step: Key<i32>,
    pub every: Key<i32>,
    pub ratio: Key<String>,
    pub rows: Key<Entries<i32>>,
    pub past_end: Key<PastEnd>,
    pub values: Key<ConventionName>,
    pub worsens: Key<bool>,
    pub file: Key<String>,
    pub column: Key<String>,
    pub row: Key<String>,
    pub matrix: Key<Matrix>,
    pub table: Key<String>,
    pub format: Key<FormatName>,
    pub lines: Key<String>,
    pub first_level: Key<i32>,
    pub level_column: Key<String>,
    pub r#where: Key<Entries<String>>,
    pub skip: Key<Vec<Key<String>>>,
    pub from: Key<Entries<i32>>,
    pub under_one: Key<i32>,
    pub last: Key<i32>,
    pub promote: Key<i32>,
    pub also: Key<Vec<Key<String>>>,
}

impl ProgressionKeys {
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, Place)> {
        present!(self: levels start step every ratio rows past_end values worsens file column row
            matrix table format lines first_level level_column r#where skip from under_one last promote also)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EnumKeys {
    pub system: Key<Code>,
    #[serde(rename = "crate")]
    pub krate: Key<Code>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ConverterKeys {
    pub from: Key<Code>,
    pub to: Key<Code>,
    pub keep: Key<KeepName>,
    pub exact: Key<bool>,
    #[serde(rename = "crate")]
    pub krate: Key<Code>,
}

/// The values that a key may have. With `for`, they stand for the same variants of another enum.
macro_rules! choices {
    ($($name:ident $(for $other:ident)?: $($(#[$attribute:meta])* $variant:ident)|+;)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$attribute])* $variant),+
        }

        choices!(@from $name $(for $other)?: $($variant)+);
    )*};
    (@from $name:ident: $($variant:ident)+) => {};
    (@from $name:ident for $other:ident: $($variant:ident)+) => {
        impl From<$name> for $other {
            fn from(name: $name) -> Self {
                match name { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

choices! {
    FormatName for Format: Csv | Markdown | Html | #[serde(rename = "2da")] TwoDa | Aligned;
    ConventionName for Convention: Descending | Ascending | Between;
    Natural1: Miss | Plain | Fumble | Downgrade;
    Natural20: Hit | Plain | Threat | Critical | Upgrade;
    Modifiers: Roll | Armor;
    Matrix: Across | Down;
    Tie: Hit | Miss;
    WindowModifiers: Face | Attack;
    Window20: Plain | Miss | Fumble;
    Top: Plain | Hit | Critical;
    MulticlassName for Multiclass: Best | Add | TotalLevel;
    CriticalDamageName for CriticalDamage: Weapon | Dice | Total | None;
    SaveRoll: Over | Under;
    SaveNatural: Plain | Pass | Fail | Upgrade | Downgrade;
    PastEnd: Refuse | Hold;
    KeepName for Keep: Unarmored | Descending | Ascending;
}

/// The attribute of a `derive(Table)`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TableKeys {
    pub file: Key<String>,
    pub by: Key<String>,
    pub by_name: Key<String>,
    pub thresholds: Key<bool>,
    pub table: Key<String>,
    pub r#where: Key<Entries<String>>,
    pub skip: Key<Vec<Key<String>>>,
    pub format: Key<FormatName>,
    pub lines: Key<String>,
    #[serde(rename = "crate")]
    pub krate: Key<Code>,
}

/// The attribute of one of its fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FieldKeys {
    pub column: Key<String>,
    pub columns: Key<Vec<Key<String>>>,
    pub blank: Key<Literal>,
    pub negate: Key<bool>,
    pub optional: Key<bool>,
    pub unit: Key<String>,
    pub split: Key<String>,
}

/// A number, a flag or a text, as a cell would say it.
#[derive(Deserialize)]
pub struct Literal(pub String);

/// The attribute of a `derive(Field)`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CrateKey {
    #[serde(rename = "crate")]
    pub krate: Key<Code>,
}

/// The attribute of one of its variants.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct VariantKeys {
    pub text: Key<Literal>,
}
