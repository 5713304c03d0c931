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
//! it must have no `if`, `&&` or arithmetic that can panic. `benches/vectors.rs` fails if one does
//! not.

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

use cuttle_rules::cpu::{Avx2, Avx512};
use cuttle_rules::{CardSet, Rules, State};

use super::tally::Tally;
use choose::Moves;
use dealer::Dealer;
use dice::Dice;
use games::Games;
use list::Choices;
use play::Changes;
use row::{LANES, lanes_where};
use table::Table;

/// The lanes run until their longest game ends, so fewer games are faster one at a time.
const FEWEST_GAMES: u64 = 64;

/// A table that the lanes cover, on a processor where they pay.
pub(super) struct Kernel {
    table: Table,
    vectors: Vectors,
}

#[derive(Clone, Copy)]
enum Vectors {
    Avx512(Avx512),
    Avx2(Avx2),
}

impl Kernel {
    pub(super) fn suited_to(rules: &Rules, games: u64) -> Option<Kernel> {
        let (vectors, fewest) = match Avx512::detect() {
            Some(avx512) => (Vectors::Avx512(avx512), FEWEST_GAMES),
            None => (Vectors::Avx2(Avx2::detect()?), 4 * FEWEST_GAMES),
        };
        if games < fewest {
            return None;
        }
        Some(Kernel { table: Table::of(rules)?, vectors })
    }

    /// Plays `count` games from `start`, with its `hidden` cards dealt anew for each. `None` if
    /// the lanes cannot go on from there.
    pub(super) fn play(
        &self,
        start: &State<'_>,
        hidden: CardSet,
        count: u64,
        seed: u64,
    ) -> Option<Tally> {
        let dealer = &mut Dealer::new(&self.table, start, hidden)?;
        Some(match self.vectors {
            Vectors::Avx512(avx512) => avx512.run(
                #[inline(always)]
                || run(self.table, dealer, count, seed, &mut ()),
            ),
            Vectors::Avx2(avx2) => avx2.run(
                #[inline(always)]
                || run(self.table, dealer, count, seed, &mut ()),
            ),
        })
    }
}

/// Sees all that the lanes do. The tests follow them through it.
trait Watcher {
    fn started(&mut self, _games: &Games, _lane: usize) {}
    fn stepped(&mut self, _games: &Games, _moves: &Moves) {}
}

impl Watcher for () {}

/// Plays `count` games to their ends. A lane whose game ends starts the next one.
///
/// All that the phases touch is a local here, so the compiler sees that no two rows overlap.
#[inline(always)]
fn run(
    table: Table,
    dealer: &mut Dealer,
    count: u64,
    seed: u64,
    watcher: &mut impl Watcher,
) -> Tally {
    let (table, depth) = ({ table }, dealer.deepest_stock());
    let (mut games, mut dice) = (Games::OVER, Dice::new(seed));
    let (mut choices, mut moves, mut changes) = (Choices::NONE, Moves::NONE, Changes::NONE);
    let (mut tally, mut unstarted) = (Tally::default(), count);
    // A bit for each lane.
    let (mut busy, mut free) = (0u64, u64::MAX);
    loop {
        while free != 0 {
            let lane = free.trailing_zeros() as usize % LANES;
            let bit = 1 << lane;
            if busy & bit != 0 {
                tally = tally + games.tally(lane);
            }
            (busy, free) = (busy & !bit, free & !bit);
            if unstarted > 0 {
                dealer.start(&mut games, lane, &mut dice);
                watcher.started(&games, lane);
                (busy, unstarted) = (busy | bit, unstarted - 1);
            }
        }
        if busy == 0 {
            return tally;
        }
        list::list(&table, &games, &mut choices);
        choose::choose(&table, &games, &choices, &mut dice, &mut moves);
        play::play(&table, &mut games, &choices, &moves, &mut changes);
        layouts::rearrange(&mut games, &moves, &mut changes);
        stock::lift_or_push(&mut games, &changes, depth);
        turn::end(&table, &mut games);
        watcher.stepped(&games, &moves);
        free = busy & lanes_where(&turn::count_moves(&mut games, &moves));
    }
}
