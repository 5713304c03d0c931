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

#![forbid(unsafe_code)]

mod agents;
mod arena;
mod bot;
mod budget;
mod checkpoint;
#[cfg(feature = "study")]
#[doc(hidden)]
pub mod compare;
#[cfg(feature = "study")]
#[doc(hidden)]
pub mod draft;
mod encoding;
#[cfg(feature = "study")]
mod error;
mod eval;
#[cfg(feature = "study")]
mod figure;
#[cfg(feature = "study")]
mod folders;
mod network;
mod parallel;
mod peeker;
#[cfg(feature = "study")]
mod people;
mod playouts;
#[cfg(feature = "study")]
mod plot;
mod policy;
#[cfg(feature = "study")]
#[doc(hidden)]
pub mod results;
mod review;
mod search;
#[doc(hidden)]
pub mod seed;
mod solver;
mod stats;
#[cfg(feature = "study")]
pub mod study;
mod training;
#[cfg(feature = "study")]
mod ways;
#[cfg(feature = "study")]
mod wide_seed;
mod world;

pub use agents::{Agent, AgentError, Greedy, Random};
pub use arena::{Arena, ArenaError, Pair, Report, ReportError, Sprt, Verdict};
pub use bot::{Bot, ParseBotError, Seat};
pub use checkpoint::CheckpointError;
pub use network::{Network, NetworkError};
pub use parallel::parallel_perft;
pub use playouts::Playouts;
pub use review::{Analysis, MoveVerdict, RatedMove, Review, ReviewedMove};
pub use search::{Rating, Search};
pub use solver::{Solution, Solver};
pub use stats::estimate::Estimate;
pub use training::{CurvePoint, Training, TrainingRun};
