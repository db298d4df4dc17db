//! The typed items that this release added. The glob imports are part of what is promised.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;

use thac0::systems::*;
use thac0::*;

// Each of these must stay usable in a const.
const EFFECTS: &[Adjustment<'static>] = &[
    Adjustment::attack("sword", 2),
    Adjustment::roll("bless", checked!(Modifier::new(1))),
    Adjustment::armor("silver ring", 1).kind("ring"),
    Adjustment::armor("gold ring", 3).kind("ring"),
    Adjustment::armor("rust", -1),
];
const RING: (&str, &str, Side, i32) =
    (EFFECTS[3].label(), EFFECTS[3].kind_name(), EFFECTS[3].side(), EFFECTS[3].points());
const ADJUSTED: Adjusted<'static, Adnd2e> = checked!(
    checked!(Thac0::<Adnd2e>::new(18)).against_with(checked!(DescendingAc::new(6)), EFFECTS)
);
const LINE: Itemized<'static, Adnd2e> =
    ADJUSTED.explain(D20::ALL[10]).as_ascending().as_target().as_thac0().as_armor_hit();
const ROUND: Result<FullRound<Dnd35>, Error> = checked!(AttackBonus::<Dnd35>::new(11))
    .full_round(checked!(AscendingAc::new(20)), checked!(Modifier::new(5)));
const SWORD: DiceSum = checked!(DiceSum::new(1, 8, 3));
const SPREAD: [i32; 2] = [SWORD.min(), SWORD.max()];
const MEANS: [Ratio; 2] = [checked!(SWORD.mean()), checked!(SWORD.mean_at_least(6))];
const DOUBLED: [DiceSum; 2] = [checked!(SWORD.times(2)), checked!(SWORD.dice_times(2))];
const KEEN: CriticalHit = checked!(CriticalHit::new(checked!(ThreatRange::new(19)), 3));
const KEEN_PARTS: (ThreatRange, i32) = (KEEN.threat(), KEEN.multiplier());
const PLAIN: Swing<Dnd5e> = checked!(AttackBonus::<Dnd5e>::new(5))
    .against(checked!(AscendingAc::new(15)), Modifier::NONE)
    .swing();
const BLESSED: Swing<Dnd5e> =
    checked!(PLAIN.criticals(Criticals::Usual).add_dice(checked!(DiceSum::new(1, 4, 0))));
const PARTS: (Matchup<Dnd5e>, Settings, Odds) =
    (BLESSED.matchup(), BLESSED.settings(), BLESSED.odds());
const PENALTY: Modifier =
    checked!(Modifier::checked_sum(&[checked!(Modifier::new(2)); 3])).negated();
const REST: f64 = checked!(checked!(Ratio::new(1, 4)).complement()).to_f64();
const KIND: Option<ErrorKind> = match D20::new(21) {
    Ok(_) => None,
    Err(error) => Some(error.kind()),
};

pub fn plain<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + 'static>(value: T) {
    assert!(!format!("{value:?}").is_empty());
}

/// The wording may change, so only its presence is checked.
pub fn value<T: Copy + Eq + Hash + Debug + Display + Send + Sync + Unpin + 'static>(value: T) {
    plain(value);
    assert!(!value.to_string().is_empty());
}

pub fn round<I: ExactSizeIterator + FusedIterator + Clone + Debug>(round: I) -> Vec<I::Item> {
    round.collect()
}

/// Dice that show these faces in turn, each given with the sides that it must be asked for.
pub fn script(dice: &[(i32, i32)]) -> impl FnMut(i32) -> i32 {
    let mut dice = dice.iter();
    move |asked| {
        let &(sides, face) = dice.next().expect("one die too many");
        assert_eq!(asked, sides);
        face
    }
}

