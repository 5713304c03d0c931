//! Players are the numbers 1 and 2. Chance and the spectator are a word, or else the byte 0.

use core::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Coded, codes};
use crate::cards::{Actor, Player};
use crate::notation::ParseError;
use crate::view::Viewer;

/// Implements serde from a list of codes, and the word for the code 0 if the type has one.
macro_rules! seat {
    ($Type:ident, $expected:literal, $other:expr, $($codes:tt)+) => {
        codes!($Type, $expected, $($codes)+);

        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match $other.filter(|_| self.code() == 0 && serializer.is_human_readable()) {
                    Some(word) => serializer.serialize_str(word),
                    None => serializer.serialize_u8(self.code()),
                }
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Type, D::Error> {
                $Type::decode(match deserializer.is_human_readable() {
                    true => deserializer.deserialize_any(Seat { expected: $expected, other: $other })?,
                    false => u8::deserialize(deserializer)?,
                })
            }
        }
    };
}

seat! { Player, "a player (1 or 2)", None,
    1 (Player::One)
    2 (Player::Two)
}

seat! { Actor, "a player (1 or 2) or the word chance", Some("chance"),
    0 (Actor::Chance)
    1 (Actor::Player(Player::One))
    2 (Actor::Player(Player::Two))
}

seat! { Viewer, "a player (1 or 2) or the word spectator", Some("spectator"),
    0 (Viewer::Spectator)
    1 (Viewer::Player(Player::One))
    2 (Viewer::Player(Player::Two))
}

/// Reads the code of a player, or of the `other` party.
struct Seat {
    expected: &'static str,
    other: Option<&'static str>,
}

impl Visitor<'_> for Seat {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<u8, E> {
        match number {
            1 | 2 => Ok(number as u8),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<u8, E> {
        let negative = E::invalid_value(Unexpected::Signed(number), &self);
        self.visit_u64(number.try_into().map_err(|_| negative)?)
    }

    /// The key of a JSON object is a string, even if it is a player.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<u8, E> {
        match text.parse::<Player>() {
            Ok(player) => Ok(player.code()),
            Err(_) if self.other.is_some_and(|word| word.eq_ignore_ascii_case(text)) => Ok(0),
            Err(_) => Err(E::custom(ParseError::unexpected(text, self.expected))),
        }
    }
}
