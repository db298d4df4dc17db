//! Values that a saved game holds come back whole, in a text format and in a binary one.

use std::fmt::Debug;

use crate::common::{dice, matchup, plus, rolled};
use serde::Serialize;
use serde::de::DeserializeOwned;
use thac0::damage::Damage;
use thac0::systems::{Adnd2eClass, Dnd35, Dnd35WeaponName};
use thac0::{Adjustment, AdjustmentBuf, CriticalHit, Criticals, DiceSum, HitDice};

#[derive(thac0::System)]
#[system(extends = "adnd2e", stored_by_name)]
struct Copied;

fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let mut buffer = [0; 128];
    assert_eq!(
        &postcard::from_bytes::<T>(postcard::to_slice(value, &mut buffer).unwrap()).unwrap(),
        value
    );
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

#[test]
fn dice_and_names_are_stored_as_their_text() {
    assert_eq!(stored(&"2d6 + 1".parse::<DiceSum>().unwrap()), r#""2d6+1""#);
    let damage: Damage = "1d8 + 3/19–20 plus d6".parse().unwrap();
    assert_eq!(stored(&damage), r#""1d8+3/19-20/x2 plus 1d6""#);
    assert_eq!(stored(&Criticals::EveryHit), r#""every_hit""#);
    assert_eq!(stored(&Dnd35WeaponName::HeavyPick), r#""heavy pick""#);
    assert!(stored(&"19-20/x2".parse::<CriticalHit>().unwrap()).contains("19"));
    assert_eq!([stored(&CopiedClass::Fighter), stored(&Adnd2eClass::Fighter)], [r#""fighter""#; 2]);
    assert!(serde_json::from_str::<DiceSum>(r#""0d6""#).is_err());
}

#[test]
fn hit_dice_load_from_a_bare_number() {
    assert_eq!(serde_json::from_str::<HitDice>("3").unwrap(), dice("3"));
    assert_eq!(stored(&dice("3+1")), r#""3+1""#);
    assert!(serde_json::from_str::<HitDice>("-3").is_err());
}

#[test]
fn a_roll_keeps_every_die() {
    let swing =
        matchup::<Dnd35>(5, 15, 0).swing().advantage().add_dice("1d4".parse().unwrap()).unwrap();
    let roll = rolled(swing, &[7, 20, 3, 11]);
    assert_eq!(
        (roll.discarded().map(thac0::D20::get), roll.added_dice().collect::<Vec<_>>()),
        (Some(7), vec![3])
    );
    assert!(serde_json::from_str::<thac0::Roll>(&stored(&roll).replace("20", "21")).is_err());
}

#[test]
fn an_adjustment_borrows_its_label() {
    let bless = Adjustment::roll("bless", plus(1)).kind("morale");
    let json = serde_json::to_string(&bless).unwrap();
    assert_eq!(serde_json::from_str::<Adjustment<'_>>(&json).unwrap(), bless);
}

#[test]
fn an_owned_adjustment_is_stored_alike_and_loads_escaped_text() {
    let borrowed = Adjustment::attack("the \"Biter\"", 2).kind("enhancement");
    let owned = AdjustmentBuf::from(borrowed);
    assert_eq!(stored(&owned), serde_json::to_string(&borrowed).unwrap());
    let (mut one, mut other) = ([0; 64], [0; 64]);
    assert_eq!(postcard::to_slice(&owned, &mut one), postcard::to_slice(&borrowed, &mut other));

    let load = |json: &str| serde_json::from_reader::<_, AdjustmentBuf>(json.as_bytes());
    let bless = load(r#"{"label": "bless", "side": "roll", "points": 1}"#).unwrap();
    assert_eq!(bless.as_adjustment(), Adjustment::roll("bless", plus(1)));
    assert!(load(r#"{"label": "wish", "side": "roll", "points": 51}"#).is_err());
    assert!(load(r#"{"label": "bless", "knd": "morale", "side": "roll", "points": 1}"#).is_err());
}

#[test]
fn the_options_of_a_converter_print_parse_and_save_by_name() {
    use thac0::dynamic::{Convention, Keep};
    assert_eq!(
        [stored(&Keep::Unarmored), stored(&Convention::Between)],
        ["\"unarmored\"", "\"between\""]
    );
    assert_eq!(format!("{} {}", Keep::Ascending, Convention::Descending), "ascending descending");
    assert_eq!(
        ("descending".parse(), "ascending".parse()),
        (Ok(Keep::Descending), Ok(Convention::Ascending))
    );
    assert!("between".parse::<Keep>().is_err());
}

#[test]
fn a_stored_roll_that_no_swing_could_give_is_refused() {
    let load = |rest: &str| serde_json::from_str::<thac0::Roll>(&format!("{{\"face\":15,{rest}}}"));
    assert!(load(r#""outcome":"miss","concealed":true,"percentile":5"#).unwrap().concealed());
    for (rest, says) in [
        (r#""outcome":"hit","concealed":true,"percentile":5"#, "must be a miss"),
        (r#""outcome":"miss","concealed":true"#, "must be a miss"),
        (r#""outcome":"hit","confirmaton":3"#, "unknown field"),
        (r#""outcome":"hit","added":[1,1,1,1,1,1,1,1,1,1,1,1,1]"#, "too many dice"),
    ] {
        assert!(load(rest).unwrap_err().to_string().contains(says), "{rest}");
    }
}
