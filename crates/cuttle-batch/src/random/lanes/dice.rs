//! Random numbers for all lanes at once.

use fastrand::Rng;
use fearless_simd::prelude::*;

use super::row::{Row, Vector};

/// Blackman and Vigna's xoshiro128+, once for each four lanes.
pub(super) struct Dice<V: Vector>([V::Words; 4]);

impl<V: Vector> Dice<V> {
    pub(super) fn new(level: V::Level, rng: &mut Rng) -> Dice<V> {
        Dice([(); 4].map(|()| V::Words::from_fn(level, |_| rng.u32(1..))))
    }

    /// A number below `count` in each lane, or else 0. Each has its chance to within 2^-24.
    #[inline(always)]
    pub(super) fn below(&mut self, count: Row<V>) -> Row<V> {
        let counts: V::Words = count.0.bitcast();
        let mut picks = V::Words::splat(count.level(), 0);
        for shift in [0u32, 8, 16, 24] {
            // The generator's lowest bits are weak, and are dropped.
            let scaled = (self.roll() >> 8) * ((counts >> shift) & 0xff);
            picks |= (scaled >> 24) << shift;
        }
        Row(picks.bitcast())
    }

    #[inline(always)]
    fn roll(&mut self) -> V::Words {
        let [a, b, c, d] = self.0;
        let (ac, bd) = (a ^ c, b ^ d);
        self.0 = [a ^ bd, b ^ ac, ac ^ (b << 9), (bd << 11) | (bd >> 21)];
        a + d
    }
}
