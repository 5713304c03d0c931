//! The gradient of a network's loss, by backpropagation.

use fearless_simd::{Level, Simd, dispatch};

use super::centring::Means;
use super::loss::{Loss, Outputs};
use crate::network::encoding::Slots;
use crate::network::forward::{Accumulator, Activations, Folded, Links, active, changes, dot};
use crate::network::layers::{Layers, NARROW, Row, WIDE};

/// Sets `gradient` to that of the summed loss of `samples`, which are of the rule set of `links`.
pub(super) fn gradient<L: Loss>(
    layers: &Layers,
    links: &Links,
    samples: &[Vec<L>],
    gradient: &mut Layers,
) {
    let network = Folded::new(layers, links);
    let mut folded = Layers::with_rows(links.inputs.len(), links.outputs.len());
    dispatch!(Level::new(), simd => {
        by_feature(simd, &network, samples, &mut folded);
        unfold(&folded.inputs, &links.inputs, &mut gradient.inputs);
        unfold(&folded.outputs, &links.outputs, &mut gradient.outputs);
        (gradient.second, gradient.third) = (folded.second, folded.third);
    });
}

/// A row's gradient is the sum of those of the features that use it.
#[inline(always)]
fn unfold<const N: usize>(by_feature: &[Row<N>], links: &[Vec<u16>], by_row: &mut [Row<N>]) {
    by_row.fill(Row::ZERO);
    for (gradient, rows) in by_feature.iter().zip(links) {
        for &row in rows {
            by_row[usize::from(row)].add(1.0, gradient);
        }
    }
}

#[inline(always)]
fn by_feature<S: Simd, L: Loss>(
    simd: S,
    network: &Folded,
    samples: &[Vec<L>],
    gradient: &mut Layers,
) {
    let mut accumulator = Accumulator::EMPTY;
    // A feature's gradient is what this running sum gains while the feature is on. So only the
    // features that change are touched, as in the forward pass.
    let (mut running, mut slots) = (Row::<WIDE>::ZERO, &Slots::EMPTY);
    let mut means = Means::new(gradient.inputs.len());
    for sample in samples.iter().flatten() {
        let step = [slots, sample.slots()];
        switch(simd, step, &running, &mut gradient.inputs);
        slots = sample.slots();
        let units = network.activations(simd, &mut accumulator, slots);
        means.add(simd, step, &units);
        let Activations { first, second, third, top } = units;
        let mut outputs = Outputs::new(simd, network, &top, &mut gradient.outputs);
        sample.blame(&mut outputs);
        let (mut of_second, mut of_third) = (outputs.of_top, outputs.of_top);
        gate(&mut of_third, &third);
        back(simd, (&network.third, &mut gradient.third), &second, &of_third, &mut of_second);
        gate(&mut of_second, &second);
        back(simd, (&network.second, &mut gradient.second), &first, &of_second, &mut running);
    }
    switch(simd, [slots, &Slots::EMPTY], &running, &mut gradient.inputs);
    means.centre(slots, gradient);
}

#[inline(always)]
fn switch<S: Simd>(simd: S, [old, new]: [&Slots; 2], running: &Row<WIDE>, rows: &mut [Row<WIDE>]) {
    for slot in changes(simd, old, new) {
        for (feature, sign) in [(old.0[slot], 1.0), (new.0[slot], -1.0)] {
            if feature != 0 {
                rows[usize::from(feature)].add(sign, running);
            }
        }
    }
}

/// No gradient passes a unit that is at zero.
#[inline(always)]
fn gate(gradient: &mut Row<NARROW>, units: &Row<NARROW>) {
    for (gradient, &unit) in gradient.0.iter_mut().zip(&units.0) {
        *gradient = if unit > 0.0 { *gradient } else { 0.0 };
    }
}

/// Takes the gradient `of_above` back through a layer's `rows`, to them and to the units `below`.
#[inline(always)]
fn back<S: Simd, const N: usize>(
    simd: S,
    (rows, of_rows): (&[Row<NARROW>], &mut [Row<NARROW>]),
    below: &Row<N>,
    of_above: &Row<NARROW>,
    of_below: &mut Row<N>,
) {
    of_rows[0].add(1.0, of_above);
    for block in 0..N / 64 {
        for unit in active(simd, below, block) {
            of_rows[1 + unit].add(below.0[unit], of_above);
            of_below.0[unit] += dot(simd, &rows[1 + unit], of_above);
        }
    }
}
