use cuttle_rules::Outcome;

use super::game::Pair;
use super::sprt::{PairScores, Sprt, Verdict};
use crate::stats::estimate::{Estimate, elo};

/// The result of a match, from the first bot's side.
///
/// To store one, keep the counts that [`from_counts`](Report::from_counts) takes: all else follows
/// from them.
///
/// ```
/// use cuttle_ai::{Arena, Report};
/// use cuttle_rules::CLASSIC;
///
/// let (first, second) = ("greedy".parse()?, "random".parse()?);
/// let run = |k, n| Arena::new(&CLASSIC).pairs(10).shard(k, n).run(&first, &second);
/// assert_eq!(run(1, 2)?.merge(&run(2, 2)?)?, run(1, 1)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Report {
    wins: u64,
    losses: u64,
    stalemates: u64,
    cut_off: u64,
    pair_scores: PairScores,
    verdict: Option<Verdict>,
}

/// Why counts make no [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// No way of pairing these games gives these scores.
    #[error("the wins, losses, stalemates and cut-off games do not fit the scores of the pairs")]
    Inconsistent,
    /// There are more than [`Report::MAX_PAIRS`] pairs.
    #[error("a report is limited to {} pairs", Report::MAX_PAIRS)]
    TooLarge,
}

impl Report {
    /// The most pairs that a report holds. Every count is then exact as an `f64`, and so in JSON.
    pub const MAX_PAIRS: u64 = 1_000_000_000_000_000;

    /// The report whose accessors of these names give these counts, with no verdict.
    ///
    /// # Errors
    /// If no match could have given these counts.
    pub fn from_counts(
        wins: u64,
        losses: u64,
        stalemates: u64,
        cut_off: u64,
        pair_scores: [u64; 5],
    ) -> Result<Report, ReportError> {
        if pair_scores.into_iter().fold(0, u64::saturating_add) > Report::MAX_PAIRS {
            return Err(ReportError::TooLarge);
        }
        let [zero, half, one, one_and_half, two] = pair_scores;
        // Only a pair of one point is in doubt: it is a win and a loss, or two undecided games.
        let split = wins.checked_sub(2 * two + one_and_half).filter(|&split| split <= one);
        let split = split.ok_or(ReportError::Inconsistent)?;
        let undecided = half + one_and_half + 2 * (one - split);
        if losses != 2 * zero + half + split || stalemates.checked_add(cut_off) != Some(undecided) {
            return Err(ReportError::Inconsistent);
        }
        let pair_scores = PairScores(pair_scores);
        Ok(Report { wins, losses, stalemates, cut_off, pair_scores, verdict: None })
    }

    /// The pairs of both reports, with no verdict. The intervals hold only if no deal is in both,
    /// as with the shards of one match.
    ///
    /// # Errors
    /// If that makes more than [`Report::MAX_PAIRS`].
    pub fn merge(&self, other: &Report) -> Result<Report, ReportError> {
        let sum = |count: fn(&Report) -> u64| count(self) + count(other);
        let scores = std::array::from_fn(|at| self.pair_scores()[at] + other.pair_scores()[at]);
        let (wins, losses) = (sum(Report::wins), sum(Report::losses));
        Report::from_counts(wins, losses, sum(Report::stalemates), sum(Report::cut_off), scores)
    }

    /// The same report, with what `sprt` says of it as its verdict.
    #[must_use]
    pub fn judged_by(self, sprt: Sprt) -> Report {
        Report { verdict: sprt.verdict(&self.pair_scores), ..self }
    }

    pub(crate) fn add(&mut self, pair: &Pair, sprt: Option<Sprt>) {
        let mut half_points = 0;
        for (game, seat) in pair.games.iter().zip(pair.seats) {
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

    /// How many pairs of games were played.
    #[must_use]
    pub fn pairs(&self) -> u64 {
        self.pair_scores.0.iter().sum()
    }

    /// How many pairs gave the first bot 0, ½, 1, 1½ and 2 points.
    #[must_use]
    pub const fn pair_scores(&self) -> [u64; 5] {
        self.pair_scores.0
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
    /// With no games it is ½, with an interval from 0 to 1.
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
    ///
    /// There is none if more than a tenth of the games were cut off. Each scores half, so together
    /// they would hide a lead.
    #[must_use]
    pub const fn verdict(&self) -> Option<Verdict> {
        if self.is_too_often_cut_off() { None } else { self.verdict }
    }

    /// Whether the sequential test came to an end, even one that gives no verdict.
    pub(crate) const fn has_stopped_test(&self) -> bool {
        self.verdict.is_some()
    }

    /// Whether over a tenth of the games were cut off, so that a test gives no verdict.
    #[must_use]
    pub const fn is_too_often_cut_off(&self) -> bool {
        10 * self.cut_off > self.wins + self.losses + self.stalemates + self.cut_off
    }
}
