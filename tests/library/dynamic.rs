//! Games as values: choosing one, loading one, and what would not compile on the typed side.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{dice, die, plus};
use thac0::dynamic::{self, Convention, Converter, Game, Keep, Matchup, find};
use thac0::systems::{Adnd2e, Bx};
use thac0::{Error, ErrorKind, Modifier, Thac0, ThreatRange};

const RULES: &str = r#"armor = { convention = "descending", worst = 9, best = 0, unarmored = 9 }
attack = { worst = 20, best = 10 }
roll = { natural_1 = "miss", natural_20 = "hit" }
"#;
const TABLE: &str = "Level,THAC0\n1-3,19\n4-6,17\n";

fn any(game: Game) -> Matchup {
    game.attack(15).unwrap().against(game.unarmored(), Modifier::NONE).unwrap()
}

#[test]
fn values_cross_between_the_typed_and_the_dynamic_side() -> Result<(), Error> {
    let game = find("ADnD 2-e")?;
    assert_eq!((game, game.title()), (Game::of::<Adnd2e>(), "AD&D 2nd edition"));
    let paladin = game.class("Paladin")?.at(3)?;
    assert_eq!(Thac0::<Adnd2e>::try_from(paladin)?.get(), 18);
    assert_eq!(dynamic::Attack::from(Thac0::<Adnd2e>::new(18)?), paladin);
    assert_eq!(find("chess").unwrap_err().kind(), ErrorKind::UnknownName);
    Ok(())
}

/// One for each case in `tests/compiler/ui/usage` that can be written with dynamic values.
#[test]
fn what_would_not_compile_is_an_error() -> Result<(), Error> {
    use ErrorKind::{Mismatch, OutOfRange, Unsupported};
    let [bx, second, third, fifth, between] =
        ["bx", "adnd2e", "dnd35", "dnd5e", "bx_between"].map(|name| find(name).unwrap());
    for (case, error, kind) in [
        ("advantage_on_roll_between", any(between).swing().advantage().err(), Unsupported),
        (
            "confirm_without_confirmation",
            any(fifth).swing().confirm_bonus(plus(4)).err(),
            Unsupported,
        ),
        ("constant_level_past_the_table", bx.class("halfling")?.at(9).err(), OutOfRange),
        ("constant_out_of_range", bx.armor(-40).err(), OutOfRange),
        (
            "converter_backwards",
            Converter::new(bx, second, Keep::Unarmored)?.armor(second.armor(5)?).err(),
            Mismatch,
        ),
        (
            "explanation_in_missing_convention",
            any(third).explain(die(9)).as_thac0().err(),
            Unsupported,
        ),
        (
            "matrix_of_roll_between",
            between.attack(11)?.to_hit(between.armor(2)?).err(),
            Unsupported,
        ),
        ("missing_convention", third.armor(15)?.descending().err(), Unsupported),
        ("missing_monsters", fifth.monster(dice("2")).err(), Unsupported),
        (
            "new_in_missing_convention",
            third.attack_in(Convention::Descending, 19).err(),
            Unsupported,
        ),
        ("ordered_armor", bx.armor(5)?.is_better_than(second.armor(3)?).err(), Mismatch),
        (
            "other_systems_armor",
            bx.attack(19)?.against(second.armor(5)?, Modifier::NONE).err(),
            Mismatch,
        ),
        (
            "threat_without_criticals",
            any(bx).swing().threat(ThreatRange::new(19)?).err(),
            Unsupported,
        ),
        ("unconverted_convention", Thac0::<Bx>::try_from(second.attack(19)?).err(), Mismatch),
    ] {
        assert!(Path::new(&format!("tests/compiler/ui/usage/{case}.rs")).exists(), "{case}");
        assert_eq!(error.map(|error| error.kind()), Some(kind), "{case}");
    }
    Ok(())
}

fn naming(file: &str) -> String {
    format!("{RULES}classes.hero = {{ file = {file:?}, column = \"THAC0\" }}")
}

