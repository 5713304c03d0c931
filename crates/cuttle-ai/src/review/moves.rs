//! What a review says of one move.

use cuttle_rules::{Ending, Player};

use super::verdict::MoveVerdict;
use crate::bots::search::Rating;

/// A move that was played, beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "RatedMoveForm"))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RatedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The move, and its player's chance after it.
    pub played: Rating,
    /// The move with the best chance. It is the one played if none is better.
    pub best: Rating,
}

impl RatedMove {
    /// The chance to win that the move gave away, from 0 to 1.
    #[must_use]
    pub fn cost(&self) -> f64 {
        self.best.score - self.played.score
    }

    /// The [cost](RatedMove::cost) in a word.
    #[must_use]
    pub fn verdict(&self) -> MoveVerdict {
        MoveVerdict::of(self.cost())
    }
}

/// A move that was played, beside the best that its player had.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(inline))]
struct RatedMoveForm {
    /// Its place among all the game's moves, from 1.
    number: usize,
    player: Player,
    played: Rating,
    best: Rating,
    /// The chance to win that the move gave away, from 0 to 1.
    cost: f64,
    verdict: MoveVerdict,
}

#[cfg(feature = "serde")]
impl From<RatedMove> for RatedMoveForm {
    fn from(rated @ RatedMove { number, player, played, best }: RatedMove) -> RatedMoveForm {
        RatedMoveForm { number, player, played, best, cost: rated.cost(), verdict: rated.verdict() }
    }
}

/// Any move of a game, a forced one or one of chance too, and how the game stood after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Player 1's chance to win after it, a stalemate counting half. It is judged by one who sees
    /// both hands, between players who do not.
    pub chance: f64,
    /// Whether that chance is no estimate, but the result of best play: 0, ½ or 1.
    pub proven: bool,
    /// If a player had a choice, how good it was by what they knew.
    pub rated: Option<RatedMove>,
    /// How the game ended, if this was its last move. A concession, an agreement or a timeout came
    /// after the move, and is no part of its `chance`.
    pub ending: Option<Ending>,
}
