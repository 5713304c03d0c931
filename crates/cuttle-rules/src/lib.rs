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
//!
//! | to | start with |
//! |---|---|
//! | search or simulate | [`State`], a 128-byte value that knows every card, and [`Move`] |
//! | keep a state in a struct or a map | [`Position`], which owns its rules |
//! | run a game between two people | [`Referee`], which takes their [`Request`]s and makes their [`Message`]s |
//! | keep a game's history, and show a player their part | [`Game`], [`View`] and [`Event`] |
//! | search without seeing hidden cards | [`Guesser`] and [`Knowledge`] |
//! | put a game into words, and send errors as data | [`Narrator`], [`View::options`] and [`Refusal`] |
//! | build a position | [`State::parse`] or [`Setup`] |
//! | change the rules | [`RulesBuilder`]. The crate `cuttle-variants` has three more rule sets |
//!
//! # Features
//!
//! The crate is `no_std`, and needs `alloc`.
//!
//! | feature | adds |
//! |---|---|
//! | `std` (default) | faster paths on x86-64, chosen at run time |
//! | `getrandom` | deals and chance from the system's secure generator: `State::deal_secure`, `Referee::deal` and `Referee::request` |
//! | `serde` | `Serialize` and `Deserialize` for the values that hold no rules. `cuttle-serde` has the others |
//! | `schemars1` | the `JsonSchema` of schemars 1 for the same values |
//! | `arbitrary` | `Arbitrary` for cards, moves, valid rule sets and valid positions |

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(any(feature = "arbitrary", test))]
mod arbitrary;
mod cards;
mod cpu;
mod game;
mod guess;
mod legal;
mod moves;
mod narration;
mod notation;
mod play;
mod random;
mod referee;
mod refusal;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod state;
pub mod text;
mod view;

pub use cards::{Actor, Card, CardSet, Cards, Player, Rank, Suit};
pub use game::{Bookmark, Event, Game, GameError, Zone};
pub use guess::{Guesser, OddsError};
pub use legal::MoveError;
pub use moves::{Action, Move, MoveList, Moves};
pub use narration::{Narrator, Passage, Question};
pub use notation::{MAX_TEXT_LEN, ParseError};
pub use random::RandomnessError;
pub use referee::{Message, Offer, OfferKind, OfferState, Referee, RefereeError, Request};
pub use refusal::{Detail, Refusal};
pub use rules::declared;
pub use rules::{
    CLASSIC, Destination, Effect, HandLimit, Need, Picker, RuleCard, Rules, RulesBuilder,
    RulesError, Targets, Visibility, Whose,
};
pub use setup::{Field, Rest, Setup, SetupError, Stack};
pub use state::{Outcome, Phase, Position, Prompt, State, Status};
pub use view::{Ending, Knowledge, LabelledMove, View, ViewError, ViewSetup, Viewer};
