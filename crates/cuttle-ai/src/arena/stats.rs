//! Intervals and sequential tests, from the scores of pairs.

use std::fmt;

use super::ArenaError;

/// The normal quantile of a two-sided 95% interval.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// A measured value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The value that was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    /// The share `value` of `trials` independent ones, with Wilson's interval.
    pub(crate) fn share(value: f64, trials: f64) -> Estimate {
        if trials == 0.0 {
            return Estimate { value, low: 0.0, high: 1.0 };
        }
        let pull = Z * Z / trials;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let half = (pull * (value * (1.0 - value) + pull / 4.0)).sqrt() / (1.0 + pull);
        Estimate {
            value,
            low: (centre - half).clamp(0.0, value),
            high: (centre + half).clamp(value, 1.0),
        }
    }

    /// The same estimate on another scale, by a function that only rises.
    pub(crate) fn map(self, scale: impl Fn(f64) -> f64) -> Estimate {
        Estimate { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}

/// `0.62 (0.59 to 0.65)`, with the precision that the formatter asks for.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(3);
        let Estimate { value, low, high } = self;
        let text = format!("{value:.digits$} ({low:.digits$} to {high:.digits$})");
        // Unlike `pad`, this does not take the precision for a length.
        f.pad_integral(true, "", &text)
    }
}

/// The Elo difference at which this score is expected. It is infinite for 0 and 1.
pub(crate) fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// How many pairs scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PairScores(pub(super) [u64; 5]);

impl PairScores {
    fn count(&self) -> f64 {
        self.0.iter().map(|&pairs| pairs as f64).sum()
    }

    fn sum(&self, of: impl Fn(f64) -> f64) -> f64 {
        (0..).zip(self.0).map(|(halves, pairs)| of(f64::from(halves) / 4.0) * pairs as f64).sum()
    }

    fn mean(&self) -> f64 {
        if self.count() == 0.0 { 0.5 } else { self.sum(|score| score) / self.count() }
    }

    /// The variance of a pair's score. One imagined pair of the greatest spread is added, so that
    /// a few pairs that happen to agree do not pass for certainty.
    fn variance(&self) -> f64 {
        (self.sum(|score| (score - self.mean()).powi(2)) + 0.25) / self.count().max(1.0)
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
        self.sum(|score| (tilt * (score - mean)).ln_1p())
    }

    /// Wilson's interval, for as many single games as would vary as much as these pairs do. That
    /// stays honest near 0 and 1, where the normal interval shrinks to nothing.
    pub(super) fn score(&self) -> Estimate {
        let mean = self.mean();
        Estimate::share(mean, self.count() * (mean * (1.0 - mean) / self.variance()).max(1.0))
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
        let decided = ratio.abs() >= ((1.0 - ERROR) / ERROR).ln();
        decided.then_some(if ratio > 0.0 { Verdict::Upper } else { Verdict::Lower })
    }
}
