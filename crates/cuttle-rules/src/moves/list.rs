use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::{Move, Writer};
use crate::cards::CardSet;

/// The legal moves of a position. It derefs to `[Move]`, and holds up to 32 without allocating.
///
/// ```
/// use cuttle_rules::{CLASSIC, Move, State};
///
/// let moves = State::parse(&CLASSIC, "hand1=KS rest=stock")?.legal_moves();
/// assert_eq!(*moves, [Move::DRAW, "permanent KS".parse()?]);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
// Aligned so that it never lies across two pages of memory, where wide stores are several times
// slower. A caller's list keeps its place on the stack, so every call would pay.
#[cfg_attr(target_arch = "x86_64", repr(align(128)))]
pub struct MoveList(SmallVec<[Move; MoveList::INLINE]>);

#[cfg(target_arch = "x86_64")]
const _: () = assert!(size_of::<MoveList>() == align_of::<MoveList>());

impl MoveList {
    /// Its room without the heap: 32 moves, and one more store of eight.
    pub(crate) const INLINE: usize = 40;

    /// A list whose whole room can be written, before it is cut to its length.
    #[inline(always)]
    pub(crate) fn blank() -> MoveList {
        MoveList(SmallVec::from_buf([Move::DRAW; MoveList::INLINE]))
    }

    /// Cuts a [`blank`](MoveList::blank) list to its length.
    #[inline(always)]
    pub(crate) fn truncate(&mut self, len: usize) {
        // This one test spares those that `SmallVec` would make.
        assert!(!self.0.spilled() && self.0.len() == MoveList::INLINE);
        self.0.truncate(len);
    }

    pub(crate) fn with_capacity(capacity: usize) -> MoveList {
        MoveList(SmallVec::with_capacity(capacity))
    }
}

/// The plain way to write, for the rare list that is too long for its room.
impl Writer for MoveList {
    fn one(&mut self, mv: Option<Move>) {
        self.0.extend(mv);
    }

    #[inline]
    fn spread<const WIDTH: usize>(&mut self, base: u16, shift: u32, cards: CardSet) {
        self.0.extend(cards.iter().map(|card| Move(base | u16::from(card.0) << shift)));
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        #[cold]
        #[inline(never)]
        fn on_the_heap(list: &MoveList) -> &[Move] {
            &list.0
        }

        // Without a branch, the heap's pointer would be loaded from moves that were just stored in
        // its place, which stalls.
        if self.0.spilled() { on_the_heap(self) } else { &self.0 }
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
#[must_use]
pub struct Moves(smallvec::IntoIter<[Move; MoveList::INLINE]>);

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
