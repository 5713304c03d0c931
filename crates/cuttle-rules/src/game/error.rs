use crate::cards::{Actor, Player};
use crate::legal::MoveError;

pub(super) const MAX_MOVES: usize = 100_000;

/// Why a [`Game`](crate::Game) refused a move or an ending. What is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum GameError {
    /// The move breaks a rule, or the game is over.
    #[error(transparent)]
    Illegal(#[from] MoveError),
    /// `player` tried to move, and the game waits for `to_move`.
    #[error("it is not player {player}'s move: the game waits for {to_move}")]
    NotYourMove { player: Player, to_move: Actor },
    /// The game already has [`Game::MAX_MOVES`](crate::Game::MAX_MOVES) moves.
    #[error("the game has reached the limit of {MAX_MOVES} moves")]
    TooManyMoves,
}
