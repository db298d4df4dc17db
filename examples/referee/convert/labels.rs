//! The words that say what a number is.

use super::tokens::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Armor,
    AscendingArmor,
    DescendingArmor,
    Thac0,
    Bonus,
    RollUnder,
}

impl Stat {
    pub fn is_armor(self) -> bool {
        matches!(self, Self::Armor | Self::AscendingArmor | Self::DescendingArmor)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Armor | Self::AscendingArmor | Self::DescendingArmor => "AC",
            Self::Thac0 => "THAC0",
            Self::Bonus => "AB",
            Self::RollUnder => "Roll under",
        }
    }
}

/// Each is a token's choices for each of its places. A label comes before those that it starts with.
const LABELS: &[(&[&str], Stat)] = &[
    (&["ascending", "ac"], Stat::AscendingArmor),
    (&["descending", "ac"], Stat::DescendingArmor),
    (&["armor armour", "class"], Stat::Armor),
    (&["ac"], Stat::Armor),
    (&["aac"], Stat::AscendingArmor),
    (&["dac"], Stat::DescendingArmor),
    (&["thac0 thaco thacØ thacø"], Stat::Thac0),
    (&["to", "hit", "ac", "0", ":"], Stat::Thac0),
    (&["base", "attack", "bonus"], Stat::Bonus),
    (&["base", "attack atk"], Stat::Bonus),
    (&["attack", "bonus"], Stat::Bonus),
    (&["attack", "roll", ":"], Stat::Bonus),
    (&["bab ab"], Stat::Bonus),
    (&["roll", "-", "under"], Stat::RollUnder),
    (&["roll", "under"], Stat::RollUnder),
];

pub fn starts_with(tokens: &[Token<'_>], places: &[&str]) -> bool {
    tokens.len() >= places.len()
        && tokens.iter().zip(places).all(|(token, choices)| token.is(choices))
}

/// The label that `tokens` start with, and how many of them it takes, without any colon.
pub fn label(tokens: &[Token<'_>]) -> Option<(Stat, usize)> {
    let (places, stat) = LABELS.iter().find(|(places, _)| starts_with(tokens, places))?;
    Some((*stat, places.len() - usize::from(places.last() == Some(&":"))))
}

/// What follows a number that counts something else.
pub const UNITS: &str = "attack attacks att hp hd hit hits xp gp ft feet damage dmg";
/// What follows a value that holds only sometimes.
pub const CONDITIONS: &str =
    "when while with without if in vs versus against from as at for on or and to";
/// The labels of a stat line's other parts.
pub const OTHER_LABELS: &str = "hd hp hit mv move movement speed att atk attacks dmg damage sv save saves ml morale al xp init initiative cr";
