use cuttle_rules::{Outcome, Prompt};
use serde::{Deserialize, Serialize};

use crate::arena::{Arena, Pair, Report};

/// Sums over all the games of a match, whichever bot won them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Totals {
    /// The games that player 1 won, and those that the dealer won.
    pub seat_wins: [u64; 2],
    /// The turns of both players.
    pub turns: u64,
    /// All the moves, those of chance too.
    pub moves: u64,
}

impl Totals {
    pub(super) fn of(pair: &Pair) -> Totals {
        let mut totals = Totals::default();
        for game in &pair.games {
            if let Some(winner) = game.outcome().and_then(Outcome::winner) {
                totals.seat_wins[winner] += 1;
            }
            let mut state = game.start();
            for &mv in game.moves() {
                totals.turns += u64::from(state.prompt() == Some(Prompt::Turn));
                totals.moves += 1;
                state = state.apply(mv).expect("a game's moves are legal");
            }
        }
        totals
    }

    pub(super) fn plus(self, other: Totals) -> Totals {
        Totals {
            seat_wins: [0, 1].map(|at| self.seat_wins[at].saturating_add(other.seat_wins[at])),
            turns: self.turns.saturating_add(other.turns),
            moves: self.moves.saturating_add(other.moves),
        }
    }

    /// Whether it could be of the games of `report` in this `arena`.
    pub(super) fn fits(&self, report: &Report, arena: &Arena) -> bool {
        let [one, two] = self.seat_wins;
        let most = (2 * report.pairs()).saturating_mul(arena.max_moves as u64);
        one.checked_add(two) == Some(report.wins() + report.losses())
            && (self.turns..=most).contains(&self.moves)
    }
}
