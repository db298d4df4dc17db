//! Strikes and their odds, against plain enumeration of every die.

use std::collections::BTreeMap;

use crate::common::{assert_close, die, enumerate, matchup, sum};
use fastrand::Rng;
use thac0::damage::{Damage, DamageOdds, Strike};
use thac0::systems::{Adnd2e, Dnd5e, Dnd35};
use thac0::{Criticals, Error, ErrorKind, Modifier, Outcome, System, ThreatRange, dynamic};

type Chances = BTreeMap<i32, f64>;

fn damage(text: &str) -> Damage {
    text.parse().unwrap()
}

fn strike<S: System>(text: &str) -> Strike<S> {
    matchup::<S>(8, 10, 0).swing().dealing(damage(text)).unwrap()
}

fn game(natural_20: &str, rule: &str, least: i32) -> dynamic::Game {
    let text = format!(
        "armor = {{ convention = 'ascending', worst = 0, best = 30, unarmored = 10 }}
         attack = {{ worst = 0, best = 10 }}
         roll = {{ natural_1 = 'fumble', natural_20 = '{natural_20}' }}
         combat = {{ critical_damage = '{rule}', least_damage = {least} }}"
    );
    dynamic::from_toml(&text).unwrap()
}

/// The sides of each die, below zero for one that is subtracted, and a number.
struct Handful(Vec<i32>, i32);

impl Handful {
    fn any(rng: &mut Rng, most_dice: usize) -> Self {
        let dice = (0..rng.usize(..=most_dice)).map(|_| rng.choice([1, 2, 3, 4, -2]).unwrap());
        Self(dice.collect(), rng.i32(-3..=3))
    }

    fn text(&self) -> String {
        let dice = self.0.iter().map(|sides| format!("{:+}d{}", sides.signum(), sides.abs()));
        dice.chain([format!("{:+}", self.1)]).collect()
    }

    fn throw(&self, times: i32, draw: &mut dyn FnMut(i32) -> i32) -> i32 {
        let dice = (0..times).flat_map(|_| &self.0);
        dice.map(|sides| sides.signum() * draw(sides.abs())).sum()
    }
}

fn assert_same_chances(odds: &DamageOdds, expected: &Chances, what: impl std::fmt::Display) {
    let mean: f64 = expected.iter().map(|(&points, chance)| f64::from(points) * chance).sum();
    assert!((odds.mean() - mean).abs() < 1e-9, "{what}");
    for points in expected.keys().flat_map(|&points| [points - 1, points, points + 1]) {
        let (exactly, or_more) =
            (expected.get(&points), expected.range(points..).map(|(_, chance)| chance));
        assert!((odds.of(points) - exactly.unwrap_or(&0.0)).abs() < 1e-10, "{what}: {points}");
        assert!((odds.at_least(points) - or_more.sum::<f64>()).abs() < 1e-10, "{what}: {points}");
    }
}

fn check_strike(rng: &mut Rng, game: dynamic::Game, rule: &str, least: i32) -> Result<(), Error> {
    let (weapon, extra, times) = (Handful::any(rng, 2), Handful::any(rng, 1), rng.i32(1..=3));
    let text = format!("{}/{}-20/x{times} plus {}", weapon.text(), rng.i32(18..=20), extra.text());
    let matchup =
        game.attack(rng.i32(0..=10))?.against(game.armor(rng.i32(10..=30))?, Modifier::NONE)?;
    let criticals =
        rng.choice([Criticals::Usual, Criticals::Usual, Criticals::Never, Criticals::EveryHit]);
    let strike = matchup.swing().criticals(criticals.unwrap()).dealing(damage(&text))?;

    let (mut expected, mut rolled) = (Chances::new(), Chances::new());
    for outcome in Outcome::ALL {
        let times = if outcome == Outcome::Critical { times } else { 1 };
        let total = |draw: &mut dyn FnMut(i32) -> i32| match rule {
            "weapon" => {
                weapon.throw(times, draw) + times * weapon.1 + extra.throw(1, draw) + extra.1
            }
            "dice" => weapon.throw(times, draw) + weapon.1 + extra.throw(times, draw) + extra.1,
            _ => times * (weapon.throw(1, draw) + weapon.1 + extra.throw(1, draw) + extra.1),
        };
        let weight = strike.swing().odds().of(outcome).to_f64();
        enumerate(
            |draw| if outcome.is_hit() { total(draw).max(least) } else { 0 },
            |points, chance| *expected.entry(points).or_default() += weight * chance,
        );
    }
    enumerate(
        |mut draw| strike.roll(&mut draw).unwrap(),
        |(roll, points), chance| {
            *rolled.entry(points).or_default() += chance;
            assert!(strike.explain(roll, points).is_ok(), "{strike}");
        },
    );
    let mean = expected.iter().map(|(&points, chance)| f64::from(points) * chance).sum();
    assert_close(strike.mean()?, mean, strike);
    assert_same_chances(&strike.damage_odds()?, &expected, strike);
    assert_same_chances(&strike.damage_odds()?, &rolled, strike);
    Ok(())
}

