//! Sparse inputs, two hidden layers of rectified units, and one output.

use super::features::Active;
use super::inputs::{Inputs, ROWS};
use crate::network::layers::Row;

const SECOND: usize = 16;

/// A network whose first hidden layer has `N` units.
#[derive(Clone)]
pub(super) struct Layers<const N: usize> {
    first: Vec<Row<N>>,
    second: Vec<Row<SECOND>>,
    second_bias: Row<SECOND>,
    output: [f32; SECOND],
    output_bias: f32,
}

/// A network for one rule set: its first layer has a row for each feature, beside the `base`.
pub(super) struct Folded<const N: usize> {
    base: Row<N>,
    layers: Layers<N>,
}

impl<const N: usize> Layers<N> {
    pub(super) fn zero() -> Layers<N> {
        Layers {
            first: vec![Row::ZERO; ROWS],
            second: vec![Row::ZERO; N],
            second_bias: Row::ZERO,
            output: [0.0; SECOND],
            output_bias: 0.0,
        }
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let first = self.first.iter_mut().flat_map(|row| &mut row.0);
        let second = self.second.iter_mut().chain([&mut self.second_bias]);
        let hidden = first.chain(second.flat_map(|row| &mut row.0));
        hidden.chain(&mut self.output).chain([&mut self.output_bias])
    }

    pub(super) fn fold(&self, inputs: &Inputs) -> Folded<N> {
        let first = inputs.of_feature.iter().map(|rows| Row::sum(&self.first, rows)).collect();
        let base = Row::sum(&self.first, &inputs.of_table);
        Folded { base, layers: Layers { first, ..self.clone() } }
    }
}

impl<const N: usize> Folded<N> {
    pub(super) fn run(&self, active: &Active) -> f32 {
        let Layers { first, second, second_bias, output, output_bias } = &self.layers;
        let (mut units, mut sums) = (Row::sum(first, active.as_slice()), *second_bias);
        units.add(1.0, &self.base);
        units.0.iter().zip(second).for_each(|(unit, row)| sums.add(unit.max(0.0), row));
        output_bias + sums.0.iter().zip(output).map(|(sum, it)| sum.max(0.0) * it).sum::<f32>()
    }
}
