//! The engine protocol, with which a program in any language drives a game.

mod lines;
mod referee;

pub(crate) use lines::as_utf8;
pub use lines::serve;
pub use referee::Engine;
