//! The batch for learning, its actions and its observations.

mod allocations;
mod contract;
mod observations;
mod pinned;
mod refusals;
mod saved;
mod support;
