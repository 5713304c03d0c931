//! Players are the numbers 1 and 2. Chance and the spectator are a word, or else the byte 0.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Coded;
use crate::cards::{Actor, Player};
use crate::notation::ParseError;
use crate::view::Viewer;

/// A player, or perhaps one other party.
trait Seat: Coded {
    /// The word for the other party.
    const OTHER: Option<&str>;
}

macro_rules! seat {
    ($Type:ident, $expected:literal, $other:expr, $($code:literal ($($value:tt)+))+) => {
        impl Seat for $Type {
            const OTHER: Option<&str> = $other;
        }

        impl Coded for $Type {
            const EXPECTED: &str = $expected;

            fn code(self) -> u8 {
                match self { $($($value)+ => $code,)+ }
            }

            fn from_code(code: u8) -> Option<$Type> {
                match code { $($code => Some($($value)+),)+ _ => None }
            }
        }

        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match $Type::OTHER.filter(|_| self.code() == 0 && serializer.is_human_readable()) {
                    Some(word) => serializer.serialize_str(word),
                    None => serializer.serialize_u8(self.code()),
                }
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Type, D::Error> {
                match deserializer.is_human_readable() {
                    true => deserializer.deserialize_any(SeatVisitor(PhantomData)),
                    false => $Type::decode(u8::deserialize(deserializer)?),
                }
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

struct SeatVisitor<T>(PhantomData<T>);

impl<T: Seat> Visitor<'_> for SeatVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        match number {
            1 | 2 => T::decode(number as u8),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        let negative = E::invalid_value(Unexpected::Signed(number), &self);
        self.visit_u64(number.try_into().map_err(|_| negative)?)
    }

    /// The key of a JSON object is a string, even if it is a player.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        match text.parse::<Player>() {
            Ok(player) => T::decode(player.code()),
            Err(_) if T::OTHER.is_some_and(|word| word.eq_ignore_ascii_case(text)) => T::decode(0),
            Err(_) => Err(E::custom(ParseError::unexpected(text, T::EXPECTED))),
        }
    }
}
