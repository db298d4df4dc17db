//! Saving throws, checks and rerolls, against plain enumeration of the dice.

use crate::common::{assert_close, die, enumerate, matchup, plus, rolled, sum};
use fastrand::Rng;
use thac0::check::{Check, CheckRoll};
use thac0::systems::{Dnd5e, Dnd35};
use thac0::{D20, Error, ErrorKind, Modifier, Outcome, Roll, System, ThreatRange, dynamic};

/// Advantage, disadvantage, best of three, and a reroll of the worst face.
type Settings = [bool; 4];

fn every_setting() -> impl Iterator<Item = Settings> {
    (0..16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0))
}

/// The rules of the manual, where 1 is the worst face.
fn kept([advantage, disadvantage, three, reroll]: Settings, mut draw: impl FnMut() -> i32) -> i32 {
    let count = match (advantage, disadvantage) {
        (true, false) if three => 3,
        _ if advantage == disadvantage => 1,
        _ => 2,
    };
    let mut faces: Vec<i32> = (0..count).map(|_| draw()).collect();
    faces.sort_unstable();
    if reroll && faces[0] == 1 {
        faces[0] = draw();
    }
    if advantage { faces.into_iter().max() } else { faces.into_iter().min() }.unwrap()
}

fn thrown(check: Check, dice: &[i32]) -> CheckRoll {
    let mut dice = dice.iter().copied();
    let roll = check.roll(&mut |_| dice.next().expect("one die too many")).unwrap();
    assert_eq!(dice.next(), None, "dice left over");
    roll
}

#[test]
fn chances_and_rolls_follow_the_rules() -> Result<(), Error> {
    let mut rng = Rng::with_seed(1);
    let setters =
        [Check::advantage, Check::disadvantage, Check::best_of_three, Check::reroll_worst];
    for (settings, is_under) in every_setting().flat_map(|it| [(it, false), (it, true)]) {
        let (target, bonus, has_naturals) = (rng.i32(0..24), rng.i32(-4..5), rng.bool());
        let sign = rng.i32(-1..=1);
        let mut check = if is_under { Check::at_most(target) } else { Check::at_least(target) }?;
        check = check.plus(plus(bonus))?;
        check = if has_naturals { check.naturals() } else { check };
        check = if sign == 0 { check } else { check.add_dice(sum(&format!("{sign}d2+1")))? };
        for (set, _) in setters.iter().zip(settings).filter(|(_, is_set)| *is_set) {
            check = set(check);
        }
        let turned = |face| if is_under { 21 - face } else { face };
        let (mut chance, mut drawn) = (0.0, Vec::new());
        enumerate(
            |draw| {
                drawn.clear();
                let mut draw = |sides| {
                    drawn.push(draw(sides));
                    drawn[drawn.len() - 1]
                };
                let face = turned(kept(settings, || turned(draw(20))));
                let bonus = bonus + if sign == 0 { 0 } else { sign * draw(2) + 1 };
                let margin = if is_under { target + bonus - face } else { face + bonus - target };
                let is_natural = has_naturals && matches!(face, 1 | 20);
                let passed = if is_natural { turned(face) == 20 } else { margin >= 0 };
                let roll = thrown(check, &drawn);
                assert_eq!(
                    (roll.face().get(), roll.margin(), roll.passed()),
                    (face, margin, passed)
                );
                passed
            },
            |passed, ways| chance += if passed { ways } else { 0.0 },
        );
        assert_close(check.chance(), chance, format!("{check:?}"));
    }
    Ok(())
}

