//! Kinds of damage, resistance and whole fights, against the rules worked out the long way.

use std::collections::BTreeMap;

use crate::common::{assert_close, enumerate, matchup, sum};
use fastrand::Rng;
use thac0::check::Check;
use thac0::damage::DamageKind::{self, Acid, Cold, Fire, Plain, Slashing};
use thac0::damage::{Damage, DamageOdds, Resistance, Routine};
use thac0::systems::{BxWeapon, Dnd5e, Dnd5eWeapon, Dnd35, Dnd35Weapon};
use thac0::{AttackLine, Criticals, Error, ErrorKind, Modifier, dynamic};

type Chances = BTreeMap<i64, f64>;

fn damage(text: &str) -> Damage {
    text.parse().unwrap()
}

fn assert_same(odds: &DamageOdds, expected: &Chances, what: impl std::fmt::Display) {
    assert!(
        odds.iter().map(|it| it.0).eq(expected.keys().copied()),
        "{what}: {odds:?} {expected:?}"
    );
    assert!(
        odds.iter().all(|(points, chance)| (chance - expected[&points]).abs() < 1e-10),
        "{what}"
    );
}

/// Points off, and whether it halves, doubles and is immune.
type Defense = (i32, [bool; 3]);

fn left(points: i32, (off, [halves, doubles, is_immune]): Defense, least: i32) -> i32 {
    let points = (points - off).max(0);
    let points = if halves { (points / 2).max(points.min(least)) } else { points };
    points * if is_immune { 0 } else { 1 + i32::from(doubles) }
}

#[test]
fn rolls_odds_and_means_follow_every_rule() -> Result<(), Error> {
    let mut rng = Rng::with_seed(2);
    for case in 0..240 {
        let (rule, least) = (["weapon", "dice", "total", "none"][case % 4], rng.i32(0..=2));
        let game = format!(
            "extends = 'dnd5e'\ncombat = {{ critical_damage = '{rule}', least_damage = {least} }}"
        );
        let game = dynamic::from_toml(&game).unwrap();
        // The first cases have no option, and so take the short path.
        let mut maybe = |most: i32| if case < 40 || rng.bool() { 0 } else { rng.i32(1..=most) };
        let [brutal, reroll, floor, cold] = [1, 3, 4, 1].map(&mut maybe);
        let defenses: [Defense; 2] =
            [(); 2].map(|()| (maybe(3), [maybe(1), maybe(1), maybe(4) / 4].map(|it| it > 0)));
        let (number, fire, is_critical) = (rng.i32(-4..=2), rng.i32(-2..=1), rng.bool());

        let dealt = damage(&format!(
            "1d3{number:+} slashing plus 1d2 plus 1d2{fire:+} fire plus {cold} cold"
        ));
        let criticals = if is_critical { Criticals::EveryHit } else { Criticals::Never };
        let swing = game.attack(0)?.against(game.armor(20)?, Modifier::NONE)?.swing();
        let mut strike = swing.criticals(criticals).dealing(dealt)?;
        strike = if brutal > 0 { strike.on_critical(sum("1d2"))? } else { strike };
        strike = if reroll > 0 { strike.reroll_up_to(reroll)? } else { strike };
        strike = if floor > 0 { strike.faces_at_least(floor)? } else { strike };
        for (kind, (off, flags)) in [Slashing, Fire].into_iter().zip(defenses) {
            let all =
                [Resistance::HALF, Resistance::DOUBLE, Resistance::IMMUNE].into_iter().zip(flags);
            strike = all.filter(|it| it.1).fold(strike, |strike, it| strike.resisted(kind, it.0));
            strike = strike
                .resisted(kind, Resistance::less(off / 2)?)
                .resisted(Acid, Resistance::IMMUNE);
            strike = strike.resisted(kind, Resistance::less(off - off / 2)?);
        }

        let twice = |rules: &[&str]| if is_critical && rules.contains(&rule) { 2 } else { 1 };
        let mut expected = Chances::from([(0, 0.95)]);
        enumerate(
            |draw| {
                let mut drawn = vec![(20, 20)];
                let mut draw = |sides| {
                    drawn.push((sides, draw(sides)));
                    drawn[drawn.len() - 1].1
                };
                let mut own = number * twice(&["weapon"]);
                for _ in 0..twice(&["weapon", "dice"]) {
                    let face = Some(draw(3)).filter(|&face| face > reroll);
                    own += face.unwrap_or_else(|| draw(3)).max(floor.min(3));
                }
                own += (0..twice(&["dice"])).map(|_| draw(2)).sum::<i32>();
                let burn = fire + (0..twice(&["dice"])).map(|_| draw(2)).sum::<i32>();
                own = own * twice(&["total"]) + if is_critical && brutal > 0 { draw(2) } else { 0 };
                let points = left(own.max(least), defenses[0], least)
                    + left(burn * twice(&["total"]), defenses[1], least)
                    + cold * twice(&["total"]);

                let mut script = drawn.iter();
                let mut replay = |sides| script.next().filter(|it| it.0 == sides).unwrap().1;
                let (roll, rolled) = strike.roll(&mut replay).unwrap();
                assert!(rolled == points && script.next().is_none(), "{rule} {strike}: {drawn:?}");
                assert!(strike.explain(roll, points).is_ok() && strike.explain(roll, 99).is_err());
                points
            },
            |points, chance| *expected.entry(points.into()).or_default() += 0.05 * chance,
        );
        assert_same(&strike.damage_odds()?, &expected, strike);
        let mean = expected.iter().map(|(&points, chance)| f64::from(points as i32) * chance).sum();
        match strike.mean() {
            Ok(exact) => assert_close(exact, mean, strike),
            Err(error) => assert!(case >= 40 && error.to_string().contains("damage_odds")),
        }
    }
    Ok(())
}

