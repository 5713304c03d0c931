use std::fmt;

/// What a move cost its player, in a word. A point is a hundredth of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MoveVerdict {
    /// Less than a point.
    Best,
    /// Less than four points.
    Good,
    /// Less than eight.
    Inaccuracy,
    /// Less than sixteen.
    Mistake,
    /// Sixteen or more.
    Blunder,
}

impl MoveVerdict {
    pub(super) fn of(cost: f64) -> MoveVerdict {
        match cost {
            ..0.01 => MoveVerdict::Best,
            0.01..0.04 => MoveVerdict::Good,
            0.04..0.08 => MoveVerdict::Inaccuracy,
            0.08..0.16 => MoveVerdict::Mistake,
            _ => MoveVerdict::Blunder,
        }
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
