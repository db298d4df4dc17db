//! Each game's `[combat]`, and its rules for multi-classing and rounds.

use thac0::dynamic::{self, CriticalDamage, Game, Multiclass};
use thac0::systems::{Adnd2eClass, Dnd5eClass, Dnd35Class};
use thac0::{Error, ErrorKind, Modifier, Progression};

const SCALES: &str = "
    armor = { convention = 'descending', worst = 10, best = -10, unarmored = 10, pivot = 20 }
    attack = { worst = 21, best = 0 }
    roll = { natural_1 = 'miss', natural_20 = 'hit' }
    classes.knight = { levels = '1-20', start = 20, step = 1, every = 1 }
    classes.page = { levels = '1-8', start = 19, step = 1, every = 4 }
    classes.ghost = { rows = { '1+' = 20 } }
";

fn game(combat: &str) -> Game {
    dynamic::from_toml(&format!("{SCALES}[combat]\n{combat}")).unwrap()
}

fn thac0(game: Game, classes: &[(&str, i32)]) -> Result<i32, Error> {
    let classes: Vec<_> =
        classes.iter().map(|&(name, level)| (game.class(name).unwrap(), level)).collect();
    Ok(game.multiclass(&classes)?.get())
}

#[test]
fn each_game_has_the_rules_of_its_book() {
    use CriticalDamage::{Dice, Total, Weapon};
    use Multiclass::{Add, Best, TotalLevel};
    let ready = ["acks", "dcc", "osric", "pathfinder1e", "pathfinder2e", "whitehack"]
        .map(|name| dynamic::load(format!("examples/games/{name}.toml")).unwrap());
    for game in dynamic::BUILT_IN.iter().chain(&ready).chain([&game("")]) {
        let expected: (_, _, &[&str], _, _) = match game.name() {
            "Dnd35" | "pathfinder1e" => {
                (Add, true, &["dodge", "circumstance", "racial", "untyped"], Weapon, 1)
            }
            "Dnd5e" => (TotalLevel, false, &[], Dice, 0),
            "pathfinder2e" => (TotalLevel, false, &[], Total, 1),
            "dcc" => (Best, false, &[], CriticalDamage::None, 1),
            _ => (Best, false, &[], Weapon, 1),
        };
        let own = game.combat();
        let own = (
            own.multiclass,
            own.extra_attacks,
            own.stacking,
            own.critical_damage,
            own.least_damage,
        );
        assert_eq!(own, expected, "{game}");
    }
}

#[test]
fn classes_combine_by_each_rule() {
    // Knight 4 has THAC0 17, or +3. Page 4 has 19, or +1. Knight 8 has 13.
    let both = [("page", 4), ("knight", 4)];
    let rules = ["best", "add", "total_level"].map(|rule| game(&format!("multiclass = '{rule}'")));
    assert_eq!(rules.map(|game| thac0(game, &both)), [Ok(17), Ok(16), Ok(13)]);
    for game in rules {
        assert_eq!(thac0(game, &[both[1], both[0]]), thac0(game, &both));
        assert_eq!(thac0(game, &[("page", 5)]), Ok(18));
        assert!(thac0(game, &[]).is_err());
        assert!(thac0(game, &[("knight", 5), ("page", -1)]).is_err());
    }
    let [best, add, total] = rules;
    assert_eq!(thac0(add, &[("page", 8), ("knight", 12)]), Ok(20 - 2 - 11));
    assert_eq!(
        thac0(add, &[("page", 8), ("knight", 13)]).unwrap_err().to_string(),
        "total level 21 is out of range: it must be from 1 to 20"
    );
    let twice = thac0(add, &[("page", 1), ("knight", 1), ("page", 1)]).unwrap_err();
    assert!(twice.to_string().starts_with("\"page\" is listed twice"), "{twice}");
    assert_eq!(thac0(total, &[("page", 4), ("page", 4)]), Ok(18));
    assert!(
        thac0(total, &[("knight", 5), ("page", 4)])
            .unwrap_err()
            .to_string()
            .contains("page level 9")
    );
    assert_eq!(
        [best, total].map(|game| thac0(game, &[("ghost", i32::MAX); 2]).is_ok()),
        [true, false]
    );
    let stranger = best.multiclass(&[(add.class("page").unwrap(), 1)]);
    assert_eq!(stranger.unwrap_err().kind(), ErrorKind::Mismatch);
}

#[test]
fn typed_classes_combine_by_their_system() -> Result<(), Error> {
    let (cleric, rogue) = ((Dnd35Class::Cleric, 3), (Dnd35Class::Rogue, 5));
    assert_eq!(Dnd35Class::multiclass(&[cleric, rogue])?.get(), 2 + 3);
    assert_eq!(Dnd35Class::multiclass(&[rogue; 2]).unwrap_err().kind(), ErrorKind::CountedTwice);
    assert_eq!(Dnd5eClass::multiclass(&[(Dnd5eClass::Character, 3); 3])?.get(), 4);
    assert_eq!(
        Adnd2eClass::multiclass(&[(Adnd2eClass::Fighter, 4), (Adnd2eClass::Wizard, 5)])?.get(),
        17
    );
    Ok(())
}

#[test]
fn extra_attacks_must_be_asked_for() -> Result<(), Error> {
    for (combat, sheet, count) in [("extra_attacks = true", "+12/+7/+2", 3), ("", "+12", 1)] {
        let (game, attack) = (game(combat), 8);
        let attack = game.attack(attack)?;
        assert_eq!(attack.iteratives(Modifier::NONE)?.to_string(), sheet);
        assert_eq!(attack.full_round(game.unarmored(), Modifier::NONE)?.len(), count);
        assert_eq!(attack.against_with(game.unarmored(), &[])?.full_round()?.len(), count);
    }
    let no_bonuses = SCALES.replace(", pivot = 20", "") + "combat.extra_attacks = true";
    let no_bonuses = dynamic::from_toml(&no_bonuses).unwrap();
    assert!(!no_bonuses.combat().extra_attacks);
    Ok(())
}

#[test]
fn a_game_with_creature_types_points_to_them() -> Result<(), Error> {
    let error = dynamic::find("dnd35")?.monster("3".parse()?).unwrap_err();
    assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains("`creature("));
    assert!(!game("").monster("3".parse()?).unwrap_err().to_string().contains("creature"));
    Ok(())
}
