//! A person against a bot.
//!
//! No hidden card is shown, because [`board`] and [`narration`] are given only the person's view
//! and events.

mod board;
pub(crate) mod bot_game;
mod narration;
pub(crate) mod randomness;
mod request;
pub(crate) mod saves;
mod screen;
pub(crate) mod session;
