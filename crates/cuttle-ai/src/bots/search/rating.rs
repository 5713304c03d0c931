//! The rating of every move, for a hint or a review.

use std::cmp::Ordering;

use cuttle_rules::{Move, Outcome};

use super::elimination::{Elimination, ROUND, round_is_over, stages};
use super::judge::Judge;
use crate::eval::{
    distinct_moves, final_value, for_player, likeness, winning_move, with_best_suit,
};
use crate::seed::below;

/// What a search thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
}

impl Rating {
    /// The chance that the rollouts' `score` stands for. It stops short of 0 and 1, so that a proven
    /// result ranks beyond it.
    pub(crate) fn estimate(score: f64) -> f64 {
        /// Players who search keep a lead more surely than the policy that plays the rollouts. This
        /// power of the odds is fitted to their games.
        const SURENESS: f64 = 1.1;
        let score = score.clamp(0.0, 1.0);
        let [win, loss] = [score, 1.0 - score].map(|share| libm::pow(share, SURENESS));
        (win / (win + loss)).clamp(0.001, 0.999)
    }
}

/// What is proven of a position's moves.
struct Findings {
    /// A move that wins, and comes nearer to it.
    win: Option<Move>,
    /// For each legal move.
    outcomes: Vec<Option<Outcome>>,
    cannot_win: bool,
}

impl Judge<'_> {
    /// Every legal move, best first.
    pub(super) fn rate(mut self) -> Vec<Rating> {
        let (state, player) = (self.view.fixed_sample(), self.player);
        let (legal, Findings { win, outcomes, cannot_win }) = (state.legal_moves(), self.prove());
        // Even among proven moves, the rollouts find those that a fallible opponent may go wrong in.
        let trial = (win.is_none() || outcomes.contains(&None))
            .then(|| self.measure(distinct_moves(state.prompt(), &legal).collect()));
        let scores = Vec::from_iter(trial.iter().flat_map(Elimination::scores));
        let like = |mv| likeness(state.prompt(), mv);
        let estimate = |mv| scores.iter().find(|it| like(it.0) == like(mv)).map_or(0.5, |it| it.1);
        // Where no move wins, one that is not proven is at best as good as a stalemate that is.
        let is_level = cannot_win && outcomes.contains(&Some(Outcome::Stalemate));
        let ceiling = if is_level { 0.499 } else { 1.0 };
        let rate = |(&mv, outcome): (&Move, Option<Outcome>)| {
            let proven = outcome.map(|outcome| for_player(player, final_value(outcome)).into());
            let score = proven.unwrap_or(Rating::estimate(estimate(mv)).min(ceiling));
            Rating { mv, score, proven: proven.is_some() }
        };
        let mut ratings = Vec::from_iter(legal.iter().zip(outcomes).map(rate));
        let own = win.or(trial.map(|trial| with_best_suit(self.view, trial.leader().mv)));
        let merit = |it: &Rating| (it.score, Some(it.mv) == own, estimate(it.mv));
        ratings.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal));
        ratings
    }

    fn prove(&mut self) -> Findings {
        let (state, player) = (self.view.fixed_sample(), self.player);
        let (legal, mut proofs) = (state.legal_moves(), self.proofs.take());
        let wins = proofs.as_mut().and_then(|proofs| self.wins(proofs, &state));
        let forced = || proofs.as_mut().filter(|_| wins == Some(true))?.winning_move(&state);
        let win = winning_move(&state).or_else(forced);
        let outcome = |(index, &mv): (usize, &Move)| {
            let after = state.apply(mv).ok()?;
            let Some(proofs) = proofs.as_mut().filter(|_| Some(mv) != win) else {
                return after.outcome().or((Some(mv) == win).then_some(Outcome::Won(player)));
            };
            // One hard move must leave some of the budget to the others.
            let share = proofs.positions_left / (legal.len() - index).min(2) as u64;
            proofs.within(share, |proofs| proofs.outcome(&after))
        };
        let outcomes = legal.iter().enumerate().map(outcome).collect();
        Findings { win, outcomes, cannot_win: wins == Some(false) }
    }

    /// Tries the `moves` for all of the iterations. None drops out in the first half, and the last
    /// is tried on alone.
    fn measure(&mut self, moves: Vec<Move>) -> Elimination {
        let (mut trial, belief) = (self.candidates(moves, 0.0), self.belief());
        let start = self.policy.evaluations;
        for worlds in 0.. {
            let spent = self.policy.evaluations - start;
            if round_is_over(worlds) && spent > self.iterations / 2 {
                trial.eliminate();
            }
            if spent >= self.iterations || (worlds > 0 && self.policy.budget.is_spent()) {
                break;
            }
            let world = (belief.guess(below(&mut self.rng)), self.rng.u64(..));
            trial.try_in(world, (self.player, &mut self.policy), stages(self.iterations));
        }
        trial
    }
}

impl Elimination {
    /// Each move's expected score: the leader's, less how far it is behind. A move that won or
    /// lost in every world gets just that.
    fn scores(&self) -> impl Iterator<Item = (Move, f64)> {
        // A budget that ran out in the first world leaves some moves untried, but never the first.
        let leader = self.leader();
        let tried = if leader.scores.is_empty() { &self.0[0] } else { leader };
        let sum: f64 = tried.scores.iter().copied().map(f64::from).sum();
        let best = sum / tried.scores.len() as f64 + f64::from(leader.lead(tried).0);
        self.0.iter().map(move |candidate| {
            let always = |&end: &f32| {
                candidate.scores.len() >= ROUND && candidate.scores.iter().all(|&it| it == end)
            };
            let behind = || best + f64::from(candidate.lead(leader).0);
            (
                candidate.mv,
                [0.0, 1.0].into_iter().find(always).map_or_else(behind, f64::from).min(best),
            )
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
