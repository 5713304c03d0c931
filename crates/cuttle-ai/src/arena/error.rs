use cuttle_rules::{Game, GameError, Move};

use crate::bots::AgentError;

/// Why a match could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ArenaError {
    /// Asked with `seed` for the next move of `game`, `bot` gave `mv`, which was refused for this
    /// `cause`.
    #[error("{bot} made the illegal move `{mv}`: {cause}. The position was {}", game.state())]
    #[non_exhaustive]
    IllegalMove { bot: String, game: Box<Game>, seed: u64, mv: Move, cause: GameError },
    /// Asked with `seed` for the next move of `game`, `bot` gave none.
    #[error("{bot} gave no move. The position was {}", game.state())]
    #[non_exhaustive]
    NoMove { bot: String, game: Box<Game>, seed: u64 },
    /// The bounds of a sequential test do not rise, or are too far out.
    #[error("the bounds of a test are two leads in Elo within ±1000, the lower first")]
    Bounds,
    /// The shard's number is not from 1 to the number of shards.
    #[error("a shard is K/N, with K from 1 to N")]
    Shard,
    /// A sequential test was asked of one shard among several.
    #[error("a sequential test needs the pairs in order, so it cannot run in shards")]
    ShardedTest,
    /// Asked with `seed` for the next move of `game`, `bot` failed for this `cause`.
    #[error("{bot} failed: {cause}. The position was {}", game.state())]
    #[non_exhaustive]
    Failed { bot: String, game: Box<Game>, seed: u64, cause: AgentError },
}
