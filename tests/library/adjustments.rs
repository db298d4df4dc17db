//! Named bonuses, and a full round.

use crate::common::{die, plus};
use thac0::systems::{Adnd1e, Adnd2e, BxBetween, Dnd5e, Dnd35};
use thac0::{
    Adjustment, ArmorClass, Attack, Error, ErrorKind, Matchup, Modifier, Side, System, dynamic,
};

#[test]
fn only_the_best_bonus_and_worst_penalty_of_a_kind_count() -> Result<(), Error> {
    let effects = [
        Adjustment::roll("bless", plus(1)).kind("morale"),
        Adjustment::roll("heroism", plus(2)).kind("morale"),
        Adjustment::roll("shaken", plus(-2)).kind("morale"),
        Adjustment::roll("bane", plus(-1)).kind("morale"),
        Adjustment::attack("size", 1),
        Adjustment::armor("size", 2),
        Adjustment::armor("size", 2),
    ];
    let adjusted =
        Attack::<Dnd35>::new(5)?.against_with(ArmorClass::<Dnd35>::new(15)?, &effects)?;
    let counted: Vec<bool> = adjusted.items().map(|(_, counts)| counts).collect();
    assert_eq!(counted, [false, true, true, false, true, true, false]);
    assert_eq!(adjusted.matchup().needed(), Some(die(15 + 2 - (5 + 1 + 2 - 2))));
    assert!(adjusted.explain(die(12)).to_string().contains("heroism"));
    Ok(())
}

#[test]
fn an_adjustment_counts_past_the_scale_only_where_the_gap_is_all() -> Result<(), Error> {
    let invisible = [Adjustment::armor("invisible", 4)];
    let dragon =
        Attack::<Adnd2e>::new(0)?.against_with(ArmorClass::<Adnd2e>::new(-11)?, &invisible)?;
    assert_eq!(dragon.matchup().swing().odds().any_hit().to_string(), "3/10");
    assert!(dragon.to_string().contains("AC -15"), "{dragon}");
    assert!(Attack::<Adnd1e>::BEST.against_with(ArmorClass::<Adnd1e>::BEST, &invisible).is_err());
    assert!(
        Attack::<BxBetween>::BEST.against_with(ArmorClass::<BxBetween>::BEST, &invisible).is_err()
    );
    Ok(())
}

#[test]
fn a_bonus_on_two_sides_or_too_many_is_an_error() {
    let kind = |effects: &[Adjustment<'_>]| {
        Attack::<Dnd35>::WORST
            .against_with(ArmorClass::<Dnd35>::UNARMORED, effects)
            .err()
            .map(|error| error.kind())
    };
    assert_eq!(
        kind(&[Adjustment::roll("sword", plus(1)), Adjustment::attack("Sword", 1)]),
        Some(ErrorKind::CountedTwice)
    );
    assert_eq!(kind(&[Adjustment::armor("ring", 1); 64]), None);
    assert!(kind(&[Adjustment::armor("ring", 1); 65]).is_some());
    assert!(kind(&[Adjustment::armor("a", i32::MAX), Adjustment::attack("b", i32::MIN)]).is_some());
}

#[test]
fn a_long_line_is_padded_and_not_cut() -> Result<(), Error> {
    let labels: Vec<String> =
        (0..40).map(|index| format!("a blessing with the number {index}")).collect();
    let effects: Vec<_> = labels.iter().map(|label| Adjustment::attack(label, 1)).collect();
    let adjusted =
        Attack::<Dnd35>::new(0)?.against_with(ArmorClass::<Dnd35>::new(50)?, &effects)?;
    assert!(adjusted.to_string().contains("number 39"));
    assert_eq!(format!("{adjusted:>3000}"), format!("{:>3000}", adjusted.to_string()));
    Ok(())
}

