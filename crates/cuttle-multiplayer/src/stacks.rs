//! The Jacks and Jokers in play, and what they sit on.

use alloc::vec::Vec;

use cuttle_rules::Rank;

use crate::cards::{Card, CardSet};
use crate::player::Player;

/// A point card or a permanent, with the Jacks and Jokers on it: `7H@1+JC@2+XB`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    pub(crate) card: Card,
    pub(crate) covers: Vec<(Card, Player)>,
}

impl Stack {
    /// The bottom card, which works for the stack's controller.
    #[must_use]
    pub const fn card(&self) -> Card {
        self.card
    }

    /// The Jacks and Jokers from the bottom up, each with the seat that gets the stack back when
    /// it leaves.
    #[must_use]
    pub fn covers(&self) -> &[(Card, Player)] {
        &self.covers
    }
}

/// Where one Jack or Joker sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cover {
    bottom: Card,
    /// The card right under it.
    on: Card,
    /// Who controlled the stack before it came.
    from: Player,
}

/// Every Jack and Joker in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Covers {
    /// For the four Jacks, then the two Jokers.
    places: [Option<Cover>; 6],
    /// Those that nothing covers.
    tops: CardSet,
}

const fn slot(cover: Card) -> usize {
    const FIRST_JACK: usize = 40;
    match cover.index().checked_sub(Card::BLACK_JOKER.index()) {
        Some(joker) => 4 + joker,
        None => cover.index() - FIRST_JACK,
    }
}

impl Covers {
    pub(crate) const NONE: Covers = Covers { places: [None; 6], tops: CardSet::EMPTY };

    fn place(&self, card: Card) -> Option<Cover> {
        let can_cover = (CardSet::JOKERS | CardSet::of_rank(Rank::Jack)).contains(card);
        if can_cover { self.places[slot(card)] } else { None }
    }

    /// The bottom of the stack that holds `card`. Any other card is its own.
    pub(crate) fn bottom(&self, card: Card) -> Card {
        self.place(card).map_or(card, |cover| cover.bottom)
    }

    /// The top Jacks and Jokers of the stacks on these cards.
    pub(crate) fn tops_on(&self, bottoms: CardSet) -> CardSet {
        self.tops.iter().filter(|&top| bottoms.contains(self.bottom(top))).collect()
    }

    /// The top card of the stack on `bottom`, which may be that card itself.
    pub(crate) fn top(&self, bottom: Card) -> Card {
        self.tops_on(bottom.into()).first().unwrap_or(bottom)
    }

    pub(crate) const fn tops(&self) -> CardSet {
        self.tops
    }

    pub(crate) fn push(&mut self, card: Card, bottom: Card, from: Player) {
        let on = self.top(bottom);
        self.places[slot(card)] = Some(Cover { bottom, on, from });
        self.tops = (self.tops - on) | card;
    }

    /// Takes the top Jack or Joker off `bottom`. Gives it, and the seat that gets the stack back.
    pub(crate) fn pop(&mut self, bottom: Card) -> Option<(Card, Player)> {
        let top = self.tops_on(bottom.into()).first()?;
        let Cover { on, from, .. } = self.places[slot(top)].take()?;
        self.tops -= top;
        if on != bottom {
            self.tops |= on;
        }
        Some((top, from))
    }

    pub(crate) fn stack(mut self, card: Card) -> Stack {
        let mut covers = Vec::from_iter(core::iter::from_fn(|| self.pop(card)));
        covers.reverse();
        Stack { card, covers }
    }
}
