//! An agent that plays by a few rules of thumb, and never looks further than its own move.

pub(crate) mod rules;
mod situation;

use cuttle_rules::{Move, View};

use crate::bots::agent::Agent;
use rules::{RULES_OF_THUMB, RuleOfThumb};
use situation::Situation;

/// Follows the first rule of thumb that names a move. If none does, it draws, passes or lets the
/// one-off resolve, and failing those makes the first legal move.
pub(crate) struct Thumb {
    pub(crate) rules: Vec<RuleOfThumb>,
}

impl Default for Thumb {
    fn default() -> Thumb {
        Thumb { rules: RULES_OF_THUMB.into() }
    }
}

impl Agent for Thumb {
    fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
        let moves = view.legal_moves();
        if moves.len() < 2 {
            return moves.first().copied();
        }
        let situation = Situation::new(view, &moves)?;
        let idle = |mv: &Move| [Move::DRAW, Move::PASS, Move::RESOLVE].contains(mv);
        self.rules
            .iter()
            .find_map(|rule| (rule.pick)(&situation))
            .or_else(|| moves.iter().copied().find(idle))
            .or(Some(moves[0]))
    }
}
