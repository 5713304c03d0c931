//! Uniformly random games, many at once.

mod lanes;
mod tally;

use std::fmt;

use cuttle_rules::{CardSet, Rules, State, View};
use fastrand::Rng;

use tally::MAX_MOVES;
pub use tally::Tally;

/// The lanes run until their longest game ends, and most of them wait for it. It takes so many
/// games to pay for that, with so many moves in all.
const FEWEST_GAMES: u64 = 64;
const FEWEST_MOVES: u64 = 1000;
/// How many games are first played one at a time, to see whether they are long enough for lanes.
const PILOT_GAMES: u64 = 8;

/// Plays `games` games from fresh deals, with each legal move equally likely.
///
/// A game is cut off after 1,000 moves. A seed always gives the same tally on one machine. On
/// another it may not, since the processor decides the [`Way`]. For a tally that is the same
/// everywhere, use `cuttle_ai::Playouts`.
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
    let deal = |rng: &mut Rng| State::deal(rules, rng.u64(..));
    play(rules, games, seed, deal, CardSet::ALL)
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
    play(state.rules(), games, seed, |_| *state, CardSet::EMPTY)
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
    play(view.rules(), games, seed, |rng| view.sample(|n| rng.usize(..n)), view.hidden())
}

/// Plays games from positions that `start` makes, which differ only in their `hidden` cards.
fn play<'r>(
    rules: &Rules,
    games: u64,
    seed: u64,
    start: impl Fn(&mut Rng) -> State<'r>,
    hidden: CardSet,
) -> Tally {
    let mut rng = Rng::with_seed(seed);
    let one_at_a_time =
        |games, rng: &mut Rng| (0..games).map(|_| playout(&start(rng), rng)).sum::<Tally>();
    let Some(lanes) = lanes_for(rules, games) else { return one_at_a_time(games, &mut rng) };

    // Only the way of the other games depends on these, so the odds stay true.
    let (pilot, rest) = (one_at_a_time(PILOT_GAMES, &mut rng), games - PILOT_GAMES);
    // To start a game in a lane costs about as much as a move.
    let gained = (pilot.moves().saturating_sub(PILOT_GAMES)).saturating_mul(rest) / PILOT_GAMES;
    let in_lanes =
        (gained >= FEWEST_MOVES).then(|| lanes(&start(&mut rng), hidden, rest, rng.fork()));
    pilot + in_lanes.flatten().map_or_else(|| one_at_a_time(rest, &mut rng), Tally::all_in_lanes)
}

fn lanes_for(rules: &Rules, games: u64) -> Option<Box<lanes::Play>> {
    (games >= FEWEST_GAMES && lanes::covers(rules)).then(lanes::widest)?
}

/// The high half of a product, which is uniform to within 2^-50 on any width of `usize`.
#[inline(always)]
fn below(rng: &mut Rng, count: usize) -> usize {
    ((u128::from(rng.u64(..)) * count as u128) >> 64) as usize
}

fn playout(start: &State<'_>, rng: &mut Rng) -> Tally {
    let mut moves = 0;
    let end = start.playout(MAX_MOVES.into(), |count| {
        moves += 1;
        below(rng, count)
    });
    Tally::of(1, end.outcome(), moves)
}

/// How random games are played. The odds of each outcome are the same either way.
///
/// Lanes need AVX2, AVX-512 or NEON, and 64 games or more. They play every rule set but those with
/// `forced_jack`, a `remove` of two cards, or a second rank with `own_rank = false`. They are slow
/// with debug assertions: to use them in a debug build, set `opt-level = 2` and
/// `debug-assertions = false` under `[profile.dev.package.cuttle-batch]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// Side by side, in the lanes of the processor's vectors.
    Lanes,
    /// By [`State::playout`]: the processor lacks wide vectors, the games are few, or the rule set
    /// has a rule that the lanes do not play.
    OneAtATime,
}

impl Way {
    /// The way in which this machine plays `games` games under `rules`.
    ///
    /// Even with [`Way::Lanes`] the first eight are played one at a time, and if they show that the
    /// games are too short to gain, so are the rest. [`Tally::in_lanes`] says what happened.
    ///
    /// ```
    /// use cuttle_batch::Way;
    ///
    /// assert_eq!(Way::of(&cuttle_rules::CLASSIC, 1), Way::OneAtATime);
    /// ```
    #[must_use]
    pub fn of(rules: &Rules, games: u64) -> Way {
        lanes_for(rules, games).map_or(Way::OneAtATime, |_| Way::Lanes)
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
