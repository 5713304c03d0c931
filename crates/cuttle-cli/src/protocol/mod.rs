//! The engine protocol, with which a program in any language drives a game.

mod answers;
mod counts;
mod engine;
mod lines;
mod multiplayer;
mod words;

pub(crate) use engine::Engine;
pub(crate) use lines::serve;
