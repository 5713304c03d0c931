//! Positions from self-play in which few moves force a win.

use std::ops::RangeInclusive;

use cuttle_rules::{Actor, Game, Move, Player, Position, Prompt, Rules, State};
use fastrand::Rng;

use super::node::Node;
use super::search::ProofSearch;
use super::{ForcedWin, Proof, ProveError, Prover};
use crate::bots::Agent;
use crate::bots::search::Search;
use crate::seed::{below, derive_seed};

/// Players of this level make mistakes enough to leave wins lying about.
const LEVEL: u32 = 3;
/// A win that takes more positions than this to prove is no puzzle for a person.
const POSITIONS: u32 = 100_000;
const MAX_MOVES: usize = 200;
/// At most so many moves win, and at least three times as many do not.
const MAX_WINNING: usize = 2;

/// A position in which the player on turn can force a win, with only one move or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Puzzle {
    /// The whole position, in the notation. Show the player only their view of it.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    #[cfg_attr(feature = "schemars1", schemars(with = "String"))]
    position: Position,
    /// Who is to win.
    player: Player,
    #[cfg_attr(feature = "serde", serde(flatten))]
    win: ForcedWin,
    /// The moves of both sides to the end, against the best defence that the opponent's cards allow.
    line: Vec<Move>,
}

/// Looks for [`Puzzle`]s in games between bots, without end. Each item is one game's search, which
/// takes a few hundredths of a second and mostly finds none, so a page can stop or draw in between.
///
/// ```
/// use cuttle_ai::Puzzles;
/// use cuttle_rules::CLASSIC;
///
/// let puzzle = Puzzles::new(&CLASSIC, 2..=2, 1)?.take(1000).flatten().next().unwrap();
/// println!("{}: win in 2 with {}", puzzle.state(), puzzle.win().moves()[0]);
/// # Ok::<(), cuttle_ai::ProveError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzles {
    rules: Rules,
    turns: RangeInclusive<u8>,
    seed: u64,
    games: u64,
}

impl Puzzles {
    /// A search for puzzles whose shortest win takes so many `turns`. The same `seed` finds the
    /// same ones.
    ///
    /// # Errors
    /// If `turns` goes past [`Prover::MAX_TURNS`].
    pub fn new(rules: &Rules, turns: RangeInclusive<u8>, seed: u64) -> Result<Puzzles, ProveError> {
        if *turns.end() > Prover::MAX_TURNS {
            return Err(ProveError::TooManyTurns);
        }
        Ok(Puzzles { rules: *rules, turns, seed, games: 0 })
    }

    /// The first puzzle in the game of this `seed`.
    fn search_game(&self, seed: u64) -> Option<Puzzle> {
        let (mut game, mut rng) = (Game::new(State::deal(&self.rules, seed)), Rng::with_seed(seed));
        let mut bot = Search::level(LEVEL);
        while game.moves().len() < MAX_MOVES {
            game.settle_chance(below(&mut rng)).ok()?;
            let player = game.to_move().and_then(Actor::player)?;
            if let Some(puzzle) = self.puzzle_at(game.state()) {
                return Some(puzzle);
            }
            game.play(bot.choose(&game.view(player), rng.u64(..))?).ok()?;
        }
        None
    }

    /// A puzzle is solved from the position alone, so its player remembers nothing of the game.
    fn puzzle_at(&self, state: State<'_>) -> Option<Puzzle> {
        let (player, prover) = (state.turn(), Prover::new(POSITIONS));
        let mut game = (state.prompt() == Some(Prompt::Turn)).then(|| Game::new(state))?;
        let Ok(Proof::Win(win)) = prover.prove(&game.view(player), *self.turns.end()) else {
            return None;
        };
        let is_hard = win.moves.len() <= MAX_WINNING.min(state.move_count() / 4);
        if !is_hard || !self.turns.contains(&win.turns) {
            return None;
        }
        let mut turns = win.turns;
        while game.ending().is_none() {
            let node = Node::within(&game, player);
            let mv = match prover.prove(&game.view(player), turns) {
                Ok(Proof::Win(win)) => win.moves[0],
                Ok(_) => return None,
                Err(_) => ProofSearch::new(POSITIONS).most_stubborn_as_dealt(&node, turns)?,
            };
            turns -= u8::from(node.is_players_turn());
            game.play(mv).ok()?;
        }
        Some(Puzzle { position: state.into(), player, win, line: game.moves().to_vec() })
    }
}

impl Iterator for Puzzles {
    type Item = Option<Puzzle>;

    fn next(&mut self) -> Option<Option<Puzzle>> {
        self.nth(0)
    }

    /// The games that are passed over cost nothing.
    fn nth(&mut self, n: usize) -> Option<Option<Puzzle>> {
        self.games = self.games.wrapping_add(n as u64).wrapping_add(1);
        Some(self.search_game(derive_seed(self.seed, self.games)))
    }
}

impl Puzzle {
    /// The whole position. Show the player only their view of it: the win holds however the cards
    /// that they cannot see may lie.
    #[must_use]
    pub fn state(&self) -> State<'_> {
        self.position.state()
    }

    /// Who is to win.
    #[must_use]
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The solution: how many turns the win takes, and the moves that begin it.
    #[must_use]
    pub const fn win(&self) -> &ForcedWin {
        &self.win
    }

    /// The moves of both sides to the end, against the best defence that the opponent's cards allow.
    #[must_use]
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}

#[cfg(feature = "serde")]
fn as_text<S: serde::Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&position.state())
}
