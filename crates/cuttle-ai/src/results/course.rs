//! How a match's games went, whichever bot won them.

use cuttle_rules::{Outcome, Prompt};
use serde::{Deserialize, Serialize};

use crate::arena::{Pair, Report};

/// Sums over all the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    /// The games that player 1 won, and those that the dealer won.
    pub seat_wins: [u64; 2],
    pub turns: u64,
    pub moves: u64,
}

impl Course {
    #[must_use]
    pub fn of(pair: &Pair) -> Course {
        let mut course = Course::default();
        for game in &pair.games {
            if let Some(winner) = game.outcome().and_then(Outcome::winner) {
                course.seat_wins[winner] += 1;
            }
            let mut state = game.start();
            for &mv in game.moves() {
                course.turns += u64::from(state.prompt() == Some(Prompt::Turn));
                course.moves += 1;
                state = state.apply(mv).expect("a game's moves are legal");
            }
        }
        course
    }

    #[must_use]
    pub fn plus(self, other: Course) -> Course {
        Course {
            seat_wins: [0, 1].map(|at| self.seat_wins[at].saturating_add(other.seat_wins[at])),
            turns: self.turns.saturating_add(other.turns),
            moves: self.moves.saturating_add(other.moves),
        }
    }

    /// Whether it could be of the games of `report`, which were cut off at `max_moves`.
    pub(super) fn fits(&self, report: &Report, max_moves: u32) -> bool {
        let [one, two] = self.seat_wins;
        let most = (2 * report.pairs()).saturating_mul(max_moves.into());
        one.checked_add(two) == Some(report.wins() + report.losses())
            && (self.turns..=most).contains(&self.moves)
    }
}
