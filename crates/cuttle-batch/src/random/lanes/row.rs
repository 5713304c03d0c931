//! One value for each lane, and the choice between values that takes the place of a branch.

use std::ops::{Deref, DerefMut};

pub(super) use std::hint::select_unpredictable as select;

pub(super) const LANES: usize = 64;

/// One value for each lane, aligned as a vector.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<T = u8>(pub(super) [T; LANES]);

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub(super) const fn all(value: T) -> Row<T> {
        Row([value; LANES])
    }

    /// Sets the value in `lane` if `wanted`. It stores either way.
    #[inline(always)]
    pub(super) fn set_if(&mut self, lane: usize, wanted: bool, value: T) {
        self[lane] = select(wanted, value, self[lane]);
    }
}

impl<T> Deref for Row<T> {
    type Target = [T; LANES];

    #[inline(always)]
    fn deref(&self) -> &[T; LANES] {
        &self.0
    }
}

impl<T> DerefMut for Row<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; LANES] {
        &mut self.0
    }
}

/// `bits` if `wanted`, and otherwise none.
#[inline(always)]
pub(super) fn only_if(bits: u8, wanted: bool) -> u8 {
    select(wanted, bits, 0)
}

/// A bit for each lane whose byte in `flags` is 1. The others must be 0.
#[inline(always)]
pub(super) fn lanes_where(flags: &Row) -> u64 {
    /// Multiplying by this sends the low bit of byte `n` to bit `n` of the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut lanes = 0;
    for &eight in flags.as_chunks().0.iter().rev() {
        lanes = lanes << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
    }
    lanes
}

/// The lanes whose bits are set, lowest first.
#[inline(always)]
pub(super) fn each_lane(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = lanes.trailing_zeros() as usize % LANES;
        lanes &= lanes.checked_sub(1)?;
        Some(lowest)
    })
}
