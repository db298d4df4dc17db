//! How many rounds it takes to deal so much damage, and who finishes first.
//!
//! Only the rounds that deal damage are followed one by one. How many others lie between them has a
//! closed form, so there is no limit on rounds.

use alloc::vec;
use alloc::vec::Vec;

use super::DamageOdds;
use crate::error::{Bounds, Error, ErrorKind};

/// The time that the worst odds take grows with the cube of this.
const HIT_POINTS: &Bounds = &Bounds::new("number of hit points", 1, 2000);
const HEALS: Error = Error::fixed(
    ErrorKind::OutOfRange,
    "these odds have a total below 0, so a fight might never end; `map` it to 0",
);
/// A chance below this is dropped.
const NEGLIGIBLE: f64 = 1e-17;

/// The odds of how many rounds it takes to fell a target. Its chances are right to 1e-9, and
/// its mean to nine digits.
/// [`DamageOdds::rounds_to_deal`] makes it.
///
/// ```
/// use thac0::{AscendingAc, AttackBonus, Modifier, systems::Dnd5e};
///
/// let swing = AttackBonus::<Dnd5e>::new(5)?.against(AscendingAc::new(13)?, Modifier::NONE).swing();
/// let fighter = swing.dealing("1d8+3".parse()?)?.damage_odds()?.rounds_to_deal(15)?;
/// let orc = swing.dealing("1d12+3".parse()?)?.damage_odds()?.rounds_to_deal(28)?;
/// println!("{:.1} rounds; wins {:.0}% of the time", fighter.mean(), 100.0 * fighter.beats(&orc));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg(feature = "alloc")] // docs.rs takes its label from here, and not from the module.
pub struct Rounds {
    /// The chances that a round deals some damage, and that it deals none.
    hit: f64,
    miss: f64,
    /// The chance that the target still stands after each number of rounds that deal damage, from 0.
    standing: Vec<f64>,
}

impl DamageOdds {
    /// How many rounds it takes to deal `hit_points`, if these are the odds of each round.
    ///
    /// # Errors
    /// If `hit_points` is outside 1 to 2,000, or a total is below 0.
    pub fn rounds_to_deal(&self, hit_points: i32) -> Result<Rounds, Error> {
        let hit_points = HIT_POINTS.check(hit_points)? as usize;
        if self.iter().any(|(points, _)| points < 0) {
            return Err(HEALS);
        }
        let (hit, mut standing) = (self.at_least(1), Vec::new());
        // The chance of each total so far, among those that leave the target standing.
        let (mut dealt, mut next) = (vec![0.0; hit_points], vec![0.0; hit_points]);
        dealt[0] = 1.0;
        while let Some(least) = dealt.iter().position(|&chance| chance > NEGLIGIBLE) {
            let most = dealt.iter().rposition(|&chance| chance > NEGLIGIBLE).unwrap_or(least);
            let possible = &dealt[least..=most];
            standing.push(possible.iter().sum());
            next.fill(0.0);
            for (points, chance) in self.iter().skip_while(|&(points, _)| points == 0) {
                let start =
                    usize::try_from(points).map_or(usize::MAX, |it| it.saturating_add(least));
                let Some(slots) = next.get_mut(start..) else { break };
                let share = chance / hit;
                slots.iter_mut().zip(possible).for_each(|(slot, before)| *slot += before * share);
            }
            core::mem::swap(&mut dealt, &mut next);
        }
        Ok(Rounds { hit, miss: self.of(0), standing })
    }
}

impl Rounds {
    /// The mean number of rounds. It is infinite if no damage is possible.
    pub fn mean(&self) -> f64 {
        self.standing.iter().sum::<f64>() / self.hit
    }

    /// The chance that it takes at most so many rounds.
    pub fn within(&self, rounds: i32) -> f64 {
        // The binomial chances of each number of hits, as shares of the likeliest one's. That needs
        // no powers, which would underflow. It starts with the likeliest, whose share is 1.
        let count = f64::from(rounds.max(0));
        let likeliest = f64::from(((count + 1.0) * self.hit).min(count) as i32);
        let (mut felled, mut all) = (1.0 - self.standing_after(likeliest as usize), 1.0);
        for is_upward in [true, false] {
            let (mut hits, mut share) = (likeliest, 1.0);
            while share > NEGLIGIBLE && if is_upward { hits < count } else { hits > 0.0 } {
                (share, hits) = if is_upward {
                    (share * (count - hits) * self.hit / ((hits + 1.0) * self.miss), hits + 1.0)
                } else {
                    (share * hits * self.miss / ((count - hits + 1.0) * self.hit), hits - 1.0)
                };
                felled += share * (1.0 - self.standing_after(hits as usize));
                all += share;
            }
        }
        (felled / all).clamp(0.0, 1.0)
    }

    /// The chance of finishing no later than `other`, and so of winning if this side strikes first.
    /// It is 0 if this side can deal no damage.
    pub fn beats(&self, other: &Self) -> f64 {
        if self.hit == 0.0 {
            return 0.0;
        }
        // A round in which both miss changes nothing, so these are shares of the other rounds.
        let either_hits = self.hit + self.miss * other.hit;
        let [only_we_hit, only_they_hit, both] =
            [self.hit * other.miss, self.miss * other.hit, self.hit * other.hit]
                .map(|it| it / either_hits);
        // For our number of hits so far, the chance of passing through each number of theirs.
        let (mut reached, mut wins) = (vec![0.0; other.standing.len()], 0.0);
        reached[0] = 1.0;
        for (hits, standing) in self.standing.iter().enumerate() {
            let (mut before, mut unbeaten) = (0.0, 0.0);
            for (slot, we_still_stand) in reached.iter_mut().zip(&other.standing) {
                let here = *slot + before * only_they_hit;
                unbeaten += here * we_still_stand;
                (*slot, before) = (here * only_we_hit + before * both, here);
            }
            wins += unbeaten * (only_we_hit + both) * (standing - self.standing_after(hits + 1));
        }
        wins.clamp(0.0, 1.0)
    }

    fn standing_after(&self, hits: usize) -> f64 {
        self.standing.get(hits).copied().unwrap_or(0.0)
    }
}
