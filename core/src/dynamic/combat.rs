//! Matchups, swings and explanations that carry their game as a value. Only the methods that a
//! game may lack are written here: `crate::combat` has the rest.

use super::{ArmorClass, Attack, Convention, Game};
use crate::combat::{
    AppliedAdjustments, Form, RawExplanation, RawItemized, RawIteratives, RawMatchup, RawRound,
    RawStrike, RawSwing, Roll,
};
use crate::error::Error;
use crate::grammar::Role;
use crate::typed::{self, System};
use crate::value::{D20, Modifier, ThreatRange};

macro_rules! values {
    ($($(#[$doc:meta])* $name:ident$(<$life:lifetime>)?: $raw:ty;)*) => {$(
        $(#[$doc])*
        pub struct $name$(<$life>)? {
            pub(super) game: Game,
            pub(super) raw: $raw,
        }
    )*};
}

values! {
    /// A [matchup](crate::Matchup) of any game. [`Attack::against`] makes it.
    Matchup: RawMatchup;
    /// A [swing](crate::Swing) of any game. [`Matchup::swing`] makes it.
    #[must_use = "a swing does nothing until it is rolled or its odds are taken"]
    Swing: RawSwing;
    /// A [strike](crate::damage::Strike) of any game. [`Swing::dealing`] makes it.
    #[must_use = "a strike does nothing until it is rolled or its odds are taken"]
    Strike: RawStrike;
    /// An [explanation](crate::Explanation) in any game. [`Matchup::explain`] makes it.
    #[must_use = "an explanation does nothing until it is printed"]
    Explanation: RawExplanation;
    /// An [adjusted matchup](crate::Adjusted) of any game. [`Attack::against_with`] makes it.
    Adjusted<'a>: AppliedAdjustments<'a>;
    /// An explanation that names each adjustment. [`Adjusted::explain`] makes it.
    #[must_use = "an explanation does nothing until it is printed"]
    Itemized<'a>: RawItemized<'a>;
    /// An iterator over the matchups of a full round. [`Attack::full_round`] makes it.
    FullRound: RawRound;
    /// An iterator over the attacks of a full round. [`Attack::iteratives`] makes it.
    Iteratives: RawIteratives;
}

impl_matchup!();
impl_swing!();
impl_strike!();
impl_adjusted!();
impl_rounds!();
impl_rounds!(Iteratives, Attack, |game, rank| game.attack_of(rank));

impl Matchup {
    /// The game that it belongs to.
    pub const fn game(self) -> Game {
        self.game
    }
}

macro_rules! from_typed {
    ($($name:ident)*) => {$(
        impl<S: System> From<typed::$name<S>> for $name {
            fn from(value: typed::$name<S>) -> Self {
                Self { game: Game::of::<S>(), raw: value.raw }
            }
        }
    )*};
}

from_typed!(Matchup Swing Strike);

impl<S: System> TryFrom<Matchup> for typed::Matchup<S> {
    type Error = Error;

    fn try_from(matchup: Matchup) -> Result<Self, Error> {
        let armor = typed::ArmorClass::<S>::try_from(matchup.armor())?;
        Ok(typed::Attack::<S>::try_from(matchup.attack())?.against(armor, matchup.modifier()))
    }
}

impl Swing {
    /// Sets the threat range, which starts as a natural 20 alone.
    ///
    /// # Errors
    /// If the game has no threat ranges.
    #[inline]
    pub fn threat(mut self, threat: ThreatRange) -> Result<Self, Error> {
        self.raw.settings.threat = threat;
        self.game.require(self.game.has_criticals(), "threat ranges").map(|()| self)
    }

    /// Sets a bonus on the confirmation die alone.
    ///
    /// # Errors
    /// If the game does not confirm threats, or the modifier on that die could pass ±50.
    #[inline]
    pub fn confirm_bonus(self, bonus: Modifier) -> Result<Self, Error> {
        self.game.require(self.game.has_confirmation(), "confirmation roll")?;
        Ok(Self { raw: self.raw.confirm_bonus(bonus)?, ..self })
    }

    /// Rolls two dice and keeps the higher. With disadvantage as well, it rolls one.
    ///
    /// # Errors
    /// If the game is roll-between.
    #[inline]
    pub fn advantage(mut self) -> Result<Self, Error> {
        self.raw.settings.advantage = true;
        self.game.require(self.game.rolls_over(), "advantage").map(|()| self)
    }

    /// Rolls two dice and keeps the lower. With advantage as well, it rolls one.
    ///
    /// # Errors
    /// If the game is roll-between.
    #[inline]
    pub fn disadvantage(mut self) -> Result<Self, Error> {
        self.raw.settings.disadvantage = true;
        self.game.require(self.game.rolls_over(), "disadvantage").map(|()| self)
    }

    /// Makes advantage keep the best of three dice. Without advantage, it changes nothing.
    ///
    /// # Errors
    /// If the game is roll-between, or the [added dice](Self::add_dice) leave no room for exact odds.
    #[inline]
    pub fn best_of_three(mut self) -> Result<Self, Error> {
        self.game.require(self.game.rolls_over(), "rerolls")?;
        self.raw.settings.best_of_three = true;
        Ok(Self { raw: self.raw.check_ways()?, ..self })
    }

    /// If any attack die shows a 1, rolls one such die again, once, before one is kept. A
    /// confirmation is never rerolled.
    ///
    /// # Errors
    /// If the game is roll-between, or the [added dice](Self::add_dice) leave no room for exact odds.
    #[inline]
    pub fn reroll_worst(mut self) -> Result<Self, Error> {
        self.game.require(self.game.rolls_over(), "rerolls")?;
        self.raw.settings.reroll_worst = true;
        Ok(Self { raw: self.raw.check_ways()?, ..self })
    }
}

impl Adjusted<'_> {
    /// A [full round](crate::Adjusted::full_round) with every adjustment on each attack.
    ///
    /// # Errors
    /// If the game has no attack bonuses, or one of the later attacks does not fit.
    pub fn full_round(self) -> Result<FullRound, Error> {
        self.game.scale(Role::Attack, Convention::Ascending)?;
        let raw = self.raw.full_round(self.game.rules(), self.game.combat())?;
        Ok(FullRound { game: self.game, raw })
    }
}

macro_rules! impl_forms {
    ($name:ident$(<$life:lifetime>)? $(.$path:ident)+) => {
        impl_explanation!($name<$($life,)?> $(.$path)+);

        impl<$($life)?> $name<$($life)?> {
            /// The roll against the number that THAC0 and descending armour class call for.
            ///
            /// # Errors
            /// If the game has no descending numbers.
            pub fn as_thac0(self) -> Result<Self, Error> {
                self.game.scale(Role::Armor, Convention::Descending).map(|_| self.in_form(Form::Thac0))
            }

            /// The roll plus the attack bonus, against ascending armour class.
            ///
            /// # Errors
            /// If the game has no ascending numbers.
            pub fn as_ascending(self) -> Result<Self, Error> {
                self.game.scale(Role::Armor, Convention::Ascending).map(|_| self.in_form(Form::Ascending))
            }

            /// Target 20: the roll plus the attack bonus plus descending armour class.
            ///
            /// # Errors
            /// If the game does not have both kinds of number.
            pub fn as_target(self) -> Result<Self, Error> {
                Ok(self.as_thac0()?.as_ascending()?.in_form(Form::Target))
            }
        }
    };
}

impl_forms!(Explanation.raw);
impl_forms!(Itemized<'a>.raw.explanation);
