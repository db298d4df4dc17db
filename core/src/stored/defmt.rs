//! Logging through `defmt`. Values print as they do through `Display`.

use defmt::{Display2Format, Format, Formatter, write};

use crate::error::describe;
use crate::grammar::Role;
use crate::{
    ArmorClass, Attack, Both, Concealment, Convention, D20, Error, Explanation, Faces, HitDice,
    Iteratives, Matchup, Modifier, Odds, Outcome, Ratio, Roll, Swing, System, ThreatRange,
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
    [] Outcome => text(value.name(), f);
    [] Both, [] Concealment, [] HitDice, [] Ratio, [] ThreatRange => text(value.to_text().as_str(), f);
    [] Error => message(value, f);
    // Whole sentences have one wording, at the price of linking `core::fmt` when they are logged.
    [] Faces, [] Odds, [] Roll, [S: System] Explanation<S>, [S: System] Iteratives<S>,
    [S: System] Matchup<S>, [S: System] Swing<S> => sentence(value, f);
}

fn number(number: i32, signed: bool, f: Formatter<'_>) {
    write!(f, "{=str}{=i16}", if signed && number >= 0 { "+" } else { "" }, number as i16);
}

fn message(error: &Error, f: Formatter<'_>) {
    write!(f, "{=str}{=str}", describe(error).as_str(), error.expected());
}

fn sentence(value: &dyn core::fmt::Display, f: Formatter<'_>) {
    write!(f, "{}", Display2Format(value));
}

fn text(text: &str, f: Formatter<'_>) {
    write!(f, "{=str}", text);
}
