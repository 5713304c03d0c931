//! The rating of every move of a position, for a hint or a review.

use std::cmp::{Ordering, Reverse};

use cuttle_rules::{Move, Outcome, Player, View};

use super::elimination::{Candidate, Elimination, Purpose, ROUND, round_is_over};
use super::findings::Findings;
use super::judge::Judge;
use super::rating::Rating;
use super::rollout::{Worlds, stages};
use crate::eval::{Budget, distinct_moves, final_value, for_player, likeness, with_best_suit};
use crate::network::belief::Belief;
use crate::network::policy::Policy;
use crate::network::world::World;
use crate::prover::Prover;
use crate::seed::below;

/// A closer look at one move may take this many times the iterations.
const CLOSER_LOOK: u64 = 32;
/// Fewer worlds than this say too little of their own error.
const FEWEST_WORLDS: usize = 64;
/// A move is looked at again if so many standard errors would make it the best.
const RIVAL_ERRORS: f32 = 2.5;

/// A search that has rated every move, and can be asked more.
pub(crate) struct Appraisal<'v> {
    judge: Judge<'v>,
    belief: Belief,
    worlds: Worlds,
    findings: Findings,
    /// Empty if a win is known and every move is proven.
    trial: Elimination,
}

/// A move beside the best.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub(crate) played: Rating,
    /// The move itself, if none is better.
    pub(crate) best: Rating,
    /// The standard error of the difference between their scores. For a move that is itself the
    /// best, it is the largest against a rival, since its lead may be luck.
    pub(crate) error: f64,
}

impl<'v> Appraisal<'v> {
    /// Tries the moves for all of the iterations. None drops out in the first half, and the last is
    /// tried on alone.
    pub(super) fn new(mut judge: Judge<'v>) -> Appraisal<'v> {
        let (findings, belief, view) = (Findings::new(&mut judge), judge.belief(), judge.view);
        let worlds = Worlds::new(judge.player, &mut judge.rng);
        let mut it = Appraisal { judge, belief, worlds, findings, trial: Elimination(Vec::new()) };
        // Even among proven moves, the rollouts find those that a fallible opponent may go wrong in.
        if it.findings.win.is_some() && it.findings.moves.iter().all(|it| it.outcome.is_some()) {
            return it;
        }
        let moves = distinct_moves(view.prompt(), &view.legal_moves()).collect();
        it.trial = it.judge.candidates(moves, Purpose::Rating);
        let (start, iterations) = (it.judge.policy.evaluations, it.judge.iterations);
        for worlds in 0.. {
            let spent = it.judge.policy.evaluations - start;
            if round_is_over(worlds) && spent > iterations / 2 {
                it.trial.eliminate();
            }
            if spent >= iterations || (worlds > 0 && it.judge.policy.budget.is_spent()) {
                break;
            }
            it.try_in_a_world();
        }
        it
    }

    pub(crate) fn view(&self) -> &'v View {
        self.judge.view
    }

    pub(crate) fn player(&self) -> Player {
        self.judge.player
    }

    pub(crate) fn iterations(&self) -> u64 {
        self.judge.iterations
    }

    pub(crate) fn prover(&self) -> Prover {
        Findings::prover(self.judge.iterations)
    }

