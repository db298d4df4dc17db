//! `extends`, and values that outlive a change of rules.

use std::io;

use thac0::dynamic::{self, Convention, Game, LoadError, SavedArmor, SavedAttack};
use thac0::systems::{Bx, Dnd35WeaponName};
use thac0::{D20, Error, ErrorKind, Modifier};

#[derive(thac0::System)]
#[system(extends = "examples/mods/knights/system.toml", armor(convention = "ascending"))]
struct Upward;

/// Loads the first of `files`.
fn load(files: &[(&str, &str)]) -> Result<Game, LoadError> {
    dynamic::load_with(files[0].0, |path| {
        let file = files.iter().find(|(own, _)| *own == path).ok_or(io::ErrorKind::NotFound)?;
        Ok(file.1.into())
    })
}

fn game(text: &str) -> Game {
    load(&[("mod.toml", text)]).unwrap()
}

fn errors(files: &[(&str, &str)]) -> Vec<String> {
    let error = load(files).unwrap_err();
    error.messages().map(|message| message.lines().next().unwrap().to_owned()).collect()
}

fn names(game: Game) -> Vec<&'static str> {
    game.classes().map(dynamic::Class::name).collect()
}

/// Everything that a game does, by position on its scales.
fn behaviour(game: Game) -> String {
    let position = |attack| game.attacks().position(|own| Ok(own) == attack);
    let tables = game.classes().chain(game.creatures());
    let levels: Vec<Vec<_>> =
        tables.map(|class| (0..80).map(|level| position(class.at(level))).collect()).collect();
    let monsters: Vec<_> =
        (1..40).map(|dice| position(game.monster(format!("{dice}+4").parse().unwrap()))).collect();
    let pairs = game
        .attacks()
        .step_by(3)
        .flat_map(|attack| game.armor_classes().step_by(3).map(move |armor| (attack, armor)));
    let outcomes: Vec<_> = pairs
        .map(|(attack, armor)| attack.against(armor, Modifier::new(2).unwrap()).unwrap())
        .map(|matchup| (D20::ALL.map(|face| matchup.resolve(face) as u8), matchup.swing().odds()))
        .collect();
    let unarmored = game.armor_classes().position(|armor| armor == game.unarmored());
    format!("{:?}", (names(game), levels, monsters, outcomes, unarmored, game.combat()))
}

#[test]
fn a_game_is_the_same_in_either_convention() {
    for &base in dynamic::BUILT_IN {
        let extends = format!("extends = '{}'\n", base.name());
        assert_eq!(behaviour(game(&extends)), behaviour(base), "{base}");
        for convention in ["descending", "ascending"].into_iter().filter(|_| base.rolls_over()) {
            let pivot =
                if base.has_convention(Convention::Descending) { "" } else { "armor.pivot = 21" };
            for key in ["armor", "attack"] {
                let turned = game(&format!("{extends}{key}.convention = '{convention}'\n{pivot}"));
                assert_eq!(behaviour(turned), behaviour(base), "{base} {key} {convention}");
            }
        }
    }
    for name in ["acks", "dcc", "osric", "pathfinder2e", "whitehack"] {
        let path = format!("examples/games/{name}.toml");
        let own = format!("extends = '{path}'");
        let read = |path: &str| {
            if path == "mod.toml" { Ok(own.clone().into()) } else { std::fs::read(path) }
        };
        assert_eq!(
            behaviour(dynamic::load_with("mod.toml", read).unwrap()),
            behaviour(dynamic::load(path).unwrap()),
            "{name}"
        );
    }
}

#[test]
fn numbers_are_restated_through_the_nearest_pivot() -> Result<(), Error> {
    assert_eq!(
        (UpwardClass::Knight.at(3)?.get(), UpwardClass::Fighter.at(4)?.get()),
        (19 - 17, 19 - 17)
    );
    let twenty = "extends = 'bx'\narmor = { convention = 'ascending', pivot = 20 }";
    assert_eq!(
        (game(twenty).unarmored().get(), game(twenty).class("fighter")?.at(1)?.get()),
        (11, 1)
    );
    let back = "extends = 'up.toml'\narmor = { convention = 'descending', pivot = 21 }";
    assert_eq!(load(&[("mod.toml", back), ("up.toml", twenty)]).unwrap().unarmored().get(), 10);
    // Target 20 names its attack's convention, so that stays.
    let target = game("extends = 'target20'\narmor.convention = 'ascending'");
    assert_eq!((target.unarmored().get(), target.class("fighter")?.at(5)?.get()), (11, 5));
    Ok(())
}

