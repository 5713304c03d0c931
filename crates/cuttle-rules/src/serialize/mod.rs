//! Serde for the values that hold no rules.
//!
//! Readable formats get the notation's text, and binary ones get small numbers. Both are stored by
//! users, so every word and number is spelled out here, and none comes from the order of an enum.

mod bookmark;
mod cards;
mod event;
mod label;
mod refusal;
#[cfg(feature = "schemars1")]
mod schema;
mod seats;
mod words;

use core::fmt::{self, Display};

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};

use crate::notation::ParseError;

/// A value that is one byte in binary formats.
trait Coded: Copy {
    /// Completes "expected …" in an error.
    const EXPECTED: &str;

    fn code(self) -> u8;

    fn from_code(code: u8) -> Option<Self>;

    fn decode<E: de::Error>(code: u8) -> Result<Self, E> {
        Self::from_code(code)
            .ok_or_else(|| E::invalid_value(Unexpected::Unsigned(code.into()), &Self::EXPECTED))
    }
}

/// Reads a string with `parse`, without keeping a copy of it.
fn read_text<'de, T, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Result<T, ParseError>,
) -> Result<T, D::Error> {
    struct Text<T>(&'static str, fn(&str) -> Result<T, ParseError>);

    impl<T> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            self.1(text).map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(expected, parse))
}

fn write_text_or_code<S: serde::Serializer>(
    serializer: S,
    text: impl Display,
    value: impl Coded,
) -> Result<S::Ok, S::Error> {
    match serializer.is_human_readable() {
        true => serializer.collect_str(&text),
        false => serializer.serialize_u8(value.code()),
    }
}

fn read_text_or_code<'de, T: Coded, D: Deserializer<'de>>(
    deserializer: D,
    parse: fn(&str) -> Result<T, ParseError>,
) -> Result<T, D::Error> {
    match deserializer.is_human_readable() {
        true => read_text(deserializer, T::EXPECTED, parse),
        false => T::decode(u8::deserialize(deserializer)?),
    }
}
