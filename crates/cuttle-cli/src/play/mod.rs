//! A person against a bot, or against a friend.
//!
//! No hidden card is shown, because [`board`] and the narrator are given only the person's view
//! and events.

mod board;
pub(crate) mod bot_game;
pub(crate) mod friends;
mod leaving;
pub(crate) mod multiplayer;
pub(crate) mod randomness;
mod request;
pub(crate) mod saves;
mod screen;
pub(crate) mod session;