#[test]
fn keys_merge_and_tables_are_replaced_whole() -> Result<(), Error> {
    let own = game(
        "extends = 'ADnD 2e'
         combat.least_damage = 0
         classes.Cleric.rows = { '1+' = 15 }
         classes.FIGHTER = { rows = { '1-2' = 10 }, also = ['thief'] }
         monsters.from = { '1' = 12 }",
    );
    assert_eq!(
        (names(own), own.name(), own.title()),
        (vec!["FIGHTER", "priest", "rogue", "wizard", "Cleric"], "mod", "mod")
    );
    assert_eq!(
        ["cleric", "druid", "thief"].map(|name| own.class(name).unwrap().name()),
        ["Cleric", "priest", "FIGHTER"]
    );
    assert!(own.class("fighter")?.at(3).is_err() && own.class("warrior").is_err());
    assert_eq!(
        (own.monster("9".parse()?)?.get(), own.combat().least_damage, own.combat().extra_attacks),
        (12, 0, false)
    );

    let to_hit = |repeat: &str, thac0| {
        let own = game(&format!("extends = 'adnd1e'\nroll.repeat = {repeat}"));
        own.attack(thac0).unwrap().to_hit(own.armor(0).unwrap()).unwrap()
    };
    assert_eq!(
        [to_hit("{ 2 = 3 }", 25), to_hit("{ 2 = 3 }", 0), to_hit("{ 20 = 1 }", 25)],
        [20, 2, 25]
    );
    let dcc = ("dcc.toml", include_str!("../../examples/games/dcc.toml"));
    assert!(
        !load(&[("mod.toml", "extends = 'dcc.toml'\nroll.natural_20 = 'hit'"), dcc])
            .unwrap()
            .has_criticals()
    );
    Ok(())
}

#[test]
fn an_error_is_at_the_key_that_causes_it() {
    for (base, key, column, says) in [
        ("bx", "attack = { worst = 30, best = 6 }", 31, "`monsters` at 21+1 hit dice"),
        ("bx_between", "attack = { best = 20, worst = 11 }", 31, "`normal_human` at level 0"),
        ("bx", "armor = { best = 0, worst = 8 }", 29, "`unarmored` is 9"),
        ("bx", "armor.worst = -20", 15, "swap them"),
        ("bx_matrix", "roll = { tie = 'miss', floor = 21 }", 32, "below the `floor`"),
        ("bx", "classes.monk = { rows = { 1 = 19 }, roll.tie = 'miss' }", 37, "above the first"),
        ("bx", "armor.best = −15", 14, "a plain minus"),
        ("bx", "classes.monk.file = \"a\\monk.csv\"", 24, "with `/`"),
        ("bx", "classes.monk.rows.5+ = 17", 20, "quotes round"),
        ("dnd35", "armor.convention = 'descending'", 20, "`pivot`"),
        ("bx", "armor.convention = 'between'", 20, "without `extends`"),
        ("bx", "classes.knight = { rows = { 1 = 19 }, also = ['Elf'] }", 47, "`elf`"),
    ] {
        let found = errors(&[("mod.toml", &format!("extends = '{base}'\n{key}"))]);
        assert!(
            found.len() == 1
                && found[0].starts_with(&format!("mod.toml:2:{column}:"))
                && found[0].contains(says),
            "{found:?}"
        );
    }
    let found = errors(&[
        ("mod.toml", "extends = 'base.toml'\nattack.best = 0"),
        ("base.toml", "extends = 'bx'\nattack.best = 6"),
    ]);
    assert!(found.len() == 1 && found[0].starts_with("base.toml:2:15:"), "{found:?}");
    assert!(errors(&[("mod.toml", "extends = 'b/x'")])[0].contains("`bx_matrix`"));
    let crowd: String = (0..250)
        .flat_map(|index| {
            ["classes.c".to_owned(), index.to_string(), ".rows = { 1 = 19 }\n".into()]
        })
        .collect();
    assert!(
        errors(&[("mod.toml", &format!("extends = 'bx'\n{crowd}"))])[0]
            .starts_with("mod.toml:250:9: 258 classes")
    );
}

