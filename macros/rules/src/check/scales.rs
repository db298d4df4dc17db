//! The armour and attack scales run the right way, fit their tables, and can be compared.

use std::ops::RangeInclusive;

use thac0_core::__private::{Convention, RANKS, Role, Scale, Shape, Threats};

use super::Window;
use crate::read::Key;
use crate::read::model::{Armor, AttackKeys, ConventionName, Definition};
use crate::report::{At, Place, Report};

/// `None` if too little is sound to check attacks against.
pub fn shape(
    definition: &At<Definition>,
    window: Option<Window>,
    report: &mut Report,
) -> Option<Shape> {
    let armor = r#"armor = { convention = "descending", worst = 10, best = -10, unarmored = 10 }"#;
    let attack = "attack = { worst = 20, best = 1 }";
    let armor = definition.armor.require(definition.place, armor, report);
    let attack = definition.attack.require(definition.place, attack, report);

    let named = armor.and_then(|armor| {
        armor.convention.require(armor.place, "convention = \"descending\"", report)
    });
    let convention = named.map(|named| Convention::from(named.value));
    let armor_scale = armor.and_then(|armor| {
        scale(Role::Armor, convention, [&armor.worst, &armor.best], armor.place, 0..=19, report)
    });
    let unarmored = armor.and_then(|armor| unarmored(armor, armor_scale, report));
    let attack = attack?;
    let attack_convention = attack_convention(armor, attack, report);
    let highest =
        if window.is_some_and(|window| window.modifies_attack) { RANKS as i32 } else { 20 };
    let ends = [&attack.worst, &attack.best];
    let attack_scale =
        scale(Role::Attack, attack_convention, ends, attack.place, 1..=highest, report);

    let (armor, convention) = (armor?, convention?);
    if let Some(pivot) = armor.pivot.place().filter(|_| convention == Convention::Between) {
        return report
            .fail(pivot, "roll-between has no ascending or descending numbers; remove `pivot`");
    }
    (!armor.pivot.is_broken()).then_some(Shape {
        armor: armor_scale.unwrap_or(Scale { role: Role::Armor, convention, worst: 0, best: 0 }),
        attack: attack_scale?,
        unarmored: unarmored.unwrap_or(0),
        pivot: armor.pivot.get(),
        threats: Threats::None,
        modifiers_shift_armor: false,
        is_linear: false,
        tie_misses: false,
        natural_above: None,
    })
}

fn attack_convention(
    armor: Option<&At<Armor>>,
    attack: &AttackKeys,
    report: &mut Report,
) -> Option<Convention> {
    let armor_convention = armor.and_then(|armor| armor.convention.get());
    if !attack.convention.is_present() {
        return armor_convention.map(Convention::from);
    }
    let declared = attack.convention.given()?;
    match armor_convention.filter(|&other| other != declared.value) {
        Some(other) if other == ConventionName::Between || declared.value == ConventionName::Between => {
            report.fail(declared.place, "roll-between does not mix with other conventions; remove this key, or give armour the same one")
        }
        Some(other) if !armor?.pivot.is_present() => {
            let (attack_name, armor_name) = (Convention::from(declared.value).name(), Convention::from(other).name());
            report.fail(declared.place, format!("{attack_name} attacks against {armor_name} armour need a pivot; add one to the armour, as in `pivot = 20`"))
        }
        _ => Some(declared.value.into()),
    }
}

/// `allowed` are the numbers that roll-between may have.
fn scale(
    role: Role,
    convention: Option<Convention>,
    [worst, best]: [&Key<i32>; 2],
    owner: Place,
    allowed: RangeInclusive<i32>,
    report: &mut Report,
) -> Option<Scale> {
    let (worst, best) =
        (worst.require(owner, "worst = 10", report), best.require(owner, "best = 0", report));
    let (worst, best) = (worst?, best?);
    let scale = Scale { role, convention: convention?, worst: worst.value, best: best.value };
    let name = scale.name();
    if scale.top() < 0 {
        let way = if scale.convention == Convention::Descending { "lower" } else { "higher" };
        return report.fail(best.place, format!("a {way} {name} is better, but `best` is {} and `worst` is {}; swap them, or change the convention", best.value, worst.value));
    }
    if scale.convention == Convention::Between {
        let (least, most, errors) = (allowed.start(), allowed.end(), report.count());
        for At { value, place } in [worst, best].into_iter().filter(|end| !allowed.contains(end)) {
            report.error(*place, format!("{name} {value} does not fit on the die; for roll-between it must be from {least} to {most}"));
        }
        return (report.count() == errors).then_some(scale);
    }
    if scale.top() as usize >= RANKS {
        return report.fail(best.place, format!("this scale has {} values, past the limit of {RANKS}; bring `worst` and `best` closer", scale.top() + 1));
    }
    Some(scale)
}

fn unarmored(armor: &At<Armor>, scale: Option<Scale>, report: &mut Report) -> Option<i32> {
    let unarmored = armor.unarmored.require(armor.place, "unarmored = 10", report)?;
    let Scale { worst, best, .. } = scale?;
    super::within(unarmored, "unarmored", worst.min(best)..=worst.max(best), report)
}
