//! The agents, which choose from a view alone.

mod agent;
mod error;
mod greedy;
mod memo;
mod search;
pub(crate) mod thumb;
mod tree;

pub use agent::{Agent, Random};
pub use error::AgentError;
pub use greedy::Greedy;
pub use search::{Rating, Search};
