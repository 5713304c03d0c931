//! Starts games from one position, with its hidden cards dealt anew for each.

use cuttle_rules::{Card, CardSet, State};

use super::games::{Games, Next};
use super::row::{Mask, Vector, each_lane, is_any};
use super::stock::{self, Stocks};
use crate::random::below;

pub(super) struct Dealer<V: Vector> {
    /// The position without its hidden cards.
    pub(super) start: Games<V>,
    /// The stock, and above it the hidden cards of the hands.
    cards: [u8; 64],
    /// The slots of that which hold a hidden card, from the bottom up.
    hidden_slots: [u8; 64],
    /// How many hidden cards there are, and how many of them each hand has.
    hidden: usize,
    in_hands: [usize; 2],
}

impl<V: Vector> Dealer<V> {
    /// `None` if the lanes cannot go on from `state`.
    pub(super) fn new(level: V::Level, state: &State<'_>, hidden: CardSet) -> Option<Dealer<V>> {
        let hands = [state.turn(), state.turn().opponent()].map(|it| state.hand(it) & hidden);
        let cards: Vec<Card> = state.stock().rev().chain(hands[0] | hands[1]).collect();
        let mut slots = (0..).zip(&cards).filter(|&(_, &card)| hidden.contains(card));
        Some(Dealer {
            start: Games::new(level, state, hidden)?,
            cards: std::array::from_fn(|slot| cards.get(slot).map_or(0, |card| card.index() as u8)),
            hidden_slots: [(); 64].map(|()| slots.next().map_or(0, |(slot, _)| slot)),
            hidden: hidden.len(),
            in_hands: hands.map(CardSet::len),
        })
    }

    /// Starts a game in each of `lanes`. These are the first steps of a Fisher–Yates shuffle, which
    /// [`stock::reveal`] goes on with.
    #[inline(always)]
    pub(super) fn deal(&self, lanes: u64, games: &mut Games<V>, stocks: &mut Stocks) {
        let mask = Mask::from_bits(games.next.level(), lanes);
        let in_stock = self.hidden - self.in_hands[0] - self.in_hands[1];
        games.set_if(mask, &self.start);
        for lane in each_lane(lanes) {
            let (cards, mut left) = (&mut stocks.cards[lane], self.hidden);
            *cards = self.cards;
            let mut next = || {
                let pick = below(&mut stocks.rng, left);
                left -= 1;
                let [last, pick] =
                    [left, pick].map(|n| usize::from(self.hidden_slots[n % 64] % 64));
                cards.swap(last, pick);
                1 << (cards[last] % 64)
            };
            for (hand, count) in games.hands.iter_mut().zip(self.in_hands) {
                hand.insert(lane, (0..count).fold(0, |bits, _| bits | next()));
            }
            // The hidden cards that lie above a known one get their places now.
            (usize::from(self.start.unshuffled[0])..in_stock).for_each(|_| _ = next());
        }
        let looks = mask & is_any!(games.next, Next::PlayFromStock | Next::Return);
        stock::reveal(stocks, games, games.left.only_if(looks));
    }
}
