//! Stored forms with several fields. Every field is always written, as compact formats need.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::combat::{Adjustment, DiceList, Dropped, Roll, Side};
use crate::error::Bounds;
use crate::value::{D20, Modifier, Outcome};

const D100: &Bounds = &Bounds::new("d100 face", 1, 100);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Roll", deny_unknown_fields)]
struct StoredRoll {
    outcome: Outcome,
    face: D20,
    /// Compact formats cannot gain a field. So in every format, dice are two digits each: 4, 1, 7
    /// is 40107.
    discarded: Option<i32>,
    #[serde(default)]
    added: DiceList,
    percentile: Option<i32>,
    #[serde(default)]
    concealed: bool,
    confirmation: Option<D20>,
}

impl Serialize for Roll {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Self { outcome, face, added, concealed, confirmation, .. } = *self;
        let discarded = self.dropped().map(D20::get).reduce(|digits, face| digits * 100 + face);
        let percentile = self.percentile();
        StoredRoll { outcome, face, discarded, added, percentile, concealed, confirmation }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Roll {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        let StoredRoll { outcome, face, discarded, added, percentile, concealed, confirmation } =
            StoredRoll::deserialize(deserializer)?;
        let percentile = percentile.map(|face| D100.check(face).map(|face| face as u8));
        let percentile = percentile.transpose().map_err(Error::custom)?;
        if concealed && (percentile.is_none() || outcome != Outcome::Miss) {
            return Err(Error::custom("a concealed roll must be a miss, and have its percentile"));
        }
        let dropped = discarded.map_or(Ok([None; 3]), dropped_dice).map_err(Error::custom)?;
        Ok(Self { outcome, face, dropped, added, percentile, concealed, confirmation })
    }
}

fn dropped_dice(digits: i32) -> Result<Dropped, crate::error::Error> {
    let faces: &[i32] = match digits {
        ..100 => &[digits],
        100..10_000 => &[digits / 100, digits % 100],
        _ => &[digits / 10_000, digits / 100 % 100, digits % 100],
    };
    let die = |index: usize| faces.get(index).map(|&face| D20::new(face)).transpose();
    Ok([die(0)?, die(1)?, die(2)?])
}

impl Serialize for DiceList {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut faces = serializer.serialize_seq(Some(self.iter().count()))?;
        self.iter().try_for_each(|face| faces.serialize_element(&face))?;
        faces.end()
    }
}

impl<'de> Deserialize<'de> for DiceList {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        deserializer.deserialize_seq(Self::NONE)
    }
}

impl<'de> Visitor<'de> for DiceList {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the faces of added dice")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut faces: A) -> Result<Self, A::Error> {
        while let Some(face) = faces.next_element()? {
            self.push(face).map_err(Error::custom)?;
        }
        Ok(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Adjustment", deny_unknown_fields)]
struct StoredAdjustment<Text> {
    label: Text,
    kind: Option<Text>,
    side: Side,
    points: i32,
}

impl Serialize for Adjustment<'_> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Self { label, kind, side, points } = *self;
        StoredAdjustment { label, kind: Some(kind), side, points }.serialize(serializer)
    }
}

impl<'a> StoredAdjustment<&'a str> {
    fn checked<E: Error>(self) -> Result<Adjustment<'a>, E> {
        let Self { label, kind, side, points } = self;
        if side == Side::Roll {
            Modifier::new(points).map_err(E::custom)?;
        }
        Ok(Adjustment { label, kind: label, side, points }.kind(kind.unwrap_or_default()))
    }
}

/// Its label and kind borrow from the input, so a format must be able to lend them. An
/// `AdjustmentBuf` loads from any format.
impl<'de: 'a, 'a> Deserialize<'de> for Adjustment<'a> {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        StoredAdjustment::deserialize(deserializer)?.checked()
    }
}

#[cfg(feature = "alloc")]
impl Serialize for crate::combat::AdjustmentBuf {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.as_adjustment().serialize(serializer)
    }
}

#[cfg(feature = "alloc")]
impl<'de> Deserialize<'de> for crate::combat::AdjustmentBuf {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        let StoredAdjustment::<alloc::string::String> { label, kind, side, points } =
            StoredAdjustment::deserialize(deserializer)?;
        let borrowed =
            StoredAdjustment { label: label.as_str(), kind: kind.as_deref(), side, points };
        borrowed.checked().map(Self::from)
    }
}
