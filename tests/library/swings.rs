//! The whole attack: its dice, its odds, and the faults that other tools have shipped.

use crate::common::{any_matchup, die, matchup, plus, rolled};
use fastrand::Rng;
use thac0::Outcome::{Critical, Hit, Miss};
use thac0::systems::{Dnd5e, Dnd35};
use thac0::{
    ArmorClass, Ascending, Attack, Concealment, Descending, Error, HasConfirmation, HasConvention,
    HasCriticals, Matchup, Outcome, Ratio, Roll, RollsOver, Swing, System, ThreatRange, checked,
};

#[derive(thac0::System)]
#[system(
    armor(convention = "ascending", worst = 0, best = 40, unarmored = 10),
    attack(worst = -5, best = 30),
    roll(natural_1 = "downgrade", natural_20 = "threat", margin = 7)
)]
struct MarginAndThreat;

/// Adds up `ways` over every sequence of dice that starts with `drawn`.
fn count<S: System>(swing: Swing<S>, drawn: &mut Vec<i32>, ways: i32, tally: &mut [i32; 4]) {
    let (mut dice, mut wanted) = (drawn.iter().copied(), None);
    let roll = swing.roll(&mut |sides| {
        dice.next().unwrap_or_else(|| {
            wanted = Some(sides);
            0
        })
    });
    let Some(sides) = wanted else { return tally[roll.unwrap().outcome() as usize] += ways };
    for face in 1..=sides {
        drawn.push(face);
        count(swing, drawn, ways / sides, tally);
        drawn.pop();
    }
}

fn odds_equal_the_count<S: System>(dress: impl Fn(Swing<S>, &mut Rng) -> Swing<S>) {
    const WAYS: i32 = 20 * 20 * 100 * 20;
    let mut rng = Rng::with_seed(3);
    for _ in 0..30 {
        let percent = [0, 0, rng.i32(1..100), 100][rng.usize(..4)];
        let swing = dress(
            any_matchup(&mut rng).swing().concealment(Concealment::new(percent).unwrap()),
            &mut rng,
        );
        let mut tally = [0; 4];
        count(swing, &mut Vec::new(), WAYS, &mut tally);
        assert_eq!(
            Outcome::ALL.map(|outcome| swing.odds().of(outcome)),
            tally.map(|ways| Ratio::new(ways, WAYS).unwrap()),
            "{swing}"
        );
        assert_eq!(Ok(swing.odds().any_hit()), Ratio::new(tally[2] + tally[3], WAYS));
    }
}

fn any_advantage<S: RollsOver>(swing: Swing<S>, rng: &mut Rng) -> Swing<S> {
    [swing, swing.advantage(), swing.disadvantage(), swing.advantage().disadvantage()]
        [rng.usize(..4)]
}

fn any_threat<S: HasCriticals>(swing: Swing<S>, rng: &mut Rng) -> Swing<S> {
    any_advantage(swing, rng).threat(ThreatRange::new(rng.i32(2..=20)).unwrap())
}

fn any_confirmation<S: HasConfirmation>(swing: Swing<S>, rng: &mut Rng) -> Swing<S> {
    let swing = any_threat(swing, rng);
    swing.confirm_bonus(plus(rng.i32(-8..=8))).unwrap_or(swing)
}

#[test]
fn odds_equal_the_count_over_every_sequence_of_dice() {
    fn over<S: RollsOver>() {
        odds_equal_the_count::<S>(any_advantage);
    }
    each_roll_over!(over);
    odds_equal_the_count::<thac0::systems::BxBetween>(|swing, _| swing);
    odds_equal_the_count::<Dnd5e>(any_threat);
    odds_equal_the_count::<Dnd35>(any_confirmation);
    odds_equal_the_count::<MarginAndThreat>(any_confirmation);
}

/// The matchup of this attack in which, by the numbers, the die must show `face`.
fn needing<S: RollsOver>(face: i32) -> Matchup<S> {
    let attack = Attack::<S>::WORST.saturating_improved(12);
    attack
        .against(ArmorClass::<S>::UNARMORED, plus(attack.to_hit(ArmorClass::<S>::UNARMORED) - face))
}

#[test]
fn a_total_of_1_or_20_is_not_a_natural_roll() {
    fn totals<S: RollsOver>() {
        // Each makes 20 with its modifier against the best armour, or 1 against the worst.
        let hopeless =
            Attack::<S>::WORST.improved(5).unwrap().against(ArmorClass::<S>::BEST, plus(1));
        let certain = Attack::<S>::BEST.against(ArmorClass::<S>::WORST, plus(-1));
        // That matrix really does stop at 2 and 20.
        let expected = if S::NAME == "BxMatrix" { (Hit, Miss) } else { (Miss, Hit) };
        assert_eq!((hopeless.resolve(die(19)), certain.resolve(die(2))), expected, "{}", S::NAME);
        assert_eq!(
            needing::<S>(10).swing().roll(&mut |_| 19).map(Roll::outcome),
            Ok(Hit),
            "{}",
            S::NAME
        );
    }
    each_roll_over!(totals);
    assert_eq!(matchup::<Dnd5e>(5, 12, 0).resolve(die(15)), Hit);
    assert!(!matchup::<Dnd35>(5, 12, 0).swing().threatens(die(15)));
}

