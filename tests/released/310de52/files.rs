//! System files and pasted tables.

use thac0::{Attack, DescendingAc, Modifier, Progression, System, Thac0};

#[derive(System)]
#[system(file = "files/house.toml")]
struct House;

#[derive(System)]
#[system(file = "files/pasted.toml")]
struct Pasted;

#[derive(System)]
#[system(file = "files/adnd1e.toml")]
struct Matrix;

#[derive(System)]
#[system(file = "files/bx_between.toml")]
struct Window;

fn attacks(class: impl Progression) -> Vec<i32> {
    (1..=7).map_while(|level| class.at(level).ok()).map(Attack::get).collect()
}

#[test]
fn every_form_of_class() {
    assert_eq!(attacks(HouseClass::Dwarf), [19, 19, 19, 17, 17, 17, 17]);
    assert_eq!(attacks(HouseClass::Priest), [20, 20, 20, 18, 18, 18, 16]);
    assert_eq!(attacks(HouseClass::Bard), [20, 19, 18, 17, 17, 16, 15]);
    assert_eq!(attacks(HouseClass::Cursed), [17, 17, 19]);
    assert_eq!(attacks(HouseClass::Across), [20, 20, 18, 18]);
    assert_eq!(attacks(HouseClass::Down), [19, 17, 17, 17, 17, 17, 17]);
    assert_eq!(attacks(HouseCreature::Ooze), [20, 19, 19, 18, 18, 17, 17]);
    assert_eq!(House::NAME, "House rules");
    assert_eq!(House::monster("2+3".parse().unwrap()).unwrap().get(), 17);
}

#[test]
fn every_way_of_saving_a_table() {
    assert_eq!(PastedClass::ALL.len(), 5);
    for &class in PastedClass::ALL {
        assert_eq!(attacks(class), [18, 18, 15, 15, 15, -1], "{class}");
    }
    assert_eq!(Pasted::monster("3+1".parse().unwrap()).unwrap().get(), 14);
}

#[test]
fn bent_matrices_and_windows() {
    assert_eq!(Thac0::<Matrix>::new(21).unwrap().to_hit(DescendingAc::new(-5).unwrap()), 21);
    let armor = thac0::BetweenAc::new(4).unwrap();
    let matchup = WindowClass::Fighter.at(1).unwrap().against(armor, Modifier::NONE);
    assert_eq!(matchup.hitting_faces().to_string(), "5-11");
}
