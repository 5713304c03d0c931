//! A move's cost in a word, and when that word is sure.

use std::fmt;

/// The costs at which an inaccuracy, a mistake and a blunder begin.
const SLIPS: [f64; 3] = [0.04, 0.08, 0.16];
/// A cost that is so many standard errors from each of those needs no more thought.
const CLEAR: f64 = 3.0;
/// A move is called a slip only as bad as it would be with so many standard errors less.
const BENEFIT_OF_DOUBT: f64 = 2.0;

/// What a move cost its player, in a word. A point is a hundredth of a win. Where the search cannot
/// tell on which side of a boundary a slip lies, it gets the milder word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MoveVerdict {
    /// Less than a point.
    Best,
    /// Less than four points.
    Good,
    /// Less than eight. A move that misses a forced win is at least this.
    Inaccuracy,
    /// Less than sixteen.
    Mistake,
    /// Sixteen or more.
    Blunder,
}

impl MoveVerdict {
    /// For a `cost` that has this standard `error`.
    pub(super) fn of(cost: f64, error: f64) -> MoveVerdict {
        match SLIPS.iter().filter(|&&slip| cost - BENEFIT_OF_DOUBT * error >= slip).count() {
            0 if cost < 0.01 => MoveVerdict::Best,
            0 => MoveVerdict::Good,
            1 => MoveVerdict::Inaccuracy,
            2 => MoveVerdict::Mistake,
            _ => MoveVerdict::Blunder,
        }
    }

    /// Whether more thought would leave the verdict as it is.
    pub(super) fn is_clear(cost: f64, error: f64) -> bool {
        SLIPS.iter().all(|slip| (cost - slip).abs() > CLEAR * error)
    }

    /// Whether it is an inaccuracy, or worse.
    #[must_use]
    pub fn is_slip(self) -> bool {
        self >= MoveVerdict::Inaccuracy
    }
}

/// Its name in lower case.
impl fmt::Display for MoveVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            MoveVerdict::Best => "best",
            MoveVerdict::Good => "good",
            MoveVerdict::Inaccuracy => "inaccuracy",
            MoveVerdict::Mistake => "mistake",
            MoveVerdict::Blunder => "blunder",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::MoveVerdict::{self, Best, Blunder, Good, Inaccuracy, Mistake};

    #[test]
    fn a_cost_in_doubt_gets_more_thought_and_then_the_milder_word() {
        let costs = [0.009, 0.012, 0.045, 0.085, 0.165];
        let sure = costs.map(|cost| MoveVerdict::of(cost, 0.001));
        assert_eq!(sure, [Best, Good, Inaccuracy, Mistake, Blunder]);
        let in_doubt = costs.map(|cost| MoveVerdict::of(cost, 0.005));
        assert_eq!(in_doubt, [Best, Good, Good, Inaccuracy, Mistake]);
        assert_eq!(costs.map(|cost| MoveVerdict::is_clear(cost, 0.001)), [true; 5]);
        let clear = costs.map(|cost| MoveVerdict::is_clear(cost, 0.005));
        assert_eq!(clear, [true, true, false, false, false]);
    }
}
