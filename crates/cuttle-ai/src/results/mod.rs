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
//!
//! # The JSON of a result
//!
//! | key | holds |
//! |---|---|
//! | `version` | 1 |
//! | `match` | what must agree between shards: `release`, `rules`, `first`, `second`, `pairs`, `seed`, `max_moves`, `sprt`, and `fixed_seats` if that is true |
//! | `match.fingerprint` | a text that changes when a built-in bot plays differently |
//! | `match.seed_text` | a seed of 2⁵³ or more as a string, since JavaScript would round it. It is read in place of `seed` |
//! | `match.first`, `match.second` | a bot's `name`, whether it `cheats`, and for a search its `weights_crc32` |
//! | `shard`, `complete` | `"K/N"`, and `false` if the match was interrupted or a bot failed |
//! | `pairs`, `wins`, `losses`, `stalemates`, `cut_off` | what was played |
//! | `pair_scores` | how many pairs gave the first bot 0, ½, 1, 1½ and 2 points |
//! | `games` | sums over all games: `seat_wins`, `turns` and `moves`. An old result may lack it |
//! | `score`, `elo` | `value`, `low` and `high`, which are `null` where they are infinite |
//! | `verdict` | of a sequential test: `"upper"`, `"lower"`, or `null`, as when over a tenth of the games were cut off |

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
