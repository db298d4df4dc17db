//! Exact odds, counted from the tables that resolve the roll.

use core::fmt;

use crate::lookup::shape::Threats;
use crate::text::layout;
use crate::typed::swing::Kept;
use crate::{D20, Error, Matchup, Outcome, Ratio, Swing, System};

/// The ways that two attack dice, a d100 and a confirmation die can fall.
const WAYS: u32 = 20 * 20 * 100 * 20;

/// The exact chance of each [`Outcome`]. [`Swing::odds`] makes it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Odds {
    /// Out of [`WAYS`], by outcome.
    ways: [u32; 4],
}

impl Odds {
    #[inline]
    pub(crate) const fn count<S: System>(swing: Swing<S>) -> Self {
        // Outcomes never get worse as the face rises, except in roll-between, where every face
        // weighs the same. So it is enough to know how many faces fall short of each outcome.
        let [mut fumbles, mut misses, mut plain] = faces_below(swing.matchup);
        let safe = swing.threat.get() as u32 - 1;
        if matches!(S::__SHAPE.criticals, Threats::Immediate) {
            (fumbles, misses, plain) = (min(fumbles, safe), min(misses, safe), min(plain, safe));
        }
        let kept = swing.kept();
        let confirmed = if matches!(S::__SHAPE.criticals, Threats::Confirmed) {
            let unthreatening = if safe < misses { misses } else { min(safe, plain) };
            let [_, failures, _] = faces_below(swing.confirming());
            (kept.pairs_up_to(plain) - kept.pairs_up_to(unthreatening)) * (20 - failures)
        } else {
            0
        };
        let (fumbles, misses, hits, criticals) = (
            kept.pairs_up_to(fumbles),
            kept.pairs_up_to(misses) - kept.pairs_up_to(fumbles),
            kept.pairs_up_to(plain) - kept.pairs_up_to(misses),
            400 - kept.pairs_up_to(plain),
        );
        let hidden = swing.concealment.get() as u32;
        Self {
            ways: [
                fumbles * 100 * 20,
                (misses * 100 + (hits + criticals) * hidden) * 20,
                (hits * 20 - confirmed) * (100 - hidden),
                (criticals * 20 + confirmed) * (100 - hidden),
            ],
        }
    }

    /// The chance of exactly this outcome: `of(Hit)` leaves out critical hits.
    #[inline]
    pub const fn of(self, outcome: Outcome) -> Ratio {
        chance(self.ways[outcome as usize])
    }

    /// The chance of a hit or a critical hit.
    #[inline]
    pub const fn any_hit(self) -> Ratio {
        chance(self.ways[Outcome::Hit as usize] + self.ways[Outcome::Critical as usize])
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
        Ratio::weighted_sum([(hits, normal), (criticals, critical)], WAYS)
    }
}

impl Kept {
    /// Of the 400 ways that two dice fall, how many keep a face of at most `face`.
    #[inline]
    const fn pairs_up_to(self, face: u32) -> u32 {
        match self {
            Self::Only => 20 * face,
            Self::Higher => face * face,
            Self::Lower => 400 - (20 - face) * (20 - face),
        }
    }
}

const EACH_BYTE: u32 = 0x0101_0101;

/// How many faces are worse than a miss, than a hit and than a critical hit.
#[inline]
const fn faces_below<S: System>(matchup: Matchup<S>) -> [u32; 3] {
    // Four outcomes are counted at a time, one in each byte. An outcome is two bits.
    let (mut any_bit, mut high_bit, mut both_bits) = (0, 0, 0);
    let mut faces = D20::ALL.as_slice();
    while let [a, b, c, d, rest @ ..] = faces {
        let four = u32::from_le_bytes([
            matchup.resolve(*a) as u8,
            matchup.resolve(*b) as u8,
            matchup.resolve(*c) as u8,
            matchup.resolve(*d) as u8,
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

impl fmt::Debug for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Odds({self})")
    }
}

/// Prints the outcomes that can happen, as `miss 9/20, hit 11/20`.
impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        let possible = Outcome::ALL.into_iter().filter(|&outcome| self.ways[outcome as usize] > 0);
        for (index, outcome) in possible.enumerate() {
            write!(f, "{}{outcome} {}", if index == 0 { "" } else { ", " }, self.of(outcome))?;
        }
        Ok(())
    }
}
