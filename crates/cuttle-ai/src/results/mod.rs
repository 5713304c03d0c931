//! The stored results of matches, which `cuttle arena` writes and `cuttle merge` adds up. The
//! format is promised, and this API is not.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "docs/arena.md describes the format")]

mod course;
mod error;
mod json;
mod merge;
mod terms;

pub use course::Course;
pub use error::ResultError;
pub use json::read_results;
pub use merge::merge;
pub use terms::{BotId, MatchResult, Shard, Terms};
