//! A definition takes every key that it lacks from its base, with the same meaning.
//!
//! The base is sound, so if an inherited key is at fault, one of the definition's own is the cause.
//! Each inherited key is therefore placed at the key that could clash with it.

use std::collections::HashSet;
use std::mem::take;

use thac0_core::__private::{Convention, RootNumbers, Scale};

use super::{CheckedClass, CheckedMonsters, CheckedSystem};
use crate::read::model::{ConventionName, Definition, Natural20, RollKeys, Section};
use crate::read::{Entries, Key, number};
use crate::report::{At, Place, Report};

/// The tables of the base, in the definition's own numbers.
#[derive(Default)]
pub struct Inherited {
    pub classes: Vec<CheckedClass>,
    pub creatures: Vec<CheckedClass>,
    pub monsters: Option<CheckedMonsters>,
    pub roots: Option<[RootNumbers; 2]>,
}

/// Fills in `child`. `None` if its scales are too faulty to convert the base's numbers.
pub fn inherit(
    child: &mut Definition,
    extends: Place,
    (base, system): (Definition, CheckedSystem),
    report: &mut Report,
) -> Option<Inherited> {
    let CheckedSystem { shape, mut classes, mut creatures, mut monsters, roots, .. } = system;
    // This key decides how high a roll-under number may go.
    let window_modifiers = child.window.given().and_then(|window| window.modifiers.place());
    let (armor, base_armor) = child.armor.with_base(base.armor, extends)?;
    let (attack, base_attack) = child.attack.with_base(base.attack, extends)?;
    armor.convention.inherit(base_armor.convention, extends);
    armor.pivot.inherit(base_armor.pivot, extends);
    let armor_convention = *armor.convention.given()?;
    attack.convention.inherit(base_attack.convention, armor_convention.place);
    if armor.pivot.is_broken() || attack.convention.is_broken() {
        return None;
    }
    let attack_convention = *attack.convention.given().unwrap_or(&armor_convention);
    let pivot = armor.pivot.get();

    let mut armors = ScaleConversion::new(shape.armor, armor_convention, pivot, report)?;
    armors.inherit_ends([&mut armor.worst, &mut armor.best], extends)?;
    let unarmored = armors.convert(shape.unarmored);
    armor.unarmored.inherit(Key::Given(unarmored), unarmored.place);
    let mut attacks = ScaleConversion::new(shape.attack, attack_convention, pivot, report)?;
    attacks
        .inherit_ends([&mut attack.worst, &mut attack.best], window_modifiers.unwrap_or(extends))?;
    let progressions = classes.iter_mut().chain(&mut creatures).map(|class| &mut class.progression);
    progressions
        .chain(monsters.iter_mut().map(|monsters| &mut monsters.progression))
        .for_each(|progression| progression.restate(|attack| attacks.convert(attack)));

    if let Some((child, base)) = child.roll.with_base(base.roll, extends) {
        inherit_roll(child, base, extends);
    }
    child.window.inherit_section(base.window, extends);
    // A rule that needs attack bonuses can lose them only by a change of convention.
    child.combat.inherit_section(base.combat, armor_convention.place);
    child.saves.inherit_section(base.saves, extends);
    let roots = Some([armors.carry(roots[0]), attacks.carry(roots[1])]);
    Some(Inherited { classes, creatures, monsters, roots })
}

/// Converts numbers from one of the base's scales to the definition's.
struct ScaleConversion {
    base: Scale,
    /// What each number is subtracted from. `None` if the convention stays the same.
    pivot: Option<i32>,
    target: Scale,
    worst_place: Place,
    best_place: Place,
}

impl ScaleConversion {
    fn new(
        base: Scale,
        to: At<ConventionName>,
        pivot: Option<i32>,
        report: &mut Report,
    ) -> Option<Self> {
        let (from, convention) = (base.convention, Convention::from(to.value));
        let cause = match (from, convention) {
            _ if from == convention => None,
            (Convention::Between, _) | (_, Convention::Between) => Some(
                "no pivot leads to or from roll-between; write a whole system, without `extends`",
            ),
            _ if pivot.is_none() => Some(
                "it has no pivot; give the armour a `pivot`, which is what the two numbers add up to, such as 20",
            ),
            _ => None,
        };
        if let Some(cause) = cause {
            let message =
                format!("the base's {from} numbers cannot become {convention} ones, since {cause}");
            return report.fail(to.place, message);
        }
        let (pivot, target) = (pivot.filter(|_| from != convention), Scale { convention, ..base });
        Some(Self { base, pivot, target, worst_place: to.place, best_place: to.place })
    }

    /// Fills in the ends of the definition's scale. `None` if one is faulty.
    fn inherit_ends(&mut self, [worst, best]: [&mut Key<i32>; 2], otherwise: Place) -> Option<()> {
        let place = worst.place().or(best.place()).unwrap_or(otherwise);
        worst.inherit(Key::Given(self.convert(self.base.worst)), place);
        best.inherit(Key::Given(self.convert(self.base.best)), place);
        (self.target.worst, self.target.best) = (worst.get()?, best.get()?);
        (self.worst_place, self.best_place) = (worst.place()?, best.place()?);
        Some(())
    }

    /// The base's root, for the definition's numbers.
    fn carry(&self, root: RootNumbers) -> RootNumbers {
        let shift = root.sign(self.base.convention) * self.pivot.unwrap_or(0);
        RootNumbers { offset: root.offset + shift, ..root }
    }

    /// Converts a number. Its place is that of `worst` or `best`, whichever it could lie beyond.
    fn convert(&self, number: i32) -> At<i32> {
        let value = self.pivot.map_or(number, |pivot| pivot - number);
        let is_past_worst = self.target.steps_to(value.into()) < 0;
        At { value, place: if is_past_worst { self.worst_place } else { self.best_place } }
    }
}

fn inherit_roll(child: &mut RollKeys, mut base: RollKeys, extends: Place) {
    child.ceiling.inherit(take(&mut base.ceiling), child.floor.place().unwrap_or(extends));
    // With any other natural 20 it would be an error, which the definition could not remove.
    if child.natural_20.is_present() && child.natural_20.get() != Some(Natural20::Critical) {
        base.threats_must_hit = Key::Absent;
    }
    if let Some((child, Entries(base))) = child.repeat.with_base(take(&mut base.repeat), extends) {
        let given: HashSet<_> = child.0.iter().map(|(printed, _)| number(printed)).collect();
        child.0.extend(base.into_iter().filter(|(printed, _)| !given.contains(&number(printed))));
    }
    child.inherit(base, extends);
}
