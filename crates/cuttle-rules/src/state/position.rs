use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Board, State};
use crate::rules::Rules;

/// A [`State`] that owns a copy of its rules. It has no lifetime, so it can be kept in a struct or
/// sent to another thread even if its rule set was read at run time.
///
/// ```
/// use cuttle_rules::{CLASSIC, Move, Position, State};
///
/// let mut position = {
///     let rules = CLASSIC.to_builder("short").deal([3, 3]).build()?;
///     Position::from(State::deal(&rules, 7))
/// };
/// position.play(Move::DRAW)?;
/// assert_eq!(position.state().stock().len(), 45);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
}

impl Position {
    /// Lends the state, which has the accessors and the legal moves.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> State<'_> {
        State { board: self.board, rules: &self.rules }
    }
}

impl From<State<'_>> for Position {
    #[inline]
    fn from(state: State<'_>) -> Position {
        Position { board: state.board, rules: *state.rules }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}

/// The canonical text.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
