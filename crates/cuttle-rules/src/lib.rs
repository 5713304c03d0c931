//! An exact, fast rules engine for the card game Cuttle.
//!
//! ```
//! use cuttle_rules::{CLASSIC, State};
//!
//! let mut state = State::deal(&CLASSIC, 42);
//! while let Some(&mv) = state.legal_moves().last() {
//!     state = state.apply(mv)?;
//! }
//! assert!(state.outcome().is_some());
//! # Ok::<(), cuttle_rules::MoveError>(())
//! ```

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod cards;
mod cpu;
mod game;
mod legal;
mod moves;
mod notation;
mod play;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod state;
mod view;

pub use cards::{Actor, Card, CardSet, Cards, Player, Rank, Suit};
pub use game::{Ending, Event, Game, GameError, Zone};
pub use legal::MoveError;
pub use moves::{Action, Move, MoveList, Moves};
pub use notation::{MAX_TEXT_LEN, ParseError};
pub use rules::{
    CLASSIC, Destination, Effect, HandLimit, Need, Picker, RuleCard, Rules, RulesBuilder,
    RulesError, Targets, Visibility, Whose,
};
pub use setup::{Field, Rest, Setup, SetupError, Stack};
pub use state::{Outcome, Phase, Position, Prompt, State, Status};
pub use view::{View, ViewError, ViewSetup, Viewer};