#[test]
fn a_chain_has_an_end() {
    let circle = errors(&[
        ("a.toml", "extends = 'b.toml'"),
        ("b.toml", "extends = 'c.toml'"),
        ("c.toml", "extends = './b.toml'"),
    ]);
    assert!(
        circle[0].starts_with("c.toml:1:11:")
            && circle[0].contains("`b.toml` extends `c.toml` extends `b.toml`;"),
        "{circle:?}"
    );
    let chain = |steps: usize| {
        let next = |step| {
            if step == steps { "bx_matrix".to_owned() } else { format!("{}.toml", step + 1) }
        };
        let files: Vec<_> = (1..=steps)
            .map(|step| (format!("{step}.toml"), format!("extends = '{}'", next(step))))
            .collect();
        load(&files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>())
            .is_ok()
    };
    assert_eq!([8, 9].map(chain), [true, false]);
}

#[test]
fn a_path_is_relative_to_its_file_and_stays_in_the_first_folder() {
    let root = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("mods");
    std::fs::create_dir_all(root.join("mod/base")).unwrap();
    for (table, is_inside) in [("monk.csv", true), ("..\\top.csv", true), ("../../out.csv", false)]
    {
        let base =
            format!("extends = 'bx'\nclasses.monk = {{ file = '{table}', column = 'THAC0' }}");
        let mut files =
            vec![("mod/game.toml", "extends = 'base/Rules.TOML'"), ("mod/base/Rules.TOML", &base)];
        files.extend(
            ["mod/base/monk.csv", "mod/top.csv", "out.csv"]
                .map(|path| (path, "Level,THAC0\n1,18\n")),
        );
        for (path, text) in &files {
            std::fs::write(root.join(path), text).unwrap();
        }
        for loaded in [load(&files), dynamic::load(root.join(files[0].0))] {
            match loaded {
                Ok(game) => assert!(is_inside && game.class("monk").is_ok()),
                Err(error) => {
                    assert!(!is_inside && error.to_string().contains("outside"), "{error}");
                }
            }
        }
    }
}