#[test]
fn several_terms_and_subtracted_dice_follow_the_rules_too() -> Result<(), Error> {
    let swing = matchup::<Dnd5e>(0, 20, 0).swing().criticals(Criticals::Never);
    let raised = swing.dealing(damage("1d4-1d3+2"))?.faces_at_least(2)?.reroll_up_to(1)?;
    assert_eq!(raised.faces_at_least(1)?.reroll_up_to(0)?, raised);
    for strike in
        [raised, swing.dealing(damage("-1d4+5"))?, swing.dealing(damage("1 plus 1d2+1d3 fire"))?]
    {
        let mut expected = Chances::new();
        enumerate(
            |mut draw| strike.roll(&mut draw).unwrap().1,
            |points, chance| *expected.entry(points.into()).or_default() += chance,
        );
        assert_same(&strike.damage_odds()?, &expected, strike);
    }
    let (roll, _) = raised.roll(&mut |sides| sides)?;
    assert_eq!(
        [0, 1, 4, 5].map(|points| raised.explain(roll, points).is_ok()),
        [false, true, true, false]
    );
    assert!(raised.reroll_up_to(-1).is_err() && raised.faces_at_least(1001).is_err());
    Ok(())
}

#[test]
fn kinds_are_kept_in_one_form() -> Result<(), Error> {
    let flaming = damage("1d8 Slashing plus 1d6 fire plus 2d6 plus 1d4 electricity");
    assert_eq!(flaming.to_string(), "1d8 slashing plus 2d6 plus 1d6 fire plus 1d4 lightning");
    assert_eq!(flaming.extra_dice(), Some(sum("3d6+1d4")));
    assert_eq!(flaming.of_kind(Fire), damage("1d8 fire plus 3d6 plus 1d4 lightning"));
    assert_eq!(flaming.extra_of(Slashing, sum("1"))?, flaming.extra_of(Plain, sum("1"))?);
    assert_eq!(damage("1d8 plus 1 fire plus 1d4 cold plus -1 fire"), damage("1d8 plus 1d4 cold"));
    assert_eq!(flaming.extra_of(Cold, sum("1d6")).unwrap_err().kind(), ErrorKind::TooLarge);
    assert!("1 plus 200d6 plus 1d4 fire plus 200d6 cold".parse::<Damage>().is_err());
    assert!("1d8 soggy".parse::<Damage>().is_err() && "fire ice".parse::<DamageKind>().is_err());

    let terms = "-255d1000-255d999-255d998-255d997-300000";
    let longest = damage(&format!(
        "{terms}/10-20/x20 bludgeoning plus -255d1000-255d999-300000 plus -255d998-300000 lightning plus -255d997-300000 necrotic"
    ));
    assert_eq!(
        postcard::from_bytes(postcard::to_slice(&longest, &mut [0; 300]).unwrap()),
        Ok(longest)
    );
    assert_eq!(serde_json::json!(Fire), "fire");
    Ok(())
}

