//! An agent that plays by a few rules of thumb, and never looks further than its own move.

mod rules;
mod situation;

use cuttle_rules::{Move, View};

use crate::agents::agent::Agent;
pub(crate) use rules::RULES_OF_THUMB;
use rules::{Pick, highest_points};
use situation::Situation;

/// Follows the first rule of thumb that names a move. If none does, it draws, passes or lets the
/// one-off resolve, and failing those makes the first legal move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Thumb {
    pub(crate) ablation: Option<Ablation>,
}

/// A fault in following the rules, so that a match can show what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(any(test, feature = "study")), expect(dead_code, reason = "only a study has one"))]
pub(crate) enum Ablation {
    /// It does not know the rule of this name.
    Without(&'static str),
    /// It plays its points at once. Without the rule `points` it would hardly play any, which says
    /// nothing of holding them.
    Hasty,
}

impl Agent for Thumb {
    fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
        let moves = view.legal_moves();
        if moves.len() < 2 {
            return moves.first().copied();
        }
        let situation = Situation::new(view, &moves)?;
        let mut known = RULES_OF_THUMB.iter().filter_map(|rule| match self.ablation {
            Some(Ablation::Without(name)) if name == rule.name => None,
            Some(Ablation::Hasty) if rule.name == "points" => Some(highest_points as Pick),
            _ => Some(rule.pick),
        });
        let idle = |mv: &Move| [Move::DRAW, Move::PASS, Move::RESOLVE].contains(mv);
        known
            .find_map(|pick| pick(&situation))
            .or_else(|| moves.iter().copied().find(idle))
            .or(Some(moves[0]))
    }
}
