//! A roll in words. The verdict is always the table's: the sums here only show the working.

use core::fmt::{self, Formatter};

use crate::grammar::Role;
use crate::text::layout;
use crate::{Ascending, D20, Descending, HasConvention, Matchup, Outcome, Roll, Swing, System};

/// One line for a combat log, printed through `Display` without allocating.
///
/// [`Matchup::explain`] and [`Swing::explain`] make it, in the form of the system's own
/// conventions. It takes a width and an alignment, as a `str` does. The wording is for people, and
/// may improve between releases.
///
/// ```
/// use thac0::{D20, DescendingAc, Modifier, Thac0, systems::Adnd2e};
///
/// let matchup = Thac0::<Adnd2e>::new(18)?.against(DescendingAc::new(6)?, Modifier::new(1)?);
/// let line = matchup.explain(D20::new(9)?);
/// assert_eq!(line.to_string(), "rolled 9 + 1 = 10, needs 12 (THAC0 18 vs AC 6): miss by 2");
/// assert_eq!(line.as_ascending().to_string(), "rolled 9 + 2 (attack) + 1 = 12 vs AC 14: miss by 2");
/// assert_eq!(line.as_target().to_string(), "rolled 9 + 2 (attack) + 6 (AC) + 1 = 18 vs 20: miss by 2");
/// assert_eq!(line.as_armor_hit().to_string(), "rolled 9 + 1 = 10, hits AC 8: miss");
/// # Ok::<(), thac0::Error>(())
/// ```
#[must_use = "an explanation does nothing until it is printed"]
pub struct Explanation<S: System> {
    swing: Swing<S>,
    roll: Roll,
    form: Form,
}

impl_value!(Explanation<S: System> by swing, roll, form);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Thac0,
    Ascending,
    Target,
    ArmorHit,
    Between,
}

impl<S: System> Explanation<S> {
    pub(crate) const fn new(swing: Swing<S>, roll: Roll) -> Self {
        let form = match (S::__SHAPE.attack.convention, S::__SHAPE.armor.convention) {
            (_, crate::grammar::Convention::Between) => Form::Between,
            (_, crate::grammar::Convention::Ascending) => Form::Ascending,
            (crate::grammar::Convention::Ascending, _) => Form::Target,
            _ => Form::Thac0,
        };
        Self { swing, roll, form }
    }

    pub(crate) const fn of_die(matchup: Matchup<S>, face: D20) -> Self {
        Self::new(matchup.swing(), Roll::of_die(face, matchup.resolve(face)))
    }

    /// The outcome that the line reports.
    pub const fn outcome(self) -> Outcome {
        self.roll.outcome
    }

    /// The roll against the number that THAC0 and descending armour class call for.
    pub const fn as_thac0(self) -> Self
    where
        S: HasConvention<Descending>,
    {
        Self { form: Form::Thac0, ..self }
    }

    /// The roll plus the attack bonus, against ascending armour class.
    pub const fn as_ascending(self) -> Self
    where
        S: HasConvention<Ascending>,
    {
        Self { form: Form::Ascending, ..self }
    }

    /// Target 20: the roll plus the attack bonus plus descending armour class, against the pivot.
    pub const fn as_target(self) -> Self
    where
        S: HasConvention<Descending> + HasConvention<Ascending>,
    {
        Self { form: Form::Target, ..self }
    }

    /// "Hits AC 3": keeps the target's armour class secret, and so also how near a miss was.
    pub const fn as_armor_hit(self) -> Self {
        Self { form: Form::ArmorHit, ..self }
    }

    fn attack_in(self, notation: crate::grammar::Convention) -> i32 {
        S::__SHAPE.scale(Role::Attack, notation).number(self.swing.matchup.attack().rank as i32)
    }

    fn armor_in(self, notation: crate::grammar::Convention) -> i32 {
        S::__SHAPE.scale(Role::Armor, notation).number(self.swing.matchup.armor().rank as i32)
    }

    /// Writes the die and what is added to it, and returns the sum of the additions.
    fn write_sum(self, f: &mut Formatter<'_>, terms: &[(i32, &str)]) -> Result<i32, fmt::Error> {
        let face = self.roll.face.get();
        write!(f, "{} {face}", if matches!(face, 1 | 20) { "natural" } else { "rolled" })?;
        if let Some(discarded) = self.roll.discarded {
            write!(f, " (dropped {discarded})")?;
        }
        let (mut added, mut is_sum) = (0, false);
        for &(points, label) in terms.iter().filter(|&&term| term != (0, "")) {
            write!(f, " {} {}{label}", if points < 0 { '-' } else { '+' }, points.abs())?;
            (added, is_sum) = (added + points, true);
        }
        if is_sum {
            write!(f, " = {}", face + added)?;
        }
        Ok(added)
    }

