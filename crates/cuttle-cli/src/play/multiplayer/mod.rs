//! A person with two or three bots.

mod position;
mod seating;
mod session;

pub(crate) use position::fill_position;
pub(crate) use seating::Seating;
pub(crate) use session::play;
