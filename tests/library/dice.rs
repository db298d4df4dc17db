//! Dice notation, damage, and swings with added dice, against every sequence of dice.

use crate::common::{any_matchup, assert_close, enumerate, matchup, plus, sum};
use fastrand::Rng;
use thac0::dynamic;
use thac0::systems::{Adnd1e, BxBetween, Dnd5e, Dnd35};
use thac0::{
    Concealment, CriticalHit, Criticals, DiceSum, Error, Outcome, Ratio, System, ThreatRange,
};

#[test]
fn means_and_ends_agree_with_every_roll() -> Result<(), Error> {
    for text in ["1d8+3", "d6", "2d6 + 1d8 − 1", "1d4-1d4", "3D4-7", "1d3+1d2-1d6+4"] {
        let (dice, mut mean, mut floored, mut ends) = (sum(text), 0.0, 0.0, (i32::MAX, i32::MIN));
        enumerate(
            |mut draw| dice.roll(&mut draw).unwrap(),
            |total, chance| {
                mean += f64::from(total) * chance;
                floored += f64::from(total.max(1)) * chance;
                ends = (ends.0.min(total), ends.1.max(total));
            },
        );
        assert_close(dice.mean()?, mean, text);
        assert_close(dice.mean_at_least(1)?, floored, text);
        assert_eq!(((dice.min(), dice.max()), dice.to_string().parse()), (ends, Ok(dice)));
    }
    Ok(())
}

#[test]
fn criticals_multiply_in_either_way() -> Result<(), Error> {
    assert_eq!((sum("1d8+3").times(3)?, sum("1d8+3").dice_times(2)?), (sum("3d8+9"), sum("2d8+3")));
    assert_eq!("19–20/×2".parse(), CriticalHit::new(ThreatRange::new(19)?, 2));
    for text in ["19-20 x2", "19-20,x2", "19–20×2"] {
        assert_eq!(text.parse(), CriticalHit::new(ThreatRange::new(19)?, 2));
    }
    assert_eq!("x3".parse(), CriticalHit::new(ThreatRange::NATURAL_20, 3));
    assert!(sum("200d6").times(2).is_err() && sum("1d4-9").mean().is_err());
    for text in ["0d6", "256d6", "1d0", "1d1001", "1d6+", "d2+d3+d4+d6+d8", "", "1-6", "1d6.", "1d"]
    {
        assert!(text.parse::<DiceSum>().is_err(), "{text}");
    }
    Ok(())
}

#[test]
fn sums_add_up_and_keep_their_order_while_it_fits() -> Result<(), Error> {
    let terms = |dice: DiceSum| (dice.dice().collect::<Vec<_>>(), dice.number());
    assert_eq!(terms(sum("1d8+1").plus(-3)?), (vec![(1, 8)], -2));
    assert_eq!(terms(sum("d6+d8+d6-d4")), (vec![(1, 6), (1, 8), (1, 6), (-1, 4)], 0));
    assert_eq!(terms(sum("d6+d8+d6+d8+d6+d8+d6")), (vec![(4, 6), (3, 8)], 0));
    assert_eq!(terms(sum("d6-d6+d6-d6+d6")), (vec![(3, 6), (-2, 6)], 0));
    assert_eq!(sum("1d8+1").checked_add(sum("2d8+1d6-3"))?.to_string(), "3d8+1d6-2");
    assert_eq!(sum("d4+d6+d8").checked_add(sum("d6+d4"))?.to_string(), "2d4+2d6+1d8");
    assert_eq!(sum("5").checked_add(sum("d4"))?, sum("1d4+5"));
    for refused in [
        sum("d4+d6+d8+d10").checked_add(sum("d12")),
        sum("200d6").checked_add(sum("56d6")),
        sum("1000000").checked_add(sum("1")),
        sum("-1").plus(-1_000_000),
        sum("1d4+1").plus(i32::MAX),
    ] {
        assert!(refused.is_err(), "{refused:?}");
    }
    Ok(())
}

fn check_swings<S: System>() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..25 {
        let mut swing = dynamic::Matchup::from(any_matchup::<S>(&mut rng)).swing();
        swing =
            swing.add_dice(sum(rng.choice(["1d4", "-1d4", "1d3+1", "1d2-1d3"]).unwrap())).unwrap();
        swing = swing.criticals(
            rng.choice([Criticals::Usual, Criticals::Usual, Criticals::Never, Criticals::EveryHit])
                .unwrap(),
        );
        // What a game lacks is left out.
        swing = swing.threat(ThreatRange::new(rng.i32(15..=20)).unwrap()).unwrap_or(swing);
        swing = swing.confirm_bonus(plus(rng.i32(-4..=4))).unwrap_or(swing);
        swing = match rng.u8(..6) {
            0 => swing.advantage().unwrap_or(swing),
            1 => swing.disadvantage().unwrap_or(swing),
            2 => swing.concealment(Concealment::new(20).unwrap()),
            _ => swing,
        };
        let mut counted = [0.0; 4];
        enumerate(
            |mut draw| swing.roll(&mut draw).unwrap(),
            |roll, chance| {
                counted[roll.outcome() as usize] += chance;
                assert_eq!(swing.explain(roll).outcome(), roll.outcome(), "{swing}");
            },
        );
        for outcome in Outcome::ALL {
            assert_close(swing.odds().of(outcome), counted[outcome as usize], swing);
        }
    }
}

#[test]
fn odds_equal_the_count_over_every_sequence_of_dice() {
    check_swings::<Dnd35>();
    check_swings::<Dnd5e>();
    check_swings::<Adnd1e>();
    check_swings::<BxBetween>();
}

#[test]
fn bless_is_worth_its_mean_and_extremes_do_not_panic() -> Result<(), Error> {
    let swing = matchup::<Dnd5e>(5, 15, 0).swing();
    assert_eq!(swing.add_dice(sum("1d4"))?.odds().any_hit(), Ratio::new(2 * 11 + 5, 40)?);
    assert!(swing.add_dice(sum("6d6")).is_err());
    for (modifier, dice) in [(50, "1d1000"), (-50, "-1d1000"), (45, "2d6")] {
        let swing = matchup::<Dnd35>(0, 60, modifier).swing().add_dice(sum(dice));
        if let Ok(swing) = swing.and_then(|swing| swing.confirm_bonus(plus(5))) {
            assert!(swing.odds().any_hit() >= Ratio::new(1, 20)?);
            assert!(swing.roll(&mut |sides| sides)?.outcome().is_hit());
        }
    }
    Ok(())
}
