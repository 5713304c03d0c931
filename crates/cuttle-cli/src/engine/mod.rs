//! The engine protocol, with which a program in any language drives a game.

mod answers;
mod lines;
mod referee;
mod words;

pub use lines::serve;
pub use referee::Engine;