#[test]
fn a_full_round_counts_each_bonus_once() -> Result<(), Error> {
    let (base, armor) = (Attack::<Dnd35>::new(10)?, ArmorClass::<Dnd35>::new(20)?);
    let expected = [Some(die(20 - 10 - 4)), Some(die(20 - 5 - 4))];
    assert!(base.full_round(armor, plus(4))?.map(Matchup::needed).eq(expected));
    let effects = [Adjustment::attack("sword +1", 1), Adjustment::roll("Strength", plus(3))];
    assert!(base.against_with(armor, &effects)?.full_round()?.map(Matchup::needed).eq(expected));
    assert_eq!(Modifier::checked_sum(&[plus(50), plus(9), -plus(10)])?, plus(49));
    assert!(plus(50).checked_add(plus(1)).is_err());
    Ok(())
}

fn counted<S: System>(effects: &[Adjustment<'_>]) -> Vec<bool> {
    let adjusted = Attack::<S>::WORST.against_with(ArmorClass::<S>::UNARMORED, effects).unwrap();
    adjusted.items().map(|(_, counts)| counts).collect()
}

#[test]
fn a_kind_is_compared_across_the_roll_and_the_attack_in_any_case() {
    let effects = [
        Adjustment::roll("bless", plus(1)).kind("morale"),
        Adjustment::attack("heroism", 2).kind("Morale"),
        Adjustment::armor("banner", 1).kind("morale"),
    ];
    assert_eq!(counted::<Dnd35>(&effects), [false, true, true]);
}

#[test]
fn in_a_kind_that_stacks_each_label_counts_once() {
    let dodges = [("feat", 1), ("haste", 1), ("HASTE", 2), ("mud", -1), ("ice", -2)]
        .map(|(label, points)| Adjustment::armor(label, points).kind("Dodge"));
    assert_eq!(counted::<Dnd35>(&dodges), [true, false, true, true, true]);
    assert_eq!(counted::<Adnd2e>(&dodges), [false, false, true, false, true]);
}

#[test]
fn an_adjustment_from_data_is_checked_for_its_side() {
    assert_eq!(Adjustment::new(Side::Roll, "bless", 1), Ok(Adjustment::roll("bless", plus(1))));
    assert_eq!(Adjustment::new(Side::Armor, "wall", 51), Ok(Adjustment::armor("wall", 51)));
    assert!(Adjustment::new(Side::Roll, "wish", 51).is_err());
    assert!(Adjustment::new(Side::Attack, "wish", 1001).is_err());
}

#[test]
fn the_adjustment_that_leaves_the_scale_is_named() -> Result<(), Error> {
    let (ring, cloak) = (Adjustment::armor("ring", 1), Adjustment::armor("cloak", 4));
    let (attack, armor) = (Attack::<Adnd1e>::new(10)?, ArmorClass::<Adnd1e>::new(-7)?);
    let error =
        attack.against_with(armor, &[ring, cloak, Adjustment::attack("axe", 1)]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfRange);
    assert_eq!(
        error.to_string(),
        "with \"cloak\", descending armour class -12 is out of range: it must be from -10 to 14"
    );
    assert!(attack.against_with(armor, &[cloak, Adjustment::armor("prone", -2)]).is_ok());

    let wishes = [Adjustment::roll("wish", plus(50)), Adjustment::roll("luck", plus(1))];
    let error = attack.against_with(armor, &wishes).unwrap_err().to_string();
    assert!(error.starts_with("with \"wish\", modifier 51 "), "{error}");
    let error = attack.against_with(armor, &[cloak, Adjustment::attack("axe", 20)]).unwrap_err();
    assert!(error.to_string().starts_with("with \"axe\", THAC0 -10 "), "{error}");
    let wall = [Adjustment::attack("axe", 20), Adjustment::armor("wall", 200)];
    let error = Attack::<Dnd35>::WORST.against_with(ArmorClass::<Dnd35>::BEST, &wall).unwrap_err();
    assert!(error.to_string().starts_with("with \"wall\", modifier -200 "), "{error}");
    Ok(())
}

#[test]
fn each_attack_of_a_round_is_logged_with_its_own_bonus() -> Result<(), Error> {
    let effects = [Adjustment::attack("sword", 2)];
    let (base, armor) = (Attack::<Dnd35>::new(11)?, ArmorClass::<Dnd35>::new(20)?);
    let adjusted = base.against_with(armor, &effects)?;
    let logged = |matchup: Matchup<Dnd35>| {
        let swing = matchup.swing();
        adjusted.explain_roll(swing, swing.roll(&mut |_| 10)?).map(|line| line.to_string())
    };
    let lines = adjusted.full_round()?.map(logged).collect::<Result<Vec<_>, _>>()?;
    assert_eq!(lines.len(), 3);
    assert_eq!(
        lines[2],
        "rolled 10 + 3 (attack) = 13 vs AC 20: miss by 7 [sword (+2 to the attack)]"
    );
    assert!(logged(crate::common::matchup(-2, 20, 0)).is_err(), "there is no fourth attack");

    let adjusted = Attack::<Dnd5e>::new(11)?.against_with(ArmorClass::<Dnd5e>::new(20)?, &[])?;
    let second = crate::common::matchup::<Dnd5e>(6, 20, 0).swing();
    assert!(adjusted.explain_roll(second, second.roll(&mut |_| 10)?).is_err());
    Ok(())
}

#[test]
fn a_swing_of_another_game_is_not_logged_however_alike_the_games_are() -> Result<(), Error> {
    mod copy {
        #[derive(thac0::System)]
        #[system(extends = "dnd35")]
        pub struct Dnd35;
    }
    let load = || dynamic::from_toml("name = 'Dnd35'\nextends = 'dnd35'").unwrap();
    let games = [dynamic::Game::of::<Dnd35>(), dynamic::Game::of::<copy::Dnd35>(), load(), load()];
    for (game, other) in games.into_iter().flat_map(|game| games.map(|other| (game, other))) {
        let adjusted = game.attack(5)?.against_with(game.armor(15)?, &[])?;
        let swing = other.attack(5)?.against(other.armor(15)?, Modifier::NONE)?.swing();
        assert_eq!(adjusted.explain_roll(swing, swing.roll(&mut |_| 10)?).is_ok(), game == other);
    }
    Ok(())
}

#[test]
fn an_empty_kind_is_no_kind() -> Result<(), Error> {
    let game = thac0::dynamic::find("dnd35")?;
    for (labels, kind, total) in [
        (["ring", "cloak"], "", 3),
        (["ring", "ring"], "", 2),
        (["", ""], "", 3),
        (["", ""], "untyped", 3),
        (["ring", "cloak"], "racial", 3),
        (["", ""], "luck", 2),
    ] {
        let effects = [1, 2].map(|at| Adjustment::armor(labels[at - 1], at as i32).kind(kind));
        let adjusted = game.attack(0)?.against_with(game.armor(10)?, &effects)?;
        assert_eq!(adjusted.matchup().armor().get(), 10 + total, "{labels:?} {kind}");
    }
    Ok(())
}

#[test]
fn one_line_has_a_strike_and_its_adjustments() -> Result<(), Error> {
    let effects = [Adjustment::roll("bless", plus(1)), Adjustment::armor("cover", 2)];
    let adjusted =
        Attack::<Adnd2e>::new(18)?.against_with(ArmorClass::<Adnd2e>::new(6)?, &effects)?;
    let strike = adjusted.matchup().swing().dealing("1d8+1".parse()?)?;
    let line = |face: i32| {
        let (roll, points) = strike.roll(&mut |sides| if sides == 20 { face } else { 5 })?;
        adjusted.explain_strike(&strike, roll, points)
    };
    let named = "[bless (+1 to the roll), cover (+2 to the armour)]";
    assert_eq!(
        [line(13)?, line(12)?, line(13)?.as_armor_hit()].map(|line| line.to_string()),
        [
            format!(
                "rolled 13 + 1 = 14, needs 14 (THAC0 18 vs AC 4): hit {named}; 6 damage (1d8+1)"
            ),
            format!("rolled 12 + 1 = 13, needs 14 (THAC0 18 vs AC 4): miss by 1 {named}"),
            "rolled 13 + 1 = 14, hits AC 4: hit [bless (+1 to the roll)]; 6 damage (1d8+1)".into(),
        ]
    );
    let (roll, points) = strike.roll(&mut |sides| sides)?;
    let other = crate::common::matchup::<Adnd2e>(18, 6, 0).swing().dealing(strike.damage())?;
    for (strike, points) in [(strike, points + 1), (other, points)] {
        let error = adjusted.explain_strike(&strike, roll, points).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Mismatch);
    }
    Ok(())
}
