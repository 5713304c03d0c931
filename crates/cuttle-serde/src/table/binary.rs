//! A table in a binary format: a list of variants, each numbered with its key's code. So a table
//! can gain keys, and old data just lacks them. The one-offs are a map, by rank, of such lists.

use std::fmt;

use cuttle_rules::declared::{Range, Value};
use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::entry::{Content, Entry, Topic};

pub(super) fn code(topic: Topic) -> u8 {
    match topic {
        Topic::Table | Topic::File | Topic::Base | Topic::Name => 0,
        Topic::OneOffs => 14,
        Topic::OneOff(rank) => rank.index() as u8,
        Topic::Declared(key) => key.code,
    }
}

/// Writes the content of an entry.
pub(super) struct Writer<'a>(pub(super) &'a Entry);

impl Serialize for Writer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Writer(Entry { topic, content, .. }) = *self;
        let word = |place: u8| topic.words()[usize::from(place)];
        let key = |part: &Entry| (code(part.topic), part.topic.name());
        match *content {
            Content::Name(ref name) => name.serialize(serializer),
            Content::Value(Value::Switch(on)) => on.serialize(serializer),
            Content::Value(Value::Number(number)) => number.serialize(serializer),
            Content::Value(Value::Pair(pair)) => pair.serialize(serializer),
            Content::Value(Value::Goals(goals)) => goals.serialize(serializer),
            Content::Value(Value::Word(place) | Value::Limit(place @ 0, _)) => {
                Variant((place, word(place)), None::<()>).serialize(serializer)
            }
            Content::Value(Value::Limit(place, size)) => {
                Variant((place, word(place)), Some(size)).serialize(serializer)
            }
            Content::Parts(ref parts) if *topic == Topic::OneOffs => serializer.collect_map(
                parts.iter().map(|part| (Variant(key(part), None::<()>), Writer(part))),
            ),
            Content::Parts(ref parts) => {
                serializer.collect_seq(parts.iter().map(|p| Variant(key(p), Some(Writer(p)))))
            }
        }
    }
}

/// A variant's number and name, and what it holds.
struct Variant<T>((u8, &'static str), Option<T>);

impl<T: Serialize> Serialize for Variant<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Variant((code, name), content) = self;
        match content {
            None => serializer.serialize_unit_variant("Entry", (*code).into(), name),
            Some(content) => {
                serializer.serialize_newtype_variant("Entry", (*code).into(), name, content)
            }
        }
    }
}

/// Reads the value of a key.
#[derive(Clone, Copy)]
pub(super) struct Reader(pub(super) Topic);

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Entry;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Entry, D::Error> {
        let content = match self.0 {
            Topic::Name | Topic::Base => Content::Name(String::deserialize(from)?),
            Topic::OneOffs => from.deserialize_map(self)?,
            Topic::Table | Topic::File | Topic::OneOff(_) => from.deserialize_seq(self)?,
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
        f.write_str("a key or a word of a rule table")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, variant: A) -> Result<Entry, A::Error> {
        let (VariantOf(topic), (tag, rest)) = (self, variant.variant::<Tag>()?);
        let unknown = || de::Error::custom(format_args!("an unknown entry of `{}`", topic.name()));
        if topic.range().is_some() {
            let word = (0..).zip(topic.words()).find(|&(place, word)| tag.is(place, word));
            let value = match (word.ok_or_else(unknown)?.0, topic.range()) {
                (0, Some(Range::Limit(_))) => rest.unit_variant().map(|()| Value::Limit(0, 0))?,
                (place, Some(Range::Limit(_))) => Value::Limit(place, rest.newtype_variant()?),
                (place, _) => rest.unit_variant().map(|()| Value::Word(place))?,
            };
            return Ok(Entry::new(topic, Content::Value(value)));
        }
        let part = topic.parts().into_iter().find(|&part| tag.is(code(part), part.name()));
        let part = part.ok_or_else(unknown)?;
        match topic {
            Topic::OneOffs => {
                rest.unit_variant().map(|()| Entry::new(part, Content::Parts(vec![])))
            }
            _ => rest.newtype_variant_seed(Reader(part)),
        }
    }
}

/// What a format stores of a variant: postcard its number, and some others its name.
enum Tag {
    Number(u64),
    Name(String),
}

impl Tag {
    fn is(&self, number: u8, name: &str) -> bool {
        match self {
            Tag::Number(own) => *own == u64::from(number),
            Tag::Name(own) => own == name,
        }
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Tag, D::Error> {
        from.deserialize_identifier(TagReader)
    }
}

struct TagReader;

impl Visitor<'_> for TagReader {
    type Value = Tag;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a variant")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Tag, E> {
        Ok(Tag::Number(number))
    }

    fn visit_str<E>(self, name: &str) -> Result<Tag, E> {
        Ok(Tag::Name(name.to_owned()))
    }
}
