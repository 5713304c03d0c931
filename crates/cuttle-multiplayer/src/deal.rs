//! New games.

use crate::cards::{Card, CardSet};
use crate::rules::Rules;
use crate::state::State;

impl State {
    /// Deals a new game. A seed gives the same cards on every machine and in every release.
    ///
    /// Seeds are for tests and studies: a player who sees a few cards could search for the seed.
    /// A game between people needs `State::deal_secure`.
    #[must_use]
    pub fn deal(rules: &'static Rules, seed: u64) -> State {
        let mut rng = SplitMix::new(seed);
        State::deal_with(rules, |count| rng.below(count))
    }

    /// Deals a new game that is shuffled by the operating system's secure generator. It needs the
    /// feature `getrandom`.
    ///
    /// # Errors
    /// If the system gives no random numbers.
    #[cfg(feature = "getrandom")]
    pub fn deal_secure(rules: &'static Rules) -> Result<State, RandomnessError> {
        let mut words = [[0; 8]; Card::COUNT];
        getrandom::fill(words.as_flattened_mut()).map_err(|_| RandomnessError)?;
        // Each count is asked for once, and so has a word of its own.
        Ok(State::deal_with(rules, |count| scaled(u64::from_le_bytes(words[count - 1]), count)))
    }

    /// Deals a new game that is shuffled by your generator: `below(n)` returns a uniform number
    /// below `n`. A larger one is taken modulo `n`.
    #[must_use]
    pub fn deal_with(rules: &'static Rules, below: impl FnMut(usize) -> usize) -> State {
        let mut state = State::blank(rules);
        let mut deck = shuffled(CardSet::ALL, below);
        for &player in rules.players() {
            state.hands[player] = deck.by_ref().take(Rules::DEAL).collect();
        }
        deck.for_each(|card| state.stock.push(card));
        state
    }
}

/// `cards` in a random order, by a Fisher–Yates shuffle.
pub(crate) fn shuffled(
    cards: CardSet,
    mut below: impl FnMut(usize) -> usize,
) -> impl Iterator<Item = Card> {
    let mut pool = [Card(0); Card::COUNT];
    pool.iter_mut().zip(cards).for_each(|(slot, card)| *slot = card);
    (1..=cards.len()).rev().map(move |count| {
        pool.swap(below(count) % count, count - 1);
        pool[count - 1]
    })
}

/// The SplitMix64 generator. It is written here because the deal of a seed must never change.
pub(crate) struct SplitMix(u64);

impl SplitMix {
    /// One round over the seed keeps apart the streams of seeds that differ by the increment.
    pub(crate) fn new(seed: u64) -> SplitMix {
        SplitMix(SplitMix(seed).next())
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let stages = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        stages
            .iter()
            .fold(self.0, |word, &(shift, factor)| (word ^ word >> shift).wrapping_mul(factor))
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        scaled(self.next(), count)
    }
}

/// A uniform `word` as one of `count` choices. For a deck the bias is below 2^-58.
const fn scaled(word: u64, count: usize) -> usize {
    ((word as u128 * count as u128) >> 64) as usize
}

/// The operating system gave no secure random numbers.
#[cfg(feature = "getrandom")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the system has no secure random numbers to shuffle with")]
#[non_exhaustive]
pub struct RandomnessError;
