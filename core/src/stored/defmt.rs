//! Logging through `defmt`. Values print as they do through `Display`.

use defmt::{Display2Format, Format, Formatter, write};

use crate::attack_line::{AttackLine, PrintedAttack, Routine};
use crate::check::{Check, CheckRoll};
use crate::combat::{Adjustment, Criticals, Keep, Odds, Roll, Settings, Side, StrikeExplanation};
use crate::dynamic;
use crate::error::{Error, ErrorKind, describe};
use crate::grammar::Role;
use crate::typed::{
    Adjusted, ArmorClass, Attack, Convention, Explanation, FullRound, Itemized, Iteratives,
    Matchup, Strike, Swing, System,
};
use crate::value::{
    Both, Concealment, CriticalHit, D20, Damage, DamageKind, DiceSum, Faces, HitDice, Modifier,
    Outcome, Ratio, Resistance, ThreatRange,
};

macro_rules! formats {
    (|$value:ident, $f:ident| $($([$($generics:tt)*] $name:ty),+ => $body:expr;)*) => {$($(
        impl<$($generics)*> Format for $name {
            fn format(&self, $f: Formatter<'_>) {
                let $value = self;
                $body;
            }
        }
    )+)*};
}

formats! { |value, f|
    [] D20, [S: System, C: Convention] ArmorClass<S, C> => number(value.get(), false, f);
    [] Modifier => number(value.get(), true, f);
    [S: System, C: Convention] Attack<S, C> => number(value.get(), Role::Attack.is_signed(C::VALUE), f);
    [] dynamic::Printed => number(value.get(), value.is_signed, f);
    [] dynamic::ArmorClass, [] dynamic::Attack => value.printed().format(f);
    [] Outcome, [] DamageKind, [] Criticals, [] Side, [] Keep, [] dynamic::Class, [] dynamic::Convention => text(value.name(), f);
    [] dynamic::Game => text(value.title(), f);
    [] Both, [] Concealment, [] CriticalHit, [] Damage, [] DiceSum,
    [] HitDice, [] Ratio, [] ThreatRange => text(value.to_text().as_str(), f);
    [] Error => write!(f, "{=str}{=str}", describe(value).as_str(), value.expected());
    // Whole sentences have one wording, at the price of linking `core::fmt` when they are logged.
    [] Faces, [] Odds, [] Roll, [S: System] Explanation<S>, [S: System] Iteratives<S>,
    [S: System] Matchup<S>, [S: System] Swing<S>, [] Adjustment<'_>, [S: System] Adjusted<'_, S>,
    [S: System] Itemized<'_, S>, [] dynamic::Adjusted<'_>, [] dynamic::Explanation,
    [] dynamic::Itemized<'_>, [] dynamic::Iteratives, [] dynamic::Matchup, [] dynamic::Swing,
    [S: System] Strike<S>, [] dynamic::Strike, [] StrikeExplanation, [] CheckRoll,
    [] AttackLine<'_>, [] Routine<'_>, [] PrintedAttack<'_> => sentence(value, f);
    [] ErrorKind, [] Check, [] Resistance, [] Settings, [S: System] FullRound<S>, [] dynamic::Converter,
    [] dynamic::FullRound, [] dynamic::CombatRules, [] dynamic::CriticalDamage,
    [] dynamic::Multiclass, [] dynamic::SavedArmor, [] dynamic::SavedAttack => write!(f, "{}", defmt::Debug2Format(value));
}

#[cfg(feature = "alloc")]
formats! { |value, f|
    [] crate::combat::AdjustmentBuf => sentence(value, f);
    [] crate::combat::DamageOdds, [] crate::combat::Rounds => write!(f, "{}", defmt::Debug2Format(value));
}

fn number(number: i32, signed: bool, f: Formatter<'_>) {
    write!(f, "{=str}{=i16}", if signed && number >= 0 { "+" } else { "" }, number as i16);
}

fn sentence(value: &dyn core::fmt::Display, f: Formatter<'_>) {
    write!(f, "{}", Display2Format(value));
}

fn text(text: &str, f: Formatter<'_>) {
    write!(f, "{=str}", text);
}