#[test]
fn weapons_and_printed_attacks_have_their_kinds() -> Result<(), Error> {
    assert_eq!(Damage::from(Dnd35Weapon::of("scythe".parse()?)), damage("2d4/x4 piercing"));
    assert_eq!(
        Damage::from(Dnd5eWeapon::of("maul".parse()?)).plus(2)?,
        damage("2d6+2 bludgeoning")
    );
    assert_eq!(Damage::from(BxWeapon::of("sword".parse()?)), damage("1d8"));
    for (file, kind) in [
        ("Weapon,Damage,Critical\nsap,1d6,x2", "plain"),
        ("Weapon,Kind,Damage,Critical\nsap,Blunt,1d6,x2", "bludgeoning"),
    ] {
        let table = dynamic::Table::<Dnd35Weapon>::from_bytes("mod.csv", file.as_bytes()).unwrap();
        assert_eq!(table.find("sap")?.kind.name(), kind);
    }
    let error = dynamic::Table::<Dnd35Weapon>::from_bytes("mod.csv", b"Weapon,Damage\nsap,1d6");
    assert!(error.unwrap_err().to_string().contains("no column is headed `critical`;"));

    for (line, expected) in [
        ("bite +4 (1d6+2 plus 1d4 sonic plus 1d6 holy)", "1d6+2 plus 1d6 plus 1d4 thunder"),
        ("touch +4 (0 plus 1d6 fire plus 1 cold)", "0 fire plus 1d6 plus 1 cold"),
        (
            "Attack: +4 to hit. Hit: 5 (1d6 + 2) magical slashing damage plus 2 (1d4) acid damage.",
            "1d6+2 slashing plus 1d4 acid",
        ),
    ] {
        let attack = AttackLine::from_stat_line(line)?.routines().flat_map(Routine::attacks).next();
        assert_eq!(attack.unwrap().damage(), Some(damage(expected)), "{line}");
    }
    assert!(AttackLine::from_stat_line("maw +4 (1 plus 1 fire plus 1 cold plus 1 acid)").is_err());
    Ok(())
}

#[test]
fn a_log_line_names_what_was_resisted() -> Result<(), Error> {
    let strike =
        matchup::<Dnd5e>(5, 10, 0).swing().dealing(damage("1d8+3 slashing plus 1d6 fire"))?;
    let strike =
        strike.on_critical(sum("1d4"))?.reroll_up_to(2)?.resisted(Fire, Resistance::IMMUNE);
    let strike =
        strike.resisted(Slashing, Resistance::HALF).resisted(Slashing, Resistance::less(5)?);
    let (roll, points) = strike.roll(&mut |sides| sides)?;
    assert_eq!(
        strike.explain(roll, points)?.damage_only().to_string(),
        "9 damage (1d8+3 slashing plus 1d6 fire, x2 as 2d8+3 slashing plus 2d6 fire, 1d4 more on a critical, \
         rerolling up to 2, slashing less 5 halved, immune to fire)"
    );
    let weak = matchup::<Dnd35>(5, 10, 0).swing().dealing(damage("1d4-1"))?;
    let weak = weak.resisted(Plain, Resistance::less(2)?);
    let (roll, points) = weak.roll(&mut |sides: i32| sides.min(15))?;
    assert!(weak.explain(roll, points)?.to_string().ends_with("1 damage (1d4-1, damage less 2)"));
    Ok(())
}

