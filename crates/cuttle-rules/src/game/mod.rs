//! A game: its history, and what each viewer has seen of it.

mod bookmark;
mod changes;
mod error;
mod event;
mod full_log;
mod log;
mod resample;

use alloc::vec::Vec;
use core::fmt;

use smallvec::SmallVec;

pub use bookmark::Bookmark;
pub use error::GameError;
pub use event::{Event, Zone};

use crate::cards::{Actor, Player};
use crate::legal::MoveError;
use crate::moves::{Move, MoveList};
use crate::rules::Rules;
use crate::state::{Board, Outcome, Position, Prompt, State, Status};
use crate::view::{Ending, Knowledge, View, Viewer};

/// A start, the moves since, and what each player has seen of them. It owns its rules.
///
/// A `Game` knows every card. Send players its [views](Game::view) and [events](Game::events).
/// Between two people, let a [`Referee`](crate::Referee) hold it.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Move, Outcome, Player, State};
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// assert!(game.play_as(Player::Two, Move::DRAW).is_err());
/// game.play_as(Player::One, Move::DRAW)?;
/// game.concede(Player::Two)?;
/// assert_eq!(game.outcome(), Some(Outcome::Won(Player::One)));
/// # Ok::<(), cuttle_rules::GameError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Move>,
    /// A concession, a timeout or an agreed stalemate.
    declared: Option<Ending>,
    knowledge: Knowledge,
    /// Each viewer's events, in the order of [`Viewer::ALL`].
    logs: [Vec<Event>; 3],
    /// One for each move, and one for a declared ending.
    past: Vec<Checkpoint>,
}

/// What [`Game::undo`] goes back to.
#[derive(Clone, PartialEq, Eq)]
struct Checkpoint {
    board: Board,
    knowledge: Knowledge,
    log_lens: [usize; 3],
}

impl Game {
    /// The most moves that a game may have. Only a player who repeats moves on purpose gets there.
    pub const MAX_MOVES: usize = error::MAX_MOVES;

    /// A game from `start`, where each viewer knows only what that position shows them.
    #[must_use]
    pub fn new(start: State<'_>) -> Game {
        let knowledge = Knowledge::new(&start);
        Game {
            position: start.into(),
            moves: Vec::new(),
            declared: None,
            knowledge,
            logs: Viewer::ALL
                .map(|viewer| log::opening(&start, knowledge.of(viewer), viewer.sees_look(&start))),
            past: Vec::new(),
        }
    }

