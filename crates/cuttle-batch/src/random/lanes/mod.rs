//! The rules once more, for many games side by side: 64 with AVX-512, 32 with AVX2, 16 with NEON.
//!
//! Each game has a *lane*, which is one byte of every vector. A step makes a move in all of them
//! with no branch: every lane does the work of every kind of move, and keeps what applies to it.
//!
//! | phase | in each lane |
//! |---|---|
//! | [`list`] | counts the legal moves of each verb |
//! | [`choose`] | picks a verb, a card and a target |
//! | [`play`] | moves the card, resolves a one-off, and sets the next prompt |
//! | [`layouts`] | puts cards into play, takes them out, and moves them across |
//! | [`stock`] | takes cards off the stock, or puts one on it |
//! | [`turn`] | ends the turn, or the game |
//!
//! Only code that is inlined into `vectorize` may use the processor's vectors. So all that a step
//! calls is `#[inline(always)]`, and no closure handles a row.

mod cards;
mod choose;
mod dealer;
mod dice;
mod games;
mod layouts;
mod list;
mod play;
mod row;
mod stock;
mod table;
#[cfg(test)]
mod tests;
mod turn;

use cuttle_rules::{CardSet, State};
use fastrand::Rng;
use fearless_simd::{Level, Simd};

use super::tally::Tally;
use dealer::Dealer;
use dice::Dice;
use games::{Games, Next};
use list::Moves;
use row::{Row, Vector, each_lane};
use stock::Stock;
use table::Table;
pub(super) use table::covers;

/// Plays a number of games from a position whose hidden cards are dealt anew for each. `None` if
/// the lanes cannot go on from there.
pub(super) type Play = dyn Fn(&State<'_>, CardSet, u64, Rng) -> Option<Tally>;

/// The widest lanes of this processor, if it has any that beat one game at a time.
pub(super) fn widest() -> Option<Box<Play>> {
    fn of<V: Vector>(level: V::Level) -> Box<Play> {
        Box::new(move |start, hidden, count, rng| {
            Some(Lanes::<V>::new(level, start, hidden, rng)?.run(count, &mut ()))
        })
    }

    match Level::new() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(level) => Some(of::<fearless_simd::u8x64<_>>(level)),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(level) => Some(of::<fearless_simd::u8x32<_>>(level)),
        #[cfg(target_arch = "aarch64")]
        Level::Neon(level) => Some(of::<fearless_simd::u8x16<_>>(level)),
        _ => None,
    }
}

/// Sees all that the lanes do. The tests follow them through it.
trait Watcher<V: Vector> {
    fn started(&mut self, _lanes: &Lanes<V>, _started: u64) {}
    fn stepped(&mut self, _lanes: &Lanes<V>, _moves: &Moves<V>) {}
}

impl<V: Vector> Watcher<V> for () {}

struct Lanes<V: Vector> {
    level: V::Level,
    table: Table<V>,
    dealer: Dealer<V>,
    games: Games<V>,
    stocks: [Stock; 64],
    dice: Dice<V>,
    rng: Rng,
}

impl<V: Vector> Lanes<V> {
    const ALL: u64 = u64::MAX >> (64 - V::LANES);

    fn new(level: V::Level, state: &State<'_>, hidden: CardSet, mut rng: Rng) -> Option<Lanes<V>> {
        let dealer = Dealer::new(level, state, hidden)?;
        Some(Lanes {
            level,
            table: Table::new(level, state.rules()),
            games: Games { next: Row::all(level, Next::CutOff), ..dealer.start.clone() },
            stocks: [[0; 64]; 64],
            dealer,
            dice: Dice::new(level, &mut rng),
            rng,
        })
    }

    /// The tally of `count` games. A lane whose game has ended starts the next one.
    fn run(&mut self, count: u64, watcher: &mut impl Watcher<V>) -> Tally {
        self.level.vectorize(
            #[inline(always)]
            || {
                let (mut tally, mut unstarted) = (Tally::default(), count);
                let (mut playing, mut over) = (0, Self::ALL);
                loop {
                    let chosen = each_lane(over).take(unstarted.min(64) as usize);
                    let started = chosen.fold(0, |lanes, lane| lanes | 1 << lane);
                    tally = tally + self.games.tally(playing & over);
                    playing = (playing & !over) | started;
                    if playing == 0 {
                        return tally;
                    }
                    self.start(started);
                    watcher.started(self, started);
                    unstarted -= u64::from(started.count_ones());
                    // A start rewrites every row, so it waits until an eighth of the lanes are free.
                    let enough = if unstarted > 0 { V::LANES / 8 } else { V::LANES };
                    over = 0;
                    while (over.count_ones() as usize) < enough {
                        let moves = self.step();
                        watcher.stepped(self, &moves);
                        over = self.games.next.exceeds(Next::EndTurn).bits();
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn start(&mut self, lanes: u64) {
        self.dealer.deal(lanes, &mut self.games, &mut self.stocks, &mut self.rng);
    }

    /// Makes a move in each lane.
    #[inline(never)]
    fn step(&mut self) -> Moves<V> {
        self.level.vectorize(
            #[inline(always)]
            move || {
                let Lanes { table, games, stocks, dice, rng, .. } = self;
                let choices = list::list(table, games);
                let moves = choices.move_at(table, games, choose::choose(&choices, dice, rng));
                let changes = play::play(table, games, &moves, choices.from_hands);
                layouts::rearrange(games, &moves, &changes);
                stock::update(stocks, games, moves.card, &changes, rng);
                turn::end(table, games);
                turn::count_moves(games, &moves);
                moves
            },
        )
    }
}
