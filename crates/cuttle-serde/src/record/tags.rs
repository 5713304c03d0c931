//! A record's tags, as other programs write them.

use std::collections::BTreeMap;
use std::fmt;

use cuttle_rules::text::Quoted;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The tags of a record, as a field of a serde struct. Null stands for none, and a number or a flag
/// is read as its text. A repeated key is refused, as it would lose a value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Tags(pub BTreeMap<String, String>);

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tags, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Entries),
            false => deserializer.deserialize_map(Entries),
        }
    }
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Tags;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of tags")
    }

    fn visit_unit<E>(self) -> Result<Tags, E> {
        Ok(Tags::default())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tags, A::Error> {
        let mut tags = BTreeMap::new();
        while let Some((key, Tag(text))) = map.next_entry::<String, Tag>()? {
            if tags.contains_key(&key) {
                return Err(A::Error::custom(format_args!("{} is given twice", Quoted(&key))));
            }
            tags.insert(key, text);
        }
        Ok(Tags(tags))
    }
}

/// A tag's text. Other programs write ids and flags without quotes, so those are read as text too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag(pub String);

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tag, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Scalar).map(Tag),
            false => String::deserialize(deserializer).map(Tag),
        }
    }
}

struct Scalar;

macro_rules! as_text {
    ($($visit:ident($Type:ty)),+) => {$(
        fn $visit<E: Error>(self, value: $Type) -> Result<String, E> {
            Ok(value.to_string())
        }
    )+};
}

impl Visitor<'_> for Scalar {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text or a number")
    }

    as_text!(visit_str(&str), visit_u64(u64), visit_i64(i64), visit_bool(bool));

    fn visit_f64<E: Error>(self, number: f64) -> Result<String, E> {
        // A whole number past 64 bits arrives here, already rounded.
        match number.abs() < (1u64 << f64::MANTISSA_DIGITS) as f64 {
            true => Ok(number.to_string()),
            false => Err(E::custom("a number this long loses digits: put it in quotes")),
        }
    }
}
