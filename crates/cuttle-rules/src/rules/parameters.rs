//! Each effect's word and parameters. The stored forms, the schema and `arbitrary` read them.

use alloc::vec;
use alloc::vec::Vec;

use super::effect::{Destination, Effect, Picker, Targets, Visibility, Whose};
use super::key::Presence::{Optional, Required, Written};
use super::key::{Bounds, Field, Place, Range, Value};
use crate::cards::Card;

pub(super) const COUNT: Bounds = Bounds { min: 1, max: Effect::MAX_COUNT };
/// One card is left, so a sift of one would do nothing.
pub(super) const SIFTED: Bounds = Bounds { min: 2, ..COUNT };
pub(super) const TARGETS: Bounds = Bounds { min: 1, max: 2 };
pub(super) const DOWN_TO: Bounds = Bounds { min: 0, max: Card::COUNT as u8 };

/// Each word of the key `effect`, and that effect with its defaults. A required parameter has a
/// value that a form may start from.
pub const EFFECTS: [(&str, Option<Effect>); 10] = [
    ("none", None),
    ("scrap-points", Some(Effect::scrap_points())),
    ("scrap-permanents", Some(Effect::scrap_permanents())),
    ("remove", Some(Effect::remove(Targets::Permanents, Whose::Opponent, Destination::Scrap))),
    ("take-from-scrap", Some(Effect::take_from_scrap())),
    ("discard", Some(Effect::discard(2, Picker::Opponent))),
    ("draw", Some(Effect::draw(2))),
    ("play-from-stock", Some(Effect::play_from_stock(1, Visibility::Public))),
    ("sift", Some(Effect::sift(3))),
    ("steal", Some(Effect::steal(Picker::Player))),
];

const WORDS: [&str; EFFECTS.len()] = {
    let (mut words, mut place) = ([""; EFFECTS.len()], 0);
    while place < words.len() {
        words[place] = EFFECTS[place].0;
        place += 1;
    }
    words
};

/// The entry of [`EFFECTS`] for this kind of one-off.
#[must_use]
pub const fn defaults(oneoff: Option<Effect>) -> (&'static str, Option<Effect>) {
    // A new effect needs an arm, and the arm needs an entry.
    match oneoff {
        None => EFFECTS[0],
        Some(Effect::ScrapPoints {}) => EFFECTS[1],
        Some(Effect::ScrapPermanents {}) => EFFECTS[2],
        Some(Effect::Remove { .. }) => EFFECTS[3],
        Some(Effect::TakeFromScrap { .. }) => EFFECTS[4],
        Some(Effect::Discard { .. }) => EFFECTS[5],
        Some(Effect::Draw { .. }) => EFFECTS[6],
        Some(Effect::PlayFromStock { .. }) => EFFECTS[7],
        Some(Effect::Sift { .. }) => EFFECTS[8],
        Some(Effect::Steal { .. }) => EFFECTS[9],
    }
}

/// The key `effect`. Setting it gives every parameter its default.
pub fn kind(oneoff: &mut Option<Effect>) -> Field<'_> {
    Field::new((0, "effect"), oneoff, Range::Word(&WORDS), Required, "What the one-off does.")
}

impl Place for Option<Effect> {
    fn get(&self) -> Option<Value> {
        let place = EFFECTS.iter().position(|&entry| entry == defaults(*self))?;
        Some(Value::Word(place as u8))
    }

    fn set(&mut self, value: Value) {
        self.set_to_one_of(EFFECTS.map(|(_, oneoff)| oneoff), value);
    }
}

/// The parameters of `oneoff`, in the order in which they are written. Effects that share a key
/// give it the same code and the same kind of value.
#[rustfmt::skip]
pub fn parameters(oneoff: &mut Option<Effect>) -> Vec<Field<'_>> {
    const COUNT_KEY: (u8, &str) = (1, "count");
    const PICKER_KEY: (u8, &str) = (5, "picker");
    const LOOKED_AT: &str = "How many cards are looked at.";
    match oneoff {
        None | Some(Effect::ScrapPoints {} | Effect::ScrapPermanents {}) => vec![],
        Some(Effect::Remove { targets, whose, to, count }) => vec![
            Field::new((2, "targets"), targets, Targets::WORDS, Required,
                "The kind of card that it may target."),
            Field::new((3, "whose"), whose, Whose::WORDS, Required, "Whose cards it may target."),
            Field::new((4, "to"), to, Destination::WORDS, Required, "Where a target goes."),
            Field::new(COUNT_KEY, count, Range::Number(TARGETS), Optional,
                "How many targets it must have."),
        ],
        Some(Effect::TakeFromScrap { own_rank }) => vec![
            Field::new((7, "own_rank"), own_rank, Range::Switch, Written,
                "Whether it may take a card of its own rank."),
        ],
        Some(Effect::Discard { count, picker, down_to }) => vec![
            Field::new(COUNT_KEY, count, Range::Number(COUNT), Required,
                "How many cards are discarded."),
            Field::new(PICKER_KEY, picker, Picker::WORDS, Required, "Who picks the cards."),
            Field::new((6, "down_to"), down_to, Range::Number(DOWN_TO), Optional,
                "The opponent then discards until they hold no more than this."),
        ],
        Some(Effect::Draw { count, discard_first }) => vec![
            Field::new(COUNT_KEY, count, Range::Number(COUNT), Required,
                "How many cards are drawn."),
            Field::new((8, "discard_first"), discard_first, Range::Switch, Written,
                "Whether the player discards a card first."),
        ],
        Some(Effect::PlayFromStock { count, visibility }) => vec![
            Field::new(COUNT_KEY, count, Range::Number(COUNT), Required, LOOKED_AT),
            Field::new((9, "visibility"), visibility, Visibility::WORDS, Required,
                "Who sees the cards."),
        ],
        Some(Effect::Sift { count }) => vec![
            Field::new(COUNT_KEY, count, Range::Number(SIFTED), Required, LOOKED_AT),
        ],
        Some(Effect::Steal { picker }) => vec![
            Field::new(PICKER_KEY, picker, Picker::WORDS, Required, "Who picks the card."),
        ],
    }
}