#[test]
fn a_saved_value_keeps_its_meaning() -> Result<(), Error> {
    let (bx, upward) = (Game::of::<Bx>(), Game::of::<Upward>());
    let saved = (bx.armor(5)?.saved(), bx.attack(17)?.saved());
    let json =
        r#"[{"convention":"descending","number":5},{"convention":"descending","number":17}]"#;
    assert_eq!(serde_json::to_string(&saved).unwrap(), json);
    assert_eq!(postcard::to_slice(&saved.0, &mut [0; 16]).unwrap(), b"\x0Adescending\x0A");
    let (armor, attack): (SavedArmor, SavedAttack) = serde_json::from_str(json).unwrap();
    assert_eq!(
        (armor.restore(upward)?.get(), attack.restore(upward)?.get(), armor.restore(bx)?.get()),
        (14, 2, 5)
    );

    let target = dynamic::find("target20")?;
    assert_eq!(target.attack(3)?.saved().restore(dynamic::find("adnd2e")?)?.get(), 17);
    assert_eq!(armor.restore(dynamic::find("dnd5e")?).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(
        attack.restore(game("extends = 'dnd5e'\narmor.pivot = 50")).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
    Ok(())
}

#[test]
fn a_save_passes_between_a_base_and_every_mod_of_a_chain() -> Result<(), Error> {
    let files = [
        ("a.toml", "extends = 'bx'\narmor = { convention = 'ascending', pivot = 20 }"),
        ("b.toml", "extends = 'a.toml'\narmor.pivot = 22"),
        ("c.toml", "extends = 'b.toml'\narmor.convention = 'descending'"),
    ];
    let read = |path: &str| Ok(files.iter().find(|file| file.0 == path).unwrap().1.into());
    let mods = files.map(|(path, _)| dynamic::load_with(path, read).unwrap());
    let games = || mods.into_iter().chain([Game::of::<Bx>()]);
    for (from, to) in games().flat_map(|from| games().map(move |to| (from, to))) {
        assert_eq!(from.unarmored().saved().restore(to)?, to.unarmored(), "{from} to {to}");
        let fighter = |game: Game| game.class("fighter")?.at(4);
        assert_eq!(fighter(from)?.saved().restore(to)?, fighter(to)?, "{from} to {to}");
    }
    // As d2936a3 saved it under the first mod.
    let old: SavedArmor =
        serde_json::from_str(r#"{"convention":"ascending","number":15}"#).unwrap();
    assert_eq!(old.restore(mods[0])?.get(), 15);
    Ok(())
}

#[test]
fn the_same_files_are_the_same_game() {
    let monk = |name, table| {
        let system = "extends = 'bx'\nclasses.monk = { file = 'monk.csv', column = 'THAC0' }";
        load(&[(name, system), ("monk.csv", table)]).unwrap()
    };
    let (table, edited) = ("Level,THAC0\n1,19", "Level,THAC0\n1,18");
    assert_eq!(monk("monks.toml", table), monk("monks.toml", table));
    assert_ne!(monk("monks.toml", table), monk("monks.toml", edited));
    assert_eq!(
        [monk("monks.toml", table).name(), monk("nuns.toml", table).name()],
        ["monks", "nuns"]
    );
    assert_eq!(dynamic::from_toml("extends = 'bx'").unwrap().name(), "Unnamed");
}

#[test]
fn a_table_that_is_loaded_again_shares_its_text() {
    #[derive(thac0::Table)]
    #[table(file = "examples/mods/weapons.md", by_name = "Weapon")]
    struct Weapon {
        damage: &'static str,
    }
    let damage = || {
        let table = dynamic::Table::<Weapon>::from_bytes("own.csv", b"Weapon,Damage\nAxe,lots");
        table.unwrap().rows()[0].damage
    };
    assert!(std::ptr::eq(damage(), damage()));
}

#[test]
fn a_replaced_class_keeps_the_other_names_that_are_free() -> Result<(), Error> {
    let own = game(
        "extends = 'adnd2e'\nclasses.fighter.rows = { 1 = 12 }\nclasses.ranger.rows = { 1 = 9 }",
    );
    assert_eq!([own.class("paladin")?.at(1)?.get(), own.class("ranger")?.at(1)?.get()], [12, 9]);
    Ok(())
}

#[test]
fn slips_get_short_messages() -> Result<(), Error> {
    let refusal = |slip: &str| slip.parse::<Dnd35WeaponName>().unwrap_err().to_string();
    for (slip, meant) in [
        ("longswrod", "longsword"),
        ("lonsword", "longsword"),
        ("Kongsword", "longsword"),
        ("Crossbow, light", "light crossbow"),
        ("Mace, heavy", "heavy mace"),
        ("clb", "club"),
    ] {
        assert_eq!(
            refusal(slip),
            format!("\"{slip}\" is not a known name: the nearest is {meant}")
        );
    }
    // Only the first 40 characters count.
    assert!(refusal(&format!("club{} longsword", "!".repeat(36))).ends_with("is club"));
    let (base, modded) = (Game::of::<Bx>(), game("extends = 'bx'"));
    let error = modded.attack(19)?.against(base.unarmored(), Modifier::NONE).unwrap_err();
    assert!(error.to_string().contains("`saved().restore(game)`"), "{error}");
    Ok(())
}

#[test]
fn the_page_for_modders_is_true() {
    let page = include_str!("../../docs/mods.md");
    let blocks: Vec<&str> = page
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap().1)
        .collect();
    assert_eq!(game(blocks[0]).unarmored().get(), 10);
    let keys = page.lines().filter(|line| line.starts_with('|') && line.contains(" = "));
    let keys: Vec<&str> =
        keys.flat_map(|line| line.split('`').filter(|code| code.contains(" = "))).collect();
    assert!(keys.len() > 5);
    for key in keys {
        load(&[
            ("mod.toml", &format!("extends = 'bx'\n{key}")),
            ("monk.csv", "Level,THAC0\n1,19\n"),
        ])
        .unwrap();
    }
    let weapons = |text: &str| {
        dynamic::Table::<thac0::systems::Dnd35Weapon>::from_bytes("weapons.csv", text.as_bytes())
    };
    assert!(weapons(blocks[1]).unwrap().names().eq(["katana", "club"]));
    assert_eq!(
        weapons(&blocks[1].replace("1d8", "1d8 or 2d4")).unwrap_err().to_string(),
        blocks[2].trim_end()
    );
}
