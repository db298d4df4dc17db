//! Saved games, in a text format and a compact one.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use thac0::systems::{Bx, BxClass, Dnd35Creature};
use thac0::{
    AscendingAc, AttackBonus, Concealment, D20, DescendingAc, Error, HitDice, Modifier, Outcome,
    Ratio, Thac0, ThreatRange,
};

const JSON: &str = include_str!("files/v1.json");
const POSTCARD: &[u8] = include_bytes!("files/v1.postcard");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    class: BxClass,
    creature: Dnd35Creature,
    armor: DescendingAc<Bx>,
    ascending_armor: AscendingAc<Bx>,
    thac0: Thac0<Bx>,
    bonus: AttackBonus<Bx>,
    modifier: Modifier,
    face: D20,
    threat: ThreatRange,
    concealment: Concealment,
    hit_dice: [HitDice; 3],
    outcome: Outcome,
    chance: Ratio,
}

fn save() -> Result<Save, Error> {
    let (armor, thac0) = (DescendingAc::new(-3)?, Thac0::new(17)?);
    Ok(Save {
        class: BxClass::MagicUser,
        creature: Dnd35Creature::MagicalBeast,
        armor,
        ascending_armor: armor.ascending(),
        thac0,
        bonus: thac0.ascending(),
        modifier: Modifier::new(-1)?,
        face: D20::new(20)?,
        threat: ThreatRange::new(19)?,
        concealment: Concealment::new(50)?,
        hit_dice: [HitDice::UNDER_ONE, HitDice::new(1, -1)?, HitDice::new(3, 1)?],
        outcome: Outcome::Critical,
        chance: Ratio::new(11, 20)?,
    })
}

#[test]
fn json_matches_the_fixture_both_ways() {
    assert_eq!(serde_json::from_str::<Save>(JSON).unwrap(), save().unwrap());
    assert_eq!(serde_json::to_value(save().unwrap()).unwrap(), JSON.parse::<Value>().unwrap());
}

#[test]
fn postcard_matches_the_fixture_both_ways() {
    assert_eq!(postcard::from_bytes::<Save>(POSTCARD).unwrap(), save().unwrap());
    assert_eq!(postcard::to_slice(&save().unwrap(), &mut [0; 128]).unwrap(), POSTCARD);
}

#[test]
fn a_stored_value_out_of_range_is_an_error() {
    for (key, value, says) in [
        ("armor", json!(15), "15 is out of range"),
        ("bonus", json!(258), "258 is out of range"),
        ("modifier", json!(-51), "-51 is out of range"),
        ("face", json!(0), "from 1 to 20"),
        ("threat", json!(1), "from 2 to 20"),
        ("concealment", json!(101), "from 0 to 100"),
        ("hit_dice", json!(["1", "2", "10-12"]), "a range"),
        ("class", json!("bard"), "not a known name"),
        ("chance", json!("1/0"), "a fraction"),
    ] {
        let mut spoilt: Value = JSON.parse().unwrap();
        spoilt[key] = value;
        let error = serde_json::from_value::<Save>(spoilt).unwrap_err().to_string();
        assert!(error.contains(says), "{key}: {error}");
    }
    // 42 is 21 in postcard's zigzag form.
    assert!(
        postcard::from_bytes::<D20>(&[40]).is_ok() && postcard::from_bytes::<D20>(&[42]).is_err()
    );
}