    /// The rule set that the game is played by.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.position.rules
    }

    /// The position that the game started from.
    #[must_use]
    pub fn start(&self) -> State<'_> {
        let board = self.past.first().map_or(self.position.board, |first| first.board);
        State { board, rules: self.rules() }
    }

    /// The position now. A [declared](Ending::is_declared) ending leaves it as it was, so ask the game,
    /// not the state, whether play goes on.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> State<'_> {
        self.position.state()
    }

    /// The moves so far, those of chance included.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.declared.or_else(|| self.state().ending())
    }

    /// How the game came out, a declared ending included.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// Who makes the next move, or `None` once the game has ended in any way.
    #[must_use]
    pub fn to_move(&self) -> Option<Actor> {
        self.state().to_move().filter(|_| self.declared.is_none())
    }

    /// What the next move is for, or `None` once the game has ended in any way.
    #[must_use]
    pub fn prompt(&self) -> Option<Prompt> {
        self.state().prompt().filter(|_| self.declared.is_none())
    }

    /// [`to_move`](Game::to_move) and [`outcome`](Game::outcome) in one value.
    #[must_use]
    pub fn status(&self) -> Status {
        self.outcome().map_or_else(|| self.state().status(), Status::Over)
    }

    /// The legal moves of whoever is to move. Empty once the game has ended in any way.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        if self.declared.is_some() { MoveList::default() } else { self.state().legal_moves() }
    }

    /// All that `viewer` knows now. It allocates nothing.
    #[must_use]
    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        View::new(&self.state(), viewer, self.knowledge.of(viewer), self.ending())
    }

    /// What each viewer knows now.
    #[must_use]
    pub const fn knowledge(&self) -> Knowledge {
        self.knowledge
    }

    /// All that `viewer` has seen happen. An event's number is its index here. To send a client
    /// only the new ones, use [`events_after`](Game::events_after).
    #[must_use]
    pub fn events(&self, viewer: impl Into<Viewer>) -> &[Event] {
        &self.logs[viewer.into().index()]
    }

    /// Makes a move for whoever is to move, be that chance.
    ///
    /// # Errors
    /// If the move is illegal, the game has ended, or it has [`Game::MAX_MOVES`] moves.
    pub fn play(&mut self, mv: Move) -> Result<(), GameError> {
        self.has_room()?;
        let before = self.position.state();
        let after = before.apply(mv)?;
        self.past.push(self.checkpoint());
        let mut changes = SmallVec::<[Event; 16]>::new();
        before.changes(mv, &after, |event| changes.push(event));
        let old = self.knowledge;
        let kept = old.watching(&before, mv);
        self.knowledge = kept.seeing(&after);
        for (viewer, log) in Viewer::ALL.into_iter().zip(&mut self.logs) {
            let known = [old, kept, self.knowledge].map(|knowledge| knowledge.of(viewer));
            log::add_move(log, viewer, [&before, &after], known, &changes);
        }
        self.position.board = after.board;
        self.moves.push(mv);
        Ok(())
    }

    /// Makes a move that `player` sent. This is the call for a server: its errors tell `player`
    /// nothing that is hidden from them.
    ///
    /// # Errors
    /// If it is not `player`'s move, and otherwise as [`play`](Game::play).
    pub fn play_as(&mut self, player: Player, mv: Move) -> Result<(), GameError> {
        self.check(player, mv)?;
        self.play(mv)
    }

    /// What [`play_as`](Game::play_as) would answer, without making the move.
    ///
    /// # Errors
    /// As `play_as`.
    pub fn check(&self, player: Player, mv: Move) -> Result<(), GameError> {
        if let Some(to_move) = self.to_move().filter(|&actor| actor != player.into()) {
            return Err(GameError::NotYourMove { player, to_move });
        }
        self.has_room()?;
        Ok(self.state().apply(mv).map(drop)?)
    }

    /// Whether the game can have another move.
    pub(crate) fn has_room(&self) -> Result<(), GameError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        if self.moves.len() < Game::MAX_MOVES { Ok(()) } else { Err(GameError::TooManyMoves) }
    }

    /// Makes all moves of chance that are due, and returns how many.
    ///
    /// `below(n)` is your generator: it returns a uniform number below `n`. A larger one is taken
    /// modulo `n`.
    ///
    /// # Errors
    /// If the game reaches [`Game::MAX_MOVES`] first. The moves up to the limit stay made.
    pub fn settle_chance(
        &mut self,
        mut below: impl FnMut(usize) -> usize,
    ) -> Result<usize, GameError> {
        self.play_while(|game| {
            let moves = (game.to_move() == Some(Actor::Chance)).then(|| game.legal_moves())?;
            Some(moves[below(moves.len()) % moves.len()])
        })
    }

    /// Makes moves for as long as only one is legal, and returns how many.
    ///
    /// This spares players needless prompts, at a price. If `resolve` follows a one-off at once,
    /// its player learns that the opponent holds no counter; if a prompt appears, they learn that
    /// the opponent holds one. A forced `draw` or `pass` likewise shows that no card in the hand
    /// can be played. A [`Referee`](crate::Referee) therefore always asks.
    ///
    /// # Errors
    /// If the game reaches [`Game::MAX_MOVES`] first. The moves up to the limit stay made.
    pub fn play_forced(&mut self) -> Result<usize, GameError> {
        self.play_while(|game| match *game.legal_moves() {
            [only] => Some(only),
            _ => None,
        })
    }

    fn play_while(
        &mut self,
        mut next: impl FnMut(&Game) -> Option<Move>,
    ) -> Result<usize, GameError> {
        let before = self.moves.len();
        while let Some(mv) = next(self) {
            self.play(mv)?;
        }
        Ok(self.moves.len() - before)
    }

    /// Ends the game with a win for `player`'s opponent, whoever is to move.
    ///
    /// # Errors
    /// If the game has already ended.
    pub fn concede(&mut self, player: Player) -> Result<(), GameError> {
        self.declare(Ending::Conceded(player))
    }

    /// Ends the game with a win for `player`'s opponent, since `player` has run out of time. The
    /// engine reads no clock, so that is for you to judge.
    ///
    /// # Errors
    /// If the game has already ended.
    pub fn time_out(&mut self, player: Player) -> Result<(), GameError> {
        self.declare(Ending::Timeout(player))
    }

    /// Ends the game in a stalemate that both players have agreed to.
    ///
    /// # Errors
    /// If the game has already ended.
    pub fn agree_stalemate(&mut self) -> Result<(), GameError> {
        self.declare(Ending::Agreed)
    }

    fn declare(&mut self, ending: Ending) -> Result<(), GameError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        self.past.push(self.checkpoint());
        self.declared = Some(ending);
        for log in &mut self.logs {
            log.push(Event::Ended { ending });
        }
        Ok(())
    }

    /// Takes back the last move or declared ending, and says whether there was one.
    ///
    /// Knowledge and events go back too, and the numbers of the dropped events are used again: a
    /// [`Bookmark`] tells a client that it holds some. A person does not forget the cards they saw.
    pub fn undo(&mut self) -> bool {
        let Some(Checkpoint { board, knowledge, log_lens }) = self.past.pop() else { return false };
        if self.declared.take().is_none() {
            self.moves.pop();
        }
        self.position.board = board;
        self.knowledge = knowledge;
        for (log, len) in self.logs.iter_mut().zip(log_lens) {
            log.truncate(len);
        }
        true
    }

    /// Goes back to `player`'s previous choice: the last point at which they had more than one
    /// legal move. Returns how many times it had to [`undo`](Game::undo).
    ///
    /// This is the undo button of a practice game: it needs no consent, it reopens a game that has
    /// ended, and how far it goes shows which moves were forced. Between two people, use a
    /// [`Referee`](crate::Referee)'s takeback.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Move, Player, State};
    ///
    /// let mut game = Game::new(State::deal(&CLASSIC, 42));
    /// game.play_as(Player::One, Move::DRAW)?;
    /// game.play_as(Player::Two, Move::DRAW)?;
    /// assert_eq!(game.take_back(Player::One), Ok(2));
    /// # Ok::<(), cuttle_rules::GameError>(())
    /// ```
    ///
    /// # Errors
    /// If `player` has made no choice yet.
    pub fn take_back(&mut self, player: Player) -> Result<usize, GameError> {
        let undos = self.undos_to(player, |state| state.move_count() > 1)?;
        for _ in 0..undos {
            self.undo();
        }
        Ok(undos)
    }

    /// How many undos lead to the last position that is `wanted`, with `player` to move.
    pub(crate) fn undos_to(
        &self,
        player: Player,
        wanted: impl Fn(&State<'_>) -> bool,
    ) -> Result<usize, GameError> {
        let mut states =
            self.past.iter().map(|past| State { board: past.board, rules: self.rules() }).rev();
        let since =
            states.position(|state| state.to_move() == Some(player.into()) && wanted(&state));
        Ok(1 + since.ok_or(GameError::NothingToTakeBack { player })?)
    }

    fn checkpoint(&self) -> Checkpoint {
        let log_lens = self.logs.each_ref().map(Vec::len);
        Checkpoint { board: self.position.board, knowledge: self.knowledge, log_lens }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", &self.start())
            .field("moves", &self.moves)
            .field("ending", &self.ending())
            .finish()
    }
}
