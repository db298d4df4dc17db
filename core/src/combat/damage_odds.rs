//! The chance of each total of damage.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::iter::Sum;

use super::Odds;
use super::damage_roll::{DamageRoll, FaceRules};
use super::strike::RawStrike;
use crate::error::{Bounds, Error};
use crate::lookup::{CombatRules, Rules};
use crate::value::{DiceSum, Outcome};

const GREATEST_DAMAGE: &Bounds = &Bounds::new("for odds, the greatest damage", i32::MIN, 10_000);
const SPREAD: &Bounds = &Bounds::new("for odds, the spread of the dice", i32::MIN, 10_000);

/// The chance of each total of damage, where a miss is 0. The `Sum` of several is a round's.
///
/// [`Strike::damage_odds`](crate::damage::Strike::damage_odds) makes it.
///
/// ```
/// use thac0::damage::DamageOdds;
/// use thac0::{AscendingAc, Modifier, systems::Dnd35Class};
///
/// let round = Dnd35Class::Fighter.at(6)?.full_round(AscendingAc::new(15)?, Modifier::NONE)?;
/// let odds: DamageOdds = round
///     .map(|matchup| matchup.swing().dealing("2d6+4".parse()?)?.damage_odds())
///     .sum::<Result<_, _>>()?;
/// assert!((odds.of(0) - 8.0 / 20.0 * 13.0 / 20.0).abs() < 1e-12);
/// println!("an ogre falls {:.0}% of the time", 100.0 * odds.at_least(29));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg(feature = "alloc")] // docs.rs takes its label from here, and not from the module.
pub struct DamageOdds {
    /// Each total and its chance, from the least; never empty. `map` can put totals far apart, and
    /// their sums can pass an `i32`.
    totals: Vec<(i64, f64)>,
}

impl DamageOdds {
    pub(crate) fn new(
        rules: &Rules,
        combat: &CombatRules,
        strike: &RawStrike,
    ) -> Result<Self, Error> {
        let odds = Odds::of_swing(rules, &strike.swing);
        let mut slots = vec![odds.any_hit().complement()?.to_f64()];
        for outcome in [Outcome::Critical, Outcome::Hit] {
            let weight = odds.of(outcome).to_f64();
            if weight > 0.0 {
                Self::of_rolls(&strike.damage_rolls(combat, outcome))?.add_to(&mut slots, weight);
            }
        }
        Ok(Self::from_slots(0, &slots))
    }

    /// The odds of some dice alone, where a total below 0 is 0.
    ///
    /// # Errors
    /// If they can come to more than 10,000, or spread over more than that.
    pub fn of_dice(dice: DiceSum) -> Result<Self, Error> {
        Self::of_rolls(&[DamageRoll::of_dice(dice)])
    }

    /// `rolls` are the kinds of one hit.
    pub(crate) fn of_rolls(rolls: &[DamageRoll]) -> Result<Self, Error> {
        let (mut all, mut greatest, mut spread) = (None::<Self>, 0, 0);
        // The weapon's kind comes first. Any other has only extra dice.
        let others = rolls.iter().skip(1).filter(|it| !it.extra.is_zero());
        for roll in rolls.iter().take(1).chain(others) {
            let sums = [roll.weapon, roll.extra, roll.on_critical];
            greatest = GREATEST_DAMAGE.check(greatest + roll.points(roll.range().1))?;
            spread =
                SPREAD.check(spread + sums.iter().map(|it| it.max() - it.min()).sum::<i32>())?;
            let mut odds = if roll.faces.change_nothing() {
                Self::of_fair_dice(&[roll.weapon, roll.extra])
            } else {
                Self::of_weapon(roll.weapon, roll.faces)
                    .combined(&Self::of_fair_dice(&[roll.extra]))
            };
            odds.totals.iter_mut().for_each(|(total, _)| *total *= i64::from(roll.factor));
            if !roll.on_critical.is_zero() {
                odds = odds.combined(&Self::of_fair_dice(&[roll.on_critical]));
            }
            odds = odds.map_in_order(|total| roll.points(total));
            all = Some(if let Some(before) = all { before.combined(&odds) } else { odds });
        }
        Ok(all.unwrap_or_else(|| Self::certain(0)))
    }

    /// Convolves one die at a time, with a sliding window. The second half of the chances mirrors
    /// the first, which keeps the small ones precise.
    fn of_fair_dice(sums: &[DiceSum]) -> Self {
        let least: i32 = sums.iter().map(|sum| sum.min()).sum();
        let spread = (sums.iter().map(|sum| sum.max()).sum::<i32>() - least) as usize;
        let (mut before, mut after, mut top) = (vec![0.0; spread + 1], vec![0.0; spread + 1], 0);
        before[0] = 1.0;
        for (count, sides) in sums.iter().flat_map(|sum| sum.dice()) {
            let (share, sides) = (1.0 / f64::from(sides), sides as usize);
            for _ in 0..count.abs() {
                let mut window = 0.0;
                top += sides - 1;
                for total in 0..=top / 2 {
                    window += before[total] - total.checked_sub(sides).map_or(0.0, |at| before[at]);
                    (after[total], after[top - total]) = (window * share, window * share);
                }
                core::mem::swap(&mut before, &mut after);
            }
        }
        Self::from_slots(least.into(), &before)
    }

