use super::{Board, State, Stock};
use crate::cards::{Card, Player};
use crate::rules::Rules;

impl<'r> State<'r> {
    /// Deals a new game. A seed gives the same cards on every machine and in every release.
    ///
    /// Seeds are for tests and studies: a player who sees a few cards could search for the seed.
    /// A server shuffles with its own secure generator and calls [`State::from_deck`].
    #[inline]
    #[must_use]
    pub fn deal(rules: &'r Rules, seed: u64) -> State<'r> {
        let mut board = Board { stock: Stock::full(shuffled(seed)), ..Board::EMPTY };
        board.deal_hands(rules);
        State { board, rules }
    }
}

impl Board {
    /// Deals player 1's hand from the top of the stock, and then player 2's.
    #[inline(always)]
    pub(crate) fn deal_hands(&mut self, rules: &Rules) {
        for player in Player::ALL {
            self.hands[player] = self.stock.pop_many(rules.deal()[player]);
        }
    }
}

/// The deck from the bottom up, by an inside-out Fisher–Yates shuffle on SplitMix64.
///
/// This is written here, not taken from a crate, because it must never change.
fn shuffled(seed: u64) -> [Card; Card::COUNT] {
    const PICKS_PER_WORD: usize = 4;
    const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

    // Mixing the seed first keeps apart the streams of seeds that differ by the gamma.
    let mut counter = mix(seed);
    // 64 slots, so that a six-bit index needs no bounds check.
    let mut deck = [Card(0); 64];
    for first in (0..Card::COUNT).step_by(PICKS_PER_WORD) {
        counter = counter.wrapping_add(GOLDEN_GAMMA);
        // Read as a fraction, the word yields one digit in each base. The bias is below 2^-41.
        let mut fraction = mix(counter);
        for next in first..first + PICKS_PER_WORD {
            let scaled = u128::from(fraction) * (next as u128 + 1);
            let slot = (scaled >> 64) as usize % 64;
            fraction = scaled as u64;
            deck[next] = deck[slot];
            deck[slot] = Card(next as u8);
        }
    }
    core::array::from_fn(|index| deck[index])
}

/// SplitMix64's output function: every bit of the result depends on every bit of `word`.
pub(crate) const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
