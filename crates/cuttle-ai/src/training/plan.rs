//! What is played and how fast it is learned, round by round.

use cuttle_rules::Rules;
use cuttle_variants::{BEAMER, CLASSIC, CUTTLE_CARDS, TOPDECK};
use fastrand::Rng;

use super::house_rules::house_rules;
use crate::network::policy::TEMPERATURE;

/// The games of one rule set that make one step of the optimiser, and one piece of parallel work.
pub(super) const GAMES_PER_BATCH: u64 = 50;
/// The batches that are played with the same weights.
pub(super) const BATCHES_PER_ROUND: u64 = 20;
pub(super) const GAMES_PER_ROUND: u64 = GAMES_PER_BATCH * BATCHES_PER_ROUND;
/// A longer training goes in cycles, and each starts with a warm restart (Loshchilov and Hutter,
/// 2017). So a run can be lengthened by a cycle, from its stored weights alone.
const ROUNDS_PER_CYCLE: u64 = 3500;
/// The cycles after the second fine-tune: they learn slowly, from rollouts.
pub(super) const FIRST_FINE_ROUND: u64 = 2 * ROUNDS_PER_CYCLE;

/// All that the result of a training depends on, within one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    /// `None` is every rule set, from random weights.
    pub(super) rules: Option<Rules>,
    pub(super) games: u64,
    pub(super) seed: u64,
    /// Whether the shipped policy holds one seat.
    pub(super) exploits: bool,
}

impl Plan {
    pub(super) fn rounds(&self) -> u64 {
        self.games.div_ceil(GAMES_PER_ROUND)
    }

    /// Whether this `round` is the first of a later cycle.
    pub(super) fn restarts(round: u64) -> bool {
        round > 0 && round.is_multiple_of(ROUNDS_PER_CYCLE)
    }

    /// Whether the cycle of this `round` started from random weights.
    fn is_from_nothing(&self, round: u64) -> bool {
        self.rules.is_none() && round < ROUNDS_PER_CYCLE
    }

    /// Whether this `round` judges moves by rollouts, which are truer than the value network alone,
    /// and dearer.
    pub(super) fn fine_tunes(&self, round: u64) -> bool {
        self.rules.is_none() && round >= FIRST_FINE_ROUND
    }

    /// The rule sets take turns with made-up house rules. At first `beamer` comes round more often,
    /// since it is the least like the others.
    pub(super) fn rules_for(&self, round: u64, batch: u64, rng: &mut Rng) -> Rules {
        let [c, t, b, s] = [&CLASSIC, &TOPDECK, &BEAMER, &CUTTLE_CARDS].map(Some);
        let turns: &[_] = if self.is_from_nothing(round) {
            &[b, c, s, None, b, t, s, b, None, c, b, t, s, None, b, c, s, b, None, t]
        } else {
            &[b, c, s, None, t]
        };
        let turn = turns[batch as usize % turns.len()];
        self.rules.or(turn.copied()).unwrap_or_else(|| house_rules(rng))
    }

    /// The share of the cycle that is still to come.
    fn left(&self, round: u64) -> f32 {
        let done = round % ROUNDS_PER_CYCLE;
        1.0 - done as f32 / (self.rounds() - (round - done)).min(ROUNDS_PER_CYCLE) as f32
    }

    /// In each cycle it warms up, and falls evenly to nothing. Trained weights start lower.
    pub(super) fn learning_rate(&self, round: u64) -> f32 {
        const WARM_UP: f32 = 10.0;
        let peak = match self.rules {
            Some(_) => 0.0004,
            None if self.is_from_nothing(round) => 0.002,
            None if self.fine_tunes(round) => 0.0002,
            None => 0.001,
        };
        peak * self.left(round) * ((round % ROUNDS_PER_CYCLE + 1) as f32 / WARM_UP).min(1.0)
    }

    /// The policy is a softmax of its advantages, which regularises it. It starts softer.
    pub(super) fn temperature(&self, round: u64) -> f32 {
        let softening = if self.is_from_nothing(round) { self.left(round) } else { 0.0 };
        TEMPERATURE * (1.0 + 2.0 * softening * softening)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_training_starts_with_the_same_first_cycle_and_ends_at_rest() {
        let plan = |rounds| Plan { rules: None, games: rounds * 1000, seed: 0, exploits: false };
        let (short, long) = (plan(ROUNDS_PER_CYCLE), plan(ROUNDS_PER_CYCLE + 100));
        let pace = |plan: &Plan, round| (plan.learning_rate(round), plan.temperature(round));
        assert!((0..short.rounds()).all(|round| pace(&short, round) == pace(&long, round)));
        assert!((0..long.rounds()).filter(|&it| Plan::restarts(it)).eq([ROUNDS_PER_CYCLE]));
        let [middle, last] = [50, 99].map(|round| long.learning_rate(ROUNDS_PER_CYCLE + round));
        assert!((middle / last - 50.0).abs() < 0.1, "{middle} and {last}");
    }

    #[test]
    fn the_shipped_weights_end_with_a_slow_cycle_of_240_rounds() {
        let (plan, first) = (crate::Training::for_all_rules().0, FIRST_FINE_ROUND);
        assert!((0..plan.rounds()).filter(|&it| plan.fine_tunes(it)).eq(first..first + 240));
        assert!(Plan::restarts(first));
        assert!((first..plan.rounds()).all(|round| plan.learning_rate(round) < 0.0002));
    }
}
