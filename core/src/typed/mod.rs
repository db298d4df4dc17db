//! Values that carry their system in their type.

#[macro_use]
mod rating;

mod adjusted;
mod armor;
mod attack;
mod capability;
mod convention;
#[doc(hidden)]
mod conversion;
mod explanation;
mod marker;
mod matchup;
mod round;
mod strike;
mod swing;
mod system;

pub use self::adjusted::{Adjusted, Itemized};
pub use self::armor::{ArmorClass, AscendingAc, BetweenAc, DescendingAc};
pub use self::attack::{Attack, AttackBonus, RollUnder, Thac0};
pub use self::capability::{
    HasClasses, HasConfirmation, HasConvention, HasCreatures, HasCriticals, HasMonsters, RollsOver,
};
pub use self::convention::{Ascending, Between, Convention, Descending};
pub use self::conversion::Conversion;
pub use self::explanation::Explanation;
use self::marker::Marker;
pub use self::matchup::Matchup;
pub use self::round::{FullRound, Iteratives};
pub use self::strike::Strike;
pub use self::swing::Swing;
pub use self::system::{Converter, Progression, System, rules_of, type_name_of};
