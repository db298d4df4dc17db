//! The built-in class and monster tables, against the books' rows and rates.

use crate::common::dice;
use thac0::systems::{
    Adnd1e, Adnd1eClass, Adnd2e, Adnd2eClass, BasicFantasy, BasicFantasyClass, Bx, BxBetweenClass,
    BxClass, BxMatrix, BxMatrixClass, Dnd5eClass, Dnd35, Dnd35Class, Dnd35Creature, Target20,
    Target20Class,
};
use thac0::{AttackBonus, HasClasses, HasMonsters, HitDice, Modifier, Progression};

const OPEN: i32 = 300;

/// Checks the class at each of `levels`, and that it has no others.
fn check(
    class: &impl Progression,
    levels: std::ops::RangeInclusive<i32>,
    book: impl Fn(i32) -> i32,
) {
    for level in -1..=OPEN {
        let attack = class.at(level).ok().map(thac0::Attack::get);
        assert_eq!(attack, levels.contains(&level).then(|| book(level)), "level {level}");
    }
}

/// Bands of `width` levels from level 1, the last of which goes on.
fn banded(width: i32, values: &[i32]) -> impl Fn(i32) -> i32 {
    move |level| values[(((level - 1) / width) as usize).min(values.len() - 1)]
}

/// One better at each of these levels.
fn rising_at(levels: &[i32]) -> impl Fn(i32) -> i32 {
    move |level| levels.iter().filter(|&&at| at <= level).count() as i32
}

/// Checks every whole number of dice with a range of pluses. `None` is a refusal.
fn check_monsters<S: HasMonsters>(
    under_one: i32,
    one_minus_one: i32,
    book: impl Fn(i32, i32) -> Option<i32>,
) {
    let attack = |hit_dice| S::monster(hit_dice).ok().map(thac0::Attack::get);
    assert_eq!(
        [attack(HitDice::UNDER_ONE), attack(dice("1-1"))],
        [Some(under_one), Some(one_minus_one)]
    );
    for (count, plus) in (1..=255).flat_map(|count| (-1..=6).map(move |plus| (count, plus))) {
        if (count, plus) != (1, -1) {
            assert_eq!(
                attack(HitDice::new(count, plus).unwrap()),
                book(count, plus),
                "{count}{plus:+}"
            );
        }
    }
}

#[test]
fn basic_expert_in_its_three_forms() {
    let classes = [
        ("fighter", 3, 14),
        ("dwarf", 3, 12),
        ("elf", 3, 10),
        ("halfling", 3, 8),
        ("cleric", 4, 14),
        ("thief", 4, 14),
        ("Magic-User", 5, 14),
    ];
    for (name, width, cap) in classes {
        let book = banded(width, &[19, 17, 14, 12, 10]);
        check(&name.parse::<BxClass>().unwrap(), 1..=cap, &book);
        check(&name.parse::<BxMatrixClass>().unwrap(), 1..=cap, &book);
        check(&name.parse::<BxBetweenClass>().unwrap(), 1..=cap, |level| 30 - book(level));
    }
    check(&BxClass::NormalHuman, 0..=0, |_| 20);
    check(&BxMatrixClass::NormalHuman, 0..=0, |_| 20);
    check(&BxBetweenClass::NormalHuman, 0..=0, |_| 10);

    let monsters = |count: i32, plus: i32| {
        let count = count + i32::from(plus > 0);
        Some(if count <= 7 { 20 - count } else { (16 - count / 2).max(5) })
    };
    check_monsters::<Bx>(19, 19, monsters);
    check_monsters::<BxMatrix>(19, 19, monsters);
}

#[test]
fn first_edition() {
    check(&Adnd1eClass::Fighter, 0..=OPEN, |level| {
        if level == 0 { 21 } else { (20 - (level - 1) / 2 * 2).max(4) }
    });
    check(&Adnd1eClass::Cleric, 1..=OPEN, banded(3, &[20, 18, 16, 14, 12, 10, 9]));
    check(&Adnd1eClass::MagicUser, 1..=OPEN, banded(5, &[21, 19, 16, 13, 11]));
    check(&Adnd1eClass::Thief, 1..=OPEN, banded(4, &[21, 19, 16, 14, 12, 10]));
    check_monsters::<Adnd1e>(21, 20, |count, plus| {
        Some(match count + i32::from(plus >= 4) {
            1 => 19 - i32::from(plus > 0),
            count => banded(2, &[16, 15, 13, 12, 10, 9, 8, 7])(count - 1),
        })
    });
}

#[test]
fn second_edition() {
    check(&Adnd2eClass::Fighter, 1..=30, |level| 21 - level);
    check(&Adnd2eClass::Priest, 1..=30, |level| 20 - 2 * ((level - 1) / 3));
    check(&Adnd2eClass::Rogue, 1..=30, |level| 20 - (level - 1) / 2);
    check(&Adnd2eClass::Wizard, 1..=30, |level| 20 - (level - 1) / 3);
    check_monsters::<Adnd2e>(20, 20, |count, plus| {
        (count <= 30).then(|| 19 - (count + i32::from(plus >= 3) - 1) / 2 * 2)
    });
}

#[test]
fn basic_fantasy() {
    check(&BasicFantasyClass::Fighter, 1..=20, rising_at(&[1, 2, 4, 5, 7, 8, 11, 13, 16, 18]));
    check(&BasicFantasyClass::Cleric, 1..=20, rising_at(&[1, 3, 5, 7, 9, 12, 15, 18]));
    check(&BasicFantasyClass::Thief, 1..=20, rising_at(&[1, 3, 5, 7, 9, 12, 15, 18]));
    check(&BasicFantasyClass::MagicUser, 1..=20, rising_at(&[1, 4, 6, 9, 13, 16, 19]));
    check(&BasicFantasyClass::NormalHuman, 0..=0, |_| 0);
    check_monsters::<BasicFantasy>(0, 0, |count, _| {
        Some(count.min(8) + rising_at(&[10, 12, 14, 16, 20, 24, 28, 32])(count))
    });
}

