//! The rules once more, for 64 games side by side.
//!
//! A game is a column of bytes, and each fact about the games is a *row* of 64 bytes, which is one
//! AVX-512 vector. Each phase of a step is a loop over the lanes in plain Rust with no branch, which
//! the compiler turns into vector instructions. So every lane does the work of every kind of move,
//! and keeps the result that applies to it.
//!
//! | phase | in each lane |
//! |---|---|
//! | [`list`] | finds the legal moves, as groups |
//! | [`choose`] | picks a group, a card and a target |
//! | [`play`] | moves the card, resolves a one-off, and sets the next prompt |
//! | [`layouts`] | puts cards into play, takes them out, and moves them across |
//! | [`stock`] | lifts a card off the stock, or puts one on it |
//! | [`turn`] | ends the turn, or the game |
//!
//! For a loop to stay in vectors, all that it calls must be inlined, its values must be bytes, and
//! it must have no `if`, `&&` or arithmetic that can panic. The benchmark `vectors` fails if one
//! falls out.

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
use fearless_simd::{Level, dispatch};

use super::tally::Tally;
use choose::Moves;
use dealer::Dealer;
use dice::Dice;
use games::Games;
use list::Choices;
use play::Changes;
use row::{LANES, each_lane, lanes_where};
pub(super) use table::Table;

/// The instructions that the lanes are compiled for. With narrower vectors they would be slower
/// than one game at a time.
#[derive(Clone, Copy)]
pub(super) struct Vectors {
    level: Level,
    width: usize,
}

impl Vectors {
    /// The best of this processor, if so many `games` can pay for the steps at the end, when most
    /// lanes wait for the longest game.
    pub(super) fn suited_to(games: u64) -> Option<Vectors> {
        fn width<S: fearless_simd::Simd>(_: S) -> usize {
            size_of::<S::u8s>()
        }
        let level = Level::new();
        let width = dispatch!(level, simd => width(simd));
        (width == 64 && games >= 64 || width == 32 && games >= 256)
            .then_some(Vectors { level, width })
    }

    /// The moves that the games must have in all, to pay for those steps.
    pub(super) fn fewest_moves(self) -> u64 {
        if self.width == 64 { 2000 } else { 8000 }
    }

    /// Plays `count` games from `start`, with its `hidden` cards dealt anew for each. `None` if
    /// the lanes cannot go on from there.
    pub(super) fn play(
        self,
        table: &Table,
        start: &State<'_>,
        hidden: CardSet,
        count: u64,
        seed: u64,
    ) -> Option<Tally> {
        let dealer = &mut Dealer::new(table, start, hidden)?;
        Some(dispatch!(self.level, _ => run(table, dealer, count, seed, &mut ())))
    }
}

/// Sees all that the lanes do. The tests follow them through it.
trait Watcher {
    fn started(&mut self, _games: &Games, _lane: usize) {}
    fn stepped(&mut self, _games: &Games, _moves: &Moves) {}
}

impl Watcher for () {}

/// The tally of `count` games from `dealer`. A lane whose game ends starts the next one.
///
/// All that the phases touch is a local here, so the compiler sees that no two rows overlap.
#[inline(always)]
fn run(
    table: &Table,
    dealer: &mut Dealer,
    count: u64,
    seed: u64,
    watcher: &mut impl Watcher,
) -> Tally {
    let (table, depth) = (*table, dealer.deepest_stock());
    let (mut games, mut dice) = (Games::OVER, Dice::new(seed));
    let (mut choices, mut moves, mut changes) = (Choices::NONE, Moves::NONE, Changes::NONE);
    let (mut tally, mut unstarted) = (Tally::default(), count);
    let (mut playing, mut ended) = (0, u64::MAX);
    loop {
        for lane in each_lane(ended).take(unstarted.min(LANES as u64) as usize) {
            dealer.start(&mut games, lane, &mut dice);
            watcher.started(&games, lane);
            playing |= 1 << lane;
            unstarted -= 1;
        }
        if playing == 0 {
            return tally;
        }
        list::list(&table, &games, &mut choices);
        choose::choose(&table, &games, &choices, &mut dice, &mut moves);
        play::play(&table, &mut games, &choices, &moves, &mut changes);
        layouts::rearrange(&mut games, &moves, &mut changes);
        stock::lift_or_push(&mut games, &changes, depth);
        turn::end(&table, &mut games);
        watcher.stepped(&games, &moves);
        ended = playing & lanes_where(&turn::count_moves(&mut games, &moves));
        playing ^= ended;
        for lane in each_lane(ended) {
            tally = tally + games.tally(lane);
        }
    }
}
