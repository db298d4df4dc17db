//! The kinds of damage, and the words that games use for them.

use core::str::FromStr;

use super::unknown_name;
use crate::error::Error;
use crate::grammar::Scanner;

macro_rules! damage_kinds {
    ($($(#[$attribute:meta])* $kind:ident: $name:literal $($other:literal)*;)*) => {
        /// What damage is made of, which a target may [resist](crate::damage::Resistance).
        ///
        /// It parses from other games' words too, such as `electricity` and `sonic`, in any case.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DamageKind {
            $($(#[$attribute])* #[doc = concat!("It is written `", $name, "`", $(", or `", $other, "`",)* ".")] $kind),*
        }

        impl DamageKind {
            /// Every word, with its kind.
            pub(crate) const WORDS: &[(&str, Self)] = &[$(($name, Self::$kind), $(($other, Self::$kind),)*)*];

            /// The word that it prints as.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name),*
                }
            }
        }
    };
}

damage_kinds! {
    /// No kind was given.
    #[default]
    Plain: "plain";
    Bludgeoning: "bludgeoning" "blunt";
    Piercing: "piercing";
    Slashing: "slashing";
    Acid: "acid";
    Cold: "cold";
    Fire: "fire";
    Force: "force";
    Lightning: "lightning" "electricity" "electrical";
    Necrotic: "necrotic" "negative energy";
    Poison: "poison";
    Psychic: "psychic";
    Radiant: "radiant" "positive energy";
    Thunder: "thunder" "sonic";
}

impl DamageKind {
    /// `==` for const code.
    #[inline]
    pub(crate) const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }
}

impl Scanner<'_> {
    pub(crate) fn damage_kind(&mut self) -> Option<DamageKind> {
        DamageKind::WORDS.iter().find(|(word, _)| self.phrase(&[word])).map(|&(_, kind)| kind)
    }
}

impl_display!(DamageKind: |kind, f| f.pad(kind.name()));

impl FromStr for DamageKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text);
        let kind = scanner.damage_kind().filter(|_| scanner.is_done());
        kind.ok_or_else(|| unknown_name(text, "a kind of damage, such as slashing or fire"))
    }
}
