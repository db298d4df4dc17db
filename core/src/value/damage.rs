//! What a weapon deals.

use core::str::FromStr;

use super::totals::Term;
use super::{CriticalHit, DamageKind, DiceSum};
use crate::error::{Error, ErrorKind};
use crate::grammar::{Scanner, TextError};
use crate::text::Message;

/// A weapon's dice, its critical hit, its kind and any extra dice:
/// `1d8+3/19-20/x2 slashing plus 2d6 plus 1d6 fire`.
///
/// It prints no critical hit of ×2 on a 20, as stat blocks do not.
///
/// It belongs to no game. [`Swing::dealing`](crate::Swing::dealing) applies a game's rules to it.
///
/// ```
/// use thac0::damage::{Damage, DamageKind};
/// use thac0::systems::{Dnd35Weapon, Dnd35WeaponName};
///
/// let sword = Damage::from(Dnd35Weapon::of(Dnd35WeaponName::Longsword)).plus(3)?;
/// let flaming = sword.extra_of(DamageKind::Fire, "1d6".parse()?)?;
/// assert_eq!(flaming, "1d8+3/19–20 slashing plus 1d6 fire".parse()?);
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// This order was measured to spare a strike a copy of its damage.
#[repr(C)]
pub struct Damage {
    pub(crate) simple: SimpleDamage,
    critical: CriticalHit,
    pub(crate) parts: DamageParts,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DamageParts {
    pub weapon: DiceSum,
    /// The extra dice of each kind.
    pub extras: [DiceSum; MOST_KINDS],
    /// The weapon's kind, and then the others in the order given. Those not used are `Plain`.
    pub kinds: [DamageKind; MOST_KINDS],
}

/// A copy of the first term and the number of three sums. For most damage that is all of it, and a
/// strike then rolls it from registers, without touching the rest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SimpleDamage {
    pub covers_all: bool,
    pub weapon: (Term, i32),
    pub extra: (Term, i32),
    pub other_kind: (Term, i32),
}

pub(crate) const MOST_KINDS: usize = 3;

const TOO_MANY_KINDS: Error = Error::fixed(
    ErrorKind::TooLarge,
    "damage has at most three kinds, with the weapon's; give these dice one of those",
);

impl Damage {
    /// These dice, of no kind, with a critical hit of ×2 on a 20.
    #[inline]
    pub const fn new(dice: DiceSum) -> Self {
        let (kinds, extras) = ([DamageKind::Plain; MOST_KINDS], [DiceSum::ZERO; MOST_KINDS]);
        Self::of_parts(DamageParts { weapon: dice, extras, kinds }, CriticalHit::USUAL)
    }

    /// Sets the threat range and the multiplier.
    #[must_use]
    #[inline]
    pub const fn critical(self, critical: CriticalHit) -> Self {
        Self { critical, ..self }
    }

    /// Adds to the weapon's own number, as for Strength.
    ///
    /// # Errors
    /// If the number would be beyond ±1,000,000.
    #[inline]
    pub const fn plus(mut self, points: i32) -> Result<Self, Error> {
        self.parts.weapon = tri!(self.parts.weapon.plus(points));
        Ok(Self::of_parts(self.parts, self.critical))
    }

    /// Sets the weapon's kind, which its [`extra`](Self::extra) dice share.
    #[must_use]
    pub const fn of_kind(mut self, kind: DamageKind) -> Self {
        if let Some(slot @ 1..) = self.slot_of(kind)
            && let Ok(joined) = self.parts.extras[0].checked_add(self.parts.extras[slot])
        {
            (self.parts.extras[0], self.parts.extras[slot]) = (joined, DiceSum::ZERO);
        }
        self.parts.kinds[0] = kind;
        self.without_gaps()
    }

    /// Adds dice that are not the weapon's own, such as those of a sneak attack. They have the
    /// weapon's kind. Calls add up.
    ///
    /// # Errors
    /// If one [`DiceSum`] cannot hold all the extra dice.
    pub const fn extra(self, dice: DiceSum) -> Result<Self, Error> {
        self.extra_of(DamageKind::Plain, dice)
    }

    /// Adds dice of another kind, such as a flaming sword's fire. `Plain` means the weapon's kind.
    ///
    /// # Errors
    /// If there would be four kinds, or one [`DiceSum`] cannot hold all the extra dice.
    pub const fn extra_of(mut self, kind: DamageKind, dice: DiceSum) -> Result<Self, Error> {
        let slot = match (self.slot_of(kind), self.parts.kinds) {
            (Some(slot), _) => slot,
            _ if kind.is(DamageKind::Plain) => 0,
            (_, [_, DamageKind::Plain, _]) => 1,
            (_, [_, _, DamageKind::Plain]) => 2,
            _ => return Err(TOO_MANY_KINDS),
        };
        self.parts.extras[slot] = tri!(self.parts.extras[slot].checked_add(dice));
        self.parts.kinds[slot] = if slot == 0 { self.parts.kinds[0] } else { kind };
        // `of_kind` and `extra_dice` cannot give an error, so check now that both orders of adding fit.
        tri!(self.joined_extras(1, 2));
        tri!(self.joined_extras(2, 1));
        Ok(self.without_gaps())
    }

