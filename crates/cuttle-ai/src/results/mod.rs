//! The stored results of matches, as `cuttle arena --json` writes them and `cuttle merge` adds
//! them up. It needs the feature `results`.
//!
//! ```
//! use cuttle_ai::results::MatchResult;
//! use cuttle_ai::{Arena, Bot};
//!
//! let (first, second): (Bot, Bot) = ("thumb".parse()?, "random".parse()?);
//! let arena = Arena::new(&cuttle_rules::CLASSIC).pairs(10);
//! let mut shards = Vec::new();
//! for number in [1, 2] {
//!     // Each of these could be played on a machine of its own.
//!     let json = MatchResult::play(&arena.clone().shard(number, 2), &first, &second)?.to_json();
//!     for result in MatchResult::read_all(json.as_bytes())? {
//!         shards.push((format!("shard-{number}.json"), result));
//!     }
//! }
//! assert_eq!(MatchResult::merge(&shards)?, MatchResult::play(&arena, &first, &second)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub(crate) mod fingerprint;
pub(crate) mod json;
mod merge;
mod result;
mod shard;
mod totals;
pub(crate) mod wide_seed;

pub use error::ResultError;
pub use result::{BotId, MatchResult};
pub use shard::Shard;
pub use totals::Totals;
