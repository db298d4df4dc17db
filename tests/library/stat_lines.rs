//! Fields as books print them.

use fastrand::Rng;
use thac0::systems::{Adnd2e, Bx, BxClass, Dnd35};
use thac0::{AscendingAc, AttackBonus, DescendingAc, HitDice, Modifier, Ratio, Thac0, ThreatRange};

#[test]
fn armor_classes() {
    for (text, expected) in [
        ("0", 0),
        ("AC 0", 0),
        ("ac:-3", -3),
        ("AC4", 4),
        ("—2", -2),
        ("‑1 [20]", -1),
        ("**Armour Class:** 7 [12],", 7),
        ("AC\u{a0}6*", 6),
        ("AAC 16", 3),
        ("[16]", 3),
        ("4 (chain (elven) and shield)", 4),
        ("2 [17] (plate).", 2),
        ("7 (+1 Dex, +2 hide), touch 9, flat-footed 8", 7),
        ("AC 7, touch 9", 7),
        ("7 (hide); flat-footed 8", 7),
        ("7, touch –1, flatfooted 8 (+1 Dex); ", 7),
        ("7 (hide) flat- footed — (see text), touch 9", 7),
    ] {
        assert_eq!(
            DescendingAc::<Bx>::from_stat_line(text).map(DescendingAc::get),
            Ok(expected),
            "{text}"
        );
    }
    assert_eq!(AscendingAc::<Bx>::from_stat_line("AC 13").map(AscendingAc::get), Ok(13));
}

#[test]
fn attacks() {
    for (text, expected) in [
        ("19", 19),
        ("THACO 15", 15),
        ("thac0: −2", -2),
        ("To Hit AC 0: 13", 13),
        ("19 [0]", 19),
        ("10+", 10),
        ("Attack throw –1+", -1),
        ("THAC0 20[–1]", 20),
        ("AB +3", 16),
        ("Base Attack Bonus: +7/+2", 12),
    ] {
        assert_eq!(Thac0::<Bx>::from_stat_line(text).map(Thac0::get), Ok(expected), "{text}");
    }
    for (text, expected) in [
        ("+0", 0),
        ("4", 4),
        ("+9/+4/–1", 9),
        ("–1/–6", -1),
        ("+4 to hit", 4),
        ("+5 melee (1d8+3)", 5),
        ("Base Attack/Grapple: +3/+11", 3),
        ("BAB / grapple +2/—", 2),
    ] {
        assert_eq!(
            AttackBonus::<Dnd35>::from_stat_line(text).map(AttackBonus::get),
            Ok(expected),
            "{text}"
        );
    }
    assert_eq!(
        ["–2", "+1 to hit", "0", "+3 (magic sword)"]
            .map(|text| Modifier::from_stat_line(text).unwrap().get()),
        [-2, 1, 0, 3]
    );
}

#[test]
fn hit_dice() {
    for (text, dice, plus) in [
        ("1+1", 1, 1),
        ("11", 11, 0),
        ("1 – 1", 1, -1),
        ("2-1", 2, -1),
        ("Hit Dice: 9+3*** (43hp)", 9, 3),
        ("4* + 1", 4, 1),
        ("5 HD", 5, 0),
        ("10 (+9)", 10, 0),
        ("4d8+11 (29 hp)", 4, 11),
        ("¼", 0, 0),
        ("1/8", 0, 0),
        ("1/2 d8+1 (3 hp)", 0, 0),
        ("7 hp", 0, 0),
        ("1-4 Hit Points", 0, 0),
        ("1d6+1hp", 0, 0),
        ("¾", 0, 0),
        ("⅜", 0, 0),
        ("3/4", 0, 0),
        ("2d6-2", 2, -2),
        ("3+12hp", 3, 12),
        ("26 (4d8 + 8)", 4, 8),
        ("Hit Points 2 (1d6 − 1)", 1, -1),
        ("1 (1d4 - 1)", 1, -1),
        ("4 (4d8+8)", 4, 0),
        ("HD 3 (1d6)", 3, 0),
        ("1d6 (3 hp)", 1, 0),
        ("Hit Dice: 1d4+2 (4 hit points)", 1, 2),
    ] {
        assert_eq!(HitDice::from_stat_line(text), HitDice::new(dice, plus), "{text}");
    }
}

