//! What an argument or a line of the protocol can name. Nothing here reads a file.
//!
//! The fuzz targets compile this folder and `protocol` by themselves, so the two use no other.

mod audience;
mod depth;
pub(crate) mod multiplayer;
mod partial_position;
mod rule_sets;

pub(crate) use audience::Audience;
pub(crate) use depth::parse_depth;
pub(crate) use partial_position::PartialPosition;
pub(crate) use rule_sets::{RuleSets, not_for_two};