#[test]
fn adjustments() -> Result<(), Error> {
    assert_eq!(RING, ("gold ring", "ring", Side::Armor, 3));
    assert_eq!(EFFECTS[0].kind_name(), "sword");
    // THAC0 18 - 2 against AC 6 - 3 + 1, at +1.
    let matchup: Matchup<Adnd2e> = ADJUSTED.matchup();
    assert_eq!((matchup.armor().get(), matchup.needed()), (4, Some(D20::new(11)?)));
    let items: Vec<(Adjustment<'_>, bool)> = ADJUSTED.items().clone().collect();
    assert!(items.into_iter().eq(EFFECTS.iter().copied().zip([true, true, false, true, true])));
    assert_eq!((ADJUSTED.items().len(), LINE.outcome()), (5, Outcome::Hit));

    let swing = matchup.swing();
    let roll = swing.roll(&mut script(&[(20, 10)]))?;
    assert_eq!(ADJUSTED.explain_roll(swing, roll)?.outcome(), Outcome::Miss);
    value(ADJUSTED);
    value(LINE);
    value(EFFECTS[0]);
    Ok(())
}

#[test]
fn a_label_need_not_be_static_and_counts_past_the_scale() -> Result<(), Error> {
    let label = String::from("ward");
    let effects = [Adjustment::armor(&label, 5)];
    let adjusted = Thac0::<Adnd2e>::new(1)?.against_with(DescendingAc::new(-10)?, &effects)?;
    assert_eq!(adjusted.matchup().needed(), Some(D20::new(16)?));
    Ok(())
}

#[test]
fn a_full_round() -> Result<(), Error> {
    let needed = |all: FullRound<Dnd35>| -> Vec<i32> {
        round(all).iter().map(|matchup| matchup.needed().unwrap().get()).collect()
    };
    assert_eq!(needed(ROUND?), [4, 9, 14]);
    // The base bonus alone sets their number.
    let effects = [Adjustment::attack("sword", 5)];
    let adjusted = AttackBonus::<Dnd35>::new(6)?.against_with(AscendingAc::new(20)?, &effects)?;
    assert_eq!(needed(adjusted.full_round()?), [9, 14]);
    Ok(())
}

#[test]
fn damage() -> Result<(), Error> {
    assert_eq!((SWORD, SPREAD), ("1d8+3".parse()?, [4, 11]));
    // With a floor of 6, the totals 4 and 5 gain three points between them.
    assert_eq!(MEANS, [Ratio::new(15, 2)?, Ratio::new(63, 8)?]);
    assert_eq!(DOUBLED.map(|dice| dice.to_string()), ["2d8+6", "2d8+3"]);
    assert_eq!("d6".parse::<DiceSum>()?, DiceSum::new(1, 6, 0)?);
    let mixed: DiceSum = "2d6 + 1d8 − 1d4 − 1".parse()?;
    assert_eq!((mixed.min(), mixed.max(), mixed.mean()?), (-2, 18, Ratio::new(8, 1)?));
    let dice: &mut dyn Dice = &mut script(&[(6, 2), (6, 5), (8, 7), (4, 3)]);
    assert_eq!(mixed.roll(dice)?, 10);
    assert_eq!(DiceSum::new(255, 1000, 0)?.max(), 255_000);

    assert_eq!((KEEN, KEEN_PARTS), ("19–20/×3".parse()?, (ThreatRange::new(19)?, 3)));
    assert_eq!("x4".parse::<CriticalHit>()?, CriticalHit::new(ThreatRange::NATURAL_20, 4)?);
    value(SWORD);
    value(KEEN);
    Ok(())
}

#[test]
fn odds() -> Result<(), Error> {
    // Eleven faces hit, and a d4 is worth two and a half more.
    assert_eq!((PARTS.0, PARTS.2.any_hit()), (PLAIN.matchup(), Ratio::new(27, 40)?));
    assert!(PARTS.1.added_dice().eq([4]));
    assert_eq!(PLAIN.add_dice("-1d4".parse()?)?.odds().any_hit(), Ratio::new(17, 40)?);
    let critical = |setting| PLAIN.criticals(setting).odds().of(Outcome::Critical);
    assert_eq!(critical(Criticals::default()), Ratio::new(1, 20)?);
    assert_eq!(critical(Criticals::Never), Ratio::ZERO);
    assert_eq!(critical(Criticals::EveryHit), Ratio::new(11, 20)?);
    assert_eq!((REST, format!("{:.2}", Ratio::new(2, 3)?).as_str()), (0.75, "0.67"));
    assert_eq!((PENALTY.get(), (-PENALTY).get()), (-6, 6));
    let faces = [D20::new(9)?, D20::new(10)?];
    let hits = PLAIN.matchup().hits(&faces);
    assert!(hits.len() == 2 && hits.clone().eq([false, true]));
    Ok(())
}

#[test]
fn a_log_in_a_games_own_words() -> Result<(), Error> {
    let matchup = AttackBonus::<Dnd35>::new(5)?.against(AscendingAc::new(20)?, Modifier::NONE);
    let swing = matchup
        .swing()
        .advantage()
        .threat(ThreatRange::new(19)?)
        .concealment(Concealment::new(20)?);
    let swing = swing
        .confirm_bonus(Modifier::new(4)?)?
        .add_dice("1d4+1".parse()?)?
        .add_dice("-1d6".parse()?)?;
    let settings: Settings = swing.settings();
    let Settings { threat, confirm_bonus, concealment, criticals, advantage, disadvantage, .. } =
        settings;
    assert_eq!([threat.get(), confirm_bonus.get(), concealment.get()], [19, 4, 20]);
    assert_eq!((criticals, advantage, disadvantage), (Criticals::Usual, true, false));
    assert!(settings.added_dice().clone().eq([4, -6]) && settings.added_plus() == 1);

    // Replays rely on this order. The 9 confirms only with the added 3 + 1 - 2.
    let roll = swing.roll(&mut script(&[(20, 7), (20, 19), (4, 3), (6, 2), (100, 21), (20, 9)]))?;
    assert_eq!((roll.outcome(), roll.percentile()), (Outcome::Critical, Some(21)));
    assert!(roll.added_dice().clone().eq([3, -2]));
    assert_eq!(swing.explain(roll).outcome(), Outcome::Critical);
    plain(settings);
    Ok(())
}

#[test]
fn enums() -> Result<(), Error> {
    for (name, side) in [("roll", Side::Roll), ("attack", Side::Attack), ("armor", Side::Armor)] {
        // No wildcard: `Side` may never gain a variant.
        let (Side::Roll | Side::Attack | Side::Armor) = side;
        assert_eq!((name.parse::<Side>()?, side.to_string().as_str()), (side, name));
        value(side);
    }
    assert_eq!("every_hit".parse::<Criticals>()?, Criticals::EveryHit);
    value(Criticals::Never);
    Ok(())
}

#[test]
fn kinds_of_error() -> Result<(), Error> {
    assert_eq!(KIND, Some(ErrorKind::OutOfRange));
    assert_eq!("?".parse::<D20>().unwrap_err().kind(), ErrorKind::Unreadable);
    assert_eq!(
        Thac0::<Bx>::from_stat_line("17 [+9]").unwrap_err().kind(),
        ErrorKind::WrongConvention
    );
    // Only the names are pinned, since the calls that give these may come to accept more.
    for kind in [ErrorKind::UnknownName, ErrorKind::CountedTwice, ErrorKind::TooLarge] {
        plain(kind);
    }
    Ok(())
}

#[test]
fn other_names_of_classes() -> Result<(), Error> {
    // Only the attack is checked, since any of these may become a class of its own.
    for (names, thac0) in [
        (&["warrior", "paladin", "ranger"][..], 14),
        (&["cleric", "druid"], 16),
        (&["thief"], 17),
        (&["mage"], 18),
    ] {
        for name in names {
            assert_eq!(name.parse::<Adnd2eClass>()?.at(7)?.get(), thac0, "{name}");
        }
    }
    Ok(())
}
