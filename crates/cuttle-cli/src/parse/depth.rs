//! The depth of a perft, as an option or in the protocol.

use anyhow::{Context, Result};
use cuttle_rules::text::Quoted;

const MAX_DEPTH: u32 = 12;

pub(crate) fn parse_depth(word: &str) -> Result<u32> {
    let depth = word.parse().ok().filter(|&depth| depth <= MAX_DEPTH);
    depth.with_context(|| format!("{} is not a depth: the limit is 0 to {MAX_DEPTH}", Quoted(word)))
}
