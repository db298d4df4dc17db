//! Lines for a combat log.

use std::fmt::Display;

use crate::common::{any_matchup, die, matchup, rolled};
use fastrand::Rng;
use regex_lite::Regex;
use thac0::systems::{Adnd1e, Bx, BxBetween, BxMatrix, Dnd5e, Dnd35, Target20};
use thac0::{
    Ascending, AttackBonus, Concealment, Criticals, D20, Descending, Error, HasConvention,
    Modifier, Swing, System, ThreatRange,
};

fn told<S: System>(swing: Swing<S>, dice: &[i32]) -> String {
    swing.explain(rolled(swing, dice)).to_string()
}

#[test]
fn each_system_is_told_in_its_own_form() {
    for (line, expected) in [
        (
            matchup::<Bx>(19, 5, 0).explain(die(14)).to_string(),
            "rolled 14, needs 14 (THAC0 19 vs AC 5): hit",
        ),
        (
            matchup::<Bx>(19, -5, 0).explain(die(20)).to_string(),
            "natural 20, needs 24 (THAC0 19 vs AC -5): hit (automatic)",
        ),
        (
            matchup::<Bx>(5, 9, -1).explain(die(1)).to_string(),
            "natural 1 - 1 = 0, needs -4 (THAC0 5 vs AC 9): miss (automatic)",
        ),
        (
            matchup::<Bx>(19, 5, 0).explain(die(2)).as_armor_hit().to_string(),
            "rolled 2, hits no AC: miss",
        ),
        (
            matchup::<Bx>(19, 5, 0).explain(die(20)).as_armor_hit().to_string(),
            "natural 20, hits any AC: hit",
        ),
        (
            matchup::<Adnd1e>(20, -2, 3).explain(die(18)).to_string(),
            "rolled 18, needs 19 (THAC0 20 vs AC -2 at +3): miss by 1",
        ),
        (
            matchup::<BxMatrix>(19, -3, 2).explain(die(18)).as_ascending().to_string(),
            "rolled 18 + 0 (attack) + 2 = 20 vs AC 22 (counts as 20): hit",
        ),
        (
            matchup::<Target20>(3, -1, 0).explain(die(15)).to_string(),
            "rolled 15 + 3 (attack) - 1 (AC) = 17 vs 20: miss by 3",
        ),
        (
            matchup::<BxBetween>(11, 4, -1).explain(die(14)).to_string(),
            "rolled 14, needs 6-11 (roll-under number 11 vs AC 4 at -1): miss by 3",
        ),
    ] {
        assert_eq!(line, expected);
    }
}

#[test]
fn a_swing_tells_every_die() -> Result<(), Error> {
    let sword = matchup::<Dnd35>(8, 18, 0).swing().concealment(Concealment::new(20)?);
    assert_eq!(
        told(sword, &[20, 21, 9]),
        "natural 20 + 8 (attack) = 28 vs AC 18; d100 21 vs 20% concealment; threat not confirmed by 9: hit"
    );
    assert_eq!(
        told(sword, &[12, 20]),
        "rolled 12 + 8 (attack) = 20 vs AC 18; d100 20 vs 20% concealment: miss (concealed)"
    );
    let champion = matchup::<Dnd5e>(2, 30, 0).swing().threat(ThreatRange::new(19)?).advantage();
    assert_eq!(
        told(champion, &[4, 19]),
        "rolled 19 (dropped 4) + 2 (attack) = 21 vs AC 30: critical (automatic)"
    );
    Ok(())
}

#[test]
fn a_roll_from_another_swing_is_judged_again() -> Result<(), Error> {
    let easy =
        matchup::<Dnd35>(20, 10, 0).swing().threat(ThreatRange::new(15)?).roll(&mut |_| 15)?;
    assert_eq!(
        matchup::<Dnd35>(0, 18, 0).swing().explain(easy).to_string(),
        "rolled 15 + 0 (attack) = 15 vs AC 18: miss by 3"
    );
    Ok(())
}

#[test]
fn the_verdict_is_always_that_of_resolve() {
    fn verdicts<S: System>() {
        let mut rng = Rng::with_seed(4);
        for _ in 0..200 {
            let (matchup, face) = (any_matchup::<S>(&mut rng), D20::ALL[rng.usize(..20)]);
            for line in [matchup.explain(face), matchup.explain(face).as_armor_hit()] {
                assert!(
                    line.to_string().contains(&format!(": {}", matchup.resolve(face))),
                    "{line}"
                );
            }
        }
    }
    each_system!(verdicts);
}

