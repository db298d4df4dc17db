//! A named bonus or penalty.

use core::fmt;

use crate::error::{Bounds, Error};
use crate::text::{LineWriter, layout};
use crate::value::Modifier;

pub(super) const POINTS: &Bounds = &Bounds::new("adjustment", -1000, 1000);

/// What an [`Adjustment`] changes. There will never be another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The modifier on the roll.
    Roll,
    /// The attacker's THAC0, attack bonus or roll-under number.
    Attack,
    /// The defender's armour class.
    Armor,
}

impl_by_name!(Side: Roll = "roll" | Attack = "attack" | Armor = "armor", "roll, attack or armor");

/// A named bonus or penalty on the roll, the attack or the armour class.
///
/// [`Attack::against_with`](crate::Attack::against_with) applies a list of them. Points are better
/// for the side's owner, whichever way the game's numbers run.
///
/// ```
/// use thac0::{Adjustment, DescendingAc, Modifier, Thac0, systems::Adnd2e};
///
/// let effects = [
///     Adjustment::attack("sword +1", 1),
///     Adjustment::roll("bless", Modifier::new(1)?),
///     Adjustment::armor("invisibility", 4),
/// ];
/// let adjusted = Thac0::<Adnd2e>::new(18)?.against_with(DescendingAc::new(6)?, &effects)?;
/// assert_eq!(adjusted.matchup().to_string(), "THAC0 17 vs AC 2 at +1");
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Adjustment<'a> {
    pub(crate) label: &'a str,
    pub(crate) kind: &'a str,
    pub(crate) side: Side,
    pub(crate) points: i32,
}

impl<'a> Adjustment<'a> {
    /// An adjustment whose side is known only at run time, as in a data file.
    ///
    /// # Errors
    /// If `points` is beyond ±50 on the roll, or ±1000 on another side.
    pub const fn new(side: Side, label: &'a str, points: i32) -> Result<Self, Error> {
        match side {
            Side::Roll => Ok(Self::roll(label, tri!(Modifier::new(points)))),
            _ => Ok(Self { label, kind: label, side, points: tri!(POINTS.check(points)) }),
        }
    }

    /// A modifier on the roll.
    pub const fn roll(label: &'a str, modifier: Modifier) -> Self {
        Self { label, kind: label, side: Side::Roll, points: modifier.get() }
    }

    /// Makes the attack better by `points`.
    pub const fn attack(label: &'a str, points: i32) -> Self {
        Self { label, kind: label, side: Side::Attack, points }
    }

    /// Makes the defender's armour class better by `points`.
    pub const fn armor(label: &'a str, points: i32) -> Self {
        Self { label, kind: label, side: Side::Armor, points }
    }

    /// Sets its kind, which starts as its label. Of one owner's adjustments of a kind, only the
    /// best bonus and the worst penalty count, unless the game lets that kind stack. An empty kind
    /// resets it to the label.
    #[must_use]
    pub const fn kind(self, kind: &'a str) -> Self {
        Self { kind: if kind.is_empty() { self.label } else { kind }, ..self }
    }

    /// Its name.
    pub const fn label(self) -> &'a str {
        self.label
    }

    /// Its [`kind`](Self::kind).
    pub const fn kind_name(self) -> &'a str {
        self.kind
    }

    /// What it changes.
    pub const fn side(self) -> Side {
        self.side
    }

    /// How much better it is for the side's owner.
    pub const fn points(self) -> i32 {
        self.points
    }

    pub(super) fn write(self, remark: &str, line: &mut LineWriter<'_>) {
        let side = match self.side {
            Side::Roll => " to the roll",
            Side::Attack => " to the attack",
            Side::Armor => " to the armour",
        };
        line.text(self.label).text(" (").signed(self.points).text(side).text(remark).text(")");
    }
}

/// Prints as `bless (+1 to the roll)`.
impl fmt::Display for Adjustment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        layout::sentence(f, &|line| self.write("", line))
    }
}
