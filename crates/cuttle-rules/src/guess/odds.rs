//! A hand that is as likely as the product of its cards' odds: conditional Poisson sampling.

use alloc::vec;
use alloc::vec::Vec;

use crate::cards::{Card, CardSet, Player};
use crate::view::View;

/// A chance is a number of these, so that a generator of whole numbers can draw it.
const GRAINS: usize = 1 << 30;

/// The hidden part of one player's hand.
#[derive(Clone, Debug)]
pub(super) struct WeightedHand {
    pub(super) player: Player,
    places: usize,
    /// The cards that it may hold.
    cards: CardSet,
    /// A row for each of them: its chance to be picked while 1, 2, 3, … places are still open.
    chances: Vec<u32>,
}

impl WeightedHand {
    pub(super) fn new(
        view: &View,
        player: Player,
        mut odds_of: impl FnMut(Card) -> f32,
    ) -> Result<WeightedHand, OddsError> {
        let places = view.hand_size(player) - view.hand(player).len();
        let (mut cards, mut all_odds) = (CardSet::EMPTY, Vec::new());
        for card in view.hidden() {
            let odds = odds_of(card);
            if !(0.0..f32::INFINITY).contains(&odds) {
                return Err(OddsError::OutOfRange { card });
            } else if odds > 0.0 {
                cards.insert(card);
                all_odds.push(f64::from(odds));
            }
        }
        if cards.len() < places {
            return Err(OddsError::TooFewCards { places, cards: cards.len() });
        }

        // Let W(k) be the summed odds of all sets of k among the later cards. `ratios[k]` is
        // W(k + 1) / W(k), which unlike W itself cannot overflow.
        let mut ratios = vec![0.0; places];
        let mut chances = vec![0; places * cards.len()];
        for (row, odds) in all_odds.into_iter().enumerate().rev() {
            for k in (0..places).rev() {
                let with_it = ratios[k] + odds;
                chances[row * places + k] = (odds / with_it * GRAINS as f64) as u32;
                let fewer = k.checked_sub(1).map(|k| ratios[k]);
                ratios[k] = fewer.map_or(with_it, |fewer| with_it * fewer / (fewer + odds));
            }
        }
        Ok(WeightedHand { player, places, cards, chances })
    }

    /// A card is certain to be picked once no more are left than places, so the hand is filled.
    #[inline]
    pub(super) fn pick(&self, mut below: impl FnMut(usize) -> usize) -> CardSet {
        let (mut hand, mut open) = (CardSet::EMPTY, self.places);
        for (row, card) in self.cards.iter().enumerate() {
            if open == 0 {
                break;
            }
            let chance = self.chances[row * self.places + open - 1];
            let is_picked = below(GRAINS) % GRAINS < chance as usize;
            hand |= CardSet::of(card).only_if(is_picked);
            open -= usize::from(is_picked);
        }
        hand
    }
}

/// Why [`Guesser::with_odds`](crate::Guesser::with_odds) refused the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum OddsError {
    /// The odds of `card` are negative, infinite or no number.
    #[error("the odds of {card} must be a finite number, 0 or more")]
    OutOfRange { card: Card },
    /// The hand has this many hidden `places`, and only this many `cards` have odds above 0.
    #[error("the hand hides {places} cards, but only {cards} have odds above 0")]
    TooFewCards { places: usize, cards: usize },
}
