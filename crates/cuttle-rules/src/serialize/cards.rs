//! Cards, sets of them, the places where they lie, and moves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Coded, read_text, text_or_code};
use crate::cards::{Card, CardSet, Player, Rank};
use crate::game::Zone;
use crate::moves::Move;
use crate::notation::ParseError;

/// Implements serde as the notation's text, or else as the documented `index`.
macro_rules! indexed {
    ($Type:ident, $expected:literal) => {
        impl Coded for $Type {
            const EXPECTED: &str = $expected;

            fn code(self) -> u8 {
                self.index() as u8
            }

            fn from_code(code: u8) -> Option<$Type> {
                $Type::ALL.get(usize::from(code)).copied()
            }
        }

        text_or_code!($Type, core::convert::identity, str::parse);
    };
}

indexed!(Card, "a card");
indexed!(Rank, "a rank");

/// A list of cards in card order, or else [`CardSet::bits`].
impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.collect_seq(*self),
            false => serializer.serialize_u64(self.bits()),
        }
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardSet, D::Error> {
        if !deserializer.is_human_readable() {
            let bits = u64::deserialize(deserializer)?;
            let too_wide = || D::Error::invalid_value(Unexpected::Unsigned(bits), &"52 bits");
            return CardSet::from_bits(bits).ok_or_else(too_wide);
        }
        let mut set = CardSet::EMPTY;
        match Vec::deserialize(deserializer)?.into_iter().find(|&card| !set.insert(card)) {
            Some(card) => Err(D::Error::custom(ParseError::RepeatedCard { card })),
            None => Ok(set),
        }
    }
}

/// The move's text, or else the two bytes of [`Move::index`], the low one first.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.collect_str(self),
            false => (self.index() as u16).to_le_bytes().serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        match deserializer.is_human_readable() {
            true => read_text(deserializer, "a move", str::parse),
            false => decode_move(Deserialize::deserialize(deserializer)?),
        }
    }
}

pub(super) fn decode_move<E: serde::de::Error>(bytes: [u8; 2]) -> Result<Move, E> {
    let index = u16::from_le_bytes(bytes);
    Move::from_index(index.into())
        .ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index.into()), &"a move"))
}

/// The zones that have a key in the notation. The stack on a card is `on` and that card.
pub(super) const ZONES: [(Zone, u8, &str); 10] = [
    (Zone::Hand(Player::One), 0, "hand1"),
    (Zone::Hand(Player::Two), 1, "hand2"),
    (Zone::Points(Player::One), 2, "points1"),
    (Zone::Points(Player::Two), 3, "points2"),
    (Zone::Permanents(Player::One), 4, "permanents1"),
    (Zone::Permanents(Player::Two), 5, "permanents2"),
    (Zone::Scrap, 6, "scrap"),
    (Zone::Stock, 7, "stock"),
    (Zone::OneOff, 8, "oneoff"),
    (Zone::Counters, 9, "counters"),
];
/// The code of the stack on the lowest card.
const FIRST_STACK: u8 = 64;

fn listed(zone: Zone) -> (Zone, u8, &'static str) {
    ZONES.into_iter().find(|entry| entry.0 == zone).expect("every zone but a stack is listed")
}

impl Coded for Zone {
    const EXPECTED: &str = "a zone";

    fn code(self) -> u8 {
        match self {
            Zone::On(card) => FIRST_STACK + card.code(),
            zone => listed(zone).1,
        }
    }

    fn from_code(code: u8) -> Option<Zone> {
        match code.checked_sub(FIRST_STACK) {
            Some(card) => Card::from_code(card).map(Zone::On),
            None => ZONES.into_iter().find(|entry| entry.1 == code).map(|entry| entry.0),
        }
    }
}

fn write_zone(zone: Zone) -> String {
    if let Zone::On(card) = zone { format!("on {card}") } else { listed(zone).2.into() }
}

fn read_zone(text: &str) -> Result<Zone, ParseError> {
    match text.strip_prefix("on ") {
        Some(card) => card.parse().map(Zone::On),
        None => (ZONES.into_iter().find(|entry| entry.2 == text).map(|entry| entry.0))
            .ok_or_else(|| ParseError::unexpected(text, Zone::EXPECTED)),
    }
}

text_or_code!(Zone, write_zone, read_zone);
