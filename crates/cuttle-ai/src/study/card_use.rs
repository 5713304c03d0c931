//! The ways in which a card can be played.

use std::fmt;

use cuttle_rules::{Action, Move, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CardUse {
    Points,
    Scuttle,
    OneOff,
    /// A Jack counts as one.
    Permanent,
    Counter,
}

impl CardUse {
    pub(crate) const ALL: [CardUse; 5] =
        [CardUse::Points, CardUse::Scuttle, CardUse::OneOff, CardUse::Permanent, CardUse::Counter];

    /// The rank that `mv` plays, from the hand or the stock, and how.
    pub(crate) fn of(mv: Move) -> Option<(Rank, CardUse)> {
        let card_use = match mv.action() {
            Action::Points { .. } => CardUse::Points,
            Action::Scuttle { .. } => CardUse::Scuttle,
            Action::OneOff { .. } | Action::OneOffAt { .. } => CardUse::OneOff,
            Action::Permanent { .. } | Action::Jack { .. } => CardUse::Permanent,
            Action::Counter { .. } => CardUse::Counter,
            _ => return None,
        };
        Some((mv.card()?.rank(), card_use))
    }

    /// Completes "it is played …".
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            CardUse::Points => "for points",
            CardUse::Scuttle => "to scuttle",
            CardUse::OneOff => "as a one-off",
            CardUse::Permanent => "as a permanent",
            CardUse::Counter => "as a counter",
        }
    }
}

/// Its word in the notation, which stored files use too.
impl fmt::Display for CardUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            CardUse::Points => "points",
            CardUse::Scuttle => "scuttle",
            CardUse::OneOff => "oneoff",
            CardUse::Permanent => "permanent",
            CardUse::Counter => "counter",
        })
    }
}
