//! Running a network, with the widest vectors that the processor has.
//!
//! The first layer is in 16-bit integers, so updating it gives just what summing it anew would.
//! The others add floats in a fixed order. Every processor therefore gets the same bits.

use cuttle_rules::Rules;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, u16x32};

use super::layers::{Layers, NARROW, Role, Row, WIDE};
use crate::network::encoding::{Feature, Slots};

/// The first layer counts in these.
const GRAIN: f32 = 1.0 / 512.0;

/// For each feature, the rows of weights that it stands for under one rule set.
pub(crate) struct Links {
    pub(crate) inputs: Vec<Vec<u16>>,
    pub(crate) outputs: Vec<Vec<u16>>,
}

impl Links {
    pub(crate) fn new(role: Role, rules: &Rules) -> Links {
        Links { inputs: role.inputs.links(rules), outputs: role.outputs.links(rules) }
    }
}

/// A network for one rule set: each feature's rows are summed in advance.
pub(crate) struct Folded {
    inputs: Vec<Row<WIDE, i16>>,
    pub(crate) second: Vec<Row<NARROW>>,
    pub(crate) third: Vec<Row<NARROW>>,
    outputs: Vec<Row<NARROW>>,
}

/// The first layer's sums for the last position, which the next is likely to resemble.
#[derive(Clone)]
pub(crate) struct Accumulator {
    slots: Slots,
    sums: Row<WIDE, i16>,
}

impl Accumulator {
    pub(crate) const EMPTY: Accumulator = Accumulator { slots: Slots::EMPTY, sums: Row([0; _]) };
}

/// What the units made of one position, after rectifying.
pub(crate) struct Activations {
    pub(crate) first: Row<WIDE>,
    pub(crate) second: Row<NARROW>,
    pub(crate) third: Row<NARROW>,
    pub(crate) top: Row<NARROW>,
}

impl Folded {
    pub(crate) fn new(layers: &Layers, links: &Links) -> Folded {
        dispatch!(Level::new(), _ => Folded::fold(layers, links))
    }

    #[inline(always)]
    fn fold(layers: &Layers, links: &Links) -> Folded {
        // Adding this leaves the nearest whole number in the low bits of a float.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut inputs = vec![Row([0; WIDE]); links.inputs.len()];
        for (row, links) in inputs.iter_mut().zip(&links.inputs) {
            for (grains, weight) in row.0.iter_mut().zip(&Row::sum(&layers.inputs, links).0) {
                *grains = (weight / GRAIN + ROUNDER).to_bits() as i16;
            }
        }
        let mut outputs = vec![Row::ZERO; links.outputs.len()];
        for (row, links) in outputs.iter_mut().zip(&links.outputs) {
            *row = Row::sum(&layers.outputs, links);
        }
        Folded { inputs, second: layers.second.clone(), third: layers.third.clone(), outputs }
    }

    /// Sets each of the `answers` to the output that has those `features`, for this position.
    pub(crate) fn run<const N: usize>(
        &self,
        accumulator: &mut Accumulator,
        slots: &Slots,
        features: &[[Feature; N]],
        answers: &mut [f32],
    ) {
        dispatch!(Level::new(), simd => {
            let top = self.activations(simd, accumulator, slots).top;
            for (answer, features) in answers.iter_mut().zip(features) {
                *answer = dot(simd, &top, &self.output_row(features));
            }
        });
    }

    #[inline(always)]
    pub(crate) fn output_row(&self, features: &[Feature]) -> Row<NARROW> {
        Row::sum(&self.outputs, features)
    }

    #[inline(always)]
    pub(crate) fn activations<S: Simd>(
        &self,
        simd: S,
        accumulator: &mut Accumulator,
        slots: &Slots,
    ) -> Activations {
        let mut sums = accumulator.sums;
        for slot in changes(simd, &accumulator.slots, slots) {
            let off = &self.inputs[usize::from(accumulator.slots.0[slot])].0;
            let on = &self.inputs[usize::from(slots.0[slot])].0;
            for ((sum, on), off) in sums.0.iter_mut().zip(on).zip(off) {
                *sum = sum.wrapping_add(*on).wrapping_sub(*off);
            }
        }
        *accumulator = Accumulator { slots: *slots, sums };
        let mut first = Row::ZERO;
        for (unit, &sum) in first.0.iter_mut().zip(&sums.0) {
            *unit = f32::from(sum.max(0)) * GRAIN;
        }
        let second = layer(simd, &self.second, &first);
        let third = layer(simd, &self.third, &second);
        let mut top = second;
        top.add(1.0, &third);
        Activations { first, second, third, top }
    }
}

/// Most units are at zero, and their rows are not read.
#[inline(always)]
fn layer<S: Simd, const N: usize>(simd: S, rows: &[Row<NARROW>], below: &Row<N>) -> Row<NARROW> {
    let mut sums = rows[0];
    for block in 0..N / 64 {
        for unit in active(simd, below, block) {
            sums.add(below.0[unit], &rows[1 + unit]);
        }
    }
    for sum in &mut sums.0 {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// `reduce_sum` promises the same bits on every processor.
#[inline(always)]
pub(crate) fn dot<S: Simd>(simd: S, a: &Row<NARROW>, b: &Row<NARROW>) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for (a, b) in a.0.as_chunks().0.iter().zip(b.0.as_chunks().0) {
        sums += f32x16::load_array_ref(simd, a) * f32x16::load_array_ref(simd, b);
    }
    sums.reduce_sum()
}

/// The units above zero in one `block` of 64.
#[inline(always)]
pub(crate) fn active<S: Simd, const N: usize>(simd: S, units: &Row<N>, block: usize) -> Ones {
    let mut bits = 0;
    for (part, units) in units.0[64 * block..][..64].as_chunks().0.iter().enumerate() {
        bits |= f32x16::load_array_ref(simd, units).simd_gt(0.0).to_bitmask() << (16 * part);
    }
    Ones { bits: bits.into(), first: 64 * block }
}

/// The slots in which two positions differ.
#[inline(always)]
pub(crate) fn changes<S: Simd>(simd: S, old: &Slots, new: &Slots) -> Ones {
    let mut same = 0;
    for (part, (old, new)) in old.0.as_chunks().0.iter().zip(new.0.as_chunks().0).enumerate() {
        let equal = u16x32::load_array_ref(simd, old).simd_eq(u16x32::load_array_ref(simd, new));
        same |= u128::from(equal.to_bitmask()) << (32 * part);
    }
    Ones { bits: !same, first: 0 }
}

/// The places of the `bits` that are set, counted from `first`.
pub(crate) struct Ones {
    bits: u128,
    first: usize,
}

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits.checked_sub(1)?;
        Some(self.first + place)
    }
}
