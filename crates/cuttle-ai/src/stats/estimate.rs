use std::fmt;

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
