//! Checking, comparing, printing and parsing values.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::common::{any_matchup, die, matchup, plus};
use fastrand::Rng;
use thac0::systems::{Adnd1e, Adnd2e, Bx, BxBetween};
use thac0::{
    ArmorClass, AscendingAc, Attack, AttackBonus, Concealment, D20, DescendingAc, Error,
    HasClasses, HitDice, Modifier, Outcome, Ratio, System, Thac0, ThreatRange,
};

fn parses_back<T: Display + FromStr<Err = Error> + PartialEq + Debug>(
    values: impl IntoIterator<Item = T>,
) {
    let count =
        values.into_iter().map(|value| assert_eq!(value.to_string().parse(), Ok(value))).count();
    assert!(count > 0);
}

fn all<T: TryFrom<i32>>() -> impl Iterator<Item = T> {
    (-200..200).filter_map(|number| T::try_from(number).ok())
}

#[test]
fn what_display_prints_parses_back() {
    fn scales_and_classes<S: HasClasses>() {
        parses_back(all::<ArmorClass<S>>());
        parses_back(all::<Attack<S>>());
        parses_back(S::CLASSES.iter().copied());
    }
    each_system!(scales_and_classes);
    parses_back(all::<Modifier>());
    parses_back(all::<D20>());
    parses_back(all::<ThreatRange>());
    parses_back(all::<Concealment>());
    parses_back(Outcome::ALL);
    parses_back(
        (0..=255)
            .flat_map(|dice| {
                [-1000, -5, -2, -1, 0, 1, 7, 1000].map(|plus| HitDice::new(dice, plus))
            })
            .flatten(),
    );
    let mut rng = Rng::with_seed(1);
    parses_back((0..500).map(|_| Ratio::new(rng.i32(0..), rng.i32(1..)).unwrap()));
}

#[test]
fn from_str_is_strict() {
    for text in ["", " 5", "5 ", "AC 5", "5 [14]", "–1", "5.0", "99999999999"] {
        assert!(text.parse::<DescendingAc<Bx>>().is_err(), "{text}");
    }
    for text in ["", "3 + 1", "HD 3", "3*", "3+", "10-12", "1/0", "3++1", "-3", "256"] {
        assert!(text.parse::<HitDice>().is_err(), "{text}");
    }
}

#[test]
fn nothing_wraps() {
    fn accepted<T: TryFrom<i32>>() -> impl Iterator<Item = i32> {
        let numbers = (-300..300).chain([i32::MIN, i32::MIN + 1, 65_537, i32::MAX - 50, i32::MAX]);
        numbers.filter(|&number| T::try_from(number).is_ok())
    }
    assert!(accepted::<DescendingAc<Bx>>().eq(-10..=14));
    assert!(accepted::<AttackBonus<Bx>>().eq(-6..=24));
    assert!(accepted::<Modifier>().eq(-50..=50));
    assert!(accepted::<D20>().eq(1..=20));
    assert!(accepted::<ThreatRange>().eq(2..=20));
    assert!(accepted::<Concealment>().eq(0..=100));
    assert!(
        [(256, 0), (-1, 0), (0, 1), (1, 1001), (1, i32::MIN)]
            .iter()
            .all(|&(dice, plus)| HitDice::new(dice, plus).is_err())
    );
}

#[test]
fn improving_goes_the_owners_way() -> Result<(), Error> {
    let (chain, thac0) = (DescendingAc::<Bx>::new(5)?, Thac0::<Bx>::new(19)?);
    assert_eq!([chain.improved(2)?.get(), chain.ascending().improved(2)?.get()], [3, 16]);
    assert_eq!([thac0.improved(2)?.get(), thac0.ascending().improved(2)?.get()], [17, 2]);
    assert!(AscendingAc::<Bx>::new(15)?.is_better_than(chain) && !chain.is_better_than(chain));
    assert_eq!(
        [chain.saturating_improved(i32::MAX).get(), chain.saturating_improved(i32::MIN).get()],
        [-10, 14]
    );
    assert_eq!(
        chain.improved(i32::MIN).unwrap_err().to_string(),
        "Bx descending armour class 2147483653 is out of range: it must be from -10 to 14"
    );
    Ok(())
}

