//! Lists the legal moves.

use super::cold_path;
use super::unchecked::{Avx512, BitInstructions, detect};
use crate::cards::CardSet;
use crate::moves::{Kind, Move, MoveList, Writer};
use crate::state::State;

/// An [`InlineWriter`] can write any list that is shorter than this: 999 in 1,000.
const FITS: usize = 32;
/// The widest store.
const MAX_WIDTH: usize = MoveList::INLINE - FITS;

/// Inlined into a caller's loop, the list would be built aside and copied, which stalls.
#[inline(never)]
pub(crate) fn list(state: &State<'_>) -> MoveList {
    if let Some(vectors) = Avx512::get() {
        vectors.build(
            MoveList::blank,
            #[inline(always)]
            move |moves| fill(moves, state, Some(vectors.bit_instructions()), Some(vectors)),
        )
    } else {
        list_without_vectors(state)
    }
}

#[inline(always)]
pub(super) fn list_without_vectors(state: &State<'_>) -> MoveList {
    let Some(proof) = BitInstructions::get() else { return list_portably(state) };
    proof.build(
        MoveList::blank,
        #[inline(always)]
        move |moves| fill(moves, state, Some(proof), None),
    )
}

#[cfg_attr(all(feature = "std", target_arch = "x86_64"), cold, inline(never))]
fn list_portably(state: &State<'_>) -> MoveList {
    detect();
    list_inline(state)
}

/// For a caller that is already [`tuned`](super::tuned).
#[inline(always)]
pub(crate) fn list_inline(state: &State<'_>) -> MoveList {
    let mut moves = MoveList::blank();
    fill(&mut moves, state, None, None);
    moves
}

#[inline(always)]
fn fill(
    blank: &mut MoveList,
    state: &State<'_>,
    x86: Option<BitInstructions>,
    vectors: Option<Avx512>,
) {
    if let Some(slots) = blank.first_chunk_mut() {
        let mut writer = InlineWriter { slots, len: 0, x86, vectors, numbers: (0, 0) };
        state.choices().write(&mut writer);
        let len = writer.len;
        if len < FITS {
            return blank.truncate(len);
        }
    }
    list_many(blank, state);
}

#[cold]
#[inline(never)]
fn list_many(moves: &mut MoveList, state: &State<'_>) {
    let choices = state.choices();
    *moves = MoveList::with_capacity(choices.count());
    choices.write(moves);
}

/// Writes into a fixed array, with few branches.
///
/// It fills `WIDTH` slots at a time, needed or not, and counts only the real moves: the next set
/// overwrites the rest. That is cheaper than a loop whose length the processor must guess. A list
/// that is too long wraps around, which spares the bounds checks, and is then thrown away.
struct InlineWriter<'a> {
    slots: &'a mut [Move; MoveList::INLINE],
    len: usize,
    /// With this, a word of cards becomes eight moves at once. Once inlined, it is a constant.
    x86: Option<BitInstructions>,
    /// With these, one instruction finds the cards of any set.
    vectors: Option<Avx512>,
    /// The cards that were written for points, as a byte each, and their number.
    numbers: (u64, usize),
}

/// The lowest eight of some number cards, as a byte each from the lowest up. Looking them up a byte
/// of the set at a time costs less than finding them bit by bit.
#[inline(always)]
fn as_bytes(numbers: CardSet) -> u64 {
    /// For each byte: the places of its set bits, and how many bits those take up.
    static PLACES: ([u64; 256], [u8; 256]) = {
        let (mut places, mut widths, mut byte) = ([0; 256], [0; 256], 1usize);
        while byte < 256 {
            places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
            widths[byte] = 8 * byte.count_ones() as u8;
            byte += 1;
        }
        (places, widths)
    };

    numbers.bits().to_le_bytes()[..5].iter().rev().fold(0, |higher, &byte| {
        let higher = higher + u64::from_le_bytes([8; 8]);
        higher.wrapping_shl(PLACES.1[usize::from(byte)].into()) | PLACES.0[usize::from(byte)]
    })
}

impl InlineWriter<'_> {
    #[inline(always)]
    fn store(&mut self, at: usize, moves: [u16; MAX_WIDTH]) {
        self.slots[at % FITS..][..MAX_WIDTH].copy_from_slice(&moves.map(Move::from_bits));
    }
}

impl Writer for InlineWriter<'_> {
    #[inline(always)]
    fn one(&mut self, mv: Option<Move>) {
        self.slots[self.len % FITS] = mv.unwrap_or(Move::DRAW);
        self.len += usize::from(mv.is_some());
    }

    #[inline(always)]
    fn points(&mut self, numbers: CardSet) {
        let Some(x86) = self.x86 else { return self.each::<5>(Kind::Points, numbers) };
        let cards = match self.vectors {
            Some(vectors) => vectors.bytes(numbers.bits()),
            None => as_bytes(numbers),
        };
        self.numbers = (cards, numbers.len());
        self.store(self.len, x86.widen(cards, 0, Kind::Points.base()));
        // With more cards than a word holds, the list is thrown away.
        self.len += if numbers.len() <= MAX_WIDTH { numbers.len() } else { FITS };
    }

    #[inline(always)]
    fn scuttles(&mut self, scuttlers: CardSet, victims: CardSet) {
        let base = Kind::Scuttle.base_at_first(victims);
        let Some(x86) = self.x86 else { return self.spread::<4>(base, 0, scuttlers) };
        let (cards, too_low) = (self.numbers.0, self.numbers.1 - scuttlers.len());
        self.store(self.len, x86.widen(cards.wrapping_shr(8 * too_low as u32), 0, base));
        self.len += scuttlers.len();
    }

    #[inline(always)]
    fn spread<const WIDTH: usize>(&mut self, base: u16, shift: u32, mut cards: CardSet) {
        const { assert!(WIDTH <= MAX_WIDTH) };
        let mut at = self.len;
        self.len += cards.len();
        if let Some(vectors) = self.vectors {
            if cards.len() <= MAX_WIDTH {
                let bytes = vectors.bytes(cards.bits());
                return self.store(at, vectors.bit_instructions().widen(bytes, shift, base));
            }
            cold_path();
        }
        loop {
            for slot in &mut self.slots[at % FITS..][..WIDTH] {
                *slot = Move::from_bits(base | (cards.bits().trailing_zeros() as u16) << shift);
                cards = cards.without_first();
            }
            if cards.is_empty() {
                break;
            }
            cold_path();
            at += WIDTH;
        }
    }
}
