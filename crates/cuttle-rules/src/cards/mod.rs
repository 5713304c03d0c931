//! The deck and the people who play with it.

mod card;
mod player;
mod rank;
mod set;
mod suit;

pub use card::Card;
pub use player::{Actor, Player};
pub use rank::Rank;
pub use set::{CardSet, Cards};
pub use suit::Suit;
