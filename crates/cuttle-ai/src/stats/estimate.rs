use std::fmt;

/// The normal quantile of a two-sided 95% interval.
pub(super) const Z: f64 = 1.959_963_984_540_054;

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

/// A player's share of wins less the opponent's, from their score.
pub(crate) fn lead(score: f64) -> f64 {
    2.0 * score - 1.0
}

pub(crate) fn normal(value: f64, variance: f64) -> Estimate {
    let half = Z * variance.sqrt();
    Estimate { value, low: value - half, high: value + half }
}

/// The weighted sum of independent estimates. Each side of the interval has its own margin, by
/// Newcombe's method, since a share near 0 or 1 has a lopsided interval.
pub(crate) fn combine(terms: &[(f64, Estimate)]) -> Estimate {
    let value = terms.iter().map(|(weight, term)| weight * term.value).sum();
    let margin = |side: fn(f64, f64) -> f64| {
        let margins = terms.iter().map(|(weight, term)| {
            side(weight * (term.low - term.value), weight * (term.high - term.value))
        });
        margins.map(|margin| margin * margin).sum::<f64>().sqrt()
    };
    Estimate { value, low: value - margin(f64::min), high: value + margin(f64::max) }
}

/// The correlation within pairs, each given with how often it occurs, with a large-sample
/// interval that assumes no shape of the scores.
pub(crate) fn correlation(pairs: &[([f64; 2], f64)]) -> Estimate {
    let count: f64 = pairs.iter().map(|(_, times)| times).sum();
    let mean = |of: &dyn Fn([f64; 2]) -> f64| {
        pairs.iter().map(|&(pair, times)| of(pair) * times).sum::<f64>() / count
    };
    let centre = mean(&|[a, b]| (a + b) / 2.0);
    let variance = mean(&|[a, b]| ((a - centre).powi(2) + (b - centre).powi(2)) / 2.0);
    let covariance = mean(&|[a, b]| (a - centre) * (b - centre));
    let value = covariance / variance;
    let influence = |[a, b]: [f64; 2]| {
        let (a, b) = (a - centre, b - centre);
        (a * b - value * (a * a + b * b) / 2.0) / variance
    };
    normal(value, mean(&|pair| influence(pair).powi(2)) / (count - 1.0))
}