    /// The odds of dice whose faces are rerolled or raised.
    fn of_weapon(weapon: DiceSum, faces: FaceRules) -> Self {
        weapon.dice().fold(Self::certain(weapon.number()), |odds, (count, sides)| {
            let (share, rerolled) = (1.0 / f64::from(sides), sides.min(faces.reroll_up_to.into()));
            let die = Self::from_pairs((1..=sides).map(|face| {
                let ways = f64::from(face > rerolled) + f64::from(rerolled) * share;
                ((count.signum() * faces.raised(face, sides as i16)).into(), ways * share)
            }));
            (0..count.abs()).fold(odds, |odds, _| odds.combined(&die))
        })
    }

    fn certain(points: i32) -> Self {
        Self { totals: vec![(points.into(), 1.0)] }
    }

    /// `change` never gives less for more.
    fn map_in_order(mut self, change: impl Fn(i32) -> i32) -> Self {
        self.totals.iter_mut().for_each(|(total, _)| *total = change(*total as i32).into());
        self.totals.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0.0 };
            is_same
        });
        self
    }

    /// Adds `weight` times each chance to the slot of its total, which is not below 0.
    pub(crate) fn add_to(&self, slots: &mut Vec<f64>, weight: f64) {
        slots.resize(slots.len().max(self.range().1 as usize + 1), 0.0);
        self.iter().for_each(|(total, chance)| slots[total as usize] += weight * chance);
    }

    /// `slots` has the chance of each total from `least`.
    pub(crate) fn from_slots(least: i64, slots: &[f64]) -> Self {
        let pairs = slots.iter().enumerate().map(|(index, &chance)| (least + index as i64, chance));
        let mut totals: Vec<(i64, f64)> = pairs.collect();
        totals.retain(|&(_, chance)| chance > 0.0);
        Self { totals }
    }

    fn from_pairs(pairs: impl Iterator<Item = (i64, f64)>) -> Self {
        let mut totals = BTreeMap::new();
        pairs.for_each(|(total, chance)| *totals.entry(total).or_insert(0.0) += chance);
        Self { totals: totals.into_iter().collect() }
    }

    /// The chance of exactly `points`.
    pub fn of(&self, points: i32) -> f64 {
        let found = self.totals.binary_search_by_key(&points.into(), |&(total, _)| total);
        found.map_or(0.0, |index| self.totals[index].1)
    }

    /// The chance of `points` or more: of felling a target with so many hit points.
    pub fn at_least(&self, points: i32) -> f64 {
        let enough = self.totals.iter().rev().take_while(|&&(total, _)| total >= points.into());
        // Rounding may carry the sum just past 1.
        enough.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    /// Each total that can happen and its chance, from the least.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> + ExactSizeIterator + Clone {
        self.totals.iter().copied()
    }

    /// The mean, with misses counted.
    #[expect(clippy::cast_precision_loss, reason = "the result is a float in any case")]
    pub fn mean(&self) -> f64 {
        self.totals.iter().map(|&(total, chance)| total as f64 * chance).sum()
    }

    /// Changes each total, for a rule that [`resisted`](crate::damage::Strike::resisted) does not
    /// cover. If it applies to each strike, map before you sum.
    ///
    /// No damage stays none, so `change` is not called for 0. It sees a total beyond an `i32` as the
    /// nearest one.
    #[must_use]
    pub fn map(&self, mut change: impl FnMut(i32) -> i32) -> Self {
        let changed = self.totals.iter().map(|&(total, chance)| {
            let points = total.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            (if points == 0 { 0 } else { change(points).into() }, chance)
        });
        Self::from_pairs(changed)
    }

    fn range(&self) -> (i64, i64) {
        (self.totals[0].0, self.totals[self.totals.len() - 1].0)
    }

    /// The odds of the sum of both.
    fn combined(&self, other: &Self) -> Self {
        let (left, right) = (self.range(), other.range());
        let (least, most) = (left.0.saturating_add(right.0), left.1.saturating_add(right.1));
        // A slot for each total is much faster than a map, unless most slots would stay empty.
        if most.abs_diff(least) >= self.totals.len() as u64 * other.totals.len() as u64 {
            let pairs = self.totals.iter().flat_map(|&(left_total, left_chance)| {
                let others = other.totals.iter();
                others.map(move |&(total, chance)| {
                    (left_total.saturating_add(total), left_chance * chance)
                })
            });
            return Self::from_pairs(pairs);
        }
        let mut slots = vec![0.0; most.abs_diff(least) as usize + 1];
        for run in self.totals.chunk_by(|before, after| after.0.abs_diff(before.0) == 1) {
            for &(total, weight) in &other.totals {
                let start = run[0].0.saturating_add(total).abs_diff(least) as usize;
                for (slot, (_, chance)) in slots[start..].iter_mut().zip(run) {
                    *slot += chance * weight;
                }
            }
        }
        Self::from_slots(least, &slots)
    }
}

/// Of owned or borrowed odds. The sum of none is a certain 0. Totals stop at the ends of an `i64`.
impl<T: Borrow<Self>> Sum<T> for DamageOdds {
    fn sum<I: Iterator<Item = T>>(mut strikes: I) -> Self {
        let first = strikes.next().map_or_else(|| Self::certain(0), |first| first.borrow().clone());
        strikes.fold(first, |sum, strike| sum.combined(strike.borrow()))
    }
}
