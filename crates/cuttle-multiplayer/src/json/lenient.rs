//! The parts of a record, as other programs may have rewritten them.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use cuttle_rules::text::Quoted;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// The limit of every record. No game comes near it: only the four 3s bring a card back from the scrap.
pub(super) const MAX_MOVES: usize = cuttle_rules::Game::MAX_MOVES;

/// A text, a flag or a number, as text. A number that has been rounded is refused.
fn scalar<E: Error>(value: Value) -> Result<String, E> {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    match (value.as_f64(), value) {
        (_, Value::String(text)) => Ok(text),
        (_, other) if other.is_boolean() || other.is_i64() || other.is_u64() => {
            Ok(other.to_string())
        }
        (Some(number), _) if number.abs() < EXACT => Ok(number.to_string()),
        (Some(_), _) => Err(E::custom("a number this long loses digits: put it in quotes")),
        (None, _) => Err(E::custom("it is no text or number")),
    }
}

/// `1`, `1.0` or `"1"`.
pub(super) fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let text = scalar(Value::deserialize(deserializer)?)?;
    text.parse().map_err(|_| D::Error::custom(format_args!("{} is no whole number", Quoted(&text))))
}

/// Keeps at most one move past the limit, so that a longer list costs no memory.
pub(super) fn moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Moves;

    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the moves, as a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
            let texts = core::iter::from_fn(|| list.next_element().transpose());
            let moves = texts.take(MAX_MOVES + 1).collect::<Result<Vec<_>, _>>()?;
            while moves.len() > MAX_MOVES && list.next_element::<IgnoredAny>()?.is_some() {}
            Ok(moves)
        }
    }

    deserializer.deserialize_seq(Moves)
}

/// Null stands for no tags. A repeated key is refused, as it would lose a value.
pub(super) fn tags<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, String>, D::Error> {
    struct Tags(BTreeMap<String, String>);

    impl<'de> Visitor<'de> for Tags {
        type Value = BTreeMap<String, String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the tags, as an object")
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(self.0)
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some((key, value)) = map.next_entry::<String, Value>()? {
                if self.0.insert(key.clone(), scalar(value)?).is_some() {
                    return Err(A::Error::custom(format_args!("{} is repeated", Quoted(&key))));
                }
            }
            Ok(self.0)
        }
    }

    deserializer.deserialize_any(Tags(BTreeMap::new()))
}
