//! Positions and moves as numbered features, such as "the mover holds a second 5". Nothing here
//! knows how a network is shaped or trained.
//!
//! A card is known by its rank, and by the [traits](traits) that the rule set gives that rank. So
//! one set of weights plays every rule set.

mod distance;
mod layout;
mod moves;
mod position;
mod traits;

pub(crate) use distance::{count, rank_counts};
pub(crate) use layout::{Feature, Layout};
pub(crate) use moves::{MoveFeatures, POLICY_OUTPUTS, VALUE_OUTPUTS, belief, of_move, outcome};
pub(crate) use position::{POLICY_INPUTS, Slots, VALUE_INPUTS, for_policy, for_value};
