//! What a strike rolls for one kind of damage, once the game's rules have been applied.

use crate::error::{Error, ErrorKind};
use crate::lookup::CriticalDamage;
use crate::text::LineWriter;
use crate::value::totals::{self, Term};
use crate::value::{Dice, DiceSum, MOST_KINDS, Ratio, Resistance, draw};

const NO_EXACT_MEAN: Error = Error::fixed(
    ErrorKind::Unsupported,
    "halving, points off, rerolls and floors leave this strike no exact mean; use `damage_odds`",
);

/// What a critical hit multiplies each part of the damage by.
#[derive(Clone, Copy)]
pub(super) struct Multipliers {
    pub weapon_dice: i32,
    pub weapon_number: i32,
    pub extra_dice: i32,
    pub total: i32,
}

impl Multipliers {
    /// `times` is `None` for a plain hit.
    #[inline]
    pub const fn new(rule: CriticalDamage, times: Option<i32>) -> Self {
        let times = if let Some(times) = times { times } else { 1 };
        let none = Self { weapon_dice: 1, weapon_number: 1, extra_dice: 1, total: 1 };
        match rule {
            CriticalDamage::Weapon => Self { weapon_dice: times, weapon_number: times, ..none },
            CriticalDamage::Dice => Self { weapon_dice: times, extra_dice: times, ..none },
            CriticalDamage::Total => Self { total: times, ..none },
            CriticalDamage::None => none,
        }
    }
}

/// The rules for the faces of a weapon's own dice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FaceRules {
    pub reroll_up_to: i16,
    pub at_least: i16,
}

impl FaceRules {
    pub const NONE: Self = Self { reroll_up_to: 0, at_least: 0 };

    pub const fn change_nothing(self) -> bool {
        self.reroll_up_to == 0 && self.at_least <= 1
    }

    /// What a face counts as.
    #[inline]
    pub fn raised(self, face: i32, sides: i16) -> i32 {
        face.max(self.at_least.min(sides).into())
    }

    #[expect(clippy::inline_always, reason = "a call would force the generator out of registers")]
    #[inline(always)]
    fn roll<D: Dice + ?Sized>(self, sum: &DiceSum, dice: &mut D) -> Result<i32, Error> {
        let mut total = sum.plus;
        for &Term { count, sides } in sum.terms.iter().take_while(|term| term.count != 0) {
            for _ in 0..count.abs() {
                let mut face = draw(dice, "face", sides.into())?;
                if face <= self.reroll_up_to.into() {
                    face = draw(dice, "face", sides.into())?;
                }
                total += i32::from(count.signum()) * self.raised(face, sides);
            }
        }
        Ok(total)
    }

    /// The least and the greatest total of `sum`.
    fn range(self, sum: DiceSum) -> (i32, i32) {
        sum.terms.iter().fold((sum.plus, sum.plus), |(least, most), &Term { count, sides }| {
            let [low, high] = [self.raised(1, sides), sides.into()].map(|it| it * i32::from(count));
            (least + low.min(high), most + low.max(high))
        })
    }

    pub fn write(self, line: &mut LineWriter<'_>) {
        if self.reroll_up_to > 0 {
            line.text(", rerolling up to ").number(self.reroll_up_to.into());
        }
        if self.at_least > 1 {
            line.text(", faces at least ").number(self.at_least.into());
        }
    }
}

/// One kind of damage, for one outcome.
#[derive(Clone, Copy)]
pub(crate) struct DamageRoll {
    pub weapon: DiceSum,
    pub faces: FaceRules,
    pub extra: DiceSum,
    /// What the total of those dice is multiplied by.
    pub factor: i32,
    /// What a critical hit adds after that.
    pub on_critical: DiceSum,
    /// The least that it comes to before resistance.
    pub least: i32,
    pub resistance: Resistance,
    /// The game's `least_damage`, which halving does not go below.
    pub least_when_halved: i32,
}

impl DamageRoll {
    /// These dice alone, where a total below 0 is 0.
    pub const fn of_dice(dice: DiceSum) -> Self {
        Self {
            weapon: DiceSum::ZERO,
            faces: FaceRules::NONE,
            extra: dice,
            factor: 1,
            on_critical: DiceSum::ZERO,
            least: 0,
            resistance: Resistance::NONE,
            least_when_halved: 0,
        }
    }

    /// The damage for a total of all its dice.
    #[inline]
    pub fn points(&self, total: i32) -> i32 {
        self.resistance.apply_in_game(total.max(self.least), self.least_when_halved)
    }

    /// The least and the greatest total, before the floor and resistance.
    pub fn range(&self) -> (i32, i32) {
        let (least, most) = self.faces.range(self.weapon);
        let least = (least + self.extra.min()) * self.factor + self.on_critical.min();
        (least, (most + self.extra.max()) * self.factor + self.on_critical.max())
    }

    pub const fn mean(&self) -> Result<Ratio, Error> {
        match self.resistance.factor() {
            Some(0) => Ok(Ratio::ZERO),
            Some(factor) if self.faces.change_nothing() => {
                Ratio::weighted_sum([(factor, tri!(self.mean_unresisted())), (0, Ratio::ZERO)], 1)
            }
            _ => Err(NO_EXACT_MEAN),
        }
    }

    const fn mean_unresisted(&self) -> Result<Ratio, Error> {
        let Self { weapon, extra, on_critical, factor, least, .. } = *self;
        let terms = [weapon.terms, extra.terms, on_critical.terms];
        let (terms, number) = (terms.as_flattened(), weapon.plus + extra.plus + on_critical.plus);
        // These dice are added after multiplying, so the mean is exact only if the floor never applies.
        if factor > 1 && !on_critical.is_zero() {
            let lowest = (weapon.min() + extra.min()) * factor + on_critical.min();
            let highest = (weapon.max() + extra.max()) * factor + on_critical.max();
            return if lowest < least {
                Err(NO_EXACT_MEAN)
            } else {
                Ratio::new(lowest + highest, 2)
            };
        }
        // With `least = factor * floor + rest`, the damage for any total is `factor - rest` times
        // `max(total, floor)`, and `rest` times `max(total, floor + 1)`.
        let (floor, rest) = (least / factor, least % factor);
        let lower = tri!(totals::mean_at_least(terms, number, floor));
        let upper =
            if rest == 0 { lower } else { tri!(totals::mean_at_least(terms, number, floor + 1)) };
        Ratio::weighted_sum([((factor - rest) as u32, lower), (rest as u32, upper)], 1)
    }
}

/// Rolls every kind of a hit, from the weapon's, and adds up what gets through.
#[expect(clippy::inline_always, reason = "a call would force the generator out of registers")]
#[inline(always)]
pub(super) fn roll_kinds<D: Dice + ?Sized>(
    [own, second, third]: &[DamageRoll; MOST_KINDS],
    dice: &mut D,
) -> Result<i32, Error> {
    let sums = [&own.weapon, &own.extra, &second.extra, &third.extra, &own.on_critical];
    let (mut totals, mut faces) = ([0; 5], own.faces);
    // Only the weapon's dice, which come first, are rerolled or raised.
    for (total, sum) in totals.iter_mut().zip(sums) {
        *total = core::mem::replace(&mut faces, FaceRules::NONE).roll(sum, dice)?;
    }
    let [weapon, extra, second_total, third_total, on_critical] = totals;
    Ok(own.points((weapon + extra) * own.factor + on_critical)
        + second.points(second_total * second.factor)
        + third.points(third_total * third.factor))
}
