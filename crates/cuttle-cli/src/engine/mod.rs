//! The engine protocol, with which a program in any language drives a game.

mod lines;
mod referee;

pub use lines::serve;
pub use referee::Engine;
