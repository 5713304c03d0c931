//! Serde for the values that hold no rules.
//!
//! Readable formats get the notation's text, and binary ones get small numbers. Both are stored by
//! users, so every word and number is spelled out here, and none comes from the order of an enum.

mod cards;
mod event;
mod label;
mod refusal;
#[cfg(feature = "schemars1")]
mod schema;
mod seats;
mod texts;
mod words;

use core::fmt;

use serde::de::{self, Deserializer, Unexpected, Visitor};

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

/// Implements [`Coded`] from a list of codes. The `match` on it makes a new variant fail the build.
macro_rules! codes {
    ($Type:ident, $expected:literal, $($code:literal ($($value:tt)+))+) => {
        impl Coded for $Type {
            const EXPECTED: &str = $expected;

            fn code(self) -> u8 {
                match self { $($($value)+ => $code,)+ }
            }

            fn from_code(code: u8) -> Option<$Type> {
                match code { $($code => Some($($value)+),)+ _ => None }
            }
        }
    };
}

/// Implements serde for a [`Coded`] type, from the functions that write and read its text.
macro_rules! text_or_code {
    ($Type:ident, $write:expr, $read:expr) => {
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                match to.is_human_readable() {
                    true => to.collect_str(&$write(*self)),
                    false => to.serialize_u8(self.code()),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<$Type, D::Error> {
                match from.is_human_readable() {
                    true => super::read_text(from, $Type::EXPECTED, $read),
                    false => $Type::decode(serde::Deserialize::deserialize(from)?),
                }
            }
        }
    };
}

use {codes, text_or_code};
