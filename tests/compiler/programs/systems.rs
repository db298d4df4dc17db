//! Seeded random definitions, derived for real and compared cell by cell with plain arithmetic.

use std::fmt::Write;
use std::path::Path;

use crate::oracle::{NEVER, PLAIN, Rules};
use fastrand::Rng;
use thac0::dynamic::{Attack, Converter, Game, Keep};

const SEED: u64 = 20;
const SYSTEMS: usize = 30;

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn any_rules(rng: &mut Rng, index: usize) -> Rules {
    if index % 3 == 1 {
        let window = (
            pick(rng, &["face", "attack"]),
            rng.bool(),
            pick(rng, &["plain", "miss", "fumble"]),
            rng.bool(),
        );
        let best = if window.0 == "attack" { 26 } else { 20 };
        let (armor, attack) = (
            ("between", rng.i32(0..9), rng.i32(9..=19)),
            ("between", rng.i32(1..9), rng.i32(9..=best)),
        );
        return Rules { armor, attack, window, ..PLAIN };
    }
    // Now and then a scale is as long as it can be.
    let mut scale = |is_longest: bool| {
        let (worst, steps) = (rng.i32(-10..30), if is_longest { 127 } else { rng.i32(0..16) });
        if rng.bool() {
            ("descending", worst, worst - steps)
        } else {
            ("ascending", worst, worst + steps)
        }
    };
    let (armor, attack) = (scale(index == 0), scale(index == 2));
    let mut maybe = |values: std::ops::Range<i32>, otherwise| {
        if rng.bool() { rng.i32(values) } else { otherwise }
    };
    Rules {
        armor,
        attack,
        repeat: [(maybe(10..30, 20), maybe(2..8, 1)), (maybe(-5..10, 2), maybe(2..8, 1))],
        clamp: (maybe(-5..10, -NEVER), maybe(10..30, NEVER)),
        margin: maybe(1..15, NEVER),
        natural_above: if index % 4 == 3 { maybe(10..25, 20) } else { NEVER },
        tie_misses: rng.bool(),
        window: PLAIN.window,
        pivot: rng.i32(15..25),
        naturals: (
            pick(rng, &["miss", "plain", "fumble", "downgrade"]),
            pick(rng, &["hit", "plain", "threat", "critical", "upgrade"]),
        ),
        shifts_armor: rng.bool(),
    }
}

fn definition(rules: &Rules) -> String {
    let scale = |(convention, worst, best): (&str, i32, i32)| {
        format!("convention = {convention:?}, worst = {worst}, best = {best}")
    };
    let (armor, attack) =
        (format!("{}, unarmored = {}", scale(rules.armor), rules.armor.1), scale(rules.attack));
    if rules.armor.0 == "between" {
        let (modifiers, always_open, natural_20, has_top) = rules.window;
        let top = if has_top { ", top = \"critical\"" } else { "" };
        return format!(
            "armor({armor}), attack({attack}), window(modifiers = {modifiers:?}, always_open = {always_open}, natural_20 = {natural_20:?}{top})"
        );
    }
    let optional = [
        ("floor", rules.clamp.0),
        ("ceiling", rules.clamp.1),
        ("margin", rules.margin),
        ("natural_above", rules.natural_above),
    ];
    let given = optional.iter().filter(|(_, number)| number.abs() != NEVER);
    let mut roll: Vec<String> = given.map(|(key, number)| format!("{key} = {number}")).collect();
    let [(high, high_times), (low, low_times)] = rules.repeat;
    roll.push(format!("repeat({high} = {high_times}, \"{low}\" = {low_times})"));
    roll.push(format!("natural_1 = {:?}, natural_20 = {:?}", rules.naturals.0, rules.naturals.1));
    roll.push(format!("modifiers = {:?}", if rules.shifts_armor { "armour" } else { "roll" }));
    roll.push(format!("tie = {:?}", if rules.tie_misses { "miss" } else { "hit" }));
    format!("armor({armor}, pivot = {}), attack({attack}), roll({})", rules.pivot, roll.join(", "))
}

/// A stepped class that stays on the scale, and the attack at each level from 0 to 40.
fn any_class(
    rng: &mut Rng,
    (convention, worst, best): (&str, i32, i32),
) -> (String, Vec<Option<i32>>) {
    let (first, step, every, holds) = (rng.i32(0..4), rng.i32(1..4), rng.i32(1..5), rng.bool());
    let last = (first + (best - worst).abs() / step * every).min(30);
    let mut attacks = vec![None; first as usize];
    let mut attack = worst;
    for level in first..=40 {
        if level > first && level <= last && (level - first) % every == 0 {
            attack += if convention == "descending" { -step } else { step };
        }
        attacks.push((level <= last || holds).then_some(attack));
    }
    let past_end = if holds { "hold" } else { "refuse" };
    (
        format!(
            "levels = \"{first}-{last}\", start = {worst}, step = {step}, every = {every}, past_end = {past_end:?}"
        ),
        attacks,
    )
}

