//! Reading a rule set from a binary format.

use std::fmt;

use cuttle_rules::declared::{Range, Value};
use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::entry::{Content, Entry, Topic};

/// Reads the value of a key.
#[derive(Clone, Copy)]
pub(super) struct Reader(pub(super) Topic);

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Entry;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Entry, D::Error> {
        let content = match self.0 {
            Topic::Name | Topic::Base => Content::Name(String::deserialize(from)?),
            Topic::OneOffs => from.deserialize_map(self)?,
            Topic::Table | Topic::OneOff(_) => from.deserialize_seq(self)?,
            Topic::Declared(key) => Content::Value(match key.range {
                Range::Switch => Value::Switch(Deserialize::deserialize(from)?),
                Range::Number(_) => Value::Number(Deserialize::deserialize(from)?),
                Range::Pair(_) => Value::Pair(Deserialize::deserialize(from)?),
                Range::Goals(_) => Value::Goals(Deserialize::deserialize(from)?),
                Range::Word(_) | Range::Counter | Range::Limit(_) => {
                    return VariantOf(self.0).deserialize(from);
                }
            }),
        };
        Ok(Entry::new(self.0, content))
    }
}

impl<'de> Visitor<'de> for Reader {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of settings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Content, A::Error> {
        each_once(|| list.next_element_seed(VariantOf(self.0)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Content, A::Error> {
        each_once(|| {
            let rank = map.next_key_seed(VariantOf(self.0))?;
            rank.map(|rank| map.next_value_seed(Reader(rank.topic))).transpose()
        })
    }
}

/// Stops at the first repeated key, so a long list costs neither time nor memory.
fn each_once<E: de::Error>(
    mut next: impl FnMut() -> Result<Option<Entry>, E>,
) -> Result<Content, E> {
    let mut parts: Vec<Entry> = Vec::new();
    while let Some(part) = next()? {
        if parts.iter().any(|seen| seen.topic == part.topic) {
            return Err(E::duplicate_field(part.topic.name()));
        }
        parts.push(part);
    }
    Ok(Content::Parts(parts))
}

/// Reads a variant: one of a topic's words, or else one of its parts.
struct VariantOf(Topic);

impl<'de> DeserializeSeed<'de> for VariantOf {
    type Value = Entry;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Entry, D::Error> {
        from.deserialize_enum("Entry", self.0.words(), self)
    }
}

impl<'de> Visitor<'de> for VariantOf {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key or a word of a rule set")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, variant: A) -> Result<Entry, A::Error> {
        let VariantOf(topic) = self;
        let unknown = || de::Error::custom(format_args!("an unknown entry of `{}`", topic.name()));
        if let Some(range) = topic.range() {
            let words = (0..).zip(topic.words()).map(|(place, &word)| (place, word, place));
            let (place, rest) = variant.variant_seed(OneOf(words))?;
            let value = match (place.ok_or_else(unknown)?, range) {
                (0, Range::Limit(_)) => rest.unit_variant().map(|()| Value::Limit(0, 0))?,
                (place, Range::Limit(_)) => Value::Limit(place, rest.newtype_variant()?),
                (place, _) => rest.unit_variant().map(|()| Value::Word(place))?,
            };
            return Ok(Entry::new(topic, Content::Value(value)));
        }
        let parts = topic.parts().into_iter().filter(|&part| part != Topic::Base);
        let parts = parts.map(|part| (part.code(), part.name(), part));
        let (part, rest) = variant.variant_seed(OneOf(parts))?;
        let part = part.ok_or_else(unknown)?;
        match topic {
            Topic::OneOffs => {
                rest.unit_variant().map(|()| Entry::new(part, Content::Parts(vec![])))
            }
            _ => rest.newtype_variant_seed(Reader(part)),
        }
    }
}

/// Picks among numbers and names, each with what it stands for. Postcard stores a variant's
/// number, and some other formats its name.
struct OneOf<I>(I);

impl<'de, T, I: Iterator<Item = (u8, &'static str, T)>> DeserializeSeed<'de> for OneOf<I> {
    type Value = Option<T>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Option<T>, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl<T, I: Iterator<Item = (u8, &'static str, T)>> Visitor<'_> for OneOf<I> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a variant")
    }

    fn visit_u64<E>(mut self, number: u64) -> Result<Option<T>, E> {
        Ok(self.0.find_map(|(own, _, meant)| (u64::from(own) == number).then_some(meant)))
    }

    fn visit_str<E>(mut self, name: &str) -> Result<Option<T>, E> {
        Ok(self.0.find_map(|(_, own, meant)| (own == name).then_some(meant)))
    }
}