    fn write_working(self, f: &mut Formatter<'_>) -> fmt::Result {
        let matchup = self.swing.matchup;
        let modifier = (matchup.modifier().get(), "");
        let is_added = S::__SHAPE.rolls_over() && !S::__SHAPE.modifiers_shift_armor;
        let on_roll: &[_] = if is_added { &[modifier] } else { &[] };
        let bonus = (self.attack_in(crate::grammar::Convention::Ascending), " (attack)");
        let descending = self.armor_in(crate::grammar::Convention::Descending);
        let (added, label, goal) = match self.form {
            Form::Ascending => (
                self.write_sum(f, &[bonus, modifier])?,
                "AC ",
                self.armor_in(crate::grammar::Convention::Ascending),
            ),
            Form::Target => {
                let pivot = descending + self.armor_in(crate::grammar::Convention::Ascending);
                (self.write_sum(f, &[bonus, (descending, " (AC)"), modifier])?, "", pivot)
            }
            Form::Thac0 => {
                let needs = matchup.target() + self.write_sum(f, on_roll)?;
                write!(
                    f,
                    ", needs {needs} (THAC0 {} vs AC {descending}",
                    self.attack_in(crate::grammar::Convention::Descending)
                )?;
                if !is_added && modifier.0 != 0 {
                    write!(f, " at {}", matchup.modifier())?;
                }
                return f.write_str(")");
            }
            Form::Between => {
                self.write_sum(f, &[])?;
                return write!(f, ", needs {} ({matchup})", matchup.hitting_faces());
            }
            Form::ArmorHit => {
                self.write_sum(f, on_roll)?;
                return self.write_armor_hit(f);
            }
        };
        write!(f, " vs {label}{goal}")?;
        match matchup.target() + added {
            bent if bent != goal => write!(f, " (counts as {bent})"),
            _ => Ok(()),
        }
    }

    fn write_armor_hit(self, f: &mut Formatter<'_>) -> fmt::Result {
        let matchup = self.swing.matchup;
        let hits_any =
            self.swing.threatens(self.roll.face) && !self.swing.needs_confirming(self.roll.face);
        match matchup.attack().best_hit(self.roll.face, matchup.modifier()) {
            Some(armor) if !hits_any && (armor.rank as i32) < S::__SHAPE.armor.top() => {
                write!(f, ", hits AC {armor}")
            }
            None if !hits_any => f.write_str(", hits no AC"),
            _ => f.write_str(", hits any AC"),
        }
    }

    /// How far the die was from a hit by the numbers alone. Zero means that it reached one.
    fn shortfall(self) -> i32 {
        let (matchup, face) = (self.swing.matchup, self.roll.face.get());
        if S::__SHAPE.rolls_over() {
            (matchup.target() - face).max(0)
        } else {
            matchup.hitting_faces().map(|hit| (hit.get() - face).abs()).min().unwrap_or(0)
        }
    }

    fn write_verdict(self, f: &mut Formatter<'_>) -> fmt::Result {
        let roll = self.roll;
        if let Some(percentile) = roll.percentile {
            write!(f, "; d100 {percentile} vs {} concealment", self.swing.concealment)?;
        }
        if let Some(die) = roll.confirmation {
            let confirmed = self.swing.confirming().resolve(die).is_hit();
            write!(
                f,
                "; threat {} by {die}",
                if confirmed { "confirmed" } else { "not confirmed" }
            )?;
        }
        write!(f, ": {}", roll.outcome)?;
        if roll.concealed {
            return f.write_str(" (concealed)");
        }
        match (roll.outcome.is_hit(), self.shortfall()) {
            _ if self.form == Form::ArmorHit => Ok(()),
            (true, 0) => Ok(()),
            (false, short @ 1..) => write!(f, " by {short}"),
            _ => f.write_str(" (automatic)"),
        }
    }
}

impl<S: System> fmt::Display for Explanation<S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        self.write_working(f)?;
        self.write_verdict(f)
    }
}

impl<S: System> fmt::Debug for Explanation<S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Explanation<{}>({self})", S::__TYPE_NAME)
    }
}
