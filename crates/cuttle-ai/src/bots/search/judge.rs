//! The one judge of moves, behind the bot's choice, a hint and a review.

use std::cmp::Ordering;

use cuttle_rules::{Event, Move, Outcome, Player, State, View};
use fastrand::Rng;

use super::elimination::{Aim, Candidate, Elimination};
use crate::eval::{
    distinct_moves, drop_stalling, final_value, for_player, likeness, winning_move, with_best_suit,
};
use crate::network::belief::Belief;
use crate::network::policy::Policy;
use crate::seed::below;
use crate::solver::{Proofs, worth_trying};

/// The temperature of the final choice. Moves that are this close are mixed, so that the choice
/// gives less away about the hand.
const MIXING: f32 = 0.002;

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

/// The `player` whose `view` it is, thinking over their move.
pub(super) struct Judge<'v> {
    pub(super) view: &'v View,
    pub(super) player: Player,
    pub(super) events: &'v [Event],
    pub(super) policy: Policy,
    pub(super) proofs: Option<Proofs<'v>>,
    pub(super) iterations: u64,
    pub(super) rng: Rng,
}

impl<'v> Judge<'v> {
    /// Short of a win, it keeps to the `allowed` moves if there are any.
    pub(super) fn choose(mut self, allowed: impl Fn(Move) -> bool) -> Move {
        let state = self.view.fixed_sample();
        // A win on the spot involves no hidden card.
        if let Some(win) = winning_move(&state) {
            return win;
        }
        let proven = self.proofs.take().and_then(|mut proofs| self.soundest(&mut proofs, &state));
        let exact = proven.is_some();
        let mut moves = proven
            .unwrap_or_else(|| distinct_moves(state.prompt(), &state.legal_moves()).collect());
        drop_stalling(&state, &mut moves);
        if moves.iter().any(|&mv| allowed(mv)) {
            moves.retain(|&mv| allowed(mv));
        }
        let mv = self.try_moves(moves, Aim::Choose).leader().mv;
        if exact { mv } else { with_best_suit(self.view, mv) }
    }

    /// Every legal move, best first.
    pub(super) fn rate(mut self) -> Vec<Rating> {
        let (state, player) = (self.view.fixed_sample(), self.player);
        let (legal, Findings { win, outcomes, cannot_win }) = (state.legal_moves(), self.prove());
        // Even among proven moves, the rollouts find those that a fallible opponent may go wrong in.
        let trial = (win.is_none() || outcomes.contains(&None))
            .then(|| self.try_moves(distinct_moves(state.prompt(), &legal).collect(), Aim::Rate));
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

    /// Whether the mover can force a win. A third of the budget is kept for what follows.
    fn wins(&self, proofs: &mut Proofs<'v>, state: &State<'v>) -> Option<bool> {
        proofs.within(proofs.positions_left * 2 / 3, |proofs| proofs.forces_win(self.player, state))
    }

    /// The moves that give nothing away, as far as that can be proven. `None` if all of them lose.
    fn soundest(&self, proofs: &mut Proofs<'v>, state: &State<'v>) -> Option<Vec<Move>> {
        let moves = Vec::from_iter(worth_trying(state));
        if moves.len() == 1 {
            return Some(moves);
        }
        let wins = self.wins(proofs, state);
        if let Some(win) = wins.filter(|&wins| wins).and_then(|_| proofs.winning_move(state)) {
            return Some(vec![win]);
        }
        let (mut safe, mut unknown) = (Vec::new(), Vec::new());
        for mv in moves {
            let (after, half) = (state.apply(mv).ok()?, proofs.positions_left / 2);
            match proofs.within(half, |proofs| proofs.forces_win(self.player.opponent(), &after)) {
                Some(true) => {}
                Some(false) => safe.push(mv),
                None => unknown.push(mv),
            }
        }
        // A move that may lose is worth the risk only if it may win, or nothing is safe.
        if safe.is_empty() || wins != Some(false) {
            safe.extend(unknown);
        }
        Some(safe).filter(|moves| !moves.is_empty())
    }

    fn try_moves(&mut self, moves: Vec<Move>, aim: Aim) -> Elimination {
        let Judge { view, player, events, ref mut policy, ref mut rng, iterations, .. } = *self;
        let belief = Belief::new(view, events);
        policy.moves = moves;
        policy.weigh_listed(&belief.any_world(), player);
        // The best move after Gumbel noise is a pick from the softmax.
        let mixing = if aim == Aim::Choose { MIXING } else { 0.0 };
        let mut noise = || -mixing * libm::logf(-libm::logf(rng.f32().clamp(0.001, 0.999)));
        let candidate = |(&mv, &prior)| Candidate::new(mv, prior, noise());
        let candidates = policy.moves.iter().zip(&policy.advantages).map(candidate).collect();
        let mut trial = Elimination(candidates);
        if aim == Aim::Rate || (iterations > 1 && trial.0.len() > 1) {
            let belief = belief.weighed(&mut *policy.evaluator, player);
            let guess = |rng: &mut Rng| belief.guess(below(rng));
            trial.run((player, policy), guess, (aim, iterations), rng);
        }
        trial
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
