//! A definition as its author wrote it, inline or in a file. The manual explains each key.

use serde::Deserialize;
use thac0_core::__private::{Convention, CriticalDamage, Multiclass};
use thac0_core::dynamic::Keep;
use thac0_sheets::Format;

use super::key::{Code, Entries, Key};
use crate::report::Place;

/// A group of keys, each of which may be absent.
pub trait Section {
    /// The keys that were written, with their places.
    fn keys(&self) -> Vec<(&'static str, Place)>;

    /// Takes each key that was not written from `base`, as if it stood at `place`.
    fn inherit(&mut self, base: Self, place: Place);
}

impl<T: Section + Default> Key<T> {
    /// Fills in this section from the base's.
    pub fn inherit_section(&mut self, base: Self, place: Place) {
        let Some((own, base)) = self.with_base(base, place) else { return };
        own.inherit(base, place);
    }
}

macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident { $($key:ident $(= $rename:literal)?: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Default, Deserialize)]
        #[serde(default)]
        pub struct $name {
            $($(#[serde(rename = $rename)])? pub $key: Key<$type>,)*
        }

        impl Section for $name {
            fn keys(&self) -> Vec<(&'static str, Place)> {
                // A key is called by its `$rename` if it has one, or else as its field is.
                present(&[$(([$($rename,)? stringify!($key)][0], self.$key.place())),*])
            }

            fn inherit(&mut self, base: Self, place: Place) {
                $(self.$key.inherit(base.$key, place);)*
            }
        }
    )*};
}

fn present(keys: &[(&'static str, Option<Place>)]) -> Vec<(&'static str, Place)> {
    keys.iter().filter_map(|&(key, place)| Some((key.trim_start_matches("r#"), place?))).collect()
}

sections! {
    Definition {
        file: String,
        class_derive: Code,
        krate = "crate": Code,
        stored_by_name: bool,
        extends: String,
        name: String,
        title: String,
        armor: Armor,
        attack: AttackKeys,
        roll: RollKeys,
        window: WindowKeys,
        combat: CombatKeys,
        saves: SaveKeys,
        classes: Entries<ProgressionKeys>,
        creatures: Entries<ProgressionKeys>,
        monsters: ProgressionKeys,
    }

    Armor {
        convention: ConventionName,
        worst: i32,
        best: i32,
        unarmored: i32,
        pivot: i32,
    }

    AttackKeys {
        convention: ConventionName,
        worst: i32,
        best: i32,
    }

    RollKeys {
        natural_1: Natural1,
        natural_20: Natural20,
        modifiers: Modifiers,
        repeat: Entries<i32>,
        floor: i32,
        ceiling: i32,
        margin: i32,
        tie: Tie,
        threats_must_hit: bool,
        natural_above: i32,
    }

    WindowKeys {
        modifiers: WindowModifiers,
        always_open: bool,
        natural_20: Window20,
        top: Top,
    }

    CombatKeys {
        multiclass: MulticlassName,
        extra_attacks: bool,
        stacking: Vec<Key<String>>,
        critical_damage: CriticalDamageName,
        least_damage: i32,
    }

    SaveKeys {
        roll: SaveRoll,
        natural_1: SaveNatural,
        natural_20: SaveNatural,
    }

    /// A class, a creature type or the monsters. Which keys go together is for `check` to say.
    ProgressionKeys {
        levels: String,
        start: i32,
        step: i32,
        every: i32,
        ratio: String,
        rows: Entries<i32>,
        past_end: PastEnd,
        values: ConventionName,
        worsens: bool,
        file: String,
        column: String,
        row: String,
        matrix: Matrix,
        table: String,
        format: FormatName,
        lines: String,
        first_level: i32,
        level_column: String,
        r#where: Entries<String>,
        skip: Vec<Key<String>>,
        from: Entries<i32>,
        under_one: i32,
        last: i32,
        promote: i32,
        also: Vec<Key<String>>,
    }

    EnumKeys {
        system: Code,
        krate = "crate": Code,
    }

    ConverterKeys {
        from: Code,
        to: Code,
        keep: KeepName,
        exact: bool,
        krate = "crate": Code,
    }

    /// The attribute of a `derive(Table)`.
    TableKeys {
        file: String,
        by: String,
        by_name: String,
        thresholds: bool,
        table: String,
        r#where: Entries<String>,
        skip: Vec<Key<String>>,
        format: FormatName,
        lines: String,
        krate = "crate": Code,
    }

    /// The attribute of one of its fields.
    FieldKeys {
        column: String,
        columns: Vec<Key<String>>,
        blank: Literal,
        negate: bool,
        optional: bool,
        unit: String,
        split: String,
    }

    /// The attribute of a `derive(Field)`.
    CrateKey {
        krate = "crate": Code,
    }

    /// The attribute of one of its variants.
    VariantKeys {
        text: Literal,
    }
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

/// A number, a flag or a text, as a cell would say it.
#[derive(Deserialize)]
pub struct Literal(pub String);