#[test]
fn generated_systems_agree_with_arithmetic() -> std::fmt::Result {
    let oracle = Path::new(env!("CARGO_MANIFEST_DIR")).join("../library/common/oracle.rs");
    let mut items = format!(
        "#![allow(dead_code)]\n#[path = {:?}] mod oracle;\nuse oracle::Rules;\n",
        oracle.to_str().unwrap()
    );
    let (mut rng, mut checks) = (Rng::with_seed(SEED), String::new());
    for index in 0..SYSTEMS {
        let rules = any_rules(&mut rng, index);
        let (class, attacks) = any_class(&mut rng, rules.attack);
        writeln!(
            items,
            "#[derive(thac0::System)] #[system({}, classes(hero({class})))] struct S{index};",
            definition(&rules)
        )?;
        writeln!(
            items,
            "#[derive(thac0::Progression)] #[progression(system = S{index})] enum P{index} {{ #[progression({class})] Hero }}"
        )?;
        writeln!(
            items,
            "#[derive(thac0::Converter)] #[converter(from = S{index}, to = S{index}, exact)] struct C{index};"
        )?;
        writeln!(checks, "{rules:?}.check_every_cell::<S{index}>();")?;
        writeln!(checks, "{rules:?}.check_game(thac0::dynamic::Game::of::<S{index}>());")?;
        if rules.armor.0 != "between" {
            writeln!(checks, "{rules:?}.check_matrix::<S{index}>();")?;
        }
        for hero in [format!("S{index}Class::Hero"), format!("P{index}::Hero")] {
            writeln!(
                checks,
                "assert_eq!(Vec::from_iter((0..=40).map(|level| {hero}.at(level).ok().map(|attack| attack.get()))), {attacks:?});"
            )?;
        }
    }
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated_systems.rs");
    std::fs::write(&program, format!("{items}\nfn main() {{\n{checks}}}\n")).unwrap();
    trybuild::TestCases::new().pass(program);
    Ok(())
}

fn loaded(rules: &Rules, class: &str) -> Game {
    let keys = format!("{}, classes(hero({class}))", definition(rules));
    let toml = keys.replace('(', " = { ").replace(')', " }");
    let toml = ["attack", "roll", "window", "classes"].iter().fold(toml, |toml, key| {
        toml.replace(&format!("}}, {key} = {{"), &format!("}}\n{key} = {{"))
    });
    thac0::dynamic::from_toml(&toml).unwrap()
}

#[test]
fn loaded_systems_agree_with_arithmetic() {
    let mut rng = Rng::with_seed(SEED + 1);
    for index in 0..SYSTEMS / 2 {
        let rules = any_rules(&mut rng, index);
        let (class, attacks) = any_class(&mut rng, rules.attack);
        let game = loaded(&rules, &class);
        rules.check_game(game);
        let hero = game.class("hero").unwrap();
        assert_eq!(
            (0..=40).map(|level| hero.at(level).ok().map(Attack::get)).collect::<Vec<_>>(),
            attacks
        );
    }
}

#[test]
fn a_converter_is_exact_only_if_every_pair_keeps_its_odds() {
    let (mut rng, mut verdicts) = (Rng::with_seed(SEED), [0, 0]);
    for _ in 0..60 {
        let [from, to] = [(); 2].map(|()| {
            let worst = rng.i32(17..23);
            let naturals = pick(&mut rng, &[("miss", "hit"), ("plain", "hit"), ("miss", "plain")]);
            let rules = Rules {
                armor: ("descending", 9, rng.i32(-3..9)),
                attack: ("descending", worst, worst - rng.i32(0..14)),
                naturals,
                ..PLAIN
            };
            (loaded(&rules, &format!("rows(1 = {worst})")), rules)
        });
        let faces = |rules: &Rules, attack, armor| {
            rules.outcomes(attack, armor, 0).iter().filter(|outcome| outcome.is_hit()).count()
        };
        let attacks = from.1.attack.2.max(to.1.attack.2)..=from.1.attack.1.min(to.1.attack.1);
        let is_exact = !attacks.is_empty()
            && attacks.into_iter().all(|attack| {
                (from.1.armor.2.max(to.1.armor.2)..=9)
                    .all(|armor| faces(&from.1, attack, armor) == faces(&to.1, attack, armor))
            });
        assert_eq!(
            Converter::new(from.0, to.0, Keep::Unarmored).unwrap().is_exact(),
            is_exact,
            "{:?} to {:?}",
            from.1,
            to.1
        );
        verdicts[usize::from(is_exact)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 5), "{verdicts:?}");
}

#[test]
fn ten_repeats_upward_and_nine_downward() {
    let rules = Rules { repeat: [(10, 3), (9, 2)], ..PLAIN };
    let game = loaded(&rules, "rows(1 = 19)");
    let printed = |gap| game.attack(gap).unwrap().to_hit(game.armor(0).unwrap()).unwrap();
    assert_eq!([7, 8, 9, 10, 11, 12, 13].map(printed), [8, 9, 9, 10, 10, 10, 11]);
}
