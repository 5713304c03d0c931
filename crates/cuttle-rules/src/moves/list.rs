use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::{Kind, Move};
use crate::{Card, CardSet};

/// How far a [`Writer`] may write past the last move.
const SLACK: usize = 8;
/// Room for 32 moves, which is enough for 999 positions in 1,000.
const INLINE: usize = 32 + SLACK;

/// The legal moves of a position. It derefs to `[Move]`, and holds up to 32 without allocating.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MoveList(SmallVec<[Move; INLINE]>);

impl MoveList {
    /// A list for [`MoveList::fill`].
    #[inline(always)]
    pub(crate) fn blank() -> MoveList {
        MoveList(SmallVec::from_buf([Move::DRAW; INLINE]))
    }

    /// Makes a blank list hold what `write` writes. If that does not fit, it is called again with
    /// more room.
    #[inline(always)]
    pub(crate) fn fill(&mut self, write: impl Fn(&mut Writer<'_>)) {
        loop {
            let mut writer = Writer { slots: &mut self.0, len: 0 };
            write(&mut writer);
            let len = writer.len;
            if len + SLACK <= self.0.len() {
                return self.0.truncate(len);
            }
            self.make_room(len);
        }
    }

    #[cold]
    fn make_room(&mut self, len: usize) {
        self.0 = SmallVec::from_elem(Move::DRAW, len + SLACK);
    }
}

/// Writes sets of moves with few branches.
///
/// Each method fills `WIDTH` slots at a time, needed or not, and counts only the real moves: the
/// next set overwrites the rest. That is cheaper than a loop whose length the processor must guess.
/// Moves that find no slot are counted all the same.
pub(crate) struct Writer<'a> {
    slots: &'a mut [Move],
    len: usize,
}

impl Writer<'_> {
    #[inline(always)]
    pub(crate) fn one(&mut self, mv: Option<Move>) {
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = mv.unwrap_or(Move::DRAW);
        }
        self.len += usize::from(mv.is_some());
    }

    /// `kind` with each of `cards`.
    #[inline(always)]
    pub(crate) fn each<const WIDTH: usize>(&mut self, kind: Kind, cards: CardSet) {
        self.spread::<WIDTH, 0>(kind.of(Card(0)), cards);
    }

    /// `kind` with each of `cards`, at the lowest of `targets`.
    #[inline(always)]
    pub(crate) fn each_at_first<const WIDTH: usize>(
        &mut self,
        kind: Kind,
        cards: CardSet,
        targets: CardSet,
    ) {
        let target = Card(targets.bits().trailing_zeros() as u8);
        self.spread::<WIDTH, 0>(kind.at(Card(0), target), cards);
    }

    /// `kind` with `card`, at each of `targets`.
    #[inline(always)]
    pub(crate) fn at_each<const WIDTH: usize>(&mut self, kind: Kind, card: Card, targets: CardSet) {
        self.spread::<WIDTH, { Move::TARGET_SHIFT }>(kind.of(card), targets);
    }

    /// `base` with each of `cards` in the field at `SHIFT`.
    #[inline(always)]
    fn spread<const WIDTH: usize, const SHIFT: u32>(&mut self, base: Move, mut cards: CardSet) {
        const { assert!(WIDTH <= SLACK) };
        let mut at = self.len;
        self.len += cards.len();
        while let Some(slots) = self.slots.get_mut(at..at + WIDTH) {
            for slot in slots {
                *slot = Move(base.0 | (cards.bits().trailing_zeros() as u16) << SHIFT);
                cards = cards.without_first();
            }
            if cards.is_empty() {
                break;
            }
            at += WIDTH;
        }
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl AsRef<[Move]> for MoveList {
    #[inline]
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves(smallvec::IntoIter<[Move; INLINE]>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}
