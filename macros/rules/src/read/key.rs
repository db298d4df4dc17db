//! The building blocks of the model. They keep positions, and a mistake in one does not stop
//! serde from reading the others.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::report::{At, Place, Report};

#[derive(Default)]
pub enum Key<T> {
    #[default]
    Absent,
    /// Written, but wrong in a way that has been reported. Checks that need it stay silent.
    Broken(Place),
    Given(At<T>),
}

impl<T> Key<T> {
    pub fn given(&self) -> Option<&At<T>> {
        match self {
            Self::Given(given) => Some(given),
            _ => None,
        }
    }

    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Absent => None,
            Self::Broken(place) | Self::Given(At { place, .. }) => Some(*place),
        }
    }

    pub fn is_present(&self) -> bool {
        self.place().is_some()
    }

    pub fn is_broken(&self) -> bool {
        matches!(self, Self::Broken(_))
    }

    pub fn get(&self) -> Option<T>
    where
        T: Copy,
    {
        self.given().map(|given| given.value)
    }

    /// Takes the value of `base` unless this key was written, as if that stood at `place`.
    pub fn inherit(&mut self, base: Self, place: Place) {
        if let (Self::Absent, Self::Given(At { value, .. })) = (&*self, base) {
            *self = Self::Given(At { value, place });
        }
    }

    /// Returns this value and the base's, for merging. If this key is absent, it first gets a default
    /// value at `place`. `None` if it is broken or the base has no value.
    pub fn with_base(&mut self, base: Self, place: Place) -> Option<(&mut T, T)>
    where
        T: Default,
    {
        let Self::Given(base) = base else { return None };
        self.inherit(Self::Given(At { value: T::default(), place }), place);
        if let Self::Given(given) = self { Some((&mut given.value, base.value)) } else { None }
    }

    /// The value of a key that the table at `owner` must have. `example` shows the key in
    /// use, as TOML writes it.
    pub fn require(&self, owner: Place, example: &str, report: &mut Report) -> Option<&At<T>> {
        if !self.is_present() {
            let key = example.split(' ').next().unwrap_or(example);
            let example = match report.source(owner) {
                Some(_) => example.to_owned(),
                None => example.replace(" = { ", "(").replace(" }", ")"),
            };
            report.error(owner, format!("`{key}` is missing; add it, as in `{example}`"));
        }
        self.given()
    }
}

/// Asks for a pair. The deserializer in `de.rs` gives the place, then the value if it is valid.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Key<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(2, Expect::<Self>(PhantomData))
    }
}

struct Expect<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Expect<Key<T>> {
    type Value = Key<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a place and a value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Key<T>, A::Error> {
        let place = Place(pair.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?);
        Ok(pair.next_element()?.map_or(Key::Broken(place), |value| Key::Given(At { value, place })))
    }
}

/// A table whose keys are the user's own, in the order written.
pub struct Entries<T>(pub Vec<(At<String>, Key<T>)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Expect::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Expect<Entries<T>> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some((Key::Given(key), value)) = map.next_entry()? {
            entries.push((key, value));
        }
        Ok(Entries(entries))
    }
}

/// Rust code in an attribute. The caller keeps the tokens and finds them by place.
pub type Code = ();
