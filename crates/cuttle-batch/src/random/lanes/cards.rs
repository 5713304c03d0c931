//! Sets of cards as seven bytes, so that a vector holds one byte of the sets of 64 games.
//!
//! A card is its [index](cuttle_rules::Card::index), and byte `n` of a set, a *plane*, has the
//! cards `8n` to `8n + 7`: two ranks. Most sets that the rules name lie in a few planes, and the
//! compiler drops the work on the others. In a layout, an 8 played as glasses has one of the four
//! spare places after the Kings, so the first five planes are exactly the point cards.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use cuttle_rules::{CardSet, Rank};

use super::row::{Row, only_if, select};

/// A card that is in no set.
pub(super) const NO_CARD: u8 = u8::MAX;
pub(super) const FIRST_JACK: u8 = 4 * Rank::Jack.index() as u8;
/// From an 8 to its place as glasses.
pub(super) const TO_GLASSES: u8 = 24;

const PLANES: usize = 7;
const EIGHTS_PLANE: usize = 3;
const JACKS_PLANE: usize = 5;
const GLASSES_PLANE: usize = 6;
const LOW_RANK: u8 = 0x0f;
const HIGH_RANK: u8 = 0xf0;

/// An array of one value for each plane. It is written out, since a loop inside the loop over the
/// lanes might not be unrolled in time to be vectorised.
macro_rules! planes {
    ($plane:ident => $value:expr) => {
        planes!($plane => $value; 0 1 2 3 4 5 6)
    };
    ($plane:ident => $value:expr; $($number:literal)*) => {
        [$({
            let $plane: usize = $number;
            $value
        }),*]
    };
}

/// A set of cards in one lane.
// Rust would pass seven bytes as one wide integer, and the loop would no longer be of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Cards([u8; PLANES]);

impl Cards {
    pub(super) const EMPTY: Cards = Cards([0; PLANES]);
    /// In a hand the number cards, and in a layout the point cards.
    pub(super) const NUMBERS: Cards = Cards::from_set(CardSet::NUMBERS);
    pub(super) const JACKS: Cards = Cards::of_rank(Rank::Jack);
    pub(super) const QUEENS: Cards = Cards::of_rank(Rank::Queen);
    pub(super) const KINGS: Cards = Cards::of_rank(Rank::King);
    /// The cards that can be played as permanents: 8s, Queens and Kings.
    pub(super) const PERMANENTS: Cards = Cards([0, 0, 0, HIGH_RANK, 0, HIGH_RANK, LOW_RANK]);

    #[inline(always)]
    pub(super) const fn from_set(cards: CardSet) -> Cards {
        let bytes = cards.bits().to_le_bytes();
        Cards(planes!(plane => bytes[plane]))
    }

    pub(super) const fn of_rank(rank: Rank) -> Cards {
        Cards::from_set(CardSet::of_rank(rank))
    }

    /// The set of one card, or the empty set for [`NO_CARD`].
    #[inline(always)]
    pub(super) fn of(card: u8) -> Cards {
        // No instruction shifts each byte by its own count.
        let bit = select(card & 4 != 0, 0xf0, 0x0f)
            & select(card & 2 != 0, 0xcc, 0x33)
            & select(card & 1 != 0, 0xaa, 0x55);
        Cards(planes!(plane => only_if(bit, card & !7 == 8 * plane as u8)))
    }

    /// The Jacks of these suits, a bit each.
    #[inline(always)]
    pub(super) fn of_jacks(suits: u8) -> Cards {
        Cards(planes!(plane => only_if(suits & LOW_RANK, plane == JACKS_PLANE)))
    }

    /// The suits of the Jacks in the set, a bit each.
    #[inline(always)]
    pub(super) fn jacks(self) -> u8 {
        self.0[JACKS_PLANE] & LOW_RANK
    }

    #[inline(always)]
    pub(super) fn only_if(self, wanted: bool) -> Cards {
        Cards(planes!(plane => only_if(self.0[plane], wanted)))
    }

    /// `other` if `wanted`, and otherwise this set.
    #[inline(always)]
    pub(super) fn or_if(self, wanted: bool, other: Cards) -> Cards {
        Cards(planes!(plane => select(wanted, other.0[plane], self.0[plane])))
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        let mut bits = 0;
        planes!(plane => bits |= self.0[plane]);
        bits != 0
    }