#[test]
fn a_save_leaves_what_its_game_says() -> Result<(), Error> {
    let third = Check::save::<Dnd35>(11)?.damage_odds(sum("1d2"), Resistance::HALF)?;
    assert_same(&third, &[(1, 0.75), (2, 0.25)].into(), "3.5");
    let fifth = Check::save::<Dnd5e>(16)?.damage_odds(sum("1d2"), Resistance::HALF)?;
    assert_same(&fifth, &[(0, 0.125), (1, 0.5), (2, 0.375)].into(), "5e");
    assert_same(&DamageOdds::of_dice(sum("1d4-3"))?, &[(0, 0.75), (1, 0.25)].into(), "dice");
    assert!(DamageOdds::of_dice(sum("11d1000")).is_err() && Resistance::less(-1).is_err());
    assert_eq!([-5, i32::MAX].map(|points| Resistance::DOUBLE.apply(points)), [0, i32::MAX]);
    Ok(())
}

/// The chance that the target still stands after each round, from 0.
fn standing(odds: &DamageOdds, hit_points: i32) -> Vec<f64> {
    let (mut left, mut all) = (Chances::from([(hit_points.into(), 1.0)]), Vec::new());
    while all.last().is_none_or(|&chance| chance > 1e-14) {
        all.push(left.values().sum());
        let mut next = Chances::new();
        for (hit_points, chance) in left {
            for (points, share) in odds.iter().filter(|it| it.0 < hit_points) {
                *next.entry(hit_points - points).or_default() += chance * share;
            }
        }
        left = next;
    }
    all
}

#[test]
fn rounds_agree_with_a_fight_played_round_by_round() -> Result<(), Error> {
    let mut rng = Rng::with_seed(3);
    let mut side = || -> Result<_, Error> {
        let dice = sum(&format!("{}d{}{:+}", rng.i32(1..3), rng.i32(4..9), rng.i32(-3..3)));
        let strike = matchup::<Dnd35>(0, rng.i32(2..20), 0).swing().dealing(dice.into())?;
        let odds = if rng.bool() { strike.damage_odds()? } else { DamageOdds::of_dice(dice)? };
        let hit_points = rng.i32(1..30);
        Ok((odds.rounds_to_deal(hit_points)?, standing(&odds, hit_points)))
    };
    for _ in 0..30 {
        let ((ours, foe), (theirs, us)) = (side()?, side()?);
        assert!((ours.mean() - foe.iter().sum::<f64>()).abs() < 1e-9);
        for (round, chance) in (0..).zip(&foe) {
            assert!((ours.within(round) + chance - 1.0).abs() < 1e-9);
        }
        let wins: f64 = foe.windows(2).zip(&us).map(|(foe, us)| (foe[0] - foe[1]) * us).sum();
        assert!((ours.beats(&theirs) - wins).abs() < 1e-9);
    }
    Ok(())
}

#[test]
fn rounds_at_their_limits() -> Result<(), Error> {
    let coin = DamageOdds::of_dice(sum("1d2-1"))?;
    let long = coin.rounds_to_deal(2000)?;
    // Of 3,999 tosses, at least 2,000 are heads just half of the time.
    assert!((long.mean() - 4000.0).abs() < 1e-9 && (long.within(3999) - 0.5).abs() < 1e-9);
    assert!(long.within(-1) < 1e-9 && long.within(i32::MAX) > 1.0 - 1e-9);

    let rare = DamageOdds::of_dice(sum("3d1000-2999"))?.rounds_to_deal(1)?;
    assert!((rare.within(1_000_000_000) - 1.0 + (1e9 * (-1e-9_f64).ln_1p()).exp()).abs() < 1e-9);

    let harmless = coin.map(|_| 0).rounds_to_deal(1)?;
    assert!(harmless.mean().is_infinite() && harmless.within(9) < 1e-9);
    assert!(harmless.beats(&harmless) < 1e-9 && rare.beats(&harmless) > 1.0 - 1e-9);
    assert!([0, 2001].iter().all(|&points| coin.rounds_to_deal(points).is_err()));
    assert!(coin.map(|_| -1).rounds_to_deal(5).is_err());
    Ok(())
}
