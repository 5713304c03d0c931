//! Turns sets of cards into runs of moves.

use super::{Kind, Move};
use crate::cards::{Card, CardSet};

/// Somewhere to write moves. `WIDTH` is how many the set usually has at most.
pub(crate) trait Writer {
    fn one(&mut self, mv: Option<Move>);

    /// The move `base` with each of `cards` in the field at `shift`.
    fn spread<const WIDTH: usize>(&mut self, base: u16, shift: u32, cards: CardSet);

    /// `kind` with each of `cards`.
    #[inline(always)]
    fn each<const WIDTH: usize>(&mut self, kind: Kind, cards: CardSet) {
        self.spread::<WIDTH>(kind.base(), 0, cards);
    }

    /// Each of `numbers`, for points.
    #[inline(always)]
    fn points(&mut self, numbers: CardSet) {
        self.each::<5>(Kind::Points, numbers);
    }

    /// Each of `scuttlers` at the lowest of `victims`. They are the highest of the cards that were
    /// written for [points](Writer::points).
    #[inline(always)]
    fn scuttles(&mut self, scuttlers: CardSet, victims: CardSet) {
        self.spread::<4>(Kind::Scuttle.base_at_first(victims), 0, scuttlers);
    }

    /// `kind` with `card`, at each of `targets`.
    #[inline(always)]
    fn at_each<const WIDTH: usize>(&mut self, kind: Kind, card: Card, targets: CardSet) {
        self.spread::<WIDTH>(kind.of(card).0, Move::TARGET_SHIFT, targets);
    }
}

impl Kind {
    /// The bits of a move of this kind, less its card and its target.
    #[inline(always)]
    pub(crate) const fn base(self) -> u16 {
        self.of(Card(0)).0
    }

    /// The same, at the lowest of `targets`. With none it is junk, which goes into no counted move.
    #[inline(always)]
    pub(crate) const fn base_at_first(self, targets: CardSet) -> u16 {
        self.base() | (targets.bits().trailing_zeros() as u16) << Move::TARGET_SHIFT
    }
}
