//! Seeds and generators. Nothing in this crate reads a clock or the system's entropy.

use fastrand::Rng;

/// The seed of part `index` of the work that `seed` seeds, such as one game of many. The parts'
/// random numbers are unrelated, so the parts can run in any order or on any thread.
///
/// ```
/// use cuttle_ai::derive_seed;
///
/// assert_ne!(derive_seed(7, 1), derive_seed(8, 0));
/// ```
#[must_use]
pub fn derive_seed(seed: u64, index: u64) -> u64 {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index).u64(..)
}

/// A generator in the form that the engine takes, with the same numbers on 32 and 64 bits.
pub(crate) fn below(rng: &mut Rng) -> impl FnMut(usize) -> usize {
    |count| rng.u32(..count as u32) as usize
}