#[test]
fn natural_rules_hold_in_every_convention() {
    fn naturals<S: System + HasConvention<Descending> + HasConvention<Ascending>>() {
        for (attack, armor, modifier, face) in [
            (Attack::<S>::WORST, ArmorClass::<S>::BEST, -9, 20),
            (Attack::<S>::BEST, ArmorClass::<S>::WORST, 9, 1),
        ] {
            let (thac0, bonus, down, up, modifier) = (
                attack.descending(),
                attack.ascending(),
                armor.descending(),
                armor.ascending(),
                plus(modifier),
            );
            for matchup in [
                thac0.against(down, modifier),
                thac0.against(up, modifier),
                bonus.against(down, modifier),
                bonus.against(up, modifier),
            ] {
                assert_eq!(
                    matchup.resolve(die(face)).is_hit(),
                    (face == 20) != (S::NAME == "Adnd1e"),
                    "{}",
                    S::NAME
                );
            }
        }
    }
    each_roll_over!(naturals: Adnd1e Adnd2e BasicFantasy Bx BxMatrix Target20);
    assert_eq!(
        [matchup::<Dnd35>(0, 80, 0).resolve(die(20)), matchup::<Dnd35>(70, 0, 0).resolve(die(1))],
        [Hit, Miss]
    );
    assert_eq!(
        [matchup::<Dnd5e>(0, 40, 0).resolve(die(20)), matchup::<Dnd5e>(25, 0, 0).resolve(die(1))],
        [Critical, Miss]
    );
}

#[test]
fn natural_rules_hold_on_the_confirmation_die() {
    let (hopeless, certain) =
        (matchup::<Dnd35>(0, 60, 0).swing(), matchup::<Dnd35>(60, 0, 0).swing());
    assert_eq!([[20, 20], [20, 19]].map(|dice| rolled(hopeless, &dice).outcome()), [Critical, Hit]);
    assert_eq!([[20, 2], [20, 1]].map(|dice| rolled(certain, &dice).outcome()), [Critical, Hit]);
}

#[test]
fn the_discarded_die_scores_nothing() {
    fn discards<S: RollsOver>() {
        let swing = needing::<S>(10).swing();
        for dice in [[20, 12], [12, 20]] {
            let roll = rolled(swing.disadvantage(), &dice);
            assert_eq!(
                (roll.outcome(), roll.face(), roll.discarded(), roll.confirmation()),
                (Hit, die(12), Some(die(20)), None)
            );
        }
        assert_eq!(rolled(swing.advantage(), &[1, 12]).outcome(), Hit);
    }
    each_roll_over!(discards);
}

#[test]
fn dice_are_drawn_in_the_documented_order() -> Result<(), Error> {
    let swing = needing::<Dnd35>(10).swing().advantage().concealment(Concealment::new(20)?);
    let mut asked = Vec::new();
    swing.roll(&mut |sides| {
        asked.push(sides);
        sides
    })?;
    assert_eq!(asked, [20, 20, 100, 20]);
    assert!(rolled(swing, &[3, 20, 20]).concealed() && !rolled(swing, &[3, 9]).concealed());
    let error = swing.roll(&mut |sides| if sides == 100 { 101 } else { 15 }).unwrap_err();
    assert_eq!(error.to_string(), "d100 face 101 is out of range: it must be from 1 to 100");
    Ok(())
}

#[test]
fn a_second_setting_replaces_the_first() -> Result<(), Error> {
    let swing = matchup::<Dnd35>(5, 20, 47).swing();
    assert_eq!(
        swing.confirm_bonus(plus(3))?.confirm_bonus(plus(2))?,
        swing.confirm_bonus(plus(2))?
    );
    assert!(swing.confirm_bonus(plus(4)).is_err());
    Ok(())
}

#[test]
fn threat_ranges_double() {
    let doubled =
        |lowest| ThreatRange::new(lowest).and_then(ThreatRange::doubled).ok().map(ThreatRange::get);
    assert_eq!([20, 19, 18, 12, 11].map(doubled), [Some(19), Some(17), Some(15), Some(3), None]);
}

#[test]
fn mean_damage_is_exact_and_const() -> Result<(), Error> {
    const NORMAL: Ratio = checked!(Ratio::new(15, 2));
    const DOUBLE: Ratio = checked!(Ratio::new(15, 1));
    const SWORD: Swing<Dnd35> = checked!(Attack::<Dnd35>::new(8))
        .against(checked!(ArmorClass::<Dnd35>::new(18)), thac0::Modifier::NONE)
        .swing()
        .threat(checked!(ThreatRange::new(19)));
    assert_eq!(checked!(SWORD.odds().mean_damage(NORMAL, DOUBLE)), Ratio::new(363, 80)?);
    let in_fog = SWORD.confirm_bonus(plus(4))?.concealment(Concealment::new(20)?);
    assert_eq!(in_fog.odds().mean_damage(NORMAL, DOUBLE), Ratio::new(15, 4));
    assert!(SWORD.odds().mean_damage(Ratio::new(i32::MAX, 7)?, DOUBLE).is_err());
    Ok(())
}

#[test]
fn a_multiplier_beats_a_wide_range_only_against_high_armor() -> Result<(), Error> {
    let mean = |needed, lowest, times| {
        needing::<Dnd35>(needed)
            .swing()
            .threat(ThreatRange::new(lowest)?)
            .odds()
            .mean_damage(Ratio::ONE, Ratio::new(times, 1)?)
    };
    for needed in 2..=20 {
        assert_eq!(mean(needed, 19, 2)? == mean(needed, 20, 3)?, needed < 20);
        assert_eq!(mean(needed, 18, 2)? == mean(needed, 20, 4)?, needed < 19);
    }
    assert_eq!([mean(20, 19, 2), mean(20, 20, 3)], [Ratio::new(21, 400), Ratio::new(22, 400)]);
    Ok(())
}