#[test]
fn refusals_name_the_text_and_the_cause() {
    let several = "offers a range or several values";
    let armor = |text| DescendingAc::<Bx>::from_stat_line(text).unwrap_err();
    let attack = |text| Thac0::<Bx>::from_stat_line(text).unwrap_err();
    let dice = |text| HitDice::from_stat_line(text).unwrap_err();
    for (error, says) in [
        (armor("7 or 5"), several),
        (armor("3–5"), several),
        (armor("2/7"), several),
        (armor("5 (3)"), several),
        (armor("5 (or 3)"), several),
        (armor("7 (leather) or 5"), several),
        (armor("9, touch 11 or 8"), several),
        (armor("4.5"), "\"4.5\" is not a whole number"),
        (armor("HD 3"), "cannot be read"),
        (armor("AC - 4"), "cannot be read"),
        (armor("5 [14"), "cannot be read"),
        (armor("40"), "from -10 to 14"),
        (armor("3000000000"), "too large"),
        (armor("5 [15]"), "5 [15] adds up to 20, but in Bx the two numbers must add up to 19"),
        (attack("+2"), "+2 looks like an attack bonus, but a THAC0 is expected"),
        (attack("19/17"), several),
        (attack("BAB +1/+5"), several),
        (attack("+2 [17]"), "cannot be read"),
        (attack("THAC0 +2"), "cannot be read"),
        (dice("2-2"), several),
        (dice("1-2"), several),
        (dice("4 (18hp) or 5"), several),
        (dice("6 or more"), several),
        (dice("8 hp"), "8 or more hit points"),
        (dice("1d8 hp"), "8 or more hit points"),
        (dice("30 (4d8 + 8)"), "nor their mean"),
        (dice("5/6"), several),
        (armor("7, touch 9, touch 8"), several),
        (armor("7, touch 9, flat-footed 8 or 6"), several),
        (AttackBonus::<Bx>::from_stat_line("10+").unwrap_err(), "looks like a THAC0"),
        (dice("1d4"), "cannot be read"),
        (dice("1d4 (bite)"), "cannot be read"),
        (dice("1d0 (1 hp)"), "cannot be read"),
        (dice("1½"), "cannot be read"),
        (dice("300"), "from 0 to 255"),
        (
            AscendingAc::<Dnd35>::from_stat_line("5 [15]").unwrap_err(),
            "descending convention, which Dnd35 does not have",
        ),
    ] {
        assert!(error.to_string().contains(says), "{error} does not say {says}");
    }
    assert!(armor("ééééééééééééééééééééééééé").to_string().starts_with("\"éééééééééééé...\""));
}

#[test]
fn printed_values_read_back() {
    for number in -12..=14 {
        let (armor, attack) = (
            DescendingAc::<Adnd2e>::new(number).unwrap(),
            Thac0::<Adnd2e>::new(number + 12).unwrap(),
        );
        assert_eq!(DescendingAc::from_stat_line(&armor.both().to_string()), Ok(armor));
        assert_eq!(Thac0::from_stat_line(&attack.both().to_string()), Ok(attack));
        let hit_dice = HitDice::new(3, number).unwrap();
        assert_eq!(HitDice::from_stat_line(&hit_dice.to_string()), Ok(hit_dice));
    }
}

#[test]
fn arbitrary_text_gives_a_value_or_a_message() {
    let pieces =
        "0|1|8|20|2147483647|-|–|+|/|[|]|(|)| |*|.|,|d|hp|AC|THAC0|HD|or|to|½|é|\0|\u{FEFF}|🎲";
    let (pieces, mut rng, mut accepted) =
        (pieces.split('|').collect::<Vec<_>>(), Rng::with_seed(6), 0);
    for round in 0..30_000 {
        let length = rng.usize(..8);
        let text = if round % 4 == 0 {
            String::from_utf8_lossy(&(0..length * 6).map(|_| rng.u8(..)).collect::<Vec<_>>())
                .into_owned()
        } else {
            (0..length).map(|_| pieces[rng.usize(..pieces.len())]).collect()
        };
        let errors = [
            AscendingAc::<Bx>::from_stat_line(&text).err(),
            Thac0::<Bx>::from_stat_line(&text).err(),
            Modifier::from_stat_line(&text).err(),
            HitDice::from_stat_line(&text).err(),
            text.parse::<HitDice>().err(),
            text.parse::<Ratio>().err(),
            text.parse::<ThreatRange>().err(),
            text.parse::<BxClass>().err(),
        ];
        accepted += errors.iter().filter(|error| error.is_none()).count();
        assert!(errors.iter().flatten().all(|error| error.to_string().len() > 20), "{text:?}");
    }
    assert!(accepted > 1000, "the pieces no longer reach the parsers' depths");
}
