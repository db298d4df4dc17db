//! What is looked up at run time, by rank.

mod combat_rules;
mod game_data;
mod levels;
mod monsters;
mod rating;
mod resolution;
mod scores;
mod shape;
mod written;

pub use self::combat_rules::{CombatRules, CriticalDamage, Multiclass, SaveRules};
pub use self::game_data::{GameData, RootNumbers, Rules};
pub use self::levels::{ClassTable, ClassTables};
pub use self::monsters::Monsters;
pub(crate) use self::rating::RatingScale;
pub use self::resolution::{
    BestHits, FACES, Lookup, MODIFIERS, Needed, PRINTED, RANKS, printed_gaps,
};
pub(crate) use self::resolution::{FaceRow, printed};
pub use self::scores::{ScoreRanges, by_percentile, by_score, row_at};
pub use self::shape::{Scale, Shape, Threats};
