//! The arithmetic of a small network: sparse inputs, two hidden layers of rectified units, and
//! one output.

use fastrand::Rng;

use super::inputs::ROWS;

const SECOND: usize = 16;

/// The first layer's sums, or one input's weights into them. It fills whole cache lines.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>([f32; N]);

impl<const N: usize> Row<N> {
    pub(super) const ZERO: Row<N> = Row([0.0; N]);

    /// This row plus those of `rows` that `indices` names.
    #[inline(always)]
    pub(super) fn plus(mut self, rows: &[Row<N>], indices: &[u16]) -> Row<N> {
        // As many columns at a time as the registers hold.
        const COLUMNS: usize = 32;
        for (block, columns) in self.0.as_chunks_mut::<COLUMNS>().0.iter_mut().enumerate() {
            let mut sums = *columns;
            for &index in indices {
                add(&mut sums, &rows[usize::from(index)].0.as_chunks().0[block], 1.0);
            }
            *columns = sums;
        }
        self
    }
}

/// A network whose first hidden layer has `N` units.
#[derive(Clone, PartialEq)]
pub(super) struct Layers<const N: usize> {
    first: Vec<Row<N>>,
    second: [[f32; SECOND]; N],
    second_bias: [f32; SECOND],
    output: [f32; SECOND],
    output_bias: f32,
}

/// What the units made of one input.
pub(super) struct Activity<const N: usize> {
    first: [f32; N],
    second: [f32; SECOND],
    pub(super) output: f32,
}

/// Adds `scale` times `addend` to `sums`.
#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], addend: &[f32; N], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(addend) {
        *sum += value * scale;
    }
}

/// Summed in four lanes, so that the compiler may use vectors.
#[inline(always)]
fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[inline(always)]
fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

impl<const N: usize> Layers<N> {
    pub(super) const WEIGHTS: usize = (ROWS + SECOND) * N + 2 * SECOND + 1;

    pub(super) fn zero() -> Layers<N> {
        Layers {
            first: vec![Row::ZERO; ROWS],
            second: [[0.0; SECOND]; N],
            second_bias: [0.0; SECOND],
            output: [0.0; SECOND],
            output_bias: 0.0,
        }
    }

    /// Small random weights, scaled to how many inputs each layer sums.
    pub(super) fn random(rng: &mut Rng) -> Layers<N> {
        let mut layers = Layers::zero();
        let mut spread = |layer: &mut [f32], width: f32| {
            layer.fill_with(|| (2.0 * rng.f32() - 1.0) * width);
        };
        layers.first.iter_mut().for_each(|row| spread(&mut row.0, 0.05));
        spread(layers.second.as_flattened_mut(), 2.0 / (N as f32).sqrt());
        spread(&mut layers.output, 0.4);
        layers.second_bias.fill(0.1);
        layers
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let first = self.first.iter_mut().flat_map(|row| &mut row.0);
        let hidden = first.chain(self.second.iter_mut().flatten()).chain(&mut self.second_bias);
        hidden.chain(&mut self.output).chain([&mut self.output_bias])
    }

    /// The sum of these rows of the first layer.
    #[inline]
    pub(super) fn sum(&self, rows: &[u16]) -> Row<N> {
        Row::ZERO.plus(&self.first, rows)
    }

    /// Runs all layers on the input that switches on `rows`.
    pub(super) fn run_on(&self, rows: &[u16]) -> Activity<N> {
        self.run(&self.sum(rows))
    }

    /// Runs the layers above the first one's `sums`.
    #[inline(always)]
    pub(super) fn run(&self, sums: &Row<N>) -> Activity<N> {
        let mut first = sums.0;
        first.iter_mut().for_each(|sum| *sum = rectify(*sum));
        // Two chains of additions, so that neither waits for the other.
        let (mut even, mut odd) = (self.second_bias, [0.0; SECOND]);
        for (units, weights) in first.as_chunks::<2>().0.iter().zip(self.second.as_chunks::<2>().0)
        {
            add(&mut even, &weights[0], units[0]);
            add(&mut odd, &weights[1], units[1]);
        }
        let second = std::array::from_fn(|unit| rectify(even[unit] + odd[unit]));
        Activity { first, second, output: dot(&second, &self.output) + self.output_bias }
    }

    /// Moves the output for `rows`, which gave `activity`, by `step` times its gradient.
    pub(super) fn nudge(&mut self, rows: &[u16], activity: &Activity<N>, step: f32) {
        let Activity { first, second, .. } = activity;
        let second_steps: [f32; SECOND] =
            std::array::from_fn(|unit| step * self.output[unit] * f32::from(second[unit] > 0.0));
        let mut first_steps = [0.0; N];
        for (unit, weights) in self.second.iter_mut().enumerate() {
            first_steps[unit] = dot(weights, &second_steps) * f32::from(first[unit] > 0.0);
            add(weights, &second_steps, first[unit]);
        }
        self.output_bias += step;
        add(&mut self.output, second, step);
        add(&mut self.second_bias, &second_steps, 1.0);
        rows.iter().for_each(|&row| add(&mut self.first[usize::from(row)].0, &first_steps, 1.0));
    }
}