#[test]
fn rolls_means_and_odds_follow_each_rule() -> Result<(), Error> {
    let mut rng = Rng::with_seed(15);
    for rule in ["weapon", "dice", "total"] {
        for (natural_20, least) in [("critical", 0), ("threat", 1), ("critical", 5)] {
            let game = game(natural_20, rule, least);
            (0..12).try_for_each(|_| check_strike(&mut rng, game, rule, least))?;
        }
    }
    Ok(())
}

#[test]
fn a_round_and_resistance_agree_with_every_pair_of_strikes() -> Result<(), Error> {
    let strikes = [strike::<Dnd5e>("1d4+1"), strike::<Dnd5e>("1d3-2")];
    let changes: [fn(i32) -> i32; 4] =
        [|points| points, |points| points / 2, |points| 3 - points, |points| points * 1000];
    for change in changes {
        let mut expected = Chances::new();
        enumerate(
            |mut draw| {
                let dealt = strikes.iter().map(|strike| strike.roll(&mut draw).unwrap().1);
                dealt.filter(|&points| points != 0).map(change).sum()
            },
            |points, chance| *expected.entry(points).or_default() += chance,
        );
        let odds = strikes.map(|strike| strike.damage_odds().unwrap().map(change));
        assert_same_chances(&odds.iter().sum(), &expected, "a round");
    }
    let vast = strikes[0].damage_odds()?.map(|_| i32::MAX);
    let twice: DamageOdds = [&vast, &vast].into_iter().sum();
    assert!((twice.mean() / f64::from(i32::MAX) - 2.0 * vast.at_least(1)).abs() < 1e-9);
    assert!((twice.map(|points| points / 2).of(i32::MAX / 2) - twice.at_least(1)).abs() < 1e-9);
    assert!((std::iter::empty::<DamageOdds>().sum::<DamageOdds>().of(0) - 1.0).abs() < 1e-12);
    Ok(())
}

#[test]
fn dice_are_drawn_in_the_stated_order() -> Result<(), Error> {
    let mut asked = Vec::new();
    let (_, points) = strike::<Dnd35>("1d8+1d4+3/x3 plus 1d6+1").roll(&mut |sides| {
        asked.push(sides);
        sides
    })?;
    assert_eq!((asked, points), (vec![20, 20, 8, 8, 8, 4, 4, 4, 6], 3 * 15 + 7));
    assert!(strike::<Dnd35>("1d8").roll(&mut |_| 9).is_err());
    Ok(())
}

