use cuttle_rules::{Outcome, Player};

use super::stats::{PairScores, elo};
use super::{Estimate, Pair, Sprt, Verdict};

/// The result of a match, from the first bot's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    wins: u64,
    losses: u64,
    stalemates: u64,
    cut_off: u64,
    pair_scores: PairScores,
    verdict: Option<Verdict>,
}

impl Report {
    pub(super) fn add(&mut self, pair: &Pair, sprt: Option<Sprt>) {
        let mut half_points = 0;
        for (game, seat) in pair.games.iter().zip(Player::ALL) {
            let (tally, earned) = match game.outcome() {
                Some(Outcome::Won(winner)) if winner == seat => (&mut self.wins, 2),
                Some(Outcome::Won(_)) => (&mut self.losses, 0),
                Some(Outcome::Stalemate) => (&mut self.stalemates, 1),
                None => (&mut self.cut_off, 1),
            };
            *tally += 1;
            half_points += earned;
        }
        self.pair_scores.0[half_points] += 1;
        self.verdict = sprt.and_then(|sprt| sprt.verdict(&self.pair_scores));
    }

    /// How many deals were played, twice each.
    #[must_use]
    pub fn pairs(&self) -> u64 {
        self.pair_scores.0.iter().sum()
    }

    /// The games that the first bot won.
    #[must_use]
    pub const fn wins(&self) -> u64 {
        self.wins
    }

    /// The games that the first bot lost.
    #[must_use]
    pub const fn losses(&self) -> u64 {
        self.losses
    }

    /// The games that ended in a stalemate.
    #[must_use]
    pub const fn stalemates(&self) -> u64 {
        self.stalemates
    }

    /// The games that reached the arena's limit of moves.
    #[must_use]
    pub const fn cut_off(&self) -> u64 {
        self.cut_off
    }

    /// The first bot's share of the points, from 0 to 1. A stalemate or a cut-off game is half.
    #[must_use]
    pub fn score(&self) -> Estimate {
        self.pair_scores.score()
    }

    /// The first bot's lead in Elo. It is infinite if either bot has all the points.
    #[must_use]
    pub fn elo(&self) -> Estimate {
        self.score().map(elo)
    }

    /// The verdict of the sequential test, if there was one and it came to an end.
    #[must_use]
    pub const fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}
