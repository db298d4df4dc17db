//! The built-in tables for a character sheet: abilities, armour and weapons.

use thac0::{CriticalHit, DescendingAc, DiceSum, Modifier, Table};

use crate::systems::{Adnd2e, Bx};

/// Strength in AD&D second edition, from 1 to 25, with percentiles at 18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/adnd2e/strength.csv", by = "Score")]
#[non_exhaustive]
pub struct Adnd2eStrength {
    /// The modifier on a melee attack.
    pub to_hit: Modifier,
    /// What is added to melee damage.
    pub damage: i32,
}

/// Dexterity in AD&D second edition, from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/adnd2e/dexterity.csv", by = "Score")]
#[non_exhaustive]
pub struct Adnd2eDexterity {
    /// The modifier on a missile attack.
    pub missile: Modifier,
    /// The points by which armour class is better.
    #[table(column = "AC adjustment", negate)]
    pub defense: i32,
}

/// Armour in AD&D second edition. A shield makes it one point better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/adnd2e/armor.csv", by_name = "Armor")]
#[non_exhaustive]
pub struct Adnd2eArmor {
    /// The armour class of its wearer.
    #[table(column = "AC")]
    pub armor_class: DescendingAc<Adnd2e>,
}

/// Strength in Basic/Expert, from 3 to 18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/bx/abilities.csv", by = "Score")]
#[non_exhaustive]
pub struct BxStrength {
    /// The modifier on a melee attack.
    #[table(column = "Melee", blank = 0)]
    pub to_hit: Modifier,
    /// What is added to melee damage.
    #[table(column = "Melee", blank = 0)]
    pub damage: i32,
}

/// Dexterity in Basic/Expert, from 3 to 18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/bx/abilities.csv", by = "Score")]
#[non_exhaustive]
pub struct BxDexterity {
    /// The modifier on a missile attack.
    #[table(blank = 0)]
    pub missile: Modifier,
    /// The points by which armour class is better.
    #[table(column = "AC", blank = 0)]
    pub defense: i32,
}

/// Armour in Basic/Expert. A shield makes it one point better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/bx/armor.csv", by_name = "Armor")]
#[non_exhaustive]
pub struct BxArmor {
    /// The armour class of its wearer.
    #[table(column = "AC")]
    pub armor_class: DescendingAc<Bx>,
}

/// Any ability in edition 3.5, from 1 to 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/dnd35/abilities.csv", by = "Score")]
#[non_exhaustive]
pub struct Dnd35Ability {
    /// The ability modifier.
    pub modifier: Modifier,
}

/// Armour and shields in edition 3.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/dnd35/armor.csv", by_name = "Armor")]
#[non_exhaustive]
pub struct Dnd35Armor {
    /// The points by which armour class is better.
    pub bonus: i32,
    /// The most that Dexterity may add to armour class, if there is a limit.
    pub max_dexterity: Option<i32>,
}

/// The simple and martial weapons of edition 3.5 that have one damage figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Table)]
#[table(file = "tables/dnd35/weapons.csv", by_name = "Weapon")]
#[non_exhaustive]
pub struct Dnd35Weapon {
    /// The damage of a Medium one.
    pub damage: DiceSum,
    /// Its threat range and multiplier.
    pub critical: CriticalHit,
}
