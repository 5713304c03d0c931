//! What a review says of one move.

use cuttle_rules::{Ending, Move, Player};

use super::reason::Reason;
use super::verdict::MoveVerdict;
use crate::bots::search::{Appraisal, Comparison, Rating};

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
    /// Why it is a [slip](MoveVerdict::is_slip), if it is one.
    pub reason: Option<Reason>,
    verdict: MoveVerdict,
}

impl RatedMove {
    pub(super) fn new(number: usize, mv: Move, mut appraisal: Appraisal<'_>) -> RatedMove {
        let is_clear =
            |it: &Comparison| MoveVerdict::is_clear(it.best.score - it.played.score, it.error);
        let Comparison { played, best, error } = appraisal.compare(mv, is_clear);
        let (player, verdict) =
            (appraisal.player(), MoveVerdict::of(best.score - played.score, error));
        let mut rated = RatedMove { number, player, played, best, reason: None, verdict };
        if rated.missed_win().is_some() {
            rated.verdict = verdict.max(MoveVerdict::Inaccuracy);
        }
        rated.reason =
            rated.verdict.is_slip().then(|| Reason::new(&mut appraisal, played, Some(best)));
        rated
    }

    /// The chance to win that the move gave away, from 0 to 1.
    #[must_use]
    pub fn cost(&self) -> f64 {
        self.best.score - self.played.score
    }

    /// The [cost](RatedMove::cost) in a word: the milder one in doubt, and at least an inaccuracy
    /// for a [missed win](RatedMove::missed_win).
    #[must_use]
    pub fn verdict(&self) -> MoveVerdict {
        self.verdict
    }

    /// If the player could force a win, and this move does not or takes longer: how many turns that
    /// win took.
    #[must_use]
    pub fn missed_win(&self) -> Option<u8> {
        self.best.win_in.filter(|_| self.played.win_in != self.best.win_in)
    }
}

/// A move that was played, beside the best that its player had.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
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
    /// The turns of a forced win that the move let go, or put off.
    missed_win: Option<u8>,
    /// Why it is an inaccuracy, a mistake or a blunder.
    reason: Option<Reason>,
}

#[cfg(feature = "serde")]
impl From<RatedMove> for RatedMoveForm {
    fn from(rated: RatedMove) -> RatedMoveForm {
        let RatedMove { number, player, played, best, reason, verdict } = rated;
        let (cost, missed_win) = (rated.cost(), rated.missed_win());
        RatedMoveForm { number, player, played, best, cost, verdict, missed_win, reason }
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
