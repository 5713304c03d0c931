use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::cards::{Card, CardSet, Player};
use crate::legal::MoveError;
use crate::state::Phase;
use crate::text::Quoted;

/// A field of a position. `Display` writes its key in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the field of `Setup` of that name")]
pub enum Field {
    Rules,
    Turn,
    Hand(Player),
    Points(Player),
    Permanents(Player),
    Scrap,
    Stock,
    Passes,
    Frozen,
    Phase,
    OneOff,
    Target,
    Counters,
    DiscardsLeft,
    Rest,
}

impl Field {
    /// Every field with its key, in the order in which they are written.
    pub(crate) const KEYS: [(Field, &str); 18] = [
        (Field::Rules, "rules"),
        (Field::Turn, "turn"),
        (Field::Hand(Player::One), "hand1"),
        (Field::Hand(Player::Two), "hand2"),
        (Field::Points(Player::One), "points1"),
        (Field::Points(Player::Two), "points2"),
        (Field::Permanents(Player::One), "permanents1"),
        (Field::Permanents(Player::Two), "permanents2"),
        (Field::Scrap, "scrap"),
        (Field::Stock, "stock"),
        (Field::Passes, "passes"),
        (Field::Frozen, "frozen"),
        (Field::Phase, "phase"),
        (Field::OneOff, "oneoff"),
        (Field::Target, "target"),
        (Field::Counters, "counters"),
        (Field::DiscardsLeft, "left"),
        (Field::Rest, "rest"),
    ];
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = Field::KEYS.iter().find(|(field, _)| field == self);
        f.pad(entry.map_or("", |(_, key)| key))
    }
}

/// Why a [`Setup`](crate::Setup) is no valid position. `Display` names the field and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum SetupError {
    /// The position is for the rule set `named`, and was built with the rule set `given`.
    #[error("rules: the position is for {}, but the rule set given is `{given}`", Quoted(named))]
    OtherRules { named: String, given: String },
    /// `card` is in the field `first`, and again in `second`.
    #[error("{second}: {card} is already in {first}")]
    Repeated { card: Card, first: Field, second: Field },
    /// No field names `cards`.
    #[error(
        "missing from the position: {cards} (name all 52 cards, or add rest=stock or rest=scrap)"
    )]
    Missing { cards: CardSet },
    /// A deck to deal from has `card` twice.
    #[error("the deck has {card} twice")]
    RepeatedInDeck { card: Card },
    /// A deck to deal from lacks `cards`.
    #[error("the deck lacks {cards}")]
    MissingFromDeck { cards: CardSet },
    /// `card` is in `field`, which cannot hold its rank.
    #[error("{field}: {card} cannot be there: {}", match field {
        Field::Points(_) => "point cards are A to T",
        Field::Permanents(_) => "permanents are 8s, Queens and Kings",
        _ => "it is not of the rank that counters in these rules",
    })]
    WrongRank { field: Field, card: Card },
    /// `card` is on a stack in `field`, and is no Jack.
    #[error("{field}: {card} is on another card, where only Jacks can be")]
    NotAJack { field: Field, card: Card },
    /// `jack` is on the permanent `host` in `field`, and the rule set's Jacks take only point cards.
    #[error("{field}: {jack} is on {host}, but in these rules Jacks take only point cards")]
    JackOnPermanent { field: Field, jack: Card, host: Card },
    /// Both players are at their goals.
    #[error("points1 and points2: both players are at their goal")]
    TwoWinners,
    /// The game is over, and is in `phase`.
    #[error("phase: the game is over, so the phase must be main and not {phase}")]
    OverOutsideMain { phase: Phase },
    /// There are more passes than the `limit` that ends the game.
    #[error("passes: there can be at most {limit}")]
    TooManyPasses { limit: u8 },
    /// There are passes, although the last move cannot have been one.
    #[error("passes: a pass needs an empty stock, no winner, and the phase main or trim")]
    ImpossiblePass,
    /// `field` is set, and has no place in `phase`.
    #[error("{field}: it has no place in the {phase} phase of this position")]
    Unwanted { field: Field, phase: Phase },
    /// `field` is not set, and `phase` needs it.
    #[error("{field}: the {phase} phase of this position needs one")]
    Needed { field: Field, phase: Phase },
    /// The one-off, or its target, as `field` says, could not have been played, for `reason`.
    #[error("{field}: {reason}")]
    Unplayable { field: Field, reason: MoveError },
    /// The phase is `choose`, and the one-off `card` has no choice to offer.
    #[error("oneoff: {card} asks for no move here, so the phase cannot be choose")]
    NothingToChoose { card: Card },
    /// The discards left are not within `min` and `max`.
    #[error(
        "left: it must be {} here, given the one-off and the opponent's hand",
        if min == max { format!("{min}") } else { format!("{min} to {max}") }
    )]
    DiscardsLeft { min: u8, max: u8 },
    /// `card` is frozen, under a rule set that never freezes.
    #[error("frozen: {card} cannot be frozen, since no one-off of these rules freezes")]
    NeverFrozen { card: Card },
    /// The frozen `card` is not in the hand of `holder`, who has the next turn move.
    #[error("frozen: {card} must be in the hand of player {holder}")]
    FrozenElsewhere { card: Card, holder: Player },
    /// The phase is `trim`, and there is nothing to trim.
    #[error("phase: trim needs a hand limit that trims, and the player on turn over it")]
    NothingToTrim,
    /// The one-off `card` has `count` targets in this phase, and was given another number.
    #[error("target: {card} must have {} here", if *count == 1 { "one target" } else { "two targets" })]
    TargetCount { card: Card, count: u8 },
}
