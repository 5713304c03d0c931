//! What is learned from play, in three small neural networks:
//!
//! - the *value* of a position whose cards are all known;
//! - the *belief* in a guess at the opponent's hand, given how they have played;
//! - the *instinct* for a move, from a player's knowledge alone and with no search.
//!
//! A position is a list of [features](features), such as "the mover holds a 5". The networks know
//! a card by its rank and by what the table says that rank does, so one set of weights plays
//! every table.

mod features;
mod groups;
mod guesses;
mod house_tables;
mod inference;
mod inputs;
mod layers;
mod network;
mod practice;
#[cfg(test)]
mod tests;
mod trail;
mod training;

pub(crate) use features::Rival;
pub(crate) use guesses::{Guess, Guesses};
pub(crate) use inference::{Learned, Mover};
pub use network::{Network, NetworkError};
pub(crate) use trail::Trails;
pub use training::{Training, TrainingRun};
