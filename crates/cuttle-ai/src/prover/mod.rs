//! Forced wins from one player's view: wins that hold however the hidden cards lie.

mod defence;
mod node;
mod puzzle;
mod reach;
mod search;

use cuttle_rules::{GameError, Move, Player, Prompt, View};

pub use defence::{Reply, Step};
use node::Node;
pub use puzzle::{Puzzle, Puzzles};
use search::{OutOfBudget, ProofSearch};

/// Proves that a player can force a win within so many of their own turns, from their view alone.
///
/// A move wins in N if the player, knowing only what they see at each choice, wins within N turn
/// moves whatever the opponent plays, whatever chance does, and whatever the hidden cards turn out
/// to be. Counters, discards and the play that a 7 asks for are no turn moves.
///
/// ```
/// use cuttle_ai::{Proof, Prover};
/// use cuttle_rules::{Game, Player};
///
/// let text = "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H rest=stock";
/// let view = Game::new(cuttle_variants::parse(text)?).view(Player::One);
/// let Proof::Win(win) = Prover::default().prove(&view, 3)? else { panic!() };
/// assert_eq!(win.turns(), 2);
/// assert!(win.moves().contains(&"points 7H".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prover {
    positions: u32,
}

/// What [`Prover::prove`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "result", rename_all = "camelCase")
)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub enum Proof {
    /// The player can force a win.
    Win(ForcedWin),
    /// They cannot, within that many turns.
    None,
    /// The budget ran out first.
    Unknown,
}

/// The shortest forced win.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct ForcedWin {
    /// How many turn moves it takes. It is 0 if a turn under way can be won without another.
    turns: u8,
    /// Every move that wins in that many, in the order of the legal moves.
    moves: Vec<Move>,
}

/// Why a [`Prover`] refused a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ProveError {
    /// More turns were asked for than [`Prover::MAX_TURNS`].
    #[error("a forced win is looked for within at most {} turns", Prover::MAX_TURNS)]
    TooManyTurns,
    /// The view is not that of a player who is to move.
    #[error("a forced win is proven for the player who is to move, and this viewer is not")]
    NotToMove,
    /// The move is not legal.
    #[error(transparent)]
    Illegal(#[from] GameError),
}

impl Prover {
    /// The most turns within which a win is looked for.
    pub const MAX_TURNS: u8 = 5;
    /// The most positions that one call visits. Each takes up to about thirty bytes.
    pub const MAX_POSITIONS: u32 = 50_000_000;

    /// A prover whose calls each give up after so many `positions`, at most
    /// [`Prover::MAX_POSITIONS`]. It reads no clock, so the same question gets the same answer.
    #[must_use]
    pub fn new(positions: u32) -> Prover {
        Prover { positions: positions.min(Prover::MAX_POSITIONS) }
    }

    /// The shortest forced win of at most `turns`, for the player whose `view` it is.
    ///
    /// # Errors
    /// If that player is not to move, or `turns` is past the limit.
    pub fn prove(&self, view: &View, turns: u8) -> Result<Proof, ProveError> {
        let (mut search, root) = self.start(view, turns)?;
        let mut shortest = || -> Result<Proof, OutOfBudget> {
            for turns in u8::from(view.prompt() == Some(Prompt::Turn))..=turns {
                let moves = search.winning_moves(&root, turns)?;
                if !moves.is_empty() {
                    return Ok(Proof::Win(ForcedWin { turns, moves }));
                }
            }
            Ok(Proof::None)
        };
        Ok(shortest().unwrap_or(Proof::Unknown))
    }

    /// Every move that wins within `turns`, the slower ones too, or `None` if the budget ran out.
    ///
    /// # Errors
    /// As [`prove`](Prover::prove).
    pub fn winning_moves(&self, view: &View, turns: u8) -> Result<Option<Vec<Move>>, ProveError> {
        let (mut search, root) = self.start(view, turns)?;
        Ok(search.winning_moves(&root, turns).ok())
    }

    /// Makes `mv`, and answers it with the most stubborn defence against a win within `turns`, up to
    /// the player's next move. If `mv` does not win, the defence refutes it.
    ///
    /// The defence also decides what the hidden cards turn out to be, so it may play a card that the
    /// real opponent does not hold. Go on from the reply's own [view](Reply::view).
    ///
    /// # Errors
    /// If `mv` is illegal, and otherwise as [`prove`](Prover::prove).
    pub fn defend(&self, view: &View, turns: u8, mv: Move) -> Result<Reply, ProveError> {
        let (mut search, root) = self.start(view, turns)?;
        view.check(mv)?;
        Ok(search.reply(&root, turns, mv))
    }

    /// The shortest forced win of at most `turns`, played out to the end against the most stubborn
    /// defence. It is empty if none is proven.
    ///
    /// # Errors
    /// As [`prove`](Prover::prove).
    pub fn line(&self, view: &View, turns: u8) -> Result<Vec<Step>, ProveError> {
        let (mut line, mut view, mut turns) = (Vec::new(), view.clone(), turns);
        while let Proof::Win(win) = self.prove(&view, turns)? {
            let reply = self.defend(&view, win.turns, win.moves[0])?;
            (view, turns) = (reply.view().clone(), reply.turns_left());
            line.extend(reply.steps);
            if view.ending().is_some() {
                return Ok(line);
            }
        }
        Ok(Vec::new())
    }

    fn start<'v>(&self, view: &'v View, turns: u8) -> Result<(ProofSearch, Node<'v>), ProveError> {
        if turns > Prover::MAX_TURNS {
            return Err(ProveError::TooManyTurns);
        }
        let is_to_move = |player: &Player| view.to_move() == Some((*player).into());
        let player = view.viewer().player().filter(is_to_move).ok_or(ProveError::NotToMove)?;
        Ok((ProofSearch::new(self.positions), Node::new(view, player)))
    }
}

/// Five million positions, which is about a second.
impl Default for Prover {
    fn default() -> Prover {
        Prover::new(5_000_000)
    }
}

impl ForcedWin {
    /// How many turn moves it takes, the first included. It is 0 if a turn under way can be won
    /// without another.
    #[must_use]
    pub const fn turns(&self) -> u8 {
        self.turns
    }

    /// Every move that wins in that many, in the order of the legal moves. There is at least one.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
