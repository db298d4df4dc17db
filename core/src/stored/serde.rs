//! Stored forms: a value is its printed number or text, never its index, and is checked on load.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::text::Message;
use crate::{
    ArmorClass, Attack, Concealment, Convention, D20, Error, HasConvention, HitDice, Modifier,
    Outcome, Ratio, System, ThreatRange,
};

macro_rules! as_number {
    ($([$($generics:tt)*] $name:ty),*) => {$(
        impl<$($generics)*> Serialize for $name {
            fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
                serializer.serialize_i32(self.get())
            }
        }

        impl<'de, $($generics)*> Deserialize<'de> for $name {
            fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
                Self::new(i32::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    )*};
}

as_number! {
    [S: System + HasConvention<C>, C: Convention] ArmorClass<S, C>,
    [S: System + HasConvention<C>, C: Convention] Attack<S, C>,
    [] Modifier,
    [] D20,
    [] ThreatRange,
    [] Concealment
}

macro_rules! as_text {
    ($($name:ty: |$value:ident| $text:expr, $expecting:literal;)*) => {$(
        impl Serialize for $name {
            fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
                let $value = self;
                serializer.serialize_str($text)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
                from_text(deserializer, $expecting)
            }
        }
    )*};
}

as_text! {
    HitDice: |hit_dice| hit_dice.to_text().as_str(), "hit dice as text, such as \"3+1\"";
    Ratio: |ratio| ratio.to_text().as_str(), "a fraction as text, such as \"11/20\"";
    Outcome: |outcome| outcome.name(), "the name of an outcome";
}

#[doc(hidden)]
pub fn from_text<'de, T, R>(deserializer: R, expecting: &'static str) -> Result<T, R::Error>
where
    T: FromStr<Err = Error>,
    R: Deserializer<'de>,
{
    deserializer.deserialize_str(Text(expecting, PhantomData))
}

struct Text<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err = Error>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    /// TOML and the like offer `hit_dice = 3` as a number even when text is asked for.
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(Message::<20>::new().number(number).as_str())
    }
}