fn swings_agree<S: System + thac0::RollsOver + thac0::HasCriticals>(
    added: &str,
) -> Result<(), Error> {
    let plain =
        matchup::<S>(3, 16, 0).swing().threat(ThreatRange::new(19)?).add_dice(sum(added))?;
    for settings @ [advantage, disadvantage, three, reroll] in every_setting() {
        let mut swing = if advantage { plain.advantage() } else { plain };
        swing = if disadvantage { swing.disadvantage() } else { swing };
        swing = if three { swing.best_of_three()? } else { swing };
        swing = if reroll { swing.reroll_worst()? } else { swing };
        let (mut faces, mut expected, mut found) = ([0.0; 21], [0.0; 4], [0.0; 4]);
        enumerate(|draw| kept(settings, || draw(20)), |face, ways| faces[face as usize] += ways);
        for face in 1..=20 {
            let roll = |draw: &mut dyn FnMut(i32) -> i32| {
                let mut first = Some(face);
                plain.roll(&mut |sides| first.take().unwrap_or_else(|| draw(sides))).unwrap()
            };
            enumerate(roll, |it, ways| {
                expected[it.outcome() as usize] += ways * faces[face as usize];
            });
        }
        enumerate(
            |mut draw| swing.roll(&mut draw).unwrap(),
            |roll, ways| found[roll.outcome() as usize] += ways,
        );
        for outcome in Outcome::ALL {
            assert_close(swing.odds().of(outcome), expected[outcome as usize], swing);
            assert_close(swing.odds().of(outcome), found[outcome as usize], swing);
        }
    }
    Ok(())
}

#[test]
fn the_odds_of_a_swing_follow_its_rerolls() -> Result<(), Error> {
    swings_agree::<Dnd35>("0")?;
    swings_agree::<Dnd5e>("1d2")?;
    let swing = matchup::<Dnd5e>(3, 16, 0).swing();
    assert_eq!(swing.best_of_three()?.odds(), swing.odds());
    Ok(())
}

#[test]
fn rerolls_are_refused_where_the_odds_would_be_inexact() -> Result<(), Error> {
    let swing = matchup::<Dnd35>(3, 16, 0).swing().advantage();
    let both = swing.best_of_three()?.reroll_worst()?;
    assert!(both.add_dice(sum("1d13"))?.odds().any_hit() > swing.odds().any_hit());
    for refused in [
        both.add_dice(sum("1d14")),
        swing.reroll_worst()?.add_dice(sum("1d17+1d16")),
        swing.add_dice(sum("2d4"))?.reroll_worst()?.best_of_three(),
    ] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::TooLarge);
    }
    let between = dynamic::find("bx_between")?;
    let swing = between.attack(10)?.against(between.unarmored(), Modifier::NONE)?.swing();
    assert!(swing.best_of_three().is_err() && swing.reroll_worst().is_err());
    Ok(())
}

#[test]
fn a_check_keeps_to_its_limits() -> Result<(), Error> {
    assert!(Check::at_least(1001).is_err() && Check::at_most(-1001).is_err());
    let check = Check::at_least(1000)?.plus(plus(46))?;
    assert_eq!(check.add_dice(sum("1d4"))?.chance().to_string(), "0/1");
    assert!(check.plus(plus(5)).is_err() && check.add_dice(sum("1d4+1")).is_err());
    assert!(check.add_dice(sum("1d4"))?.plus(plus(1)).is_err());
    assert!(check.reroll_worst().roll(&mut |_| 21).is_err());
    Ok(())
}

#[test]
fn a_log_line_shows_every_die() -> Result<(), Error> {
    let lucky =
        Check::at_least(12)?.plus(plus(2))?.advantage().reroll_worst().add_dice(sum("-1d4"))?;
    for (check, dice, line) in [
        (lucky, &[1, 7, 8, 3][..], "rolled 8 (dropped 1, 7) + 2 - 3 (-1d4) = 7, needs 12: failed"),
        (Check::at_most(9)?.plus(plus(1))?, &[10], "rolled 10, needs 9 + 1 = 10 or less: passed"),
        (
            Check::at_least(9)?.add_dice(sum("2d4"))?,
            &[7, 2, 3],
            "rolled 7 + 5 (2d4: 2, 3) = 12, needs 9: passed",
        ),
        (Check::at_least(25)?.naturals(), &[20], "natural 20, needs 25: passed (automatic)"),
    ] {
        assert_eq!(thrown(check, dice).to_string(), line);
    }
    let roll = thrown(lucky, &[1, 7, 8, 3]);
    assert!(roll.dropped().eq([1, 7].map(die)) && roll.added_dice().eq([-3]));

    let swing = matchup::<Dnd5e>(5, 15, 0).swing().advantage().best_of_three()?.reroll_worst()?;
    assert!(swing.to_string().ends_with("advantage, best of three, reroll worst"));
    let line = swing.explain(rolled(swing, &[4, 1, 17, 9])).to_string();
    assert_eq!(line, "rolled 17 (dropped 4, 1, 9) + 5 (attack) = 22 vs AC 15: hit");
    Ok(())
}

