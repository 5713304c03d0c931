//! Centring a layer's inputs (Schraudolph, 1998). What all samples have in common is left to the
//! bias, so that the many inputs which are nearly always on do not all push a unit the same way.

use fearless_simd::Simd;

use crate::network::encoding::Slots;
use crate::network::forward::{Activations, changes};
use crate::network::layers::{Layers, NARROW, Row, WIDE};

/// The share of an input's mean that is taken out.
const CENTRING: f32 = 0.95;

/// The sum of each input of each layer, over the samples so far.
pub(super) struct Means {
    samples: f32,
    /// A feature that is on still lacks the samples so far.
    features: Vec<f32>,
    first: Row<WIDE>,
    second: Row<NARROW>,
}

impl Means {
    pub(super) fn new(features: usize) -> Means {
        Means { samples: 0.0, features: vec![0.0; features], first: Row::ZERO, second: Row::ZERO }
    }

    /// Counts the sample that has the `new` slots and these `units`, after one with the `old`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, [old, new]: [&Slots; 2], units: &Activations) {
        for slot in changes(simd, old, new) {
            self.features[usize::from(old.0[slot])] += self.samples;
            self.features[usize::from(new.0[slot])] -= self.samples;
        }
        self.samples += 1.0;
        self.first.add(1.0, &units.first);
        self.second.add(1.0, &units.second);
    }

    /// Centres a `gradient` by feature, whose samples ended with the `last` slots.
    #[inline(always)]
    pub(super) fn centre(mut self, last: &Slots, gradient: &mut Layers) {
        last.0.iter().for_each(|&feature| self.features[usize::from(feature)] += self.samples);
        let share = CENTRING / self.samples.max(1.0);
        // Feature 0 is none, and feature 1 is the rule set, which is always on and holds the bias.
        centre(&mut gradient.inputs[1..], &self.features[2..], share);
        centre(&mut gradient.second, &self.first.0, share);
        centre(&mut gradient.third, &self.second.0, share);
    }
}

/// The `rows` start with the bias, and the others have these `sums` of their inputs.
#[inline(always)]
fn centre<const N: usize>(rows: &mut [Row<N>], sums: &[f32], share: f32) {
    let bias = rows[0];
    for (row, sum) in rows[1..].iter_mut().zip(sums) {
        row.add(-share * sum, &bias);
    }
}
