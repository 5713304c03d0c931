//! The dense numbering of a rule set's moves.

use std::fmt;

use cuttle_rules::{Move, Rules, State, View};

use super::error::{BatchError, check_length};

/// The most moves that a `MoveList` holds without allocating.
const SHORT_LIST: usize = 32;

/// The moves that a rule set can use, numbered from 0 with no gaps. Such a number is an *action*.
///
/// The order is that of [`Move::index`], and the moves of chance are included. Each rule set has its
/// own numbering.
///
/// ```
/// use cuttle_batch::ActionSpace;
/// use cuttle_rules::{CLASSIC, Move};
///
/// let actions = ActionSpace::new(&CLASSIC);
/// assert_eq!(actions.moves()[0], Move::DRAW);
/// assert_eq!(actions.action("points AC".parse()?), Some(3));
/// assert_eq!(actions.action("points KS".parse()?), None);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ActionSpace {
    moves: Box<[Move]>,
    /// By [`Move::index`]. A move that the rule set cannot use has a number past the end.
    actions: Box<[u16; Move::COUNT]>,
}

impl ActionSpace {
    /// Numbers the [possible moves](Rules::possible_moves) of `rules`.
    #[must_use]
    pub fn new(rules: &Rules) -> ActionSpace {
        let moves: Box<[Move]> = rules.possible_moves().collect();
        let mut actions = Box::new([u16::MAX; Move::COUNT]);
        for (action, mv) in (0..).zip(&moves) {
            actions[mv.index()] = action;
        }
        ActionSpace { moves, actions }
    }

    /// How many actions there are, which is the length of a mask.
    #[inline]
    #[must_use]
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// The move of each action.
    #[inline]
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The action of `mv`, unless the rule set can never use that move.
    #[inline]
    #[must_use]
    pub fn action(&self, mv: Move) -> Option<usize> {
        Some(self.actions[mv.index()].into()).filter(|&action| action < self.count())
    }

    /// The actions of those `moves` that have one, from the lowest up.
    #[must_use]
    pub fn sorted(&self, moves: &[Move]) -> Vec<usize> {
        let mut actions: Vec<usize> = moves.iter().filter_map(|&mv| self.action(mv)).collect();
        actions.sort_unstable();
        actions
    }

    /// Fills `mask` with whether each action is among [`View::legal_moves`]. So it is all false
    /// unless the viewer is to move. It allocates nothing.
    ///
    /// The view should be of the rule set that was numbered: a move with no action is left out.
    ///
    /// # Errors
    /// If `mask` does not have [`count`](ActionSpace::count) entries.
    pub fn mask(&self, view: &View, mask: &mut [bool]) -> Result<(), BatchError> {
        check_length("mask", mask, self.count())?;
        mask.fill(false);
        let mover = view.to_move().and_then(|actor| actor.player());
        if mover.is_some_and(|mover| view.viewer() == mover.into()) {
            self.mark_legal(&view.fixed_sample(), mask);
        }
        Ok(())
    }

    /// Sets the entries of the legal moves in a mask that is all false.
    #[inline]
    pub(super) fn mark_legal(&self, state: &State<'_>, mask: &mut [bool]) {
        let mark = |mv: Move| {
            if let Some(entry) = mask.get_mut(usize::from(self.actions[mv.index()])) {
                *entry = true;
            }
        };
        match state.move_count() {
            ..=SHORT_LIST => state.legal_moves().iter().copied().for_each(mark),
            count => (0..count).filter_map(|n| state.nth_move(n)).for_each(mark),
        }
    }
}

impl fmt::Debug for ActionSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ActionSpace").field("count", &self.count()).finish_non_exhaustive()
    }
}
