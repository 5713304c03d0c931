//! Deals that no player can predict.

use crate::cards::Card;
use crate::rules::Rules;
use crate::state::State;

impl<'r> State<'r> {
    /// Deals a new game that is shuffled by the operating system's secure generator. This is the
    /// deal for a game between people. It needs the feature `getrandom`.
    ///
    /// # Errors
    /// If the system gives no random numbers.
    #[cfg(feature = "getrandom")]
    pub fn deal_secure(rules: &'r Rules) -> Result<State<'r>, RandomnessError> {
        Ok(State::deal_with(rules, secure()?))
    }

    /// Deals a new game that is shuffled by your generator: `below(n)` returns a uniform number
    /// below `n`. A larger one is taken modulo `n`. The deal is as secret as the generator is.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, State};
    ///
    /// let mut rng = fastrand::Rng::with_seed(7);
    /// assert_eq!(State::deal_with(&CLASSIC, |n| rng.usize(..n)).stock().len(), 41);
    /// ```
    #[must_use]
    pub fn deal_with(rules: &'r Rules, mut below: impl FnMut(usize) -> usize) -> State<'r> {
        let mut deck = Card::ALL;
        for count in (2..=Card::COUNT).rev() {
            deck.swap(count - 1, below(count) % count);
        }
        State::from_deck(rules, &deck).expect("a shuffle keeps every card")
    }
}

/// A secure generator that lasts for one pick of each card. It asks the system for all its numbers
/// first, so that nothing can fail halfway through a move.
#[cfg(feature = "getrandom")]
pub(crate) fn secure() -> Result<impl FnMut(usize) -> usize, RandomnessError> {
    let mut words = [[0; 8]; Card::COUNT];
    getrandom::fill(words.as_flattened_mut()).map_err(|_| RandomnessError)?;
    let mut words = words.into_iter().map(u64::from_le_bytes);
    // Among at most 52 outcomes, the remainder's bias is below 2^-58.
    Ok(move |count| (words.next().expect("no card is picked twice") % count as u64) as usize)
}

/// The operating system gave no secure random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the operating system's secure random generator is not available")]
#[non_exhaustive]
pub struct RandomnessError;
