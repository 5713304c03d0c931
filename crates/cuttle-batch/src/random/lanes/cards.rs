//! A set of cards for each lane.
//!
//! A card is its index, and a set is the bits of a `CardSet`, cut into seven bytes of two ranks
//! each. An 8 that is in play as glasses moves to a rank of its own, after the Kings.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use cuttle_rules::{Card, CardSet, Rank};

use super::row::{Lookup, Mask, Row, Vector};

/// A card that is in no set.
pub(super) const NO_CARD: u8 = 63;
pub(super) const FIRST_JACK: u8 = 4 * Rank::Jack.index() as u8;
/// From an 8 to the same card as glasses.
pub(super) const TO_GLASSES: u8 = (Card::COUNT - 4 * Rank::Eight.index()) as u8;

// Sets that are the same in all lanes are plain bits, so the compiler drops their empty bytes.
pub(super) const NUMBERS: u64 = CardSet::NUMBERS.bits();
pub(super) const EIGHTS: u64 = CardSet::of_rank(Rank::Eight).bits();
pub(super) const JACKS: u64 = CardSet::of_rank(Rank::Jack).bits();
pub(super) const QUEENS: u64 = CardSet::of_rank(Rank::Queen).bits();
pub(super) const KINGS: u64 = CardSet::of_rank(Rank::King).bits();
pub(super) const GLASSES: u64 = EIGHTS << TO_GLASSES;

/// `factor` times the number of suits in each set of suits, among the lowest `suits`.
const fn times_count(factor: u8, suits: u32) -> [u8; 16] {
    let (mut entries, mut set) = ([0; 16], 0);
    while set < 16 {
        entries[set] = factor * (set % (1 << suits)).count_ones() as u8;
        set += 1;
    }
    entries
}

const COUNT: [u8; 16] = times_count(1, 4);

/// An array of `$value` for each `$byte` of a set, or of its numbers. A closure might be left out
/// of line, where it could use no vectors.
macro_rules! bytes {
    (|$byte:ident| $value:expr) => { bytes!($byte, $value, 0 1 2 3 4 5 6) };
    (of numbers |$byte:ident| $value:expr) => { bytes!($byte, $value, 0 1 2 3 4) };
    ($byte:ident, $value:expr, $($index:literal)*) => { [$({ const $byte: usize = $index; $value }),*] };
}

#[derive(Clone, Copy)]
pub(super) struct Cards<V: Vector>([Row<V>; 7]);

impl<V: Vector> Cards<V> {
    #[inline(always)]
    pub(super) fn all(level: V::Level, bits: u64) -> Cards<V> {
        Cards(bytes!(|B| Row::all(level, bits.to_le_bytes()[B])))
    }

