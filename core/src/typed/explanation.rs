//! A roll in words.

use super::{Ascending, Descending, HasConvention, Itemized, Marker, System};
use crate::combat::{Form, RawExplanation};

/// One line for a combat log, printed through `Display` without allocating.
///
/// [`Matchup::explain`](crate::Matchup::explain) and [`Swing::explain`](crate::Swing::explain) make
/// it, in the form of the system's own conventions. It takes a width and an alignment, as a `str`
/// does. The wording is for people, and may improve between releases.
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
    pub(super) game: Marker<S>,
    pub(super) raw: RawExplanation,
}

macro_rules! impl_forms {
    ($name:ident$(<$life:lifetime>)? $(.$path:ident)+) => {
        impl_explanation!($name<$($life,)? S: System> $(.$path)+);

        impl<$($life,)? S: System> $name<$($life,)? S> {
            /// The roll against the number that THAC0 and descending armour class call for.
            pub const fn as_thac0(self) -> Self
            where
                S: HasConvention<Descending>,
            {
                self.in_form(Form::Thac0)
            }

            /// The roll plus the attack bonus, against ascending armour class.
            pub const fn as_ascending(self) -> Self
            where
                S: HasConvention<Ascending>,
            {
                self.in_form(Form::Ascending)
            }

            /// Target 20: the roll plus the attack bonus plus descending armour class, against the
            /// pivot.
            pub const fn as_target(self) -> Self
            where
                S: HasConvention<Descending> + HasConvention<Ascending>,
            {
                self.in_form(Form::Target)
            }
        }
    };
}

impl_forms!(Explanation.raw);
impl_forms!(Itemized<'a>.raw.explanation);
