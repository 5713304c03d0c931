use std::fmt;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::inputs::ROWS;
use crate::eval::from_log_odds;

const FIRST: usize = 64;
const SECOND: usize = 16;
/// One input's weights into the first hidden layer.
pub(super) type Row = [f32; FIRST];

const MAGIC: &[u8] = b"cuttle-network";
const VERSION: u16 = 1;
const WEIGHTS: usize = ROWS * FIRST + FIRST * SECOND + 2 * SECOND + 1;
/// No trained weight comes near this. Within it, no sum can overflow.
const MAX_WEIGHT: f32 = 1000.0;

static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("shipped.network")).expect("a test reads these weights")
});

/// The weights of the evaluation that [`Search`](crate::Search) uses. A clone shares them.
///
/// ```
/// use cuttle_ai::Network;
///
/// let bytes = Network::shipped().to_bytes();
/// assert_eq!(Network::from_bytes(&bytes)?, Network::shipped());
/// # Ok::<(), cuttle_ai::NetworkError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Network(Arc<Weights>);

/// Inputs, two hidden layers of rectified units, and the log-odds that the player on turn wins.
#[derive(Clone, PartialEq)]
pub(super) struct Weights {
    first: Vec<Row>,
    second: [[f32; SECOND]; FIRST],
    second_bias: [f32; SECOND],
    output: [f32; SECOND],
    output_bias: f32,
}

/// Why bytes are no [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not start as a file of weights does.
    #[error("this is not a file of network weights")]
    NotANetwork,
    /// They are of this version of the format, which only a later release reads.
    #[error("the weights are of version {0}, and this release reads version {VERSION}")]
    Version(u16),
    /// They are cut short, too long or changed, or a weight is not a moderate number.
    #[error("the file of weights is cut short or damaged")]
    Damaged,
}

impl Network {
    /// The weights that come with this crate, trained on the shipped tables and on house rules.
    #[must_use]
    pub fn shipped() -> Network {
        SHIPPED.clone()
    }

    /// Reads what [`to_bytes`](Network::to_bytes) wrote.
    ///
    /// # Errors
    /// If the bytes are of another kind or version, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let bytes = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (&version, bytes) = bytes.split_first_chunk().ok_or(NetworkError::Damaged)?;
        if u16::from_le_bytes(version) != VERSION {
            return Err(NetworkError::Version(u16::from_le_bytes(version)));
        }
        let (&checksum, bytes) = bytes.split_first_chunk().ok_or(NetworkError::Damaged)?;
        let intact =
            bytes.len() == 4 * WEIGHTS && crc32fast::hash(bytes) == u32::from_le_bytes(checksum);
        let values = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        if !intact || !values.clone().all(|value| value.abs() <= MAX_WEIGHT) {
            return Err(NetworkError::Damaged);
        }
        let mut weights = Weights::zero();
        weights.all_mut().zip(values).for_each(|(weight, value)| *weight = value);
        Ok(weights.into())
    }

    /// The text `cuttle-network`, a 16-bit version, the CRC-32 of the rest, and each weight as a
    /// 32-bit float, all little-endian.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights: Vec<u8> =
            self.weights().clone().all_mut().flat_map(|weight| weight.to_le_bytes()).collect();
        [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&weights).to_le_bytes(), &weights].concat()
    }

    pub(super) fn weights(&self) -> &Weights {
        &self.0
    }
}

impl From<Weights> for Network {
    fn from(weights: Weights) -> Network {
        Network(Arc::new(weights))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

/// Adds `scale` times `addend` to `sums`.
#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], addend: &[f32; N], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(addend) {
        *sum += value * scale;
    }
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Weights {
    fn zero() -> Weights {
        Weights {
            first: vec![[0.0; FIRST]; ROWS],
            second: [[0.0; SECOND]; FIRST],
            second_bias: [0.0; SECOND],
            output: [0.0; SECOND],
            output_bias: 0.0,
        }
    }

    /// Small random weights, scaled to how many inputs each layer sums.
    pub(super) fn random(rng: &mut Rng) -> Weights {
        let mut weights = Weights::zero();
        let mut spread = |layer: &mut [f32], width: f32| {
            layer.fill_with(|| (2.0 * rng.f32() - 1.0) * width);
        };
        spread(weights.first.as_flattened_mut(), 0.08);
        spread(weights.second.as_flattened_mut(), 0.25);
        spread(&mut weights.output, 0.4);
        weights.second_bias.fill(0.1);
        weights
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let hidden = self.first.iter_mut().flatten().chain(self.second.iter_mut().flatten());
        hidden.chain(&mut self.second_bias).chain(&mut self.output).chain([&mut self.output_bias])
    }

    /// The sum of these rows of the first layer.
    #[inline]
    pub(super) fn sum(&self, rows: &[u16]) -> Row {
        let mut sums = [0.0; FIRST];
        rows.iter().for_each(|&row| add(&mut sums, &self.first[usize::from(row)], 1.0));
        sums
    }

    /// The output for the first layer's `sums`, and the second layer's activations.
    #[inline]
    pub(super) fn log_odds(&self, sums: &Row) -> (f32, [f32; SECOND]) {
        let mut second = self.second_bias;
        for (sum, weights) in sums.map(|sum| sum.max(0.0)).iter().zip(&self.second) {
            add(&mut second, weights, *sum);
        }
        let second = second.map(|sum| sum.max(0.0));
        (dot(&second, &self.output) + self.output_bias, second)
    }

    /// One step of gradient descent on the cross-entropy between the output for `rows` and `target`.
    pub(super) fn learn(&mut self, rows: &[u16], target: f32, rate: f32) {
        let sums = self.sum(rows);
        let (log_odds, second) = self.log_odds(&sums);
        let step = rate * (target - from_log_odds(log_odds));
        let second_steps: [f32; SECOND] =
            std::array::from_fn(|unit| step * self.output[unit] * f32::from(second[unit] > 0.0));
        let mut first_steps = [0.0; FIRST];
        for (unit, weights) in
            self.second.iter_mut().enumerate().filter(|&(unit, _)| sums[unit] > 0.0)
        {
            first_steps[unit] = dot(weights, &second_steps);
            add(weights, &second_steps, sums[unit]);
        }
        self.output_bias += step;
        add(&mut self.output, &second, step);
        add(&mut self.second_bias, &second_steps, 1.0);
        rows.iter().for_each(|&row| add(&mut self.first[usize::from(row)], &first_steps, 1.0));
    }
}
