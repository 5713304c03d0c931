use crate::cards::{Actor, Player};
use crate::legal::MoveError;
use crate::moves::Move;
use crate::view::{View, Viewer};

pub(super) const MAX_MOVES: usize = 100_000;

/// Why a [`Game`](crate::Game) refused a move, an ending or a takeback. What is refused changes nothing.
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
    /// A move was checked against a spectator's view.
    #[error("a spectator cannot move")]
    Spectator,
    /// `player` asked for a takeback, and has had no choice to go back to.
    #[error("player {player} has made no choice to take back")]
    NothingToTakeBack { player: Player },
}

impl View {
    /// Whether the viewer may make `mv` now. The verdict and the reason are those of
    /// [`Game::play_as`](crate::Game::play_as), and depend on no hidden card.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Move, Player, Refusal, State};
    ///
    /// let game = Game::new(State::deal(&CLASSIC, 42));
    /// assert_eq!(game.view(Player::One).check(Move::DRAW), Ok(()));
    /// let refused = game.view(Player::Two).check(Move::DRAW).unwrap_err();
    /// assert_eq!(Refusal::from(refused).code(), "game.notYourMove");
    /// ```
    ///
    /// # Errors
    /// If the game has ended, it is not the viewer's move, or `mv` breaks a rule. A view does not
    /// know how many moves were made, so it never gives [`GameError::TooManyMoves`], as
    /// [`Game::check`](crate::Game::check) does.
    pub fn check(&self, mv: Move) -> Result<(), GameError> {
        let to_move = self.to_move().ok_or(MoveError::GameOver)?;
        match self.viewer() {
            Viewer::Spectator => Err(GameError::Spectator),
            Viewer::Player(player) if to_move != player.into() => {
                Err(GameError::NotYourMove { player, to_move })
            }
            Viewer::Player(_) => Ok(self.fixed_sample().apply(mv).map(drop)?),
        }
    }
}