    #[inline(always)]
    pub(super) fn of(card: Row<V>) -> Cards<V> {
        let bit = (card & 7).look_up([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        Cards(bytes!(|B| bit.only_if((card & !7).is(8 * B as u8))))
    }

    /// The Jacks of these `suits`, which have a bit each.
    #[inline(always)]
    pub(super) fn of_jacks(suits: Row<V>) -> Cards<V> {
        Cards([suits; 7]) & JACKS
    }

    /// The suits that the set has of `rank`, a bit each.
    #[inline(always)]
    pub(super) fn suits(self, rank: Rank) -> Row<V> {
        self.0[rank.index() / 2].shifted_right(4 * (rank.index() as u32 % 2)) & 15
    }

    #[inline(always)]
    pub(super) fn any(self) -> Mask<V> {
        let [a, b, c, d, e, f, g] = self.0;
        !(a | b | c | d | e | f | g).is(0)
    }

    #[inline(always)]
    pub(super) fn len(self) -> Row<V> {
        let [a, b, c, d, e, f, g] = bytes!(|B| self.0[B].count_ones());
        a + b + c + d + e + f + g
    }

    #[inline(always)]
    pub(super) fn count(self, rank: Rank) -> Row<V> {
        self.suits(rank).look_up(COUNT)
    }

    /// Counts the number cards of each rank.
    #[inline(always)]
    pub(super) fn by_rank(self) -> RankCounts<V> {
        RankCounts(bytes!(of numbers |B| self.weigh(B, COUNT, const { times_count(16, 4) })))
    }

    /// The sum of the number cards.
    #[inline(always)]
    pub(super) fn total(self) -> Row<V> {
        let [a, b, c, d, e] = bytes!(of numbers |B| self.weigh(
            B,
            const { times_count(2 * B as u8 + 1, 4) },
            const { times_count(2 * B as u8 + 2, 4) },
        ));
        a + b + c + d + e
    }

    /// The sum of what the suits of a `byte`'s `lower` and `higher` rank weigh.
    #[inline(always)]
    fn weigh(self, byte: usize, lower: [u8; 16], higher: [u8; 16]) -> Row<V> {
        (self.0[byte] & 15).look_up(lower) + self.0[byte].shifted_right(4).look_up(higher)
    }

    /// The cards that outrank the lowest of `floor`.
    #[inline(always)]
    pub(super) fn above_first(self, floor: Cards<V>) -> Cards<V> {
        let zero = Row::all(self.0[0].level(), 0);
        let mut passed = [!zero.is(0); 8];
        Cards(bytes!(|B| {
            passed[B + 1] = passed[B] | !floor.0[B].is(0);
            self.0[B] & ((floor.0[B] ^ (zero - floor.0[B])) | passed[B].then(u8::MAX))
        }))
    }

    /// Card `n`, counted from 0. Past the end it is some number below 64.
    #[inline(always)]
    pub(super) fn nth(self, mut n: Row<V>) -> Row<V> {
        // Once `n` has gone below zero it is a large byte, so the least `n` is the last before that.
        let (mut bits, mut rest, mut byte) = (self.0[0], n, Row::all(n.level(), 6));
        for index in 1..7 {
            n = n - self.0[index - 1].count_ones();
            bits = n.is_negative().select(bits, self.0[index]);
            (rest, byte) = (rest.min(n), byte - n.is_negative());
        }
        let past_lower = rest - (bits & 15).look_up(COUNT);
        let suits = past_lower.is_negative().select(bits, bits.shifted_right(4)) & 15;
        let rest = rest.min(past_lower);
        // Start from the last card of the byte, and step back.
        byte.look_up([7, 15, 23, 31, 39, 47, 55, 0, 0, 0, 0, 0, 0, 0, 0, 0])
            - past_lower.is_negative().then(4)
            - suits.look_up(const { times_count(1, 1) }).exceeds(rest)
            - suits.look_up(const { times_count(1, 2) }).exceeds(rest)
            - suits.look_up(const { times_count(1, 3) }).exceeds(rest)
    }

    /// With its 8s as glasses, in the lanes of `glasses`.
    #[inline(always)]
    pub(super) fn eights_as_glasses(self, glasses: Mask<V>) -> Cards<V> {
        (self - (self & EIGHTS).only_if(glasses))
            | (Cards([self.0[3]; 7]) & GLASSES).only_if(glasses)
    }

    /// With its glasses as 8s again.
    #[inline(always)]
    pub(super) fn out_of_play(self) -> Cards<V> {
        (self & !GLASSES) | (Cards([self.0[6]; 7]) & EIGHTS)
    }

    #[inline(always)]
    pub(super) fn only_if(self, lanes: Mask<V>) -> Cards<V> {
        Cards(bytes!(|B| self.0[B].only_if(lanes)))
    }

    #[inline(always)]
    pub(super) fn set_if(&mut self, lanes: Mask<V>, cards: Cards<V>) {
        *self = Cards(bytes!(|B| lanes.select(cards.0[B], self.0[B])));
    }

    /// Adds the cards of `bits` to the set of one lane.
    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize, bits: u64) {
        self.0.iter_mut().zip(bits.to_le_bytes()).for_each(|(row, byte)| row[lane] |= byte);
    }

    #[cfg(test)]
    pub(super) fn bits(&self, lane: usize) -> u64 {
        self.0.iter().rev().fold(0, |bits, row| bits << 8 | u64::from(row[lane]))
    }
}

macro_rules! operators {
    ($($Op:ident $op:ident |$a:ident, $b:ident| $bits:expr),*) => {$(
        impl<V: Vector> $Op for Cards<V> {
            type Output = Cards<V>;

            #[inline(always)]
            fn $op(self, other: Cards<V>) -> Cards<V> {
                Cards(bytes!(|B| {
                    let ($a, $b) = (self.0[B].0, other.0[B].0);
                    Row($bits)
                }))
            }
        }
    )*};
}

operators!(BitAnd bitand |a, b| a & b, BitOr bitor |a, b| a | b, BitXor bitxor |a, b| a ^ b, Sub sub |a, b| a & !b);

impl<V: Vector> BitAnd<u64> for Cards<V> {
    type Output = Cards<V>;

    #[inline(always)]
    fn bitand(self, bits: u64) -> Cards<V> {
        self & Cards::all(self.0[0].level(), bits)
    }
}

/// How many number cards a set has of each rank, in the half of a byte that holds that rank.
#[derive(Clone, Copy)]
pub(super) struct RankCounts<V: Vector>([Row<V>; 5]);

impl<V: Vector> RankCounts<V> {
    /// How many of them are in a set of whole `ranks`.
    #[inline(always)]
    pub(super) fn among(self, ranks: Cards<V>) -> Row<V> {
        let [a, b, c, d, e] = bytes!(of numbers |B| self.0[B] & ranks.0[B]);
        // The counts of three ranks still fit in half a byte.
        let (low, high) = (a + b + c, d + e);
        (low & 15) + low.shifted_right(4) + (high & 15) + high.shifted_right(4)
    }
}

/// Sixteen sets, of which each lane reads its own.
pub(super) struct CardsLookup<V: Vector>([Lookup<V>; 7]);

impl<V: Vector> CardsLookup<V> {
    pub(super) fn new(level: V::Level, set: impl Fn(u8) -> u64) -> CardsLookup<V> {
        let sets: [_; 16] = std::array::from_fn(|index| set(index as u8).to_le_bytes());
        CardsLookup(bytes!(|B| Lookup::new(level, sets.map(|set| set[B]))))
    }

    #[inline(always)]
    pub(super) fn at(&self, index: Row<V>) -> Cards<V> {
        Cards(bytes!(|B| self.0[B].at(index)))
    }
}