#[test]
fn target_20() {
    check(&Target20Class::Fighter, 1..=20, |level| level);
    check(&Target20Class::Cleric, 1..=20, |level| 2 * level / 3);
    check(&Target20Class::Thief, 1..=20, |level| 2 * level / 3);
    check(&Target20Class::Wizard, 1..=20, |level| level / 2);
    check_monsters::<Target20>(0, 0, |count, _| (count <= 36).then_some(count));
}

#[test]
fn third_edition() {
    let quarters = |name: &str| match name {
        "barbarian" | "fighter" | "paladin" | "ranger" | "dragon" | "magical_beast"
        | "monstrous_humanoid" | "outsider" | "warrior" => 4,
        "sorcerer" | "wizard" | "fey" | "undead" | "adept" | "commoner" => 2,
        _ => 3,
    };
    assert_eq!((Dnd35Class::ALL.len(), Dnd35Creature::ALL.len()), (16, 15));
    for class in Dnd35Class::ALL {
        check(class, 1..=20, |level| level * quarters(class.name()) / 4);
    }
    for creature in Dnd35Creature::ALL {
        check(creature, 0..=70, |count| count * quarters(creature.name()) / 4);
    }
}

#[test]
fn a_class_with_no_table_of_its_own_parses_as_its_group() {
    let twelve =
        "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard";
    for (game, group, names) in [
        ("dnd5e", "character", twelve),
        ("adnd1e", "fighter", "paladin ranger"),
        ("adnd1e", "cleric", "druid monk"),
        ("adnd1e", "magic_user", "illusionist"),
        ("adnd1e", "thief", "assassin"),
        ("adnd2e", "rogue", "bard"),
        ("adnd2e", "wizard", "illusionist"),
    ] {
        let game = thac0::dynamic::find(game).unwrap();
        assert!(names.split(' ').all(|name| game.class(name).unwrap().name() == group), "{names}");
    }
}

#[test]
fn fifth_edition() {
    check(&Dnd5eClass::Character, 1..=20, |level| 2 + (level - 1) / 4);
    check(&Dnd5eClass::MonsterByCr, 0..=30, |rating| 2 + (rating.max(1) - 1) / 4);
}

#[test]
fn a_level_past_the_end_is_held_or_refused_and_never_wraps() {
    fn past_the_end<S: HasClasses>() {
        for class in S::CLASSES {
            let (first, last) = class.levels().into_inner();
            let held = class.at(last).ok().filter(|_| S::NAME == "Adnd1e");
            for level in [last + 1, 256 + first, 65_536 + first, i32::MAX] {
                assert_eq!(class.at(level).ok(), held, "{class} {level}");
            }
            assert!(
                [first - 1, first - 256, i32::MIN].iter().all(|&level| class.at(level).is_err())
            );
        }
    }
    each_system!(past_the_end);
}

#[test]
fn refusals_say_what_is_allowed() {
    let says = |error: thac0::Error| error.to_string();
    assert_eq!(
        says(BxClass::Elf.at(11).unwrap_err()),
        "elf level 11 is out of range: it must be from 1 to 10"
    );
    assert_eq!(
        says(Adnd1eClass::Thief.at(0).unwrap_err()),
        "thief level 0 is out of range: it must be at least 1"
    );
    assert_eq!(
        says(Adnd2e::monster(dice("31+2")).unwrap_err()),
        "Adnd2e has no monster of 31+2 hit dice: its table covers 1/2 to 30"
    );
    assert_eq!(
        says("monk".parse::<Adnd2eClass>().unwrap_err()),
        "\"monk\" is not a known name: expected one of fighter, priest, rogue, wizard"
    );
}

#[test]
fn multi_class_attacks() -> Result<(), thac0::Error> {
    let (fighter, wizard) = (Adnd2eClass::Fighter.at(2)?, Adnd2eClass::Wizard.at(7)?);
    assert_eq!([fighter.or_better(wizard).get(), wizard.or_better(fighter).get()], [18, 18]);
    let sum = Dnd35Class::Monk
        .at(5)?
        .stacked(Dnd35Class::Druid.at(3)?)?
        .stacked(Dnd35Class::Bard.at(1)?)?;
    assert_eq!(sum.get(), 5);
    assert!(AttackBonus::<Dnd35>::BEST.stacked(sum).is_err());
    Ok(())
}

#[test]
fn iterative_attacks_are_counted_from_the_base_alone() -> Result<(), thac0::Error> {
    for (base, modifier, attacks) in [
        (-1, 0, "-1"),
        (5, 9, "+14"),
        (6, 0, "+6/+1"),
        (10, 1, "+11/+6"),
        (11, -2, "+9/+4/-1"),
        (16, 0, "+16/+11/+6/+1"),
        (30, 0, "+30/+25/+20/+15"),
    ] {
        let round = AttackBonus::<Dnd35>::new(base)?.iteratives(Modifier::new(modifier)?)?;
        assert_eq!(
            (round.to_string().as_str(), round.len()),
            (attacks, attacks.split('/').count())
        );
    }
    assert!(AttackBonus::<Dnd35>::new(6)?.iteratives(Modifier::new(-12)?).is_err());
    Ok(())
}
