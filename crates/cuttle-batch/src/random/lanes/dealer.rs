//! Starts games from one position, with its hidden cards dealt anew for each.

use cuttle_rules::{Card, CardSet, State};
use fastrand::Rng;

use super::games::Games;
use super::row::{Mask, Row, Vector, each_lane};
use super::stock::{self, Stock};
use crate::random::below;

pub(super) struct Dealer<V: Vector> {
    /// The position without its hidden cards.
    pub(super) start: Games<V>,
    looked_at: Row<V>,
    /// The stock, and above it the hidden cards of the hands.
    cards: Stock,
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
            looked_at: Row::all(level, state.looked_at().len() as u8),
            cards: std::array::from_fn(|slot| cards.get(slot).map_or(0, |card| card.index() as u8)),
            hidden_slots: [(); 64].map(|()| slots.next().map_or(0, |(slot, _)| slot)),
            hidden: hidden.len(),
            in_hands: hands.map(CardSet::len),
        })
    }

    /// Starts a game in each of `lanes`. These are the first steps of a Fisher–Yates shuffle, which
    /// [`stock::reveal`] goes on with.
    #[inline(always)]
    pub(super) fn deal(
        &self,
        lanes: u64,
        games: &mut Games<V>,
        stocks: &mut [Stock; 64],
        rng: &mut Rng,
    ) {
        let mask = Mask::from_bits(self.looked_at.level(), lanes);
        games.set_if(mask, &self.start);
        for lane in each_lane(lanes) {
            let (cards, slots, mut left) = (&mut stocks[lane], &self.hidden_slots, self.hidden);
            *cards = self.cards;
            let mut next = || {
                let pick = below(rng, left);
                left -= 1;
                let [last, pick] = [left, pick].map(|index| usize::from(slots[index % 64] % 64));
                cards.swap(last, pick);
                1 << (cards[last] % 64)
            };
            for (hand, count) in games.hands.iter_mut().zip(self.in_hands) {
                hand.insert(lane, (0..count).fold(0, |bits, _| bits | next()));
            }
            // The hidden cards that lie above a known one get their places now.
            let placed =
                self.in_hands[0] + self.in_hands[1] + usize::from(self.start.unshuffled[0]);
            (placed..self.hidden).for_each(|_| _ = next());
        }
        stock::reveal(stocks, games, self.looked_at.only_if(mask), rng);
    }
}
