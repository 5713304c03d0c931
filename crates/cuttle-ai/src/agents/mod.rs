//! The agents, which choose from a view alone.

mod agent;
mod error;
mod greedy;
pub(crate) mod thumb;

pub use agent::{Agent, Random};
pub use error::AgentError;
pub use greedy::Greedy;
