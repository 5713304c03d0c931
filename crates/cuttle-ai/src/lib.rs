//! Bots that play Cuttle from a player's view alone, and an arena that measures them.
//!
//! ```
//! use cuttle_ai::{Arena, Bot};
//! use cuttle_rules::CLASSIC;
//!
//! let (search, random): (Bot, Bot) = ("search:100".parse()?, "random".parse()?);
//! let report = Arena::new(&CLASSIC).pairs(20).run(&search, &random)?;
//! assert!(report.score().low > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | feature | adds |
//! |---|---|
//! | `serde`, `schemars1` | `Serialize` and `JsonSchema` for ratings, hints, solutions and reviews |
//! | `results` | the module `results`, which stores and merges the results of matches |
//! | `study` | the module `study`, which measures and compares rule sets, and all plots |

#![forbid(unsafe_code)]

mod arena;
mod bots;
mod eval;
mod network;
mod parallel;
mod prover;
#[cfg(feature = "results")]
pub mod results;
mod review;
mod seed;
mod solver;
mod stats;
#[cfg(feature = "study")]
pub mod study;
mod training;

pub use arena::{Arena, ArenaError, Pair, Playouts, Report, ReportError, Sprt, Verdict};
pub use bots::search::{Rating, Search};
pub use bots::{Agent, AgentError, Bot, Greedy, ParseBotError, Random, Seat};
pub use network::{Network, NetworkError, PolicyRating};
pub use parallel::parallel_perft;
pub use prover::{ForcedWin, Proof, ProveError, Prover, Puzzle, Puzzles, Reply, Step};
pub use review::{
    Analysis, CardUse, ExpectedReply, Hint, KeptCard, Line, LineMove, MoveVerdict, Outlook,
    RatedMove, Reason, Review, ReviewedMove, Threat,
};
pub use seed::{derive_seed, generator};
pub use solver::{Solution, Solver};
pub use stats::estimate::Estimate;
pub use training::{CheckpointError, CurvePoint, Training, TrainingRun};
