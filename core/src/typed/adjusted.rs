//! A matchup with its named bonuses.

use super::{Ascending, FullRound, HasConvention, Marker, Matchup, Strike, Swing, System};
use crate::combat::{AppliedAdjustments, RawItemized};
use crate::error::Error;

/// A matchup, and the [`Adjustment`](crate::Adjustment)s that led to it. It prints them all, for
/// a tooltip.
///
/// [`Attack::against_with`](crate::Attack::against_with) makes it.
///
/// ```
/// use thac0::{Adjustment, D20, DescendingAc, Modifier, Thac0, systems::Bx};
///
/// let effects = [Adjustment::roll("bless", Modifier::new(1)?), Adjustment::armor("cover", 3)];
/// let adjusted = Thac0::<Bx>::new(19)?.against_with(DescendingAc::new(7)?, &effects)?;
/// assert_eq!(adjusted.matchup().needed(), Some(D20::new(14)?));
/// println!("{adjusted}");
/// # Ok::<(), thac0::Error>(())
/// ```
pub struct Adjusted<'a, S: System> {
    pub(super) game: Marker<S>,
    pub(super) raw: AppliedAdjustments<'a>,
}

/// An [`Explanation`](crate::Explanation) that names each adjustment. [`Adjusted::explain`],
/// [`explain_roll`](Adjusted::explain_roll) and [`explain_strike`](Adjusted::explain_strike) make it.
#[must_use = "an explanation does nothing until it is printed"]
pub struct Itemized<'a, S: System> {
    pub(super) game: Marker<S>,
    pub(super) raw: RawItemized<'a>,
}

impl_adjusted!(S: System);

impl<S: System> Adjusted<'_, S> {
    /// A [full round](crate::Attack::full_round) with every adjustment on each attack. None of
    /// them changes how many attacks there are.
    ///
    /// # Errors
    /// As for [`against_with`](crate::Attack::against_with), for one of the later attacks.
    pub const fn full_round(self) -> Result<FullRound<S>, Error>
    where
        S: HasConvention<Ascending>,
    {
        Ok(FullRound { game: self.game, raw: tri!(self.raw.full_round(S::__RULES, S::__COMBAT)) })
    }
}
