//! Writing a rule set. A readable format has an object of keys. A binary one has a list of variants,
//! each numbered with its key's code, so a rule set can gain keys and old data just lacks them. Its
//! one-offs are a map, by rank, of such lists.

use cuttle_rules::declared::Value;
use serde::{Serialize, Serializer};

use super::entry::{Content, Entry, Topic};

/// Writes the content. The key is for the entry above to write.
impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let word = |place: u8| (place, self.topic.words()[usize::from(place)]);
        let key = |part: &Entry| (part.topic.code(), part.topic.name());
        match self.content {
            Content::Name(ref name) => name.serialize(to),
            Content::Value(Value::Switch(on)) => on.serialize(to),
            Content::Value(Value::Number(number)) => number.serialize(to),
            Content::Value(Value::Pair(pair)) => pair.serialize(to),
            Content::Value(Value::Goals(goals)) => goals.serialize(to),
            Content::Value(Value::Word(place) | Value::Limit(place @ 0, _)) => {
                Variant(word(place), None::<()>).serialize(to)
            }
            Content::Value(Value::Limit(place, size)) => {
                Variant(word(place), Some(size)).serialize(to)
            }
            Content::Parts(ref parts) if to.is_human_readable() || self.topic == Topic::OneOffs => {
                to.collect_map(parts.iter().map(|part| (Variant(key(part), None::<()>), part)))
            }
            Content::Parts(ref parts) => {
                to.collect_seq(parts.iter().map(|part| Variant(key(part), Some(part))))
            }
        }
    }
}

/// A variant's number and name, and what it holds.
struct Variant<T>((u8, &'static str), Option<T>);

impl<T: Serialize> Serialize for Variant<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Variant((code, name), content) = self;
        match (content, to.is_human_readable()) {
            (None, true) => to.serialize_str(name),
            (Some(content), true) => to.collect_map([(name, content)]),
            (None, false) => to.serialize_unit_variant("Entry", (*code).into(), name),
            (Some(content), false) => {
                to.serialize_newtype_variant("Entry", (*code).into(), name, content)
            }
        }
    }
}
