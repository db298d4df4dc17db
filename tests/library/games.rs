//! The ready system files in `examples/games`, each against its rule.

use crate::common::oracle::{PLAIN, Rules};
use crate::common::{dice, die, matchup, rolled};
use thac0::{D20, Outcome, ThreatRange};

macro_rules! derived {
    ($($name:ident $file:literal)*) => {$(
        #[derive(thac0::System)]
        #[system(file = $file)]
        struct $name;
    )*};
}

derived! {
    Acks "examples/games/acks.toml"
    Dcc "examples/games/dcc.toml"
    Osric "examples/games/osric.toml"
    Pathfinder1e "examples/games/pathfinder1e.toml"
    Pathfinder2e "examples/games/pathfinder2e.toml"
    Whitehack "examples/games/whitehack.toml"
}

const fn ascending(
    armor: i32,
    attack: (i32, i32),
    naturals: (&'static str, &'static str),
) -> Rules {
    Rules {
        armor: ("ascending", 0, armor),
        attack: ("ascending", attack.0, attack.1),
        naturals,
        ..PLAIN
    }
}

fn at_level<P: thac0::Progression + Copy>(classes: &[P], level: i32) -> Vec<i32> {
    classes.iter().map(|class| class.at(level).unwrap().get()).collect()
}

#[test]
fn acks_adds_armour_to_the_throw() {
    Rules { armor: ("ascending", -3, 20), attack: ("descending", 15, -10), pivot: 0, ..PLAIN }
        .check_every_cell::<Acks>();
    for level in 1..=14 {
        assert_eq!(AcksClass::Fighter.at(level).unwrap().get(), 10 - (2 * (level - 1) + 1) / 3);
    }
    assert_eq!(
        [AcksClass::Cleric, AcksClass::Mage].map(|class| class.at(13).unwrap().get()),
        [4, 6]
    );
    assert_eq!(at_level(AcksClass::ALL, 0), [11; 4]);
    for level in 1..=14 {
        let (every_two, every_three) = (10 - (level - 1) / 2, 10 - (level - 1) / 3);
        assert_eq!(at_level(&AcksClass::ALL[1..], level), [every_two, every_two, every_three]);
    }
    assert_eq!(
        ["1", "1+1", "2", "9", "22"].map(|text| Acks::monster(dice(text)).unwrap().get()),
        [10, 9, 9, 3, -4]
    );
    assert_eq!(
        matchup::<Acks>(10, 1, 0).explain(die(9)).to_string(),
        "rolled 9, needs 11 (throw 10+ vs AC 1): miss by 2"
    );
}

#[test]
fn osric_takes_its_attacks_from_the_whole_matrix() {
    let (armor, attack) = (("descending", 10, -10), ("descending", 26, -5));
    Rules { armor, attack, naturals: ("plain", "plain"), repeat: [(20, 6), (2, 1)], ..PLAIN }
        .check_every_cell::<Osric>();
    assert_eq!(
        [1, 6, 11, 20].map(|level| OsricClass::MagicUser.at(level).unwrap().get()),
        [21, 19, 16, 14]
    );
    // The column for armour class 0, in the order of the file.
    assert_eq!(at_level(OsricClass::ALL, 12), [16, 16, 16, 14, 14, 9, 14, 9, 9, 16]);
    assert_eq!(at_level(&[OsricClass::Cleric, OsricClass::Fighter], 25), [9, 1]);
    // The column for armour class 10 of the monsters' matrix.
    let monsters = ["1/2", "1-1", "1", "1+2", "3+3", "4", "9", "17+1", "18", "30"];
    let needed = monsters.map(|text| Osric::monster(dice(text)).unwrap().get() - 10);
    assert_eq!(needed, [11, 10, 9, 8, 6, 5, 2, -3, -5, -8]);
}

#[test]
fn whitehack_moves_the_attack_value() {
    let window = ("attack", false, "fumble", true);
    Rules { armor: ("between", 0, 9), attack: ("between", 1, 26), window, ..PLAIN }
        .check_every_cell::<Whitehack>();
    assert_eq!(at_level(WhitehackClass::ALL, 10), [15, 17, 13, 13, 14]);
    let strong = matchup::<Whitehack>(18, 6, 4);
    assert_eq!((strong.needed(), strong.hitting_faces().len()), (Some(die(5)), 15));
    assert_eq!([19, 20].map(|face| strong.resolve(die(face))), [Outcome::Critical, Outcome::Miss]);
}

#[test]
fn a_dcc_threat_must_hit() {
    ascending(40, (-5, 30), ("fumble", "critical")).check_every_cell::<Dcc>();
    assert_eq!(at_level(DccClass::ALL, 10), [7, 5, 8, 7, 4, 4, 4]);
    let swing = matchup::<Dcc>(1, 20, 0).swing().threat(ThreatRange::new(18).unwrap());
    assert_eq!(
        [18, 19, 20].map(|face| rolled(swing, &[face]).outcome()),
        [Outcome::Miss, Outcome::Critical, Outcome::Critical]
    );
}

#[test]
fn pathfinder_confirms_and_then_counts_degrees() {
    ascending(70, (-10, 60), ("miss", "threat")).check_every_cell::<Pathfinder1e>();
    assert_eq!(at_level(Pathfinder1eClass::ALL, 20), at_level(thac0::systems::Dnd35Class::ALL, 20));
    assert_eq!(
        at_level(&[Pathfinder1eCreature::Construct, Pathfinder1eCreature::Undead], 8),
        [8, 6]
    );
    let swing = matchup::<Pathfinder1e>(5, 15, 0).swing();
    assert_eq!(
        [9, 10].map(|face| rolled(swing, &[20, face]).outcome()),
        [Outcome::Hit, Outcome::Critical]
    );

    Rules { margin: 10, ..ascending(60, (-5, 50), ("downgrade", "upgrade")) }
        .check_every_cell::<Pathfinder2e>();
    let easy = matchup::<Pathfinder2e>(9, 15, 0);
    assert_eq!(D20::ALL.iter().filter(|&&face| easy.resolve(face) == Outcome::Critical).count(), 5);
}
