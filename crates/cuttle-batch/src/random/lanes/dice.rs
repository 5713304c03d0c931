//! Random numbers for every lane.

use super::row::{LANES, Row};

/// 64 generators of Blackman and Vigna's xoroshiro128++.
pub(super) struct Dice {
    state: [Row<u64>; 2],
    /// The last roll, to be read as four rows of 16 bits.
    roll: Row<[u8; 8]>,
}

impl Dice {
    #[inline(always)]
    pub(super) fn new(seed: u64) -> Dice {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut dice = Dice { state: [Row::all(0); 2], roll: Row::all([0; 8]) };
        for row in &mut dice.state {
            row.fill_with(|| rng.u64(..));
        }
        dice
    }

    #[inline(always)]
    pub(super) fn roll(&mut self) {
        for lane in 0..LANES {
            let (first, second) = (self.state[0][lane], self.state[1][lane]);
            let word = first.wrapping_add(second).rotate_left(17).wrapping_add(first);
            self.roll[lane] = word.to_le_bytes();
            let mixed = first ^ second;
            self.state[0][lane] = first.rotate_left(49) ^ mixed ^ mixed << 21;
            self.state[1][lane] = mixed.rotate_left(28);
        }
    }

    /// Fraction 0 or 1 of the last roll for `lane`.
    #[inline(always)]
    pub(super) fn fraction(&self, which: usize, lane: usize) -> Fraction {
        let (halves, _) = self.roll.as_flattened().as_chunks();
        let half = |row: usize| u16::from_le_bytes(halves[row * LANES + lane]);
        Fraction { high: half(2 * which), low: half(2 * which + 1) }
    }
}

/// A random number from 0 to 1 in 32 bits. Vectors multiply its halves faster than the whole.
pub(super) struct Fraction {
    high: u16,
    low: u16,
}

impl Fraction {
    /// A number below `count`, or 0: the whole part of the product. The rest stays for the next
    /// call. The chance of any run of results is right to within 2^-32.
    #[inline(always)]
    pub(super) fn below(&mut self, count: u16) -> u16 {
        let upper = |half: u16| (u32::from(half).wrapping_mul(count.into()) >> 16) as u16;
        let (whole, carried) = (upper(self.high), upper(self.low));
        self.high = self.high.wrapping_mul(count).wrapping_add(carried);
        self.low = self.low.wrapping_mul(count);
        whole.wrapping_add((self.high < carried).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_gives_the_numbers_of_the_reference_generator() {
        let mut dice = Dice { state: [Row::all(1), Row::all(2)], roll: Row::all([0; 8]) };
        for word in [393217, 669327710093319, 1732421326133921491, 11394790081659126983] {
            dice.roll();
            assert_eq!(u64::from_le_bytes(dice.roll[LANES - 1]), word);
        }
    }

    #[test]
    fn no_two_fractions_share_a_part_of_the_roll() {
        let mut dice = Dice::new(0);
        for (place, half) in (0_u16..).zip(dice.roll.as_flattened_mut().as_chunks_mut().0) {
            *half = place.to_le_bytes();
        }
        let fractions = (0..LANES).flat_map(|lane| [0, 1].map(|which| dice.fraction(which, lane)));
        let mut halves = Vec::from_iter(fractions.flat_map(|it| [it.high, it.low]));
        halves.sort_unstable();
        assert!(halves.into_iter().eq(0..4 * LANES as u16));
    }
}
