//! A game with its history.

use alloc::vec::Vec;

use cuttle_rules::Prompt;

use crate::error::GameError;
use crate::moves::{Move, MoveList};
use crate::player::{Player, Viewer};
use crate::rules::Rules;
use crate::state::{Outcome, State, Status};
use crate::view::{Knowledge, View};

/// A game from its start: its moves, its position, and what each viewer has seen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: State,
    moves: Vec<Move>,
    state: State,
    knowledge: Knowledge,
}

impl Game {
    /// A game that starts at this position.
    #[must_use]
    pub fn new(start: State) -> Game {
        Game { start, moves: Vec::new(), state: start, knowledge: Knowledge::new(&start) }
    }

    /// The rule set.
    #[must_use]
    pub const fn rules(&self) -> &'static Rules {
        self.start.rules()
    }

    /// The first position.
    #[must_use]
    pub const fn start(&self) -> State {
        self.start
    }

    /// The moves so far. All of them are public.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now, with every card known.
    #[must_use]
    pub const fn state(&self) -> State {
        self.state
    }

    /// Who is to move, unless the game is over.
    #[must_use]
    pub const fn to_move(&self) -> Option<Player> {
        self.state.to_move()
    }

    /// The result, once the game is over.
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// [`to_move`](Game::to_move) and [`outcome`](Game::outcome) in one value.
    #[must_use]
    pub const fn status(&self) -> Status {
        self.state.status()
    }

    /// What the next move is for, unless the game is over.
    #[must_use]
    pub const fn prompt(&self) -> Option<Prompt> {
        self.state.prompt()
    }

    /// The legal moves of whoever is to move. They show that player's cards.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        self.state.legal_moves()
    }

    /// Who has seen what so far.
    #[must_use]
    pub const fn knowledge(&self) -> Knowledge {
        self.knowledge
    }

    /// What `viewer` sees and remembers.
    #[must_use]
    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        self.knowledge.view(&self.state, viewer)
    }

    /// Makes `mv` for whoever is to move.
    ///
    /// # Errors
    /// If `mv` breaks a rule. The game is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), GameError> {
        self.knowledge.play(&mut self.state, mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Makes `mv` for `player`. A server calls this, since its refusals give no hidden card away.
    ///
    /// # Errors
    /// As [`play`](Game::play), and if it is another player's move.
    pub fn play_as(&mut self, player: Player, mv: Move) -> Result<(), GameError> {
        self.check(player, mv)?;
        self.play(mv)
    }

    /// What [`play_as`](Game::play_as) would answer, without making the move.
    ///
    /// # Errors
    /// As `play_as`.
    pub fn check(&self, player: Player, mv: Move) -> Result<(), GameError> {
        match self.to_move() {
            Some(to_move) if to_move != player => Err(GameError::NotYourMove { player, to_move }),
            _ => Ok(self.state.check(mv)?),
        }
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let undone = self.moves.pop().is_some();
        (self.state, self.knowledge) = (self.start, Knowledge::new(&self.start));
        for &mv in &self.moves {
            self.knowledge.play(&mut self.state, mv).expect("it was legal when it was made");
        }
        undone
    }
}
