//! The built-in tables by class and level, and the weapons' kinds, against the books.

use thac0::dynamic::Table;
use thac0::systems::{
    Adnd2eAttacks, BxClass, BxSaves, BxSavesName, Dnd5eAttacks, Dnd35Saves, Dnd35SavesName,
};
use thac0::{Error, Modifier, Ratio};

const BX_FIGHTER: &[[i32; 5]] = &[
    [12, 13, 14, 15, 16],
    [10, 11, 12, 13, 14],
    [8, 9, 10, 10, 12],
    [6, 7, 8, 8, 10],
    [4, 5, 6, 5, 8],
];

fn bx_saves(name: BxSavesName, level: i32) -> Option<[i32; 5]> {
    let row = BxSaves::at(name, level).ok()?;
    Some([row.death, row.wands, row.paralysis, row.breath, row.spells])
}

#[test]
fn bx_classes_save_as_printed() -> Result<(), Error> {
    let cleric = [[11, 12, 14, 16, 15], [9, 10, 12, 14, 12], [6, 7, 9, 11, 9], [3, 5, 7, 8, 7]];
    let dwarf = [[8, 9, 10, 13, 12], [6, 7, 8, 10, 10], [4, 5, 6, 7, 8], [2, 3, 4, 4, 6]];
    let elf = [[12, 13, 13, 15, 15], [10, 11, 11, 13, 12], [8, 9, 9, 10, 10], [6, 7, 8, 8, 8]];
    let magic_user = [[13, 14, 13, 16, 15], [11, 12, 11, 14, 12], [8, 9, 8, 11, 8]];
    let thief = [[13, 14, 13, 16, 15], [12, 13, 11, 14, 13], [10, 11, 9, 12, 10], [8, 9, 7, 10, 8]];
    for (class, levels_a_band, last, bands) in [
        ("cleric", 4, 14, &cleric[..]),
        ("dwarf", 3, 12, &dwarf),
        ("elf", 3, 10, &elf),
        ("fighter", 3, 14, BX_FIGHTER),
        ("halfling", 3, 8, &dwarf),
        ("magic-user", 5, 14, &magic_user),
        ("thief", 4, 14, &thief),
    ] {
        for level in 0..=15 {
            let printed =
                (1..=last).contains(&level).then(|| bands[(level - 1) as usize / levels_a_band]);
            assert_eq!(bx_saves(class.parse()?, level), printed, "{class} {level}");
            assert_eq!(class.parse::<BxClass>()?.at(level).is_ok(), printed.is_some());
        }
    }
    Ok(())
}

#[test]
fn bx_monsters_save_by_hit_dice() {
    let monster = |dice| bx_saves(BxSavesName::Monster, dice);
    assert_eq!([-1, 0].map(monster), [None, Some([14, 15, 16, 17, 18])]);
    for dice in 1..=50 {
        let printed = match dice {
            ..=15 => BX_FIGHTER[(dice - 1) as usize / 3],
            16..=18 => [2, 3, 4, 3, 6],
            19..=21 => [2, 2, 2, 2, 4],
            _ => [2; 5],
        };
        assert_eq!(monster(dice), Some(printed), "{dice}");
    }
}

#[test]
fn dnd35_saves_are_good_or_poor() -> Result<(), Error> {
    for (classes, good) in [
        ("barbarian fighter paladin warrior", [true, false, false]),
        ("rogue", [false, true, false]),
        ("sorcerer wizard adept aristocrat expert", [false, false, true]),
        ("ranger", [true, true, false]),
        ("cleric druid", [true, false, true]),
        ("bard", [false, true, true]),
        ("monk", [true; 3]),
        ("commoner", [false; 3]),
    ] {
        for class in classes.split(' ') {
            let name: Dnd35SavesName = class.parse()?;
            for level in 1..=20 {
                let row = Dnd35Saves::at(name, level)?;
                assert_eq!(
                    [row.fortitude, row.reflex, row.will].map(Modifier::get),
                    good.map(|good| if good { 2 + level / 2 } else { level / 3 }),
                    "{class} {level}"
                );
            }
            assert!(Dnd35Saves::at(name, 0).is_err() && Dnd35Saves::at(name, 21).is_err());
        }
    }
    Ok(())
}

