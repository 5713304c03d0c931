//! Which moves are legal.
//!
//! | file | holds |
//! |---|---|
//! | `choices.rs` | the rules: what each prompt allows |
//! | `plays.rs` | the rules: the ways to play a card |
//! | `reach.rs` | the rules: what a Jack or a one-off can be aimed at |
//! | `order.rs` | counting, indexing and listing, which all read those rules |
//! | `explain.rs` | why a move is illegal |
//!
//! The entry points here and in `play` are not inlined in a debug build. Each is some 20 KB of code,
//! which every caller would compile again.

mod choices;
mod error;
mod explain;
mod order;
mod plays;
mod possible;
mod reach;
mod threats;

pub use error::MoveError;

use crate::cpu::{self, tuned};
use crate::moves::{Move, MoveList};
use crate::state::State;
use choices::{CardChoices, Choices};
pub(crate) use plays::Plays;
use reach::Reach;

impl State<'_> {
    /// The legal moves of whoever is [to move](State::to_move). Empty once the game is over.
    ///
    /// First comes `draw`, `pass` or `resolve`. Points, untargeted one-offs and permanents follow,
    /// each by card; then scuttles, by target and card; then Jacks and targeted one-offs, each by
    /// card and target.
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        cpu::list(self)
    }

    /// The number of legal moves, without building the list.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn move_count(&self) -> usize {
        tuned!(self.choices().count())
    }

    /// Entry `n` of [`legal_moves`](State::legal_moves), without building the list.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn nth_move(&self, n: usize) -> Option<Move> {
        tuned!(self.choices().nth(n))
    }

    /// Whether [`apply`](State::apply) would accept `mv`.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.choices().contains(mv.kind(), mv)
    }
}
