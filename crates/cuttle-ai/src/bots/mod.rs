//! The bots, which choose from a view alone, and the one that cheats.

mod agent;
mod bot;
mod error;
mod greedy;
pub(crate) mod peeker;
pub(crate) mod search;
mod seat;
pub(crate) mod thumb;

pub use agent::{Agent, Random};
pub(crate) use bot::Kind;
pub use bot::{Bot, ParseBotError};
pub use error::AgentError;
pub use greedy::Greedy;
pub use seat::Seat;
