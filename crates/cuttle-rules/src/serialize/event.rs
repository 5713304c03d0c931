//! An event is an object with a `type`, or else four bytes: its kind, then its fields.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Coded;
use super::cards::decode_move;
use crate::cards::{Actor, Card, Player};
use crate::game::{Event, Zone};
use crate::moves::Move;
use crate::view::Ending;

/// One thing that happened, as one viewer saw it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[serde(remote = "Event", tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Readable {
    /// The game starts with this many hidden cards in each hand and in the stock.
    Started { hand_sizes: [u8; 2], stock_size: u8 },
    /// The game starts with this card face up.
    Placed { card: Card, zone: Zone },
    /// A move is made. The events up to the next one say what it does.
    Played {
        actor: Actor,
        #[serde(rename = "move")]
        mv: Move,
    },
    /// A `return` move is made, whose card the viewer does not see.
    ReturnedUnseen { player: Player },
    /// A card changes its zone. It is null if the viewer does not see it.
    Moved { card: Option<Card>, from: Zone, to: Zone },
    /// A card changes sides with its Jacks.
    ControlChanged { card: Card, to: Player },
    /// The one-off under way is aimed at a card.
    Targeted { oneoff: Card, target: Card },
    /// The chain ends, and has stopped the one-off.
    Countered { oneoff: Card },
    /// The chain ends, and the one-off takes effect.
    Resolved { oneoff: Card },
    /// A hidden card of a hand becomes known.
    SeenInHand { card: Card, player: Player },
    /// The hidden card of the stock with `depth` cards above it becomes known.
    SeenInStock { card: Card, depth: u8 },
    /// A known card of the stock becomes hidden.
    Forgotten { card: Card },
    /// The card cannot be played as its holder's next turn move.
    Frozen { card: Card },
    /// The card is no longer frozen.
    Thawed { card: Card },
    /// A turn begins.
    TurnBegan { player: Player },
    /// The game is over.
    Ended { ending: Ending },
    /// The one-off under way shows the viewer this card of the stock, known before or not.
    LookedAt { oneoff: Card, card: Card, depth: u8 },
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => Readable::serialize(self, serializer),
            false => encode(*self).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Event, D::Error> {
        match deserializer.is_human_readable() {
            true => Readable::deserialize(deserializer),
            false => decode(Deserialize::deserialize(deserializer)?),
        }
    }
}

/// Stands for a card that the viewer does not see.
const UNSEEN: u8 = 63;

fn encode(event: Event) -> [u8; 4] {
    match event {
        Event::Started { hand_sizes: [one, two], stock_size } => [0, one, two, stock_size],
        Event::Placed { card, zone } => [1, card.code(), zone.code(), 0],
        Event::Played { actor, mv } => {
            let [low, high] = (mv.index() as u16).to_le_bytes();
            [2, actor.code(), low, high]
        }
        Event::ReturnedUnseen { player } => [3, player.code(), 0, 0],
        Event::Moved { card, from, to } => {
            [4, card.map_or(UNSEEN, Card::code), from.code(), to.code()]
        }
        Event::ControlChanged { card, to } => [5, card.code(), to.code(), 0],
        Event::Targeted { oneoff, target } => [6, oneoff.code(), target.code(), 0],
        Event::Countered { oneoff } => [7, oneoff.code(), 0, 0],
        Event::Resolved { oneoff } => [8, oneoff.code(), 0, 0],
        Event::SeenInHand { card, player } => [9, card.code(), player.code(), 0],
        Event::SeenInStock { card, depth } => [10, card.code(), depth, 0],
        Event::Forgotten { card } => [11, card.code(), 0, 0],
        Event::Frozen { card } => [12, card.code(), 0, 0],
        Event::Thawed { card } => [13, card.code(), 0, 0],
        Event::TurnBegan { player } => [14, player.code(), 0, 0],
        Event::Ended { ending } => [15, ending.code(), 0, 0],
        Event::LookedAt { oneoff, card, depth } => [16, oneoff.code(), card.code(), depth],
    }
}

fn decode<E: Error>(bytes: [u8; 4]) -> Result<Event, E> {
    let card = Card::decode::<E>;
    Ok(match bytes {
        [0, one, two, stock_size] => Event::Started { hand_sizes: [one, two], stock_size },
        [1, a, b, 0] => Event::Placed { card: card(a)?, zone: Zone::decode(b)? },
        [2, a, b, c] => Event::Played { actor: Actor::decode(a)?, mv: decode_move([b, c])? },
        [3, a, 0, 0] => Event::ReturnedUnseen { player: Player::decode(a)? },
        [4, a, b, c] => {
            let card = (a != UNSEEN).then(|| card(a)).transpose()?;
            Event::Moved { card, from: Zone::decode(b)?, to: Zone::decode(c)? }
        }
        [5, a, b, 0] => Event::ControlChanged { card: card(a)?, to: Player::decode(b)? },
        [6, a, b, 0] => Event::Targeted { oneoff: card(a)?, target: card(b)? },
        [7, a, 0, 0] => Event::Countered { oneoff: card(a)? },
        [8, a, 0, 0] => Event::Resolved { oneoff: card(a)? },
        [9, a, b, 0] => Event::SeenInHand { card: card(a)?, player: Player::decode(b)? },
        [10, a, depth, 0] => Event::SeenInStock { card: card(a)?, depth },
        [11, a, 0, 0] => Event::Forgotten { card: card(a)? },
        [12, a, 0, 0] => Event::Frozen { card: card(a)? },
        [13, a, 0, 0] => Event::Thawed { card: card(a)? },
        [14, a, 0, 0] => Event::TurnBegan { player: Player::decode(a)? },
        [15, a, 0, 0] => Event::Ended { ending: Ending::decode(a)? },
        [16, a, b, depth] => Event::LookedAt { oneoff: card(a)?, card: card(b)?, depth },
        _ => return Err(E::invalid_value(Unexpected::Bytes(&bytes), &"an event")),
    })
}
