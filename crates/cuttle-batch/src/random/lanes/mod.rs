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
use stock::Stocks;
use table::Table;
pub(super) use table::covers;

/// Plays a number of games from a position whose hidden cards are dealt anew for each. `None` if
/// the lanes cannot go on from there.
pub(super) type Play = dyn Fn(&State<'_>, CardSet, u64, Rng) -> Option<Tally>;

/// The widest lanes of this processor, if it has any that beat one game at a time.
pub(super) fn widest() -> Option<Box<Play>> {
    fn of<V: Vector>(level: V::Level) -> Box<Play> {
        Box::new(move |start, hidden, count, rng| {
            Some(Lanes::<V>::new(level, start, hidden, rng)?.run(count, |_, _| {}))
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

struct Lanes<V: Vector> {
    table: Table<V>,
    dealer: Dealer<V>,
    games: Games<V>,
    stocks: Stocks,
    dice: Dice<V>,
}

impl<V: Vector> Lanes<V> {
    const ALL: u64 = u64::MAX >> (64 - V::LANES);

    fn new(level: V::Level, state: &State<'_>, hidden: CardSet, mut rng: Rng) -> Option<Lanes<V>> {
        let dealer = Dealer::new(level, state, hidden)?;
        Some(Lanes {
            table: Table::new(level, state.rules()),
            games: Games { next: Row::all(level, Next::CutOff), ..dealer.start.clone() },
            dealer,
            dice: Dice::new(level, &mut rng),
            stocks: Stocks { cards: [[0; 64]; 64], rng },
        })
    }

    /// The tally of `count` games. A lane whose game has ended starts the next one. The tests
    /// `watch` each deal, and each step with its moves.
    fn run(&mut self, count: u64, mut watch: impl FnMut(&Self, Option<Moves<V>>)) -> Tally {
        self.games.next.level().vectorize(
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
                    self.dealer.deal(started, &mut self.games, &mut self.stocks);
                    watch(self, None);
                    unstarted -= u64::from(started.count_ones());
                    // A start rewrites every row, so it waits until an eighth of the lanes are free.
                    let enough = if unstarted > 0 { V::LANES / 8 } else { V::LANES };
                    over = 0;
                    while (over.count_ones() as usize) < enough {
                        let moves = self.step();
                        watch(self, Some(moves));
                        over = self.games.next.exceeds(Next::EndTurn).bits();
                    }
                }
            },
        )
    }

    /// Makes a move in each lane.
    #[inline(never)]
    fn step(&mut self) -> Moves<V> {
        self.games.next.level().vectorize(
            #[inline(always)]
            move || {
                let Lanes { table, games, stocks, dice, .. } = self;
                let choices = list::list(table, games);
                let picks = choose::choose(&choices, dice, &mut stocks.rng);
                let moves = choices.move_at(table, games, picks);
                let changes = play::play(table, games, &moves);
                layouts::rearrange(games, &moves, &changes);
                stock::update(stocks, games, &changes);
                turn::end(table, games);
                turn::count_moves(games, &moves);
                moves
            },
        )
    }
}
