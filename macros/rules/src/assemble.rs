//! Stage four: checked values become the core's own, which the loader keeps and a derive writes out.

use thac0_core::__private::{
    Band, Bounds, ClassTable, ClassTables, CombatRules, MOST_LISTED, Matrix, Monsters, Names,
    Shape, Unit,
};

use crate::check::{CheckedClass, CheckedProgression, CheckedSystem, Name};
use crate::keep::{keep_all, keep_text};

pub fn names(names: &[&Name]) -> Names {
    let all = names.iter().zip(0..).flat_map(|(name, index)| {
        [&name.written].into_iter().chain(&name.also).map(move |text| (keep_text(text), index))
    });
    let primary: Vec<&str> = names.iter().map(|name| name.written.as_str()).collect();
    let listed = (names.len() <= MOST_LISTED).then(|| format!("one of {}", primary.join(", ")));
    Names { all: keep_all(all), expected: keep_text(&listed.unwrap_or_default()) }
}

impl CheckedProgression {
    /// Without the `shape` that it was checked against, the ranks are left empty.
    pub fn table(&self, shape: Option<&Shape>) -> ClassTable {
        let ranks = shape.map(|shape| {
            let mut ranks = vec![0; self.last as usize + 1];
            self.lend(|rows| rows.spread(Matrix { shape, printed: &[] }, &mut ranks));
            ranks
        });
        let accepted = Bounds {
            owner: keep_text(&self.name),
            name: if self.unit == Unit::Level { "level" } else { "hit dice" },
            min: self.rows[0].keys.from,
            max: if self.holds { i32::MAX } else { self.last },
        };
        ClassTable { accepted, last_listed: self.last, ranks: ranks.unwrap_or_default().leak() }
    }
}

impl CheckedSystem {
    pub fn combat_rules(&self) -> CombatRules {
        let mut rules = self.combat;
        rules.stacking = keep_all(self.stacking.iter().map(|kind| keep_text(kind)));
        rules
    }

    pub fn class_tables(&self, classes: &[CheckedClass]) -> ClassTables {
        let names = names(&classes.iter().map(|class| &class.name).collect::<Vec<_>>());
        let tables = classes.iter().map(|class| class.progression.table(Some(&self.shape)));
        ClassTables { tables: keep_all(tables), names: Box::leak(Box::new(names)) }
    }

    pub fn monster_table(&self) -> Option<&'static Monsters> {
        let monsters = self.monsters.as_ref()?;
        Some(Box::leak(Box::new(Monsters {
            table: monsters.progression.table(Some(&self.shape)),
            promote: monsters.promote,
            most_dice: monsters.most_dice,
            covered: keep_text(&monsters.covered()),
            bands: keep_all(monsters.bands().map(Band::lowest)),
        })))
    }
}
