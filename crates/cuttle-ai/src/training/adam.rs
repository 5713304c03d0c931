//! The optimiser: Adam, with decoupled weight decay (Loshchilov and Hutter, 2019).

use fearless_simd::{Level, dispatch};

use crate::network::layers::{Layers, Role, Row};

const BETA: [f32; 2] = [0.8, 0.998];
/// The gradient is summed over a batch, and this keeps a rare feature's steps small.
const EPSILON: f32 = 0.005;
const WEIGHT_DECAY: f32 = 0.02;
/// No weight leaves this range, so that it can be stored and summed in 16 bits.
const MAX_WEIGHT: f32 = 8.0;

/// The running means of a network's gradient and of its square.
#[derive(Clone)]
pub(super) struct Adam {
    mean: Layers,
    square: Layers,
}

impl Adam {
    pub(super) fn new(role: Role) -> Adam {
        Adam { mean: Layers::zero(role), square: Layers::zero(role) }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.mean.rows().chain(self.square.rows())
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.mean.rows_mut().chain(self.square.rows_mut())
    }

    /// The means start at zero and are not corrected for it, so the first `rate`s must be small.
    pub(super) fn step(&mut self, layers: &mut Layers, gradient: &Layers, rate: f32) {
        let Adam { mean, square } = self;
        // The narrow layers are part of every sample, and take smaller steps.
        let half = rate * 0.5;
        dispatch!(Level::new(), _ => {
            step(rate, &mut layers.inputs, &gradient.inputs, [&mut mean.inputs, &mut square.inputs]);
            step(half, &mut layers.second, &gradient.second, [&mut mean.second, &mut square.second]);
            step(half, &mut layers.third, &gradient.third, [&mut mean.third, &mut square.third]);
            let means = [&mut mean.outputs[..], &mut square.outputs];
            step(half, &mut layers.outputs, &gradient.outputs, means);
        });
    }
}

#[inline(always)]
fn step<const N: usize>(
    rate: f32,
    weights: &mut [Row<N>],
    gradient: &[Row<N>],
    [mean, square]: [&mut [Row<N>]; 2],
) {
    /// Keeps the means of an unused row out of the subnormal numbers, which are slow.
    const TINY: f32 = 1e-12;
    let shrink = 1.0 - rate * WEIGHT_DECAY;
    let rows = weights.iter_mut().zip(gradient).zip(mean.iter_mut().zip(square));
    for ((Row(weights), Row(gradient)), (Row(mean), Row(square))) in rows {
        for unit in 0..N {
            let slope = gradient[unit] + TINY;
            mean[unit] = BETA[0] * mean[unit] + (1.0 - BETA[0]) * slope;
            square[unit] = BETA[1] * square[unit] + (1.0 - BETA[1]) * slope * slope;
            let step = rate * mean[unit] / (square[unit].sqrt() + EPSILON);
            weights[unit] = (shrink * weights[unit] - step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}
