//! The findings of `cuttle-ai` as plain objects. Their docs become those of the TypeScript types.

use cuttle_rules::{Move, Outcome, Player};
use schemars::JsonSchema;
use serde::Serialize;

/// What a search thinks of one move.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Rating {
    r#move: Move,
    /// The mover's estimated chance to win after it, a stalemate counting half.
    score: f64,
    /// Whether the score is no estimate, but the result of best play: 0, 0.5 or 1.
    proven: bool,
}

impl From<cuttle_ai::Rating> for Rating {
    fn from(rating: cuttle_ai::Rating) -> Rating {
        Rating { r#move: rating.mv, score: rating.score, proven: rating.proven }
    }
}

/// A proven result.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Solution {
    outcome: Outcome,
    /// Moves of both sides, each of which keeps the outcome.
    line: Vec<Move>,
}

impl From<cuttle_ai::Solution> for Solution {
    fn from(solution: cuttle_ai::Solution) -> Solution {
        Solution { outcome: solution.outcome(), line: solution.line().to_vec() }
    }
}

/// A move that was played, beside the best that its player had.
#[derive(Debug, Serialize, JsonSchema)]
pub struct RatedMove {
    /// Its place among all the game's moves, from 1.
    number: usize,
    player: Player,
    played: Rating,
    best: Rating,
    /// The chance to win that the move gave away, from 0 to 1.
    cost: f64,
    /// The cost in a word.
    #[schemars(extend("enum" = verdicts()))]
    verdict: String,
}

fn verdicts() -> [String; 5] {
    use cuttle_ai::MoveVerdict::{Best, Blunder, Good, Inaccuracy, Mistake};
    [Best, Good, Inaccuracy, Mistake, Blunder].map(|verdict| verdict.to_string())
}

impl From<&cuttle_ai::RatedMove> for RatedMove {
    fn from(rated: &cuttle_ai::RatedMove) -> RatedMove {
        RatedMove {
            number: rated.number,
            player: rated.player,
            played: rated.played.into(),
            best: rated.best.into(),
            cost: rated.cost(),
            verdict: rated.verdict().to_string(),
        }
    }
}

/// Any move of a game, and how the game stood after it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct ReviewedMove {
    /// Its place among all the game's moves, from 1.
    number: usize,
    /// Player 1's chance to win after it, judged by one who sees both hands.
    chance: f64,
    /// Whether that chance is no estimate, but the result of best play: 0, 0.5 or 1.
    proven: bool,
    /// If a player had a choice, how good it was by what they knew.
    rated: Option<RatedMove>,
}

impl From<&cuttle_ai::ReviewedMove> for ReviewedMove {
    fn from(reviewed: &cuttle_ai::ReviewedMove) -> ReviewedMove {
        let cuttle_ai::ReviewedMove { number, chance, proven, rated, .. } = *reviewed;
        ReviewedMove { number, chance, proven, rated: rated.as_ref().map(From::from) }
    }
}

/// What a search thinks of a game.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Analysis {
    /// Every move, with the chance to win after it.
    course: Vec<ReviewedMove>,
    /// The choices. Forced moves and those of chance are left out.
    moves: Vec<RatedMove>,
    /// The moves that gave away at least 0.01, the costliest first.
    costliest: Vec<RatedMove>,
    /// Player 1, and player 2.
    players: [PlayerSummary; 2],
}

/// How one player did.
#[derive(Debug, Serialize, JsonSchema)]
struct PlayerSummary {
    /// How well they chose, from 0 to 1, or `null` if they had no choice.
    accuracy: Option<f64>,
    /// The sum of the chances that their choices gave away.
    cost: f64,
    /// How far their last chance is above a half, beyond what the players' costs explain.
    luck: f64,
}

impl From<cuttle_ai::Analysis> for Analysis {
    fn from(analysis: cuttle_ai::Analysis) -> Analysis {
        Analysis {
            course: analysis.course().iter().map(From::from).collect(),
            moves: analysis.moves().iter().map(From::from).collect(),
            costliest: analysis.costliest().iter().map(From::from).collect(),
            players: Player::ALL.map(|player| PlayerSummary {
                accuracy: analysis.accuracy(player),
                cost: analysis.cost(player),
                luck: analysis.luck(player),
            }),
        }
    }
}
