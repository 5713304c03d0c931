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

/// A seeded generator in the form that the engine takes, as in `view.sample(generator(7))`. Given
/// a count, it returns a number below it. The numbers are the same on every machine.
///
/// ```
/// let [mut one, mut other] = [7, 7].map(cuttle_ai::generator);
/// assert!((1..100).all(|count| one(count) == other(count)));
/// assert_eq!((one(1), one(0)), (0, 0));
/// ```
pub fn generator(seed: u64) -> impl FnMut(usize) -> usize {
    let mut rng = Rng::with_seed(seed);
    move |count| below(&mut rng)(count.clamp(1, u32::MAX as usize))
}

/// The same from `rng`. It draws 32 bits, so that a 32-bit machine gets the same numbers.
pub(crate) fn below(rng: &mut Rng) -> impl FnMut(usize) -> usize {
    |count| rng.u32(..count as u32) as usize
}
