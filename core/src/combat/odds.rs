//! Exact odds, counted from the tables that resolve the roll.

use core::fmt;

use super::added::MOST_TOTALS;
use super::settings::Criticals;
use super::{RawMatchup, RawSwing};
use crate::error::Error;
use crate::lookup::{Rules, Threats};
use crate::text::layout;
use crate::value::{D20, Outcome, Ratio, gcd};

/// The ways that two attack dice, a d100 and a confirmation die can fall.
const WAYS: u32 = 20 * 20 * 100 * 20;

/// The exact chance of each [`Outcome`]. [`Swing::odds`](crate::Swing::odds) makes it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Odds {
    /// By outcome, out of [`WAYS`] times `scale`.
    ways: [u32; 4],
    /// The least factor that keeps `ways` whole, so that equal odds compare equal. It is 1 without
    /// added dice or rerolls.
    scale: u32,
}

#[expect(clippy::inline_always, reason = "inlined so that constant rules fold away")]
#[inline(always)]
const fn count_outcomes(rules: &Rules, swing: &RawSwing, matchup: RawMatchup) -> [u32; 4] {
    // Outcomes never get worse as the face rises, except in roll-between, where every face
    // weighs the same. So it is enough to know how many faces fall short of each outcome.
    let [mut below_miss, mut below_hit, mut below_critical] = faces_below(rules, matchup);
    let (settings, below_threat) = (&swing.settings, swing.settings.threat.get() as u32 - 1);
    let unthreatening =
        if below_threat < below_hit { below_hit } else { min(below_threat, below_critical) };
    let (pool, mut confirmed) = (settings.pool(), 0);
    match (rules.shape.threats, settings.criticals) {
        (Threats::Immediate, _) => {
            below_miss = min(below_miss, below_threat);
            below_hit = min(below_hit, below_threat);
            below_critical = min(below_critical, below_threat);
        }
        (Threats::IfHit, _) => below_critical = unthreatening,
        (Threats::Confirmed, Criticals::Usual) => {
            let [_, failures, _] =
                faces_below(rules, matchup.plus(rules, settings.confirm_bonus.get()));
            confirmed = (pool.ways_up_to(below_critical) - pool.ways_up_to(unthreatening))
                * (20 - failures);
        }
        _ => {}
    }
    below_critical = match settings.criticals {
        Criticals::Usual => below_critical,
        Criticals::Never => 20,
        Criticals::EveryHit => below_hit,
    };
    let (fumbles, all_misses) = (pool.ways_up_to(below_miss), pool.ways_up_to(below_hit));
    let (misses, hits) = (all_misses - fumbles, pool.ways_up_to(below_critical) - all_misses);
    let criticals = 400 * pool.scale() - all_misses - hits;
    let miss_percent = settings.concealment.get() as u32;
    [
        fumbles * 100 * 20,
        (misses * 100 + (hits + criticals) * miss_percent) * 20,
        (hits * 20 - confirmed) * (100 - miss_percent),
        (criticals * 20 + confirmed) * (100 - miss_percent),
    ]
}

impl Odds {
    #[expect(clippy::inline_always, reason = "inlined so that constant rules fold away")]
    #[inline(always)]
    pub(crate) const fn of_swing(rules: &Rules, swing: &RawSwing) -> Self {
        if swing.settings.added.adds_anything() || swing.settings.pool().scale() > 1 {
            Self::with_more_dice(rules, swing)
        } else {
            Self { ways: count_outcomes(rules, swing, swing.matchup), scale: 1 }
        }
    }

    const fn with_more_dice(rules: &Rules, swing: &RawSwing) -> Self {
        let added = &swing.settings.added;
        let (weights, least) = (added.ways(), added.range().0);
        let (mut all, mut scale, mut total) = ([0; 4], 0, 0);
        while total < MOST_TOTALS && weights[total] > 0 {
            let ways =
                count_outcomes(rules, swing, swing.matchup.plus(rules, least + total as i32));
            let weight = weights[total] as u32;
            (all[0], all[1]) = (all[0] + weight * ways[0], all[1] + weight * ways[1]);
            (all[2], all[3]) = (all[2] + weight * ways[2], all[3] + weight * ways[3]);
            (scale, total) = (scale + weight * swing.settings.pool().scale(), total + 1);
        }
        let common = gcd(gcd(gcd(scale, all[0]), all[1]), all[2]);
        let ways = [all[0] / common, all[1] / common, all[2] / common, all[3] / common];
        Self { ways, scale: scale / common }
    }

    #[inline]
    const fn chance(self, ways: u32) -> Ratio {
        if self.scale == 1 {
            return chance(ways);
        }
        Ratio::in_lowest_terms(ways, WAYS * self.scale)
    }

