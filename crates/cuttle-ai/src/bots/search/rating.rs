//! What a search thinks of one move.

use std::fmt;

use cuttle_rules::Move;

/// What a search thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "camelCase")
)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rating {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The mover's estimated chance to win after it, a stalemate counting half.
    pub score: f64,
    /// Whether the score is no estimate, but the result of best play: 0, ½ or 1.
    pub proven: bool,
    /// If it forces a win within three of the mover's turns, whatever the hidden cards are: how many
    /// it takes, this one included. It is 0 if a turn under way is won without another.
    pub win_in: Option<u8>,
}

impl Rating {
    /// Players who search keep a lead more surely than the policy that plays the rollouts. This
    /// power of the odds is fitted to their games.
    pub(super) const SURENESS: f64 = 1.1;

    /// The chance that the rollouts' `score` stands for. It stops short of 0 and 1, so that a proven
    /// result ranks beyond it.
    pub(crate) fn estimate(score: f64) -> f64 {
        let score = score.clamp(0.0, 1.0);
        let [win, loss] = [score, 1.0 - score].map(|share| libm::pow(share, Rating::SURENESS));
        (win / (win + loss)).clamp(0.001, 0.999)
    }
}

/// `76%`, `win in 2` or `proven loss`. An estimate is never rounded to a certainty.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.win_in, self.score) {
            (Some(0), _) => "win this turn".into(),
            (Some(turns), _) => format!("win in {turns}"),
            (None, score) if !self.proven => format!("{:.0}%", 100.0 * score.clamp(0.01, 0.99)),
            (None, 1.0) => "proven win".into(),
            (None, 0.0) => "proven loss".into(),
            _ => "proven stalemate".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Rating;

    #[test]
    fn an_estimate_is_surer_than_its_rollouts_and_never_certain() {
        let thousandths = |score| (1000.0 * Rating::estimate(score)).round();
        let scores = [-0.01, 0.25, 0.5, 0.75, 1.0];
        assert_eq!(scores.map(thousandths), [1.0, 230.0, 500.0, 770.0, 999.0]);
    }
}
