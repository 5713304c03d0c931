use core::fmt;

use crate::cards::Player;

/// What one player proposed to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Offer {
    pub(super) by: Player,
    pub(super) kind: OfferKind,
    pub(super) state: OfferState,
}

impl Offer {
    /// An offer as you stored it, for [`Referee::restore`](crate::Referee::restore).
    #[must_use]
    pub const fn new(by: Player, kind: OfferKind, state: OfferState) -> Offer {
        Offer { by, kind, state }
    }

    /// Who made it.
    #[must_use]
    pub const fn by(self) -> Player {
        self.by
    }

    /// What they proposed.
    #[must_use]
    pub const fn kind(self) -> OfferKind {
        self.kind
    }

    /// What has become of it.
    #[must_use]
    pub const fn state(self) -> OfferState {
        self.state
    }
}

/// What a player can propose. `Display` writes `stalemate` or `takeback`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OfferKind {
    /// To end the game with no winner.
    Stalemate,
    /// To undo the proposer's last move, whatever its kind, and all moves since.
    Takeback,
}

impl fmt::Display for OfferKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            OfferKind::Stalemate => "stalemate",
            OfferKind::Takeback => "takeback",
        })
    }
}

/// What has become of an offer that was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OfferState {
    /// It waits for an answer.
    Open,
    /// It was declined in this very position, and cannot be made again before the next move.
    Declined,
    /// The game has moved on since it was made.
    Lapsed,
}
