//! The card game Cuttle for three players ([`CUTTHROAT`]) and for two teams of two ([`TEAMS`]).
//!
//! It has the shape and the names of `cuttle-rules`, the engine for two.
//!
//! ```
//! use cuttle_multiplayer::{State, TEAMS};
//!
//! let mut state = State::deal(&TEAMS, 42);
//! while let Some(&mv) = state.legal_moves().last() {
//!     state = state.apply(mv)?;
//! }
//! assert!(state.outcome().is_some());
//! # Ok::<(), cuttle_multiplayer::MoveError>(())
//! ```
//!
//! | to | start with |
//! |---|---|
//! | search or simulate | [`State`], which knows every card, and [`Move`] |
//! | keep a game's history, and show a player their part | [`Game`] and [`View`] |
//! | put a game into words | [`Narrator`], [`View::label`] and [`Rules::rule_card`] |
//! | fill a seat with a bot | [`MonteCarlo`] |
//!
//! # Features
//!
//! The crate is `no_std`, and needs `alloc`.
//!
//! | feature | adds |
//! |---|---|
//! | `getrandom` | `State::deal_secure` |
//! | `json` | `Record`, and `Serialize` for a [`View`] and a [`RefereeView`]. It needs `std` |

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bot;
mod cards;
mod check;
mod deal;
mod error;
mod game;
#[cfg(feature = "json")]
mod json;
mod legal;
mod moves;
mod narration;
mod notation;
mod play;
mod player;
mod rules;
mod stacks;
mod state;
mod view;

pub use bot::MonteCarlo;
pub use cards::{Card, CardSet, Cards};
pub use cuttle_rules::{Need, ParseError, Phase, Prompt, Rank, Suit, Targets};
#[cfg(feature = "getrandom")]
pub use deal::RandomnessError;
pub use error::{GameError, MoveError};
pub use game::Game;
#[cfg(feature = "json")]
pub use json::{Record, RecordError};
pub use moves::{Action, Move, MoveList, Moves};
pub use narration::{Narrator, RuleCard};
pub use notation::SetupError;
pub use player::{Player, Viewer};
pub use rules::{ALL, CUTTHROAT, Rules, TEAMS, by_name};
pub use stacks::Stack;
pub use state::{Outcome, State, Status};
pub use view::{Knowledge, RefereeView, View};
