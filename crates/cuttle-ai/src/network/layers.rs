//! The shape of a network, and its weights.
//!
//! Features switch on rows of a wide first layer. Two narrow layers of rectified units follow, and
//! their sum is the *top*. An output is the dot product of the top with the rows of its features.

use fastrand::Rng;

use crate::network::encoding::{
    Layout, POLICY_INPUTS, POLICY_OUTPUTS, VALUE_INPUTS, VALUE_OUTPUTS,
};

pub(crate) const WIDE: usize = 256;
pub(crate) const NARROW: usize = 64;

/// The weights from one feature or unit to a whole layer. It fills whole cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row<const N: usize, T = f32>(pub(crate) [T; N]);

impl<const N: usize> Row<N> {
    pub(crate) const ZERO: Row<N> = Row([0.0; N]);

    /// Adds `scale` times `other`. Nothing is fused, so every processor rounds alike.
    #[inline(always)]
    pub(crate) fn add(&mut self, scale: f32, other: &Row<N>) {
        for (sum, value) in self.0.iter_mut().zip(&other.0) {
            *sum += scale * value;
        }
    }

    /// The sum of those `rows` whose numbers are in `which`.
    #[inline(always)]
    pub(crate) fn sum(rows: &[Row<N>], which: &[u16]) -> Row<N> {
        let mut sum = Row::ZERO;
        for &row in which {
            sum.add(1.0, &rows[usize::from(row)]);
        }
        sum
    }
}

/// Which network: what it is given, and what it answers.
#[derive(Clone, Copy)]
pub(crate) struct Role {
    name: &'static str,
    pub(crate) inputs: Layout,
    pub(crate) outputs: Layout,
}

/// From one player's knowledge: the advantage of each move, and the belief about the other hand.
pub(crate) const POLICY: Role =
    Role { name: "policy", inputs: POLICY_INPUTS, outputs: POLICY_OUTPUTS };
/// From both hands: the chances of each outcome, between players who do not see both.
pub(crate) const VALUE: Role = Role { name: "value", inputs: VALUE_INPUTS, outputs: VALUE_OUTPUTS };

/// A run of rows that a file stores under one name.
pub(super) struct Block {
    pub(super) name: String,
    pub(super) rows: usize,
    pub(super) width: usize,
}

impl Role {
    /// In the order of [`Layers::rows`].
    fn blocks(self) -> impl Iterator<Item = Block> {
        let named = move |part: &'static str, width| {
            move |(name, rows)| Block { name: format!("{}.{part}.{name}", self.name), rows, width }
        };
        let dense =
            [("second", WIDE + 1), ("third", NARROW + 1)].map(|(it, rows)| (it.into(), rows));
        (self.inputs.blocks().map(named("input", WIDE)))
            .chain(dense.into_iter().map(named("layer", NARROW)))
            .chain(self.outputs.blocks().map(named("output", NARROW)))
    }
}

/// The weights of one network, or a number for each weight, such as a gradient.
#[derive(Clone, PartialEq)]
pub(crate) struct Layers {
    pub(crate) inputs: Vec<Row<WIDE>>,
    /// The bias, and then a row for each unit of the layer below.
    pub(crate) second: Vec<Row<NARROW>>,
    pub(crate) third: Vec<Row<NARROW>>,
    pub(crate) outputs: Vec<Row<NARROW>>,
}

impl Layers {
    pub(crate) fn with_rows(inputs: usize, outputs: usize) -> Layers {
        Layers {
            inputs: vec![Row::ZERO; inputs],
            second: vec![Row::ZERO; WIDE + 1],
            third: vec![Row::ZERO; NARROW + 1],
            outputs: vec![Row::ZERO; outputs],
        }
    }

    pub(crate) fn zero(role: Role) -> Layers {
        Layers::with_rows(role.inputs.rows(), role.outputs.rows())
    }

    /// Small random weights, scaled to how many values each layer sums. The outputs start at zero.
    fn random(role: Role, rng: &mut Rng) -> Layers {
        let mut layers = Layers::zero(role);
        let mut spread =
            |row: &mut [f32], width: f32| row.fill_with(|| (2.0 * rng.f32() - 1.0) * width);
        layers.inputs.iter_mut().for_each(|row| spread(&mut row.0, 0.05));
        layers.second.iter_mut().for_each(|row| spread(&mut row.0, 0.15));
        layers.third.iter_mut().for_each(|row| spread(&mut row.0, 0.15));
        layers
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let narrow = self.second.iter().chain(&self.third).chain(&self.outputs);
        self.inputs.iter().map(|row| &row.0[..]).chain(narrow.map(|row| &row.0[..]))
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let narrow = self.second.iter_mut().chain(&mut self.third).chain(&mut self.outputs);
        self.inputs.iter_mut().map(|row| &mut row.0[..]).chain(narrow.map(|row| &mut row.0[..]))
    }
}

/// Both networks.
#[derive(Clone, PartialEq)]
pub(crate) struct Weights {
    pub(crate) policy: Layers,
    pub(crate) value: Layers,
}

impl Weights {
    pub(crate) fn zero() -> Weights {
        Weights { policy: Layers::zero(POLICY), value: Layers::zero(VALUE) }
    }

    pub(crate) fn random(rng: &mut Rng) -> Weights {
        Weights { policy: Layers::random(POLICY, rng), value: Layers::random(VALUE, rng) }
    }

    /// In the order of [`Weights::rows`].
    pub(super) fn blocks() -> impl Iterator<Item = Block> {
        POLICY.blocks().chain(VALUE.blocks())
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.policy.rows().chain(self.value.rows())
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.policy.rows_mut().chain(self.value.rows_mut())
    }
}
