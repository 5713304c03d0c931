//! Uniformly random games, many at once.

mod lanes;
mod tally;

use std::fmt;

use cuttle_rules::{CardSet, Rules, State, View};
use fastrand::Rng;

use lanes::Kernel;
use tally::MAX_MOVES;
pub use tally::Tally;

/// Plays `games` games from fresh deals, with each legal move equally likely.
///
/// A game is cut off after 1,000 moves. A seed gives the same tally whenever the games are played
/// in the same [`Way`], so always on one machine, but not on every machine. For a tally that is the
/// same everywhere, use `cuttle_ai::Playouts`.
///
/// ```
/// use cuttle_rules::{CLASSIC, Outcome, Player};
///
/// let tally = cuttle_batch::play_deals(&CLASSIC, 1000, 42);
/// assert_eq!(tally.games(), 1000);
/// assert!(tally.count(Outcome::Won(Player::One)) > tally.count(Outcome::Stalemate));
/// ```
#[must_use]
pub fn play_deals(rules: &Rules, games: u64, seed: u64) -> Tally {
    Kernel::suited_to(rules, games)
        .and_then(|kernel| kernel.play(&State::deal(rules, 0), CardSet::ALL, games, seed))
        .unwrap_or_else(|| one_at_a_time(games, seed, |rng| State::deal(rules, rng.u64(..))))
}

/// As [`play_deals`], but every game starts from `state`, with its hands and its order of the stock.
///
/// ```
/// use cuttle_rules::{CLASSIC, Player, State};
///
/// let state = State::parse(&CLASSIC, "hand1=9C,TC points1=TH,TS rest=stock")?;
/// assert!(cuttle_batch::play_from(&state, 1000, 42).score(Player::One) > 0.8);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[must_use]
pub fn play_from(state: &State<'_>, games: u64, seed: u64) -> Tally {
    Kernel::suited_to(state.rules(), games)
        .and_then(|kernel| kernel.play(state, CardSet::EMPTY, games, seed))
        .unwrap_or_else(|| one_at_a_time(games, seed, |_| *state))
}

/// As [`play_deals`], but each game starts from its own [sample](View::sample) of `view`. So the
/// tally rests on nothing that the viewer does not know.
///
/// If the game has ended, by a concession too, every game has its outcome and no moves.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Player, State};
///
/// let view = Game::new(State::deal(&CLASSIC, 42)).view(Player::One);
/// let score = cuttle_batch::play_from_view(&view, 1000, 7).score(Player::One);
/// assert!(0.1 < score && score < 0.9);
/// ```
#[must_use]
pub fn play_from_view(view: &View, games: u64, seed: u64) -> Tally {
    if view.outcome().is_some() {
        return Tally::of(games, view.outcome(), 0);
    }
    Kernel::suited_to(view.rules(), games)
        .and_then(|kernel| kernel.play(&view.stand_in(), view.hidden(), games, seed))
        .unwrap_or_else(|| one_at_a_time(games, seed, |rng| view.sample(|n| rng.usize(..n))))
}

fn one_at_a_time<'r>(games: u64, seed: u64, start: impl Fn(&mut Rng) -> State<'r>) -> Tally {
    let mut rng = Rng::with_seed(seed);
    (0..games).map(|_| playout(&start(&mut rng), &mut rng)).sum()
}

fn playout(start: &State<'_>, rng: &mut Rng) -> Tally {
    let mut moves = 0;
    let end = start.playout(MAX_MOVES.into(), |count| {
        moves += 1;
        // The high half of a product is uniform to within 2^-50, on any width of `usize`.
        ((u128::from(rng.u64(..)) * count as u128) >> 64) as usize
    });
    Tally::of(1, end.outcome(), moves)
}

/// How random games are played. The odds of each outcome are the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// Side by side, in the lanes of the processor's vectors.
    Lanes,
    /// By [`State::playout`]: the processor lacks wide vectors, the games are few, or the table has
    /// a rule that the lanes do not play.
    OneAtATime,
}

impl Way {
    /// The way in which this machine plays `games` games under `rules`.
    ///
    /// ```
    /// use cuttle_batch::Way;
    ///
    /// assert_eq!(Way::of(&cuttle_rules::CLASSIC, 1), Way::OneAtATime);
    /// ```
    #[must_use]
    pub fn of(rules: &Rules, games: u64) -> Way {
        Kernel::suited_to(rules, games).map_or(Way::OneAtATime, |_| Way::Lanes)
    }
}

/// `in lanes` or `one at a time`.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Way::Lanes => "in lanes",
            Way::OneAtATime => "one at a time",
        })
    }
}
