//! Turns sets of cards into runs of moves.

use super::{Kind, Move};
use crate::cards::{Card, CardSet};
use crate::cpu::Avx512;

/// An [`InlineWriter`] can write any list that is shorter than this: 999 in 1,000.
const FITS: usize = 32;
/// The widest store.
const MAX_WIDTH: usize = 8;
pub(super) const INLINE: usize = FITS + MAX_WIDTH;

/// Somewhere to write moves. `WIDTH` is how many the set usually has at most.
pub(crate) trait Writer {
    fn one(&mut self, mv: Option<Move>);

    /// The move `base` with each of `cards` in the field at `shift`.
    fn spread<const WIDTH: usize>(&mut self, base: u16, shift: u32, cards: CardSet);

    /// `kind` with each of `cards`.
    #[inline(always)]
    fn each<const WIDTH: usize>(&mut self, kind: Kind, cards: CardSet) {
        self.spread::<WIDTH>(kind.of(Card(0)).0, 0, cards);
    }

    /// `kind` with each of `cards`, at the lowest of `targets`.
    #[inline(always)]
    fn each_at_first<const WIDTH: usize>(&mut self, kind: Kind, cards: CardSet, targets: CardSet) {
        self.spread::<WIDTH>(kind.of(Card(0)).0 | lowest(targets) << Move::TARGET_SHIFT, 0, cards);
    }

    /// `kind` with `card`, at each of `targets`.
    #[inline(always)]
    fn at_each<const WIDTH: usize>(&mut self, kind: Kind, card: Card, targets: CardSet) {
        self.spread::<WIDTH>(kind.of(card).0, Move::TARGET_SHIFT, targets);
    }
}

/// The index of the lowest card. For the empty set it is junk, which goes into no counted move.
#[inline(always)]
fn lowest(cards: CardSet) -> u16 {
    cards.bits().trailing_zeros() as u16
}

/// Writes into a fixed array, with few branches.
///
/// It fills `WIDTH` slots at a time, needed or not, and counts only the real moves: the next set
/// overwrites the rest. That is cheaper than a loop whose length the processor must guess. A list
/// that is too long wraps around, which spares the bounds checks, and is then thrown away.
pub(crate) struct InlineWriter<'a> {
    slots: &'a mut [Move; INLINE],
    len: usize,
    /// With these, one instruction finds the cards of a set. Once inlined, it is a constant.
    vectors: Option<Avx512>,
}

impl<'a> InlineWriter<'a> {
    #[inline(always)]
    pub(super) fn new(slots: &'a mut [Move; INLINE], vectors: Option<Avx512>) -> InlineWriter<'a> {
        InlineWriter { slots, len: 0, vectors }
    }

    /// The number of moves, unless they did not fit.
    #[inline(always)]
    pub(super) fn finish(self) -> Option<usize> {
        (self.len < FITS).then_some(self.len)
    }
}

impl Writer for InlineWriter<'_> {
    #[inline(always)]
    fn one(&mut self, mv: Option<Move>) {
        self.slots[self.len % FITS] = mv.unwrap_or(Move::DRAW);
        self.len += usize::from(mv.is_some());
    }

    #[inline(always)]
    fn spread<const WIDTH: usize>(&mut self, base: u16, shift: u32, mut cards: CardSet) {
        const { assert!(WIDTH <= MAX_WIDTH) };
        let mut at = self.len;
        self.len += cards.len();
        if let Some(vectors) = self.vectors {
            loop {
                let moves = vectors.places(cards.bits(), shift, base).map(Move);
                self.slots[at % FITS..][..MAX_WIDTH].copy_from_slice(&moves);
                at += MAX_WIDTH;
                if at >= self.len {
                    return;
                }
                core::hint::cold_path();
                cards = (0..MAX_WIDTH).fold(cards, |cards, _| cards.without_first());
            }
        }
        loop {
            for slot in &mut self.slots[at % FITS..][..WIDTH] {
                *slot = Move(base | lowest(cards) << shift);
                cards = cards.without_first();
            }
            if cards.is_empty() {
                break;
            }
            core::hint::cold_path();
            at += WIDTH;
        }
    }
}