    #[inline(always)]
    pub(super) fn len(self) -> u8 {
        let mut len = 0u8;
        planes!(plane => len = len.wrapping_add(count(self.0[plane])));
        len
    }

    /// Card number `n`, which must be below the set's length.
    #[inline(always)]
    pub(super) fn nth(self, mut n: u8) -> u8 {
        // Past its own plane `n` wraps around to a large number, so just one plane has it.
        let (mut card, mut bits, mut rest) = (0u8, 0, 0u8);
        planes!(plane => {
            let here = n < count(self.0[plane]);
            card = select(here, 8 * plane as u8, card);
            bits = select(here, self.0[plane], bits);
            rest = select(here, n, rest);
            n = n.wrapping_sub(count(self.0[plane]));
        });
        let _ = n;
        // A binary search of that plane: of the cards in `bits`, is it in the lower half?
        let mut halve = |lower_half: u8, width: u8| {
            let below = count(bits & lower_half);
            let higher = rest >= below;
            card |= only_if(width, higher);
            bits &= select(higher, !lower_half, lower_half);
            rest = rest.wrapping_sub(only_if(below, higher));
        };
        halve(0x0f, 4);
        halve(0x33, 2);
        halve(0x55, 1);
        card
    }

    /// The cards of this set that outrank the lowest of `floor`.
    #[inline(always)]
    pub(super) fn above_first(self, floor: Cards) -> Cards {
        let mut lower = 0;
        let above = Cards(planes!(plane => {
            let (bits, passed) = (floor.0[plane], lower != 0);
            lower |= bits;
            select(passed, u8::MAX, bits ^ bits.wrapping_neg())
        }));
        let _ = lower;
        self & above
    }

    /// The sum of a layout's point cards.
    #[inline(always)]
    pub(super) fn total(self) -> u8 {
        // Bytes cannot be multiplied. Going down from the tens, each plane adds two points for
        // every card so far. That is one too many for each card of a plane's lower rank.
        let (mut cards, mut total) = (0u8, 0u8);
        planes!(plane => {
            cards = cards.wrapping_add(count(self.0[plane]));
            let lower = count(self.0[plane] & LOW_RANK);
            total = total.wrapping_add(cards).wrapping_add(cards).wrapping_sub(lower);
        }; 4 3 2 1 0);
        total
    }

    /// These cards as permanents of a layout, where the 8s are glasses.
    #[inline(always)]
    pub(super) fn into_play(mut self) -> Cards {
        self.0[GLASSES_PLANE] |= self.0[EIGHTS_PLANE] & HIGH_RANK;
        self - Cards::NUMBERS
    }

    /// These cards of a layout as plain cards, with glasses as 8s again.
    #[inline(always)]
    pub(super) fn out_of_play(mut self) -> Cards {
        self.0[EIGHTS_PLANE] |= self.0[GLASSES_PLANE] & HIGH_RANK;
        self.0[GLASSES_PLANE] &= LOW_RANK;
        self
    }
}

#[inline(always)]
fn count(bits: u8) -> u8 {
    bits.count_ones() as u8
}

/// The first card of `card`'s rank.
#[inline(always)]
pub(super) fn rank_of(card: u8) -> u8 {
    card & !3
}

macro_rules! operators {
    ($($Op:ident $op:ident |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $Op for Cards {
            type Output = Cards;

            #[inline(always)]
            fn $op(self, other: Cards) -> Cards {
                Cards(planes!(plane => {
                    let ($a, $b) = (self.0[plane], other.0[plane]);
                    $bits
                }))
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Sub sub |a, b| a & !b;
}

impl Not for Cards {
    type Output = Cards;

    #[inline(always)]
    fn not(self) -> Cards {
        Cards(planes!(plane => !self.0[plane]))
    }
}

/// A set of cards for each lane.
#[derive(Clone, Copy)]
pub(super) struct Pile([Row; PLANES]);

impl Pile {
    pub(super) const EMPTY: Pile = Pile::all(Cards::EMPTY);

    pub(super) const fn all(cards: Cards) -> Pile {
        Pile(planes!(plane => Row::all(cards.0[plane])))
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Cards {
        Cards(planes!(plane => self.0[plane][lane]))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, cards: Cards) {
        planes!(plane => self.0[plane][lane] = cards.0[plane]);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, lane: usize, cards: Cards) {
        self.set(lane, self.get(lane) | cards);
    }
}