    /// The weapon's own dice, and the number added to them.
    #[inline]
    pub const fn dice(self) -> DiceSum {
        self.parts.weapon
    }

    /// The weapon's kind.
    pub const fn kind(self) -> DamageKind {
        self.parts.kinds[0]
    }

    /// The threat range and the multiplier.
    #[inline]
    pub const fn critical_hit(self) -> CriticalHit {
        self.critical
    }

    /// All that [`extra`](Self::extra) and [`extra_of`](Self::extra_of) added.
    pub const fn extra_dice(self) -> Option<DiceSum> {
        match self.joined_extras(1, 2) {
            Ok(all) if !all.is_zero() => Some(all),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn of_parts(parts: DamageParts, critical: CriticalHit) -> Self {
        const fn is_one_term(DiceSum { terms: [first, second, ..], .. }: DiceSum) -> bool {
            first.count >= 0 && second.count == 0
        }
        let (weapon, [extra, second, third]) = (parts.weapon, parts.extras);
        let simple = SimpleDamage {
            covers_all: is_one_term(weapon)
                && is_one_term(extra)
                && is_one_term(second)
                && third.is_zero(),
            weapon: (weapon.terms[0], weapon.plus),
            extra: (extra.terms[0], extra.plus),
            other_kind: (second.terms[0], second.plus),
        };
        Self { simple, critical, parts }
    }

    /// Where `kind` is among the kinds, if it is.
    pub(crate) const fn slot_of(&self, kind: DamageKind) -> Option<usize> {
        match self.parts.kinds {
            [own, ..] if own.is(kind) => Some(0),
            _ if kind.is(DamageKind::Plain) => None,
            [_, second, _] if second.is(kind) => Some(1),
            [.., third] if third.is(kind) => Some(2),
            _ => None,
        }
    }

    const fn joined_extras(&self, first: usize, second: usize) -> Result<DiceSum, Error> {
        tri!(self.parts.extras[0].checked_add(self.parts.extras[first]))
            .checked_add(self.parts.extras[second])
    }

    /// Drops any other kind that has no dice, so that equal damage compares equal.
    const fn without_gaps(mut self) -> Self {
        if self.parts.extras[1].is_zero() {
            (self.parts.kinds[1], self.parts.extras[1]) =
                (self.parts.kinds[2], self.parts.extras[2]);
            self.parts.extras[2] = DiceSum::ZERO;
        }
        if self.parts.extras[2].is_zero() {
            self.parts.kinds[2] = DamageKind::Plain;
        }
        Self::of_parts(self.parts, self.critical)
    }

    /// The buffer fits four sums of 48 bytes, a critical hit, three kinds and their separators.
    pub(crate) fn to_text(self) -> Message<264> {
        let mut text = Message::new();
        text.text(self.parts.weapon.to_text().as_str());
        if self.critical != CriticalHit::USUAL {
            text.text("/").text(self.critical.to_text().as_str());
        }
        let write_kind = |kind: DamageKind, text: &mut Message<264>| {
            if kind != DamageKind::Plain {
                text.text(" ").text(kind.name());
            }
        };
        write_kind(self.kind(), &mut text);
        for (dice, kind) in self.parts.extras.into_iter().zip(self.parts.kinds) {
            if !dice.is_zero() {
                text.text(" plus ").text(dice.to_text().as_str());
                write_kind(if kind == self.kind() { DamageKind::Plain } else { kind }, &mut text);
            }
        }
        text
    }
}

impl From<DiceSum> for Damage {
    fn from(dice: DiceSum) -> Self {
        Self::new(dice)
    }
}

impl_display!(Damage);
impl_debug!(Damage);

impl FromStr for Damage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "damage, such as 1d8+3 or 1d8+3/19-20/x2 slashing plus 1d6 fire";
        let (mut scanner, refuse) =
            (Scanner::new(text), |cause| Error::text(text, cause, expected));
        let (dice, critical) = scanner.weapon().map_err(refuse)?;
        let mut damage =
            Self::new(DiceSum::checked(dice)?).critical(CriticalHit::checked(critical)?);
        damage = damage.of_kind(scanner.damage_kind().unwrap_or_default());
        while scanner.phrase(&["plus"]) {
            let dice = DiceSum::checked(scanner.sum().map_err(refuse)?)?;
            damage = damage.extra_of(scanner.damage_kind().unwrap_or_default(), dice)?;
        }
        let expected = "the end of the damage, a kind such as fire, or `plus` and more dice";
        match scanner.rest() {
            "" => Ok(damage),
            rest => Err(Error::text(rest, TextError::Unreadable, expected)),
        }
    }
}
