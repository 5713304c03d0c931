use core::hash::{Hash, Hasher};

use crate::cards::{Card, CardSet};

/// The face-down pile.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Stock {
    len: u8,
    /// From the bottom up. The slots from `len` on hold leftovers that mean nothing.
    pub(crate) cards: [Card; Card::COUNT],
}

impl Stock {
    pub(crate) const EMPTY: Stock = Stock { cards: [Card(0); Card::COUNT], len: 0 };

    #[inline(always)]
    pub(crate) const fn full(bottom_up: [Card; Card::COUNT]) -> Stock {
        Stock { cards: bottom_up, len: Card::COUNT as u8 }
    }

    #[inline(always)]
    pub(crate) const fn len(&self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub(crate) fn bottom_up(&self) -> &[Card] {
        &self.cards[..self.len()]
    }

    #[inline(always)]
    pub(crate) fn bottom_up_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..self.len as usize]
    }

    /// Leftovers name cards that were drawn, which a view must not hold.
    pub(crate) fn wipe_leftovers(&mut self) {
        self.cards[self.len as usize..].fill(Card(0));
    }

    /// The top `count` cards, or all if there are fewer.
    #[inline(always)]
    pub(crate) fn top(&self, count: u8) -> CardSet {
        self.bottom_up().iter().rev().take(count.into()).copied().collect()
    }

    /// Takes the top card off, as a set that is empty if the stock was.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> CardSet {
        let cards = self.cards;
        let Some(&card) = cards.get(self.len().wrapping_sub(1)) else {
            return CardSet::EMPTY;
        };
        self.len -= 1;
        CardSet::of(card)
    }

    /// Takes off the top `count` cards, or all if there are fewer.
    #[inline(always)]
    pub(crate) fn pop_many(&mut self, count: u8) -> CardSet {
        (0..count).fold(CardSet::EMPTY, |cards, _| cards | self.pop())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, card: Card) {
        let mut cards = self.cards;
        cards[self.len()] = card;
        self.cards = cards;
        self.len += 1;
    }

    /// Takes out `card`, which lies near the top. The cards above it keep their order.
    #[inline(always)]
    pub(crate) fn pull(&mut self, card: Card) {
        self.len -= 1;
        let mut slot = self.len();
        let mut cards = self.cards;
        let mut lifted = cards[slot];
        while lifted != card {
            slot -= 1;
            lifted = core::mem::replace(&mut cards[slot], lifted);
        }
        self.cards = cards;
    }
}

impl PartialEq for Stock {
    fn eq(&self, other: &Stock) -> bool {
        self.bottom_up() == other.bottom_up()
    }
}

impl Eq for Stock {}

impl Hash for Stock {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bottom_up().hash(hasher);
    }
}
