//! The engine's bulk work, on all cores. No result depends on their number.

use cuttle_rules::{Outcome, Player, Rules, State};
use fastrand::Rng;
use rayon::prelude::*;

use crate::seed::{below, derive};

/// [`State::perft`] on all cores.
#[must_use]
pub fn parallel_perft(state: &State<'_>, depth: u32) -> u64 {
    /// The first moves give each thread many pieces of work, however uneven those are.
    const SPLITS: u32 = 3;
    split_perft(state, depth, SPLITS)
}

fn split_perft(state: &State<'_>, depth: u32, splits: u32) -> u64 {
    // A smaller tree is counted sooner than it is handed to another thread.
    if splits == 0 || depth <= 4 {
        return state.perft(depth);
    }
    let count = |&mv| state.apply(mv).map_or(0, |next| split_perft(&next, depth - 1, splits - 1));
    state.legal_moves().par_iter().map(count).sum()
}

/// The tally of a batch of games in which every move is uniformly random.
///
/// ```
/// use cuttle_ai::Playouts;
/// use cuttle_rules::{CLASSIC, Player};
///
/// let tally = Playouts::of_deals(&CLASSIC, 20_000, 1);
/// assert!(tally.wins[Player::Two] > tally.wins[Player::One]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playouts {
    /// The games that each player won.
    pub wins: [u64; 2],
    /// The games that ended in a stalemate.
    pub stalemates: u64,
    /// The games that were still going after [`Playouts::MAX_MOVES`] moves.
    pub cut_off: u64,
    /// The moves of all the games.
    pub moves: u64,
}

impl Playouts {
    /// Where a game is cut off.
    pub const MAX_MOVES: u32 = 1000;

    /// Plays `games` games on all cores, each from a deal of its own.
    #[must_use]
    pub fn of_deals(rules: &Rules, games: u64, seed: u64) -> Playouts {
        Playouts::of(games, seed, |rng| State::deal(rules, rng.u64(..)))
    }

    /// Plays `games` games on all cores, each from `start`.
    #[must_use]
    pub fn of_position(start: &State<'_>, games: u64, seed: u64) -> Playouts {
        Playouts::of(games, seed, |_| *start)
    }

    fn of<'r>(games: u64, seed: u64, start: impl Fn(&mut Rng) -> State<'r> + Sync) -> Playouts {
        let play = |game| {
            let mut rng = Rng::with_seed(derive(seed, game));
            let start = start(&mut rng);
            let (mut tally, mut pick) = (Playouts::default(), below(&mut rng));
            let end = start.playout(Playouts::MAX_MOVES, |count| {
                tally.moves += 1;
                pick(count)
            });
            match end.outcome() {
                Some(Outcome::Won(player)) => tally.wins[player] = 1,
                Some(Outcome::Stalemate) => tally.stalemates = 1,
                None => tally.cut_off = 1,
            }
            tally
        };
        (0..games).into_par_iter().map(play).reduce(Playouts::default, |a, b| Playouts {
            wins: Player::ALL.map(|player| a.wins[player] + b.wins[player]),
            stalemates: a.stalemates + b.stalemates,
            cut_off: a.cut_off + b.cut_off,
            moves: a.moves + b.moves,
        })
    }
}
