//! What more than one command prints.

pub(crate) mod match_result;
pub(crate) mod multiplayer;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod rules;
