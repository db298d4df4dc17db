//! Rolls, odds and explanations: the one implementation under both the typed and the dynamic
//! values. Each function here takes the game's `Rules`.

#[macro_use]
mod methods;

mod added;
mod adjustment;
#[cfg(feature = "alloc")]
mod adjustment_buf;
mod applied;
mod conversion;
#[cfg(feature = "alloc")]
mod damage_odds;
mod damage_roll;
mod explanation;
mod itemized;
mod matchup;
mod multiclass;
mod odds;
mod pool;
mod roll;
mod round;
#[cfg(feature = "alloc")]
mod rounds;
mod settings;
mod strike;
mod strike_explanation;
mod swing;

pub(crate) use self::added::{AddedDice, DiceList};
pub use self::adjustment::{Adjustment, Side};
#[cfg(feature = "alloc")]
pub use self::adjustment_buf::AdjustmentBuf;
pub(crate) use self::applied::AppliedAdjustments;
pub use self::conversion::Keep;
pub(crate) use self::conversion::{Exactness, Shift};
#[cfg(feature = "alloc")]
pub use self::damage_odds::DamageOdds;
#[cfg(feature = "alloc")]
pub(crate) use self::damage_roll::DamageRoll;
pub(crate) use self::explanation::{Form, RawExplanation, write_term};
pub(crate) use self::itemized::RawItemized;
pub(crate) use self::matchup::RawMatchup;
pub(crate) use self::multiclass::multiclass;
pub use self::odds::Odds;
pub(crate) use self::pool::{Dropped, Pool, write_faces};
pub use self::roll::Roll;
pub(crate) use self::round::{RawIteratives, RawRound};
#[cfg(feature = "alloc")]
pub use self::rounds::Rounds;
pub use self::settings::{Criticals, Settings};
pub(crate) use self::strike::RawStrike;
use self::strike_explanation::DamageDealt;
pub use self::strike_explanation::StrikeExplanation;
pub(crate) use self::swing::RawSwing;