#[test]
fn printing_honours_signs_and_padding() -> Result<(), Error> {
    let bonus = AttackBonus::<Bx>::new(0)?;
    assert_eq!(
        format!("{bonus}|{bonus:4}|{bonus:<4}|{bonus:+}|{:3}", plus(-2)),
        "+0|  +0|+0  |+0| -2"
    );
    assert_eq!(
        format!("{}|{:>8}", bonus.both(), DescendingAc::<Bx>::new(5)?.both()),
        "19 [+0]|  5 [14]"
    );
    assert_eq!(format!("{bonus:?}"), "Attack<Bx, Ascending>(0)");
    assert_eq!((size_of_val(&bonus), size_of::<Option<DescendingAc<Bx>>>()), (1, 1));
    Ok(())
}

#[test]
fn hitting_faces_and_best_hit_agree_with_resolve() {
    fn agree<S: System>() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..300 {
            let matchup = any_matchup::<S>(&mut rng);
            let hitting: Vec<D20> =
                D20::ALL.into_iter().filter(|&face| matchup.resolve(face).is_hit()).collect();
            assert_eq!(
                (matchup.hitting_faces().collect::<Vec<_>>(), matchup.needed()),
                (hitting.clone(), hitting.first().copied())
            );
            for face in D20::ALL {
                let best = matchup.attack().best_hit(face, matchup.modifier());
                assert_eq!(
                    best.is_some_and(|best| !matchup.armor().is_better_than(best)),
                    hitting.contains(&face)
                );
                assert_eq!(matchup.hitting_faces().contains(face), hitting.contains(&face));
            }
        }
    }
    each_system!(agree);
    assert_eq!(matchup::<Adnd2e>(18, 6, 0).needed(), Some(die(12)));
    assert_eq!(matchup::<Adnd1e>(20, -6, 0).hitting_faces().to_string(), "none");
    assert_eq!(matchup::<BxBetween>(11, 4, 1).hitting_faces().to_string(), "4-11");
}

#[test]
fn ratios_are_exact_or_an_error() -> Result<(), Error> {
    assert_eq!(
        [Ratio::new(0, 7)?, Ratio::new(6, 6)?, Ratio::new(22, 40)?].map(|ratio| ratio.to_string()),
        ["0/1", "1/1", "11/20"]
    );
    assert_eq!(Ratio::new(1, 6)?.checked_add(Ratio::new(1, 3)?)?, Ratio::new(1, 2)?);
    assert!(Ratio::new(2, 3)? < Ratio::new(3, 4)?);
    let huge = Ratio::new(i32::MAX, 1)?;
    assert_eq!(huge.checked_mul(Ratio::new(3, i32::MAX)?)?, Ratio::new(3, 1)?);
    assert!(
        huge.checked_mul(huge).is_err() && Ratio::new(1, 0).is_err() && Ratio::new(-1, 2).is_err()
    );
    Ok(())
}

#[test]
fn no_format_option_cuts_or_misplaces_a_digit() -> Result<(), Error> {
    let (bonus, both) = (AttackBonus::<Bx>::new(12)?, DescendingAc::<Bx>::new(-10)?.both());
    assert_eq!(
        format!("{:05}|{:05}|{bonus:04.1}|{:+03}", plus(2), plus(-12), die(7)),
        "+0002|-0012|+012|+07"
    );
    let (threat, cover) = ("17–20".parse::<ThreatRange>()?, Concealment::new(100)?);
    let faces = matchup::<Bx>(19, 5, 0).hitting_faces();
    assert_eq!(
        format!("{:.1}|{threat:.1}|{cover:.1}|{both:.1}|{faces:.1}", HitDice::new(12, 3)?),
        "12+3|17-20|100%|-10 [29]|14-20"
    );
    Ok(())
}

#[test]
fn a_ratio_with_a_precision_is_a_decimal() -> Result<(), Error> {
    let mean = Ratio::new(363, 80)?;
    assert_eq!(format!("{mean:.0}|{mean:6.2}|{mean:<5.1}|{mean:+08.5}"), "5|  4.54|4.5  |+4.53750");
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        let most = [10, 2000, i32::MAX][rng.usize(..3)];
        let (above, below, places) = (rng.i32(0..=most), rng.i32(1..=most), rng.u32(1..14));
        let unit = 10_u128.pow(places);
        let rounded = (2 * above as u128 * unit + below as u128) / (2 * below as u128);
        let (ratio, places) = (Ratio::new(above, below)?, places as usize);
        assert_eq!(
            format!("{ratio:.places$}"),
            format!("{}.{:0places$}", rounded / unit, rounded % unit)
        );
    }
    assert_eq!(format!("{:.2}", Ratio::new(1999, 200)?), "10.00");
    Ok(())
}
