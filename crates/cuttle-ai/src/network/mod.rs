//! The learned networks: what they see, their weights and their file, and play by them alone.

pub(crate) mod belief;
pub(crate) mod encoding;
pub(crate) mod evaluator;
mod format;
pub(crate) mod forward;
pub(crate) mod layers;
mod opinions;
pub(crate) mod policy;
#[cfg(test)]
mod tests;
mod version_1;
pub(crate) mod world;

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use cuttle_rules::Rules;

use evaluator::{Evaluator, Incremental, Prepared};
pub use format::NetworkError;
use layers::Weights;
pub use opinions::PolicyRating;

/// How many rule sets a network stays prepared for.
const RULE_SETS_KEPT: usize = 8;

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
#[derive(Clone)]
pub struct Network(Arc<Version>);

enum Version {
    One(Box<version_1::Weights>, Cache<version_1::Prepared>),
    Two(Weights, Cache<Prepared>),
}

/// Preparing for a rule set takes longer than a whole game without search, so it is done once.
struct Cache<T>(Mutex<Vec<(Rules, Arc<T>)>>);

impl<T> Cache<T> {
    fn new() -> Cache<T> {
        Cache(Mutex::default())
    }

    fn get(&self, rules: &Rules, prepare: impl FnOnce() -> T) -> Arc<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, prepared)) = kept.iter().find(|(kept, _)| kept == rules) {
            return prepared.clone();
        }
        let prepared = Arc::new(prepare());
        kept.truncate(RULE_SETS_KEPT - 1);
        kept.insert(0, (*rules, prepared.clone()));
        prepared
    }
}

impl Network {
    /// The weights that come with this crate, trained on the shipped rule sets and on house rules.
    #[must_use]
    pub fn shipped() -> Network {
        SHIPPED.clone()
    }

    /// Reads what [`to_bytes`](Network::to_bytes) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are of another kind or of a later release, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        Ok(Network(Arc::new(match format::unseal(bytes)? {
            (1, body) => Version::One(version_1::Weights::read(body)?.into(), Cache::new()),
            (_, body) => Version::Two(format::read(body)?, Cache::new()),
        })))
    }

    /// The file of these weights, in the version of the format that they were trained in.
    ///
    /// It starts with the text `cuttle-network`, a 16-bit version, and the CRC-32 of the rest. All
    /// numbers are little-endian, and a weight is a 16-bit count of 2048ths.
    ///
    /// - In version 2, the rest is blocks. Each has a byte of length, a name such as
    ///   `policy.input.hand`, 16-bit counts of rows and of columns, and the weights by row. Whatever a
    ///   file lacks is zero, so a release may add inputs and older files play as before.
    /// - In version 1, it is 288,387 weights of fixed places. They play, and cannot be trained further.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        match &*self.0 {
            Version::One(weights, _) => format::seal(1, &weights.write()),
            Version::Two(weights, _) => format::seal(format::VERSION, &format::write(weights)),
        }
    }

    /// A network of these `weights`, as they will be once stored and read again.
    pub(crate) fn rounded(mut weights: Weights) -> Network {
        let all = weights.rows_mut().flatten();
        all.for_each(|weight| *weight = format::load(format::store(*weight)));
        Network(Arc::new(Version::Two(weights, Cache::new())))
    }

    /// The weights, if training can go on from them.
    pub(crate) fn weights(&self) -> Option<&Weights> {
        match &*self.0 {
            Version::One(..) => None,
            Version::Two(weights, _) => Some(weights),
        }
    }

    pub(crate) fn evaluator(&self, rules: &Rules) -> Box<dyn Evaluator> {
        match &*self.0 {
            Version::One(weights, cache) => {
                Box::new(cache.get(rules, || version_1::Prepared::new(weights, rules)))
            }
            Version::Two(weights, cache) => {
                Box::new(Incremental::new(cache.get(rules, || Prepared::new(weights, rules))))
            }
        }
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Network) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.to_bytes() == other.to_bytes()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
