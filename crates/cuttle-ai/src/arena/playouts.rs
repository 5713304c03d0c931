//! Batches of games, each from a deal of its own, tallied by seat.

use std::ops::ControlFlow;

use cuttle_rules::{Outcome, Player, Rules, State};
use fastrand::Rng;
use rayon::prelude::*;

use super::error::ArenaError;
use super::game::{MAX_MOVES, play_game};
use crate::bots::Bot;
use crate::parallel::in_order;
use crate::seed::{below, derive_seed};
use crate::stats::estimate::Estimate;

/// How a batch of games under one rule set came out. An [`Arena`](crate::Arena) compares two bots,
/// and this compares two rule sets.
///
/// The games are played on all cores, and the tally does not depend on their number.
///
/// ```
/// use cuttle_ai::Playouts;
/// use cuttle_rules::{CLASSIC, Outcome, Player};
///
/// let even = CLASSIC.to_builder("six-and-six").deal([6, 6]).build()?;
/// let first_wins = |rules| Playouts::random(rules, 20_000, 1).share(Outcome::Won(Player::One));
/// assert!(first_wins(&even).low > first_wins(&CLASSIC).high);
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Playouts {
    /// The games that each player won.
    pub wins: [u64; 2],
    /// The games that ended in a stalemate.
    pub stalemates: u64,
    /// The games that were still going after 1,000 moves.
    pub cut_off: u64,
    /// The moves of all the games.
    pub moves: u64,
}

impl Playouts {
    /// Plays `games` games in which every move is uniformly random, at the engine's full speed.
    #[must_use]
    pub fn random(rules: &Rules, games: u64, seed: u64) -> Playouts {
        let play = |game| {
            let mut rng = Rng::with_seed(derive_seed(seed, game));
            let start = State::deal(rules, rng.u64(..));
            let (mut moves, mut pick) = (0, below(&mut rng));
            let end = start.playout(MAX_MOVES, |count| {
                moves += 1;
                pick(count)
            });
            Playouts::of_one(end.outcome(), moves)
        };
        (0..games).into_par_iter().map(play).reduce(Playouts::default, Playouts::plus)
    }

    /// Plays `games` games with `bot` in both seats.
    ///
    /// # Errors
    /// If the bot gives no legal move.
    pub fn of_bot(rules: &Rules, bot: &Bot, games: u64, seed: u64) -> Result<Playouts, ArenaError> {
        let play = |game| {
            let seed = derive_seed(seed, game);
            play_game(State::deal(rules, seed), [bot; 2], seed, MAX_MOVES as usize)
                .map(|game| Playouts::of_one(game.outcome(), game.moves().len() as u64))
        };
        let mut tally = Playouts::default();
        in_order(games, play, |game| {
            tally = tally.plus(game);
            Ok(ControlFlow::Continue(()))
        })
        .map(|()| tally)
    }

    /// How many games there were.
    #[must_use]
    pub const fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.stalemates + self.cut_off
    }

    /// The share of the games that had this `outcome`, from 0 to 1.
    #[must_use]
    pub fn share(&self, outcome: Outcome) -> Estimate {
        let count = outcome.winner().map_or(self.stalemates, |player| self.wins[player]);
        Estimate::share(count as f64 / self.games().max(1) as f64, self.games() as f64)
    }

    #[inline]
    fn of_one(outcome: Option<Outcome>, moves: u64) -> Playouts {
        let is = |end| u64::from(outcome == end);
        let wins = Player::ALL.map(|player| is(Some(Outcome::Won(player))));
        Playouts { wins, stalemates: is(Some(Outcome::Stalemate)), cut_off: is(None), moves }
    }

    #[inline]
    fn plus(self, other: Playouts) -> Playouts {
        Playouts {
            wins: Player::ALL.map(|player| self.wins[player] + other.wins[player]),
            stalemates: self.stalemates + other.stalemates,
            cut_off: self.cut_off + other.cut_off,
            moves: self.moves + other.moves,
        }
    }
}