#[test]
fn a_roll_with_rerolls_is_stored_whole() -> Result<(), Error> {
    let swing = matchup::<Dnd5e>(5, 15, 0).swing().advantage().best_of_three()?.reroll_worst()?;
    for dice in [&[4, 1, 17, 9][..], &[20, 20, 20], &[1, 1, 1, 1]] {
        let (roll, buffer) = (rolled(swing, dice), &mut [0; 32]);
        assert_eq!(roll.dropped().count(), dice.len() - 1);
        assert_eq!(postcard::from_bytes(postcard::to_slice(&roll, buffer).unwrap()), Ok(roll));
        assert_eq!(serde_json::from_value::<Roll>(serde_json::json!(roll)).unwrap(), roll);
    }
    for digits in [0, 21, 100, 2101, 1_010_101] {
        let stored = serde_json::json!({ "outcome": "hit", "face": 12, "discarded": digits });
        assert!(serde_json::from_value::<Roll>(stored).is_err(), "{digits}");
    }
    Ok(())
}

#[derive(thac0::System)]
#[system(extends = "dnd35", saves(roll = "under", natural_1 = "pass"))]
struct Under;

#[test]
fn each_game_has_its_own_saves() -> Result<(), Error> {
    let passing = |check: Check| D20::ALL.into_iter().filter(move |&face| check.passes(face));
    let ends =
        |game: dynamic::Game| [25, 1].map(|target| passing(game.save(target).unwrap()).count());
    let ready = |name| dynamic::load(format!("examples/games/{name}.toml")).unwrap();
    for (game, expected) in [
        (dynamic::find("bx")?, [0, 20]),
        (dynamic::find("dnd5e")?, [0, 20]),
        (dynamic::find("dnd35")?, [1, 19]),
        (ready("pathfinder1e"), [1, 19]),
        (ready("osric"), [0, 19]),
        (dynamic::find("adnd1e")?, [0, 19]),
        (dynamic::find("basic_fantasy")?, [1, 19]),
        (ready("whitehack"), [19, 1]),
        (dynamic::from_toml("extends = 'dnd35'\nsaves.natural_1 = 'plain'").unwrap(), [1, 20]),
    ] {
        assert_eq!(ends(game), expected, "{game}");
    }
    // A 20 lifts a failure, but not one by 10. A 1 lowers a success, but not one by 10.
    let passes = |(target, face)| ready("pathfinder2e").save(target).unwrap().passes(die(face));
    assert_eq!([(29, 20), (30, 20), (-8, 1), (-9, 1)].map(passes), [true, false, false, true]);
    let error = dynamic::from_toml("extends = 'bx'\nsaves.natural_20 = 'upgrade'").unwrap_err();
    assert!(error.to_string().contains("`roll.margin`"), "{error}");
    let under: Check = thac0::checked!(Check::save::<Under>(3));
    assert!(passing(under).eq([1, 2, 3, 20].map(die)));
    let error = dynamic::from_toml("extends = 'bx'\nsaves.natural_1 = 'miss'").unwrap_err();
    assert!(error.to_string().contains("2:19: unknown value `miss`; expected `plain`"), "{error}");
    Ok(())
}