/// One attack, and a `parts`th more at each of `gains` that `level` has reached.
fn attacks(level: i32, gains: &[i32], parts: i32) -> Result<Ratio, Error> {
    Ratio::new(parts + gains.iter().filter(|&&gain| gain <= level).count() as i32, parts)
}

#[test]
fn dnd5e_classes_gain_extra_attack() -> Result<(), Error> {
    for (classes, gains) in [
        ("fighter", &[5, 11, 20][..]),
        ("barbarian monk paladin ranger", &[5]),
        ("bard cleric druid rogue sorcerer warlock wizard", &[]),
    ] {
        for class in classes.split(' ') {
            let name = class.parse()?;
            for level in 1..=20 {
                let found = Dnd5eAttacks::at(name, level)?.per_round;
                assert_eq!(found, attacks(level, gains, 1)?, "{class} {level}");
            }
            assert!(Dnd5eAttacks::at(name, 0).is_err() && Dnd5eAttacks::at(name, 21).is_err());
        }
    }
    Ok(())
}

#[test]
fn adnd2e_warriors_gain_half_an_attack_twice() -> Result<(), Error> {
    for (classes, gains) in [
        ("warrior fighter paladin ranger", &[7, 13][..]),
        ("wizard mage illusionist priest cleric druid rogue thief bard", &[]),
    ] {
        for class in classes.split(' ') {
            let name = class.parse()?;
            for level in 1..=30 {
                let found = Adnd2eAttacks::at(name, level)?.per_round;
                assert_eq!(found, attacks(level, gains, 2)?, "{class} {level}");
            }
            assert!(Adnd2eAttacks::at(name, 0).is_err() && Adnd2eAttacks::at(name, 31).is_err());
        }
    }
    Ok(())
}

#[test]
fn mods_load_by_the_documented_headings() {
    let bx = b"Class,Level,Death,Wands,Paralysis,Breath,Spells\nknight,1-3,11,12,13,14,15\n";
    let dnd35 = b"Class,Level,Fortitude,Reflex,Will\nknight,1,+0,+0,+2\n";
    let rates = b"Class,Level,Per round\nknight,1-5,1\nknight,6+,3/2\n";
    Table::<BxSaves>::from_bytes("saves.csv", bx).unwrap();
    Table::<Dnd35Saves>::from_bytes("saves.csv", dnd35).unwrap();
    Table::<Dnd5eAttacks>::from_bytes("attacks.csv", rates).unwrap();
    Table::<Adnd2eAttacks>::from_bytes("attacks.csv", rates).unwrap();
}

#[test]
fn every_weapon_has_a_kind() {
    let weapons = ["club", "dagger", "halberd", "longsword", "morningstar"];
    let [blunt, point, edge] = ["bludgeoning", "piercing", "slashing"];
    for (file, printed) in [
        (include_str!("../../tables/dnd35/weapons.csv"), [blunt, point, point, edge, blunt]),
        (include_str!("../../tables/dnd5e/weapons.csv"), [blunt, point, edge, edge, point]),
    ] {
        let mut rows = file.lines().map(|line| line.split(',').collect::<Vec<_>>());
        let column = rows.next().unwrap().iter().position(|&heading| heading == "Kind").unwrap();
        let rows: Vec<_> = rows.collect();
        assert!(rows.iter().all(|row| [blunt, point, edge].contains(&row[column])));
        let kind = |weapon| rows.iter().find(|row| row[0] == weapon).unwrap()[column];
        assert_eq!(weapons.map(kind), printed);
    }
}
