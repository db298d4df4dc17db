//! A serde deserializer over the tree, which reports each mistake and carries on.

use std::cell::RefCell;
use std::collections::HashSet;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, Visitor};

use super::key::Key;
use super::node::{Entry, Node, Value};
use super::spelling::{choices, nearest, respelled};
use crate::report::{At, Place, Report, quoted};

const LARGEST: i32 = 1000;
/// Top-level keys, which get a special error if found lower down.
/// TOML puts a line such as `roll.tie = "miss"` under whatever heading stands above it.
const TOP_KEYS: &[&str] =
    &["extends", "title", "armor", "roll", "window", "combat", "classes", "creatures", "monsters"];

/// `hidden` names fields of `T` that this tree may not use.
pub fn from_node<T: DeserializeOwned>(
    node: &Node,
    hidden: &[&str],
    report: &mut Report,
) -> Option<At<T>> {
    let (&At { ref value, place }, shared) = (node, RefCell::new(std::mem::take(report)));
    let key =
        de::Deserialize::deserialize(NodeDeserializer { value, place, hidden, report: &shared });
    *report = shared.into_inner();
    if let Ok(Key::Given(given)) = key { Some(given) } else { None }
}

/// An error travels only as far as the nearest [`Key`], which reports it at its place.
#[derive(Clone, Copy)]
struct NodeDeserializer<'a> {
    value: &'a Value,
    place: Place,
    hidden: &'a [&'a str],
    report: &'a RefCell<Report>,
}

impl<'a> NodeDeserializer<'a> {
    fn child(self, node: &'a Node) -> Self {
        Self { value: &node.value, place: node.place, hidden: &[], ..self }
    }

    fn is_in_file(self, place: Place) -> bool {
        self.report.borrow().source(place).is_some()
    }

    fn expected<T>(self, what: &str) -> Result<T, Error> {
        Err(Error::custom(format!("expected {what}, but found {}", self.value.description())))
    }

    /// Visits each key once. With `fields`, no other key is allowed, and a misspelt one marks the
    /// field it resembles as broken, which keeps that from being reported as missing too.
    fn visit_entries<'de, V: Visitor<'de>>(
        self,
        fields: Option<&[&str]>,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let entries = match self.value {
            Value::Map(entries) => entries,
            _ if self.is_in_file(self.place) => {
                return self.expected("a table, as in `key = { a = 1 }`");
            }
            _ => return self.expected("a table, as in `key(a = 1)`"),
        };
        let (mut seen, mut known, mut misspelt) = (HashSet::new(), Vec::new(), Vec::new());
        for Entry { key, node } in entries {
            let name = if fields.is_some() { respelled(key) } else { key.value.clone() };
            let message = match fields.filter(|fields| !fields.contains(&name.as_str())) {
                Some(_) if TOP_KEYS.contains(&name.as_str()) && self.is_in_file(key.place) => {
                    quoted(key) + " belongs at the top; move this line above the first `[heading]`"
                }
                Some(fields) => {
                    misspelt
                        .extend(nearest(key, fields).map(|field| (field.to_owned(), key.place)));
                    format!("unknown key {}; {}", quoted(key), choices(key, fields))
                }
                None if seen.insert(name.clone()) => {
                    known.push((Value::Text(name).at(key.place), self.child(node)));
                    continue;
                }
                None => format!("{} is given twice; remove one", quoted(key)),
            };
            self.report.borrow_mut().error(key.place, message);
        }
        for (field, place) in misspelt.into_iter().filter(|(field, _)| seen.insert(field.clone())) {
            let broken = Self { value: &Value::Broken, place, ..self };
            known.push((Value::Text(field).at(place), broken));
        }
        let pairs: Vec<_> = known.iter().map(|(key, value)| (self.child(key), *value)).collect();
        visitor.visit_map(MapDeserializer::new(pairs.into_iter()))
    }
}

impl IntoDeserializer<'_> for NodeDeserializer<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for NodeDeserializer<'_> {
    type Error = Error;

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(KeyAccess { has_given_place: false, node: self })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let shown = fields.iter().copied().filter(|field| !self.hidden.contains(field));
        self.visit_entries(Some(&shown.collect::<Vec<&str>>()), visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit_entries(None, visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::List(items) = self.value else {
            return self.expected("a list, as in `[\"a\", \"b\"]`");
        };
        visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| self.child(item))))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Value::Text(text) = self.value else {
            return self
                .expected(&format!("text in quotes, such as \"{}\"", variants.join("\" or \"")));
        };
        let name = respelled(text);
        if !variants.contains(&name.as_str()) {
            let message = format!("unknown value {}; {}", quoted(text), choices(text, variants));
            return Err(Error::custom(message));
        }
        visitor.visit_enum(name.into_deserializer())
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Integer(digits) = self.value else {
            return self.expected("a whole number");
        };
        visitor.visit_i32(number(digits).map_err(Error::custom)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Boolean(flag) = *self.value else {
            return self.expected("`true` or `false`");
        };
        visitor.visit_bool(flag)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Code = self.value else {
            return self.expected("a Rust path without quotes");
        };
        visitor.visit_unit()
    }

    /// The text of any literal.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let text = match self.value {
            Value::Text(text) | Value::Integer(text) | Value::Decimal(text) => text.clone(),
            Value::Boolean(flag) => flag.to_string(),
            _ => return self.expected("a number, `true`, `false` or text in quotes"),
        };
        visitor.visit_newtype_struct(text.into_deserializer())
    }

    /// Only strings reach this. An integer is accepted as one: `levels = 5`, `ratio = 1`.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let (Value::Text(text) | Value::Integer(text)) = self.value else {
            return self.expected("text in quotes");
        };
        visitor.visit_str(text)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit_struct
        tuple_struct identifier ignored_any
    }
}

/// A number in a definition.
pub fn number(digits: &str) -> Result<i32, String> {
    let within_limit = digits.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number));
    within_limit
        .ok_or_else(|| format!("{} is not a number from -{LARGEST} to {LARGEST}", quoted(digits)))
}

/// What a [`Key`] asks for: its place, and then its value if that is sound.
struct KeyAccess<'a> {
    has_given_place: bool,
    node: NodeDeserializer<'a>,
}

impl<'de> de::SeqAccess<'de> for KeyAccess<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let NodeDeserializer { value, place, report, .. } = self.node;
        if !std::mem::replace(&mut self.has_given_place, true) {
            return seed.deserialize(place.0.into_deserializer()).map(Some);
        } else if matches!(value, Value::Broken) {
            return Ok(None);
        }
        let value = seed.deserialize(self.node);
        Ok(value.map_err(|error| report.borrow_mut().error(place, error.to_string())).ok())
    }
}
