//! The ways in which a card can be played.

use std::fmt;

use cuttle_rules::{Action, Move, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    Points,
    Scuttle,
    OneOff,
    /// A Jack counts as one.
    Permanent,
    Counter,
}

impl Way {
    pub(crate) const ALL: [Way; 5] =
        [Way::Points, Way::Scuttle, Way::OneOff, Way::Permanent, Way::Counter];

    /// The rank that `mv` plays, from the hand or the stock, and how.
    pub(crate) fn of(mv: Move) -> Option<(Rank, Way)> {
        let way = match mv.action() {
            Action::Points { .. } => Way::Points,
            Action::Scuttle { .. } => Way::Scuttle,
            Action::OneOff { .. } | Action::OneOffAt { .. } => Way::OneOff,
            Action::Permanent { .. } | Action::Jack { .. } => Way::Permanent,
            Action::Counter { .. } => Way::Counter,
            _ => return None,
        };
        Some((mv.card()?.rank(), way))
    }

    /// Completes "it is played …".
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Way::Points => "for points",
            Way::Scuttle => "to scuttle",
            Way::OneOff => "as a one-off",
            Way::Permanent => "as a permanent",
            Way::Counter => "as a counter",
        }
    }
}

/// Its word in the notation, which stored files use too.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Way::Points => "points",
            Way::Scuttle => "scuttle",
            Way::OneOff => "oneoff",
            Way::Permanent => "permanent",
            Way::Counter => "counter",
        })
    }
}