    /// The chance of exactly this outcome: `of(Hit)` leaves out critical hits.
    #[inline]
    pub const fn of(self, outcome: Outcome) -> Ratio {
        self.chance(self.ways[outcome as usize])
    }

    /// The chance of a hit or a critical hit.
    #[inline]
    pub const fn any_hit(self) -> Ratio {
        self.chance(self.ways[Outcome::Hit as usize] + self.ways[Outcome::Critical as usize])
    }

    /// The mean damage of one attack, given the means of a normal and of a critical hit.
    /// Games differ in what a critical multiplies, so both are yours to give.
    ///
    /// ```
    /// use thac0::{AscendingAc, AttackBonus, Modifier, Ratio, ThreatRange, systems::Dnd35};
    ///
    /// // 1d8+3, 19-20/×2
    /// let matchup = AttackBonus::<Dnd35>::new(8)?.against(AscendingAc::new(18)?, Modifier::NONE);
    /// let odds = matchup.swing().threat(ThreatRange::new(19)?).odds();
    /// let mean = odds.mean_damage(Ratio::new(15, 2)?, Ratio::new(15, 1)?)?;
    /// assert_eq!(mean.to_string(), "363/80");
    /// # Ok::<(), thac0::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the result is too large for a [`Ratio`].
    pub const fn mean_damage(self, normal: Ratio, critical: Ratio) -> Result<Ratio, Error> {
        let (hits, criticals) =
            (self.ways[Outcome::Hit as usize], self.ways[Outcome::Critical as usize]);
        Ratio::weighted_sum([(hits, normal), (criticals, critical)], WAYS * self.scale)
    }
}

const EACH_BYTE: u32 = 0x0101_0101;

/// Counts of the faces below `Miss`, `Hit` and `Critical`.
#[expect(clippy::inline_always, reason = "inlined so that constant rules fold away")]
#[inline(always)]
const fn faces_below(rules: &Rules, matchup: RawMatchup) -> [u32; 3] {
    // Four outcomes are counted at a time, one in each byte. An outcome is two bits.
    let (mut any_bit, mut high_bit, mut both_bits) = (0, 0, 0);
    let mut faces = D20::ALL.as_slice();
    while let [a, b, c, d, rest @ ..] = faces {
        let four = u32::from_le_bytes([
            matchup.resolve(rules, *a) as u8,
            matchup.resolve(rules, *b) as u8,
            matchup.resolve(rules, *c) as u8,
            matchup.resolve(rules, *d) as u8,
        ]);
        let (low, high) = (four & EACH_BYTE, four >> 1 & EACH_BYTE);
        (any_bit, high_bit, both_bits) =
            (any_bit + (low | high), high_bit + high, both_bits + (low & high));
        faces = rest;
    }
    [20 - sum_of_bytes(any_bit), 20 - sum_of_bytes(high_bit), 20 - sum_of_bytes(both_bits)]
}

#[inline]
const fn sum_of_bytes(bytes: u32) -> u32 {
    bytes.wrapping_mul(EACH_BYTE) >> 24
}

#[inline]
const fn min(left: u32, right: u32) -> u32 {
    if left < right { left } else { right }
}

/// `ways` out of [`WAYS`], which is 2⁸ × 5⁵, in lowest terms.
#[inline]
const fn chance(ways: u32) -> Ratio {
    /// Multiplying by its inverse modulo 2³² divides a multiple of `FACTOR` exactly, and makes any
    /// other number too large to be a quotient. A Cortex-M0 can multiply, but not divide.
    #[inline]
    const fn cancel<const FACTOR: u32>((numerator, denominator): (u32, u32)) -> (u32, u32) {
        let inverse = const { FACTOR.wrapping_pow(u32::MAX >> 1) };
        match numerator.wrapping_mul(inverse) {
            quotient if quotient <= u32::MAX / FACTOR => {
                (quotient, denominator.wrapping_mul(inverse))
            }
            _ => (numerator, denominator),
        }
    }

    let (numerator, denominator) = cancel::<5>(cancel::<5>(cancel::<125>((ways, WAYS))));
    let twos = (numerator | denominator).trailing_zeros();
    Ratio { numerator: numerator >> twos, denominator: denominator >> twos }
}

impl_debug!(Odds);

/// Prints the outcomes that can happen, as `miss 9/20, hit 11/20`, or with a precision as decimals.
impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision();
        layout::value(f, &|line| {
            let possible =
                Outcome::ALL.into_iter().filter(|&outcome| self.ways[outcome as usize] > 0);
            for (index, outcome) in possible.enumerate() {
                line.text(if index == 0 { "" } else { ", " }).text(outcome.name()).text(" ");
                match places {
                    Some(places) => self.of(outcome).write_decimal(places, line),
                    None => _ = line.text(self.of(outcome).to_text().as_str()),
                }
            }
        })
    }
}