#[test]
fn a_mod_reads_only_within_its_folder() {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("loaded");
    let _ = fs::remove_dir_all(&root);
    fs::create_dir_all(root.join("mod/data")).unwrap();
    for table in ["outside.csv", "mod/data/inside.csv"] {
        fs::write(root.join(table), TABLE).unwrap();
    }
    let load = |file: &str| {
        fs::write(root.join("mod/house.toml"), naming(file)).unwrap();
        dynamic::load(root.join("mod/house.toml"))
    };
    let game = load("data/../data/inside.csv").unwrap();
    assert_eq!((game.name(), game.class("hero").unwrap().at(5).unwrap().get()), ("house", 17));
    assert_ne!(game, load("data/inside.csv").unwrap());

    let mut escapes = vec![
        "../outside.csv".to_owned(),
        "data\\..\\..\\outside.csv".to_owned(),
        root.join("outside.csv").display().to_string(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(root.join("outside.csv"), root.join("mod/link.csv")).unwrap();
        escapes.push("link.csv".to_owned());
    }
    for file in escapes {
        assert!(load(&file).unwrap_err().to_string().contains("outside the folder"), "{file}");
    }
}

#[test]
#[cfg(unix)]
fn a_system_file_that_links_out_of_its_folder_is_called_a_link() {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("linked");
    let _ = fs::remove_dir_all(&root);
    fs::create_dir_all(root.join("mod")).unwrap();
    fs::write(root.join("hero.csv"), TABLE).unwrap();
    fs::write(root.join("house.toml"), naming("hero.csv")).unwrap();
    for link in ["beside.toml", "mod/away.toml"] {
        std::os::unix::fs::symlink(root.join("house.toml"), root.join(link)).unwrap();
    }
    let message = dynamic::load(root.join("mod/away.toml")).unwrap_err().to_string();
    assert!(message.contains("away.toml` is a link"), "{message}");
    assert!(message.contains("pass the real path"), "{message}");
    for file in ["house.toml", "beside.toml"] {
        assert_eq!(dynamic::load(root.join(file)).unwrap().class("hero").unwrap().levels(), 1..=6);
    }
}

#[test]
#[cfg(unix)]
fn a_game_follows_a_link_that_has_moved_between_its_files() {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("relinked");
    let _ = fs::remove_dir_all(&root);
    fs::create_dir_all(&root).unwrap();
    fs::write(root.join("slow.csv"), TABLE).unwrap();
    fs::write(root.join("fast.csv"), "Level,THAC0\n1-3,19\n4-6,15\n").unwrap();
    let class = |name| format!("classes.{name} = {{ file = '{name}.csv', column = 'THAC0' }}\n");
    let text = RULES.to_owned() + &["fast", "slow", "twin"].map(class).concat();
    fs::write(root.join("house.toml"), text).unwrap();
    for (target, thac0) in [("slow.csv", 17), ("fast.csv", 15)] {
        let _ = fs::remove_file(root.join("twin.csv"));
        std::os::unix::fs::symlink(target, root.join("twin.csv")).unwrap();
        let game = dynamic::load(root.join("house.toml")).unwrap();
        assert_eq!(game.class("twin").unwrap().at(5).unwrap().get(), thac0);
    }
}

#[test]
fn text_reads_no_file_and_a_reader_is_asked_for_each_once() {
    assert!(
        dynamic::from_toml(&naming("Cargo.toml"))
            .unwrap_err()
            .to_string()
            .contains("reads no file")
    );
    let mut asked = Vec::new();
    let game = dynamic::load_with("pack/house.toml", |path| {
        asked.push(path.to_owned());
        Ok(if asked.len() == 1 { naming("./hero.csv").into() } else { TABLE.into() })
    });
    assert_eq!(game.unwrap().class("hero").unwrap().levels(), 1..=6);
    assert_eq!(asked, ["pack/house.toml", "pack/hero.csv"]);
}

#[test]
fn a_typed_swing_and_strike_become_dynamic() -> Result<(), Error> {
    let (bx, blur, damage) = (find("bx")?, thac0::Concealment::new(20)?, "1d8".parse()?);
    let typed = Thac0::<Bx>::new(19)?
        .against(thac0::DescendingAc::new(4)?, plus(1))
        .swing()
        .concealment(blur);
    let swing = bx.attack(19)?.against(bx.armor(4)?, plus(1))?.swing().concealment(blur);
    assert_eq!((typed.into(), typed.dealing(damage)?.into()), (swing, swing.dealing(damage)?));
    Ok(())
}