#[test]
fn the_wider_threat_range_counts_where_the_game_has_them() -> Result<(), Error> {
    let swing = matchup::<Dnd35>(8, 10, 0).swing().threat(ThreatRange::new(18)?);
    let threatens = |text, face| swing.dealing(damage(text)).unwrap().swing().threatens(die(face));
    assert!(
        threatens("1d6/19-20", 18) && threatens("1d6/15-20", 15) && !threatens("1d6/19-20", 17)
    );

    let swing = matchup::<Adnd2e>(8, 10, 0).swing();
    assert_eq!(swing.dealing(damage("1d6/19-20")).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(swing.dealing(damage("1d6/x3"))?.mean()?.to_string(), "133/40"); // 19/20 of 7/2
    Ok(())
}

#[test]
fn the_largest_damage_rolls_and_its_odds_are_refused() -> Result<(), Error> {
    let dice = "255d1000+255d999+255d998+255d997+1000000";
    let text = format!("{dice}/10-20/x20 plus {dice}");
    assert_eq!(damage(&text).to_string(), text);
    let largest = strike::<Dnd5e>(&text);
    let (roll, points) = largest.roll(&mut |sides| sides)?;
    assert_eq!(points, 2 * (20 * 255 * (1000 + 999 + 998 + 997) + 1_000_000));
    assert!(largest.explain(roll, points)?.to_string().ends_with("5100d997+1000000)"));

    let odds = |text| strike::<Dnd35>(text).damage_odds().map(|_| ());
    assert!(
        odds("1d4+4996").is_ok() && odds("1d4+4997").is_err() && odds("11d1000-20000").is_err()
    );
    // Neither a mean nor odds is refused for a critical hit that cannot happen.
    assert!(strike::<Adnd2e>("1d4+9996").damage_odds().is_ok());
    assert!(strike::<Adnd2e>("2d6-5/x20").mean().is_ok());
    assert!(strike::<Dnd35>("2d6-5/x20").mean().unwrap_err().to_string().contains("f64"));
    Ok(())
}

#[test]
fn damage_is_read_as_printed_and_printed_as_read() {
    for (printed, plain) in [
        ("1d8+3/19–20/×2 plus 1d6", "1d8+3/19-20/x2 plus 1d6"),
        ("1d8 + 3/19-20", "1d8+3/19-20/x2"),
        ("d12/X3", "1d12/x3"),
        ("2d4/20/x2 PLUS 1d6 plus 2d6+1", "2d4 plus 3d6+1"),
        ("1", "1"),
    ] {
        assert_eq!((damage(printed).to_string().as_str(), damage(plain)), (plain, damage(printed)));
    }
    for text in
        ["", "1-6", "1d6/1d8", "1d6/", "1d6/17-19", "1d6/x0", "1d6 soggy", "1d6 plus", "plus 1d6"]
    {
        assert!(text.parse::<Damage>().is_err(), "{text}");
    }
    assert_eq!(Damage::from(sum("1d6")).extra_dice(), None);
    assert!(damage("1 plus d4+d6+d8+d10").extra(sum("d12")).is_err());
}

#[test]
fn the_log_shows_the_dice_and_what_a_critical_did() -> Result<(), Error> {
    let log = |rule, text, face| {
        let game = game("critical", rule, 1);
        let swing = game.attack(0)?.against(game.armor(10)?, Modifier::NONE)?.swing();
        let strike = swing.dealing(damage(text))?;
        let (roll, points) = strike.roll(&mut |sides| if sides == 20 { face } else { 2 })?;
        assert!(strike.explain(roll, points + 99).is_err() && strike.explain(roll, -1).is_err());
        strike.explain(roll, points)
    };
    for (rule, text, face, line) in [
        ("weapon", "1d8+3 plus 1d6", 10, "7 damage (1d8+3 plus 1d6)"),
        ("weapon", "1d8+3 plus 1d6", 20, "12 damage (1d8+3 plus 1d6, x2 as 2d8+6 plus 1d6)"),
        ("dice", "1d8+3 plus 1d6", 20, "11 damage (1d8+3 plus 1d6, x2 as 2d8+3 plus 2d6)"),
        ("total", "1d8+3/x3", 20, "15 damage (1d8+3, total x3)"),
        ("weapon", "1d4-3", 10, "1 damage (1d4-3, at least 1)"),
        ("weapon", "1d4-1", 9, "no damage"),
        ("weapon", "1", 10, "1 damage (1)"),
    ] {
        assert_eq!(log(rule, text, face)?.damage_only().to_string(), line);
    }
    let [miss, hit] = [9, 10].map(|face| log("weapon", "1d8", face).unwrap().to_string());
    assert_eq!(miss, "rolled 9 + 0 (attack) = 9 vs AC 10: miss by 1");
    assert_eq!(hit, "rolled 10 + 0 (attack) = 10 vs AC 10: hit; 2 damage (1d8)");
    assert_eq!(strike::<Dnd35>("1d8/x3").to_string(), "attack bonus +8 vs AC 10, dealing 1d8/x3");
    Ok(())
}

#[test]
fn a_critical_may_multiply_nothing_and_a_miss_is_never_mapped() -> Result<(), Error> {
    let game = thac0::dynamic::load("examples/games/dcc.toml").unwrap();
    let swing = game.attack(0)?.against(game.armor(11)?, Modifier::NONE)?.swing();
    let strike = swing.dealing("1d2+1 plus 1d2".parse()?)?;
    assert_eq!(strike.roll(&mut |sides| sides)?.1, 5);
    let raised = strike.damage_odds()?.map(|points| points + 10);
    let eighths: Vec<_> =
        raised.iter().map(|(at, chance)| (at, (chance * 8.0).round() as i32)).collect();
    assert_eq!(eighths, [(0, 4), (13, 1), (14, 2), (15, 1)]);
    Ok(())
}

#[test]
fn dice_on_a_critical_hit_join_the_mean_after_its_total_is_multiplied() -> Result<(), Error> {
    let game = dynamic::from_toml("extends = 'dnd5e'\ncombat.critical_damage = 'total'").unwrap();
    let swing = game.attack(8)?.against(game.armor(10)?, Modifier::NONE)?.swing();
    let strike = |text| swing.dealing(damage(text))?.on_critical(sum("1d6"));
    // 18 faces deal 5.5, and one deals twice that and 3.5.
    assert_close(strike("1d8+1")?.mean()?, (18.0 * 5.5 + 14.5) / 20.0, "1d8+1");
    assert_eq!(strike("1d8-4")?.mean().unwrap_err().kind(), ErrorKind::Unsupported);
    Ok(())
}
