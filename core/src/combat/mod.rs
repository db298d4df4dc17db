//! How an attack is rolled, counted and told: the one implementation under both the typed and the
//! dynamic values. Each function here takes the game's `Rules`.

#[macro_use]
mod methods;

mod added;
mod adjustment;
mod conversion;
mod explanation;
mod ledger;
mod matchup;
mod odds;
mod roll;
mod round;
mod settings;
mod swing;

#[cfg(feature = "serde")]
pub(crate) use self::added::Added;
pub use self::adjustment::{Adjustment, Side};
pub use self::conversion::Keep;
pub(crate) use self::conversion::{Exactness, Shift};
pub(crate) use self::explanation::{Form, RawExplanation};
pub(crate) use self::ledger::Ledger;
pub(crate) use self::matchup::RawMatchup;
pub use self::odds::Odds;
pub use self::roll::Roll;
pub(crate) use self::round::{RawIteratives, RawRound};
pub use self::settings::{Criticals, Settings};
pub(crate) use self::swing::RawSwing;
