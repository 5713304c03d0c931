use core::fmt;

use super::{Board, State};
use crate::rules::Rules;

/// A [`State`] without its rules, for an owner of one table and many positions. It is for the
/// other Cuttle crates, and no part of the promised API.
#[derive(Clone, Copy)]
pub struct Bare(Board);

impl Bare {
    /// The state again. It is valid only if `rules` is the table that it had.
    #[inline(always)]
    #[must_use]
    pub const fn under<'r>(&self, rules: &'r Rules) -> State<'r> {
        State { board: self.0, rules }
    }
}

impl From<State<'_>> for Bare {
    #[inline(always)]
    fn from(state: State<'_>) -> Bare {
        Bare(state.board)
    }
}

impl fmt::Debug for Bare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bare").finish_non_exhaustive()
    }
}
