//! What can be set on a swing.

use super::added::AddedDice;
use super::pool::Pool;
use crate::text::LineWriter;
use crate::value::{Concealment, Modifier, ThreatRange};

/// Which hits on a target are critical.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Criticals {
    /// Those that the game's rules say.
    #[default]
    Usual,
    /// None: a critical hit is a plain hit, as on a skeleton in 3.5.
    Never,
    /// All, as on a paralysed target in 5e.
    EveryHit,
}

impl_by_name!(Criticals: Usual = "usual" | Never = "never" | EveryHit = "every_hit",
    "usual, never or every_hit");

/// What has been set on a [`Swing`](crate::Swing), for a game that writes its own log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is set on its own")]
pub struct Settings {
    /// The faces that threaten a critical hit.
    pub threat: ThreatRange,
    /// The bonus on the confirmation die alone.
    pub confirm_bonus: Modifier,
    /// The target's miss chance.
    pub concealment: Concealment,
    /// Which hits are critical.
    pub criticals: Criticals,
    /// Whether advantage was given, even if disadvantage cancels it.
    pub advantage: bool,
    /// Whether disadvantage was given, even if advantage cancels it.
    pub disadvantage: bool,
    /// Whether advantage keeps the best of three dice.
    pub best_of_three: bool,
    /// Whether one natural 1 is rolled again.
    pub reroll_worst: bool,
    pub(super) added: AddedDice,
}

impl Settings {
    pub(super) const USUAL: Self = Self {
        threat: ThreatRange::NATURAL_20,
        confirm_bonus: Modifier::NONE,
        concealment: Concealment::NONE,
        criticals: Criticals::Usual,
        advantage: false,
        disadvantage: false,
        best_of_three: false,
        reroll_worst: false,
        added: AddedDice::NONE,
    };

    /// The sides of each added die, in the order drawn: below zero for one that is subtracted.
    pub fn added_dice(self) -> impl Iterator<Item = i32> + Clone {
        self.added.sides.iter()
    }

    /// The number that comes with the added dice, as the 1 of `1d4+1` does.
    pub const fn added_plus(self) -> i32 {
        self.added.plus
    }

    #[inline]
    pub(super) const fn pool(&self) -> Pool {
        let Self { advantage, disadvantage, best_of_three, reroll_worst, .. } = *self;
        Pool { advantage, disadvantage, best_of_three, reroll_worst }
    }

    /// Writes each setting that is not the usual one.
    pub(super) fn write(&self, line: &mut LineWriter<'_>) {
        if self.added.adds_anything() {
            self.added.write(line.text(", adding "));
        }
        if self.threat != ThreatRange::NATURAL_20 {
            line.text(", threat ").text(self.threat.to_text().as_str());
        }
        if self.confirm_bonus != Modifier::NONE {
            line.text(", ").signed(self.confirm_bonus.get()).text(" to confirm");
        }
        if self.concealment != Concealment::NONE {
            line.text(", ").number(self.concealment.get()).text("% concealment");
        }
        self.write_criticals(", ", line);
        self.pool().write(line);
    }

    pub(super) fn write_criticals(&self, separator: &str, line: &mut LineWriter<'_>) {
        match self.criticals {
            Criticals::Usual => line,
            Criticals::Never => line.text(separator).text("no criticals"),
            Criticals::EveryHit => line.text(separator).text("every hit is critical"),
        };
    }
}
