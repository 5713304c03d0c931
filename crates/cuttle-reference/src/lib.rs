//! The rules of Cuttle a second time, in vectors and loops, to be checked by eye.
//!
//! The model shares only values with the engine: cards, moves, rule sets and `Setup`. The
//! tests and the fuzzer hold the two to the same answers with [`assert_agree`], and the benchmarks
//! time one against the other.
//!
//! ```
//! use cuttle_reference::Model;
//! use cuttle_rules::{CLASSIC, State};
//!
//! let state = State::deal(&CLASSIC, 42);
//! assert_eq!(Model::from(state).perft(3), state.perft(3));
//! ```

#![forbid(unsafe_code)]

mod compare;
mod model;

pub use compare::assert_agree;
pub use model::Model;
