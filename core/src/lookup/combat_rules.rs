//! The rules in a definition's `[combat]` and `[saves]`.

/// A game's rules for multi-classing, rounds, stacking and damage.
/// [`Game::combat`](crate::dynamic::Game::combat) gives them.
///
/// ```
/// use thac0::dynamic::{CriticalDamage, Game};
///
/// let rules = Game::of::<thac0::systems::Dnd5e>().combat();
/// assert_eq!((rules.critical_damage, rules.least_damage), (CriticalDamage::Dice, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CombatRules {
    /// How several classes give one attack.
    pub multiclass: Multiclass,
    /// Whether a full round has another attack for each 5 points of attack bonus. It never has in
    /// a game without attack bonuses.
    pub extra_attacks: bool,
    /// The kinds of [`Adjustment`](crate::Adjustment) that add up.
    pub stacking: &'static [&'static str],
    /// What a critical hit multiplies.
    pub critical_damage: CriticalDamage,
    /// The least that the weapon's kind of damage deals, before resistance.
    pub least_damage: i32,
    #[doc(hidden)]
    pub __saves: SaveRules,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveRules {
    pub rolls_under: bool,
    /// The least margin by which this face passes. It is 0 if the face has no rule.
    pub natural_1: i16,
    pub natural_20: i16,
}

impl SaveRules {
    pub const PASSES: i16 = i16::MIN;
    pub const FAILS: i16 = i16::MAX;
    pub(crate) const PLAIN: Self = Self { rolls_under: false, natural_1: 0, natural_20: 0 };
}

/// How several classes give one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Multiclass {
    /// The best of the classes.
    Best,
    /// The sum of their attack bonuses.
    Add,
    /// The best of the classes at the sum of their levels.
    TotalLevel,
}

/// What a critical hit multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CriticalDamage {
    /// The weapon's dice and its number, but no extra dice.
    Weapon,
    /// Every die, and no number.
    Dice,
    /// The rolled total.
    Total,
    /// Nothing, for a game whose critical hits do something else.
    None,
}

impl CombatRules {
    #[doc(hidden)]
    pub const fn __new(
        multiclass: Multiclass,
        extra_attacks: bool,
        stacking: &'static [&'static str],
        critical_damage: CriticalDamage,
        least_damage: i32,
        saves: SaveRules,
    ) -> Self {
        Self { multiclass, extra_attacks, stacking, critical_damage, least_damage, __saves: saves }
    }
}
