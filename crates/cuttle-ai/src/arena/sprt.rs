//! The scores of pairs, and the sequential test on them.

use super::error::ArenaError;
use crate::stats::estimate::Estimate;
use crate::stats::ratio::Ratio;

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + libm::exp10(-elo / 400.0))
}

/// How many pairs scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PairScores(pub(super) [u64; 5]);

impl PairScores {
    fn sum(&self, of: impl Fn(f64) -> f64) -> f64 {
        (0..).zip(self.0).map(|(halves, pairs)| of(f64::from(halves) / 4.0) * pairs as f64).sum()
    }

    /// The log-likelihood that the pairs lose if their true mean has to be `mean`.
    ///
    /// The best fit divides each score's frequency by `1 + tilt * (score - mean)`. The tilt is
    /// found by Newton's method, with half an imagined pair at each end so that one always exists.
    fn misfit(&self, mean: f64) -> f64 {
        let (mut low, mut high, mut tilt) = (-1.0 / (1.0 - mean), 1.0 / mean, 0.0);
        for _ in 0..100 {
            let pull = |score: f64| (score - mean) / (1.0 + tilt * (score - mean));
            let total = |of: &dyn Fn(f64) -> f64| self.sum(of) + (of(0.0) + of(1.0)) / 2.0;
            let step = total(&pull) / total(&|score| pull(score).powi(2));
            if step.abs() < 1e-10 {
                break;
            }
            *(if step > 0.0 { &mut low } else { &mut high }) = tilt;
            let next = tilt + step;
            tilt = if low < next && next < high { next } else { low.midpoint(high) };
        }
        self.sum(|score| libm::log1p(tilt * (score - mean)))
    }

    /// The mean score, with each pair as a cluster.
    pub(super) fn score(&self) -> Estimate {
        let mut ratio = Ratio::default();
        for (halves, pairs) in (0..).zip(self.0) {
            ratio.add(f64::from(halves) / 4.0, 1.0, pairs as f64);
        }
        if ratio.count() == 0 { Estimate::share(0.5, 0.0) } else { ratio.share() }
    }
}

/// A sequential probability ratio test: is the first bot's lead the lower Elo or the upper?
///
/// It errs about 5% of the time when the lead is at either bound, and less often beyond them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    lower: f64,
    upper: f64,
}

/// Which bound of an [`Sprt`] the games favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The lead is not as large as the upper bound.
    Lower,
    /// The lead is larger than the lower bound.
    Upper,
}

impl Sprt {
    /// A test between two leads in Elo.
    ///
    /// # Errors
    /// Unless `lower` is below `upper` and both are within ±1,000.
    pub fn new(lower: f64, upper: f64) -> Result<Sprt, ArenaError> {
        let rising = -1000.0 <= lower && lower < upper && upper <= 1000.0;
        rising.then_some(Sprt { lower, upper }).ok_or(ArenaError::Bounds)
    }

    /// The lower and the upper lead, in Elo.
    #[must_use]
    pub const fn bounds(self) -> [f64; 2] {
        [self.lower, self.upper]
    }

    /// By the generalised likelihood ratio: each bound stands for the spread of pair scores that
    /// fits best among those of its mean. The normal approximation to it would stop too soon on a
    /// lopsided match, whose first pairs often all agree.
    pub(super) fn verdict(self, scores: &PairScores) -> Option<Verdict> {
        const ERROR: f64 = 0.05;
        let [lower, upper] = self.bounds().map(|elo| scores.misfit(expected_score(elo)));
        let ratio = lower - upper;
        let decided = ratio.abs() >= libm::log((1.0 - ERROR) / ERROR);
        decided.then_some(if ratio > 0.0 { Verdict::Upper } else { Verdict::Lower })
    }
}
