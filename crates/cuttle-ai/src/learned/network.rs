use std::fmt;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::layers::Layers;

// The width of each network. A search runs the first thousands of times a move, and the last once
// for each of its own moves.
pub(super) const VALUE_UNITS: usize = 64;
pub(super) const BELIEF_UNITS: usize = 32;
pub(super) const INSTINCT_UNITS: usize = 192;

const MAGIC: &[u8] = b"cuttle-network";
const VERSION: u16 = 1;
const WEIGHTS: usize = Layers::<VALUE_UNITS>::WEIGHTS
    + Layers::<BELIEF_UNITS>::WEIGHTS
    + Layers::<INSTINCT_UNITS>::WEIGHTS;
/// A stored weight is a 16-bit count of this.
const GRAIN: f32 = 1.0 / 2048.0;

static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("shipped.network")).expect("a test reads these weights")
});

/// The weights of the networks that [`Search`](crate::Search) uses. A clone shares them.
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

#[derive(Clone, PartialEq)]
pub(super) struct Weights {
    /// Gives the log-odds that the player on turn wins.
    pub(super) value: Layers<VALUE_UNITS>,
    /// Gives how much likelier a guess at the hidden cards is than another, as a logarithm.
    pub(super) belief: Layers<BELIEF_UNITS>,
    /// Gives the log-odds that a player wins after a move, from what that player knows.
    pub(super) instinct: Layers<INSTINCT_UNITS>,
}

impl Weights {
    pub(super) fn random(rng: &mut Rng) -> Weights {
        let (value, belief) = (Layers::random(rng), Layers::random(rng));
        Weights { value, belief, instinct: Layers::random(rng) }
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.value.all_mut().chain(self.belief.all_mut()).chain(self.instinct.all_mut())
    }

    /// Appends them to `bytes`, with no rounding.
    pub(super) fn write_exactly(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.clone().all_mut().flat_map(|weight| weight.to_le_bytes()));
    }

    /// Takes what [`write_exactly`](Weights::write_exactly) wrote off the front of `bytes`.
    pub(super) fn read_exactly(bytes: &mut &[u8]) -> Option<Weights> {
        let (stored, mut weights) = (bytes.split_off(..4 * WEIGHTS)?, Weights::zero());
        for (weight, &stored) in weights.all_mut().zip(stored.as_chunks().0) {
            *weight = f32::from_le_bytes(stored);
        }
        Some(weights)
    }

    fn zero() -> Weights {
        Weights { value: Layers::zero(), belief: Layers::zero(), instinct: Layers::zero() }
    }

    /// As they will be once stored and read again.
    pub(super) fn rounded(mut self) -> Weights {
        self.all_mut().for_each(|weight| *weight = f32::from(grains(*weight)) * GRAIN);
        self
    }
}

fn grains(weight: f32) -> i16 {
    (weight / GRAIN).round() as i16
}

/// Why bytes are no [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum NetworkError {
    /// They do not start as a file of weights does.
    #[error("this is not a file of network weights")]
    NotANetwork,
    /// They are of this `version` of the format, which only a later release reads.
    #[error("the weights are of version {version}, and this release reads version {VERSION}")]
    #[non_exhaustive]
    Version { version: u16 },
    /// They are cut short, too long or changed.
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
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(NetworkError::Version { version });
        }
        let (&checksum, bytes) = bytes.split_first_chunk().ok_or(NetworkError::Damaged)?;
        if bytes.len() != 2 * WEIGHTS || crc32fast::hash(bytes) != u32::from_le_bytes(checksum) {
            return Err(NetworkError::Damaged);
        }
        let mut weights = Weights::zero();
        for (weight, &stored) in weights.all_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) * GRAIN;
        }
        Ok(weights.into())
    }

    /// The text `cuttle-network`, a 16-bit version, the CRC-32 of the rest, and each weight as a
    /// 16-bit count of 2048ths, all little-endian.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights: Vec<u8> = self
            .weights()
            .clone()
            .all_mut()
            .flat_map(|weight| grains(*weight).to_le_bytes())
            .collect();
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