    /// So many more guesses at the hidden cards, each with a seed, and the policy that plays in them.
    pub(crate) fn guesses(&mut self, count: usize) -> (Vec<(World<'_>, u64)>, &mut Policy) {
        let Appraisal { judge: Judge { policy, rng, .. }, belief, .. } = self;
        ((0..count).map(|_| (belief.guess(below(rng)), rng.u64(..))).collect(), policy)
    }

    /// The moves, best first: all of them, until a [closer look](Appraisal::compare) drops some.
    pub(crate) fn ratings(&self) -> Vec<Rating> {
        let Findings { win, ref moves, cannot_win } = self.findings;
        let (view, trial) = (self.view(), Some(&self.trial).filter(|it| !it.0.is_empty()));
        let scores = Vec::from_iter(trial.into_iter().flat_map(Elimination::scores));
        let estimate = |mv| scores.iter().find(|it| self.are_alike(it.0, mv)).map(|it| it.1);
        // Where no move wins, one that is not proven is at best as good as a stalemate that is.
        let is_level = cannot_win && moves.iter().any(|it| it.outcome == Some(Outcome::Stalemate));
        let ceiling = if is_level { 0.499 } else { 1.0 };
        let mut ratings = Vec::from_iter(moves.iter().filter_map(|it| {
            let score = match it.outcome {
                Some(outcome) => for_player(self.player(), final_value(outcome)).into(),
                None => Rating::estimate(estimate(it.mv)?).min(ceiling),
            };
            Some(Rating { mv: it.mv, score, proven: it.outcome.is_some(), win_in: it.win_in })
        }));
        let own = win.or(trial.map(|trial| with_best_suit(view, trial.leader().mv)));
        let merit =
            |it: &Rating| (it.score, it.win_in.map(Reverse), Some(it.mv) == own, estimate(it.mv));
        ratings.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal));
        ratings
    }

    /// Sets the legal move `played` beside the best. Until that `is_clear`, it and the rivals for
    /// the best are tried in fresh worlds, which the first pick of a best move has not biased.
    pub(crate) fn compare(
        &mut self,
        played: Move,
        is_clear: impl Fn(&Comparison) -> bool,
    ) -> Comparison {
        let first = self.comparison(played);
        // The first best move is the hint, which is never faulted.
        if first.best.mv == played || first.error == 0.0 || is_clear(&first) {
            return first;
        }
        let leader = self.trial.leader();
        let is_wanted = |it: &&Candidate| {
            let (lead, error) = it.lead(leader);
            lead + RIVAL_ERRORS * error >= 0.0 || self.are_alike(it.mv, played)
        };
        let moves = self.trial.0.iter().filter(is_wanted).map(|it| it.mv).collect();
        let effort = CLOSER_LOOK * self.judge.iterations;
        let end = self.judge.policy.evaluations + effort;
        // A house rule gets ten times this, which is ample unless its turns are very wide.
        let usual = Budget::NETWORK as u64 * effort / 4;
        self.judge.policy.budget = Budget::under(self.view().rules(), usual);
        self.trial = self.judge.candidates(moves, Purpose::Rating);
        let place = self.trial.0.iter().position(|it| self.are_alike(it.mv, played));
        let place = place.expect("the move that was played is tried");
        for worlds in 1.. {
            self.try_in_a_world();
            if self.judge.policy.evaluations >= end || self.judge.policy.budget.is_spent() {
                break;
            }
            if worlds >= FEWEST_WORLDS && round_is_over(worlds) {
                self.trial.eliminate();
                self.trial.0[place].alive = true;
                if is_clear(&self.comparison(played)) {
                    break;
                }
            }
        }
        self.comparison(played)
    }

    fn comparison(&self, played: Move) -> Comparison {
        let ratings = self.ratings();
        let played = *ratings.iter().find(|it| it.mv == played).expect("it is legal, and tried");
        let merit = |it: Rating| (it.score, it.win_in.map(Reverse));
        let tried = |rating: Rating| {
            self.trial.0.iter().find(|it| !rating.proven && self.are_alike(it.mv, rating.mv))
        };
        if merit(ratings[0]) <= merit(played) {
            let errors = tried(played).into_iter().flat_map(|own| {
                self.trial.alive().filter(|it| it.mv != own.mv).map(|rival| rival.lead(own).1)
            });
            let error = Rating::SURENESS * f64::from(errors.fold(0.0, f32::max));
            return Comparison { played, best: played, error };
        }
        let error = match [ratings[0], played].map(tried) {
            [Some(best), Some(played)] => best.lead(played).1.into(),
            [Some(only), None] | [None, Some(only)] => only.error(),
            [None, None] => 0.0,
        };
        Comparison { played, best: ratings[0], error: Rating::SURENESS * error }
    }

    fn are_alike(&self, one: Move, other: Move) -> bool {
        let prompt = self.view().prompt();
        likeness(prompt, one) == likeness(prompt, other)
    }

    fn try_in_a_world(&mut self) {
        let Judge { ref mut policy, ref mut rng, iterations, .. } = self.judge;
        self.trial.try_in(&self.worlds.next(&self.belief, rng), policy, stages(iterations));
    }
}

impl Candidate {
    /// The standard error of its mean score. One more world stands for any that are rare and unmet.
    fn error(&self) -> f64 {
        let scores = || self.scores.iter().copied().map(f64::from);
        let worlds = self.scores.len().max(1) as f64;
        let mean = scores().sum::<f64>() / worlds;
        (0.25 + scores().map(|it| (it - mean) * (it - mean)).sum::<f64>()).sqrt() / worlds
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
    use std::cell::Cell;

    use cuttle_rules::{CLASSIC, Game, Player, State};

    use crate::Search;

    #[test]
    fn a_move_that_takes_the_lead_in_a_closer_look_is_not_taken_to_be_surely_best() {
        let leads = Cell::new(0);
        for seed in 0..30 {
            let view = Game::new(State::deal(&CLASSIC, seed)).view(Player::One);
            let search = Search::new(300);
            let mut appraisal = search.appraise(&view, seed).unwrap();
            let ratings = appraisal.ratings();
            let second = ratings.iter().find(|it| it.score < ratings[0].score).unwrap().mv;
            // It stops at the first standings of the closer look.
            let looks = Cell::new(0);
            appraisal.compare(second, |it| {
                looks.set(looks.get() + 1);
                leads.set(leads.get() + usize::from(it.best.mv == second && it.error > 0.0));
                looks.get() > 1
            });
        }
        assert!(leads.get() > 0);
    }
}
