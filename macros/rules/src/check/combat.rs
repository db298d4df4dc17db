//! The rules for multi-classing, rounds, stacking, damage and saves suit the system.

use thac0_core::__private::{
    CombatRules, Convention, CriticalDamage, Multiclass, SaveRules, Shape,
};

use super::{names, within};
use crate::read::Key;
use crate::read::model::{CombatKeys, Definition, MulticlassName, SaveKeys, SaveNatural, SaveRoll};
use crate::report::Report;

/// The rules, and apart from them the kinds that stack. `shape` is `None` if the scales were faulty.
pub fn rules(
    definition: &Definition,
    shape: Option<Shape>,
    report: &mut Report,
) -> (CombatRules, Vec<String>) {
    let defaults = CombatKeys::default();
    let keys = definition.combat.given().map_or(&defaults, |keys| &keys.value);
    let has_bonuses = shape.is_none_or(|shape| shape.has(Convention::Ascending));
    if let Some(rule) = keys.multiclass.given()
        && rule.value == MulticlassName::Add
        && !has_bonuses
    {
        let message = "`add` sums attack bonuses, which this system does not have; use \"best\" or \"total_level\", or give a descending armour class a `pivot`";
        report.error(rule.place, message);
    }
    let least = keys.least_damage.given();
    let least = least.and_then(|least| within(least, "least_damage", 0..=i32::MAX, report));
    let kinds =
        keys.stacking.given().into_iter().flat_map(|kinds| kinds.iter().filter_map(Key::given));
    let stacking = kinds.filter_map(|kind| names::printable(kind, report)).collect();
    let rules = CombatRules::__new(
        keys.multiclass.get().map_or(Multiclass::Best, Multiclass::from),
        has_bonuses && keys.extra_attacks.get().unwrap_or(false),
        &[],
        keys.critical_damage.get().map_or(CriticalDamage::Weapon, CriticalDamage::from),
        least.unwrap_or(1),
        saves(definition, report),
    );
    (rules, stacking)
}

fn saves(definition: &Definition, report: &mut Report) -> SaveRules {
    let defaults = SaveKeys::default();
    let keys = definition.saves.given().map_or(&defaults, |keys| &keys.value);
    // A bad `roll.margin` is reported where `[roll]` is checked, so any value will do here.
    let margin = definition.roll.given().and_then(|roll| roll.margin.get());
    let margin = margin.map(|margin| i16::try_from(margin.max(1)).unwrap_or(1));
    // Each is the least margin by which the face passes. An upgrade lifts all but a failure by the
    // whole margin, and a downgrade spares only a success by that much.
    let [natural_1, natural_20] = [&keys.natural_1, &keys.natural_20].map(|key| {
        let Some(rule) = key.given() else { return 0 };
        match (rule.value, margin) {
            (SaveNatural::Plain, _) => 0,
            (SaveNatural::Pass, _) => SaveRules::PASSES,
            (SaveNatural::Fail, _) => SaveRules::FAILS,
            (SaveNatural::Upgrade, Some(margin)) => 1 - margin,
            (SaveNatural::Downgrade, Some(margin)) => margin,
            (_, None) => {
                report.error(rule.place, "this moves a save by one degree, but the game has none; give `roll.margin`, or use \"pass\" or \"fail\"");
                0
            }
        }
    });
    SaveRules { rolls_under: keys.roll.get() == Some(SaveRoll::Under), natural_1, natural_20 }
}
