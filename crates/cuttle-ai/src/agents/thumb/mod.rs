//! An agent that plays by a few rules of thumb, and never looks further than its own move.

mod rules;
mod sight;

use cuttle_rules::{Move, View};

use super::Agent;
pub(crate) use rules::RULES_OF_THUMB;
use sight::Sight;

/// Follows the first rule of thumb that names a move. If none does, it draws, passes or lets the
/// one-off resolve, and failing those makes the first legal move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Thumb {
    /// The name of a rule that it does not know, so that a match can show what that one is worth.
    pub(crate) without: Option<&'static str>,
}

impl Agent for Thumb {
    fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
        let moves = view.legal_moves();
        if moves.len() < 2 {
            return moves.first().copied();
        }
        let sight = Sight::new(view, &moves)?;
        let mut known = RULES_OF_THUMB.iter().filter(|rule| Some(rule.name) != self.without);
        let idle = |mv: &Move| [Move::DRAW, Move::PASS, Move::RESOLVE].contains(mv);
        known
            .find_map(|rule| (rule.pick)(&sight))
            .or_else(|| moves.iter().copied().find(idle))
            .or(Some(moves[0]))
    }
}
