//! Cards coming off the stock and going onto it.
//!
//! Vectors cannot index, and only a few lanes touch their stock in a step, so this phase goes lane
//! by lane. A stock is shuffled only as far down as it is revealed: most games end long before.

use std::hint::select_unpredictable;

use fastrand::Rng;

use super::cards::{Cards, NO_CARD};
use super::games::{Games, Next};
use super::play::Changes;
use super::row::{Row, Vector, each_lane};
use crate::random::below;

pub(super) struct Stocks {
    /// Each lane's, from the bottom up. Its size is among the [`Games`]. With 64 slots, a slot needs
    /// no check.
    pub(super) cards: [[u8; 64]; 64],
    pub(super) rng: Rng,
}

/// Takes the played card out of each stock, reveals cards and pushes one, as `changes` ask.
#[inline(always)]
pub(super) fn update<V: Vector>(stocks: &mut Stocks, games: &mut Games<V>, changes: &Changes<V>) {
    for lane in each_lane(changes.unplayed.exceeds(0).bits()) {
        // The cards that lay above the played one move down.
        let (stock, size, mut gap) =
            (&mut stocks.cards[lane], usize::from(games.stock_size[lane]), 0);
        for slot in size - usize::from(changes.unplayed[lane])..size {
            gap |= usize::from(stock[slot % 64] == changes.card[lane]);
            stock[slot % 64] = stock[(slot + gap) % 64];
        }
    }
    reveal(stocks, games, changes.reveals);
    // Cards that are revealed as a turn ends are drawn.
    let drawn = changes.reveals.only_if(games.next.is(Next::EndTurn)) + changes.sifted;
    let (size, pushes) = (games.stock_size - drawn, !changes.pushed.is(NO_CARD));
    for lane in each_lane(pushes.bits()) {
        stocks.cards[lane][usize::from(size[lane]) % 64] = changes.pushed[lane];
    }
    games.stock_size = size + pushes;
    games.hand_sizes[0] = games.hand_sizes[0] + drawn;
}

/// Reveals the top `count` cards of each stock. The first goes by a row, which costs less.
#[inline(always)]
pub(super) fn reveal<V: Vector>(stocks: &mut Stocks, games: &mut Games<V>, count: Row<V>) {
    let (sizes, unshuffled) = (games.stock_size, games.unshuffled);
    games.unshuffled = unshuffled.min(sizes - count);
    let mut card = |lane: usize, depth: u8| {
        let slot = usize::from(sizes[lane] - depth) % 64;
        let is_unshuffled = slot < unshuffled[lane].into();
        let pick = select_unpredictable(is_unshuffled, below(&mut stocks.rng, slot + 1), slot);
        stocks.cards[lane].swap(slot, pick % 64);
        stocks.cards[lane][slot]
    };
    let mut top = Row::<V>::all(count.level(), NO_CARD);
    for lane in each_lane(count.exceeds(0).bits()) {
        top[lane] = card(lane, 1);
    }
    for lane in each_lane(count.exceeds(1).bits()) {
        let others = (2..count[lane] + 1).map(|depth| 1 << (card(lane, depth) % 64));
        games.revealed.insert(lane, others.sum());
    }
    games.revealed = games.revealed | Cards::of(top);
}
