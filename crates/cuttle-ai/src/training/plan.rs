//! What is played and how fast it is learned, round by round.

use cuttle_rules::Rules;
use cuttle_variants::{BEAMER, CLASSIC, CUTTLE_CARDS, TOPDECK};
use fastrand::Rng;

use super::house_tables::house_table;
use crate::policy::TEMPERATURE;

/// The games of one table that make one step of the optimiser, and one piece of parallel work.
pub(super) const GAMES_PER_BATCH: u64 = 50;
/// The batches that are played with the same weights.
pub(super) const BATCHES_PER_ROUND: u64 = 20;
pub(super) const GAMES_PER_ROUND: u64 = GAMES_PER_BATCH * BATCHES_PER_ROUND;

/// All that the result of a training depends on, within one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    /// `None` is every table, from random weights.
    pub(super) table: Option<Rules>,
    pub(super) games: u64,
    pub(super) seed: u64,
    /// Whether the shipped policy holds one seat.
    pub(super) exploits: bool,
}

impl Plan {
    pub(super) fn rounds(&self) -> u64 {
        self.games.div_ceil(GAMES_PER_ROUND)
    }

    /// The rule sets take turns with made-up house rules. `beamer` comes round more often, since
    /// it is the least like the others.
    pub(super) fn table(&self, batch: u64, rng: &mut Rng) -> Rules {
        let [c, t, b, s] = [&CLASSIC, &TOPDECK, &BEAMER, &CUTTLE_CARDS].map(Some);
        let turns: [_; BATCHES_PER_ROUND as usize] =
            [b, c, s, None, b, t, s, b, None, c, b, t, s, None, b, c, s, b, None, t];
        self.table.or(turns[batch as usize].copied()).unwrap_or_else(|| house_table(rng))
    }

    /// The share of the training that is still to come.
    fn left(&self, round: u64) -> f32 {
        1.0 - round as f32 / self.rounds() as f32
    }

    /// It warms up over the first rounds, and falls evenly to nothing. Trained weights start lower.
    pub(super) fn learning_rate(&self, round: u64) -> f32 {
        const WARM_UP: f32 = 10.0;
        let peak = if self.table.is_some() { 0.0004 } else { 0.002 };
        peak * self.left(round) * ((round + 1) as f32 / WARM_UP).min(1.0)
    }

    /// The policy is a softmax of its advantages, which regularises it. It starts softer.
    pub(super) fn temperature(&self, round: u64) -> f32 {
        let softening = if self.table.is_some() { 0.0 } else { self.left(round) };
        TEMPERATURE * (1.0 + 2.0 * softening * softening)
    }
}