#[test]
fn the_working_bears_out_the_verdict() {
    fn sums<S: System + HasConvention<Descending> + HasConvention<Ascending>>() {
        let parts = Regex::new(r"^\w+ (?:.* = )?(-?\d+)(?:, needs| vs AC| vs) (?:.*counts as )?(-?\d+).*: (\w+)(?: by (\d+))?").unwrap();
        let mut rng = Rng::with_seed(5);
        for _ in 0..300 {
            let line = any_matchup::<S>(&mut rng).explain(die(rng.i32(2..20)));
            for text in [line.as_thac0(), line.as_ascending(), line.as_target()]
                .map(|line| line.to_string())
            {
                let found = parts.captures(&text).unwrap();
                let short = found[2].parse::<i32>().unwrap() - found[1].parse::<i32>().unwrap();
                assert_eq!(&found[3], if short > 0 { "miss" } else { "hit" }, "{text}");
                assert_eq!(
                    found.get(4).map_or(0, |by| by.as_str().parse().unwrap()),
                    short.max(0),
                    "{text}"
                );
            }
        }
    }
    each_roll_over!(sums: Adnd1e Adnd2e BasicFantasy Bx BxMatrix Target20);
}

#[derive(System)]
#[system(
    armor(convention = "descending", worst = -400, best = -500, unarmored = -400, pivot = 20),
    attack(worst = -400, best = -500),
    roll(natural_1 = "miss", natural_20 = "threat", floor = 2)
)]
struct Wordy;

#[test]
fn lines_are_laid_out_as_a_string_would_be() -> Result<(), Error> {
    let matchup = matchup::<Wordy>(-500, -400, -50);
    let swing = matchup.swing().advantage().concealment(Concealment::new(99)?);
    let roll = swing.roll(&mut |sides| sides)?;
    let longest = swing.explain(roll).as_target();
    assert!(longest.to_string().len() > 140, "{longest}");
    let attacks = AttackBonus::<Dnd35>::new(11)?.iteratives(Modifier::NONE)?;
    let values: [&dyn Display; 7] =
        [&longest, &matchup, &swing, &roll, &swing.odds(), &matchup.hitting_faces(), &attacks];
    for value in values {
        let text = value.to_string();
        assert_eq!(
            format!("{value:200}|{value:.>200}|{value:^9}"),
            format!("{text:200}|{text:.>200}|{text:^9}")
        );
    }
    Ok(())
}

#[test]
fn a_precision_shortens_a_line_but_never_a_number() {
    let line = matchup::<Bx>(19, 5, 0).explain(die(14));
    assert_eq!(format!("{line:.3}|{line:.8}|{line:>10.9}"), "rol|rolled | rolled 14");
}

#[test]
fn a_face_that_is_always_critical_hits_any_armor() -> Result<(), Error> {
    let champion = matchup::<Dnd5e>(2, 30, 0).swing().threat(ThreatRange::new(19)?);
    let told = |face| champion.explain(rolled(champion, &[face])).as_armor_hit().to_string();
    assert_eq!(
        [told(19), told(18)],
        ["rolled 19, hits any AC: critical", "rolled 18, hits AC 20: miss"]
    );
    Ok(())
}

#[test]
fn a_swing_prints_each_setting_that_is_not_the_usual_one() -> Result<(), Error> {
    let swing = matchup::<Dnd35>(8, 18, 0).swing().add_dice("2d4-1d6+1".parse()?)?;
    let swing = swing.threat(ThreatRange::new(19)?).confirm_bonus(Modifier::new(4)?)?;
    assert_eq!(
        swing.criticals(Criticals::Never).to_string(),
        "attack bonus +8 vs AC 18, adding 2d4-1d6+1, threat 19-20, +4 to confirm, no criticals"
    );
    assert_eq!(
        told(swing, &[19, 3, 2, 4, 4]),
        "rolled 19 + 8 (attack) + 2 (2d4-1d6+1) = 29 vs AC 18; \
         threat confirmed by 4 + 4 (confirm bonus): critical"
    );
    Ok(())
}

#[test]
fn odds_with_a_precision_are_decimals() {
    let odds = matchup::<Bx>(19, 5, 0).swing().odds();
    assert_eq!(format!("{odds}|{odds:.2}"), "miss 13/20, hit 7/20|miss 0.65, hit 0.35");
}
