//! The one judge of moves, behind the bot's choice, a hint and a review.

use cuttle_rules::{Event, Move, Player, State, View};
use fastrand::Rng;

use super::elimination::{Candidate, Elimination, Purpose, round_is_over};
use super::findings::{FORCED_TURNS, Findings};
use super::rollout::{Worlds, stages};
use crate::eval::{distinct_moves, drop_stalling, winning_move, with_best_suit};
use crate::network::belief::Belief;
use crate::network::policy::Policy;
use crate::prover::{Proof, Prover};
use crate::solver::{Proofs, worth_trying};

/// One guess at the opponent's hand is weighed by their past moves for so many iterations. A few
/// hands would stand for all too badly, so a small search keeps to the network's odds.
const ITERATIONS_PER_HAND: u64 = 24;
const MIN_HANDS: u64 = 250;
const MAX_HANDS: u64 = 4000;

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
        if let Some(win) = winning_move(&state).or_else(|| self.forced_win()) {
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
        let mv = self.best_of(moves);
        if exact { mv } else { with_best_suit(self.view, mv) }
    }

    /// The first move of the shortest win that holds however the hidden cards lie.
    fn forced_win(&self) -> Option<Move> {
        if self.iterations == 1 || self.view.legal_moves().len() == 1 {
            return None;
        }
        let positions = Findings::positions(self.iterations).min(self.policy.budget.positions());
        let prover = Prover::new(positions.try_into().unwrap_or(u32::MAX));
        let Ok(Proof::Win(win)) = prover.prove(self.view, FORCED_TURNS) else { return None };
        let first = *win.moves().first()?;
        Some(with_best_suit(self.view, first)).filter(|mv| win.moves().contains(mv)).or(Some(first))
    }

    /// Whether the mover can force a win. A third of the budget is kept for what follows.
    pub(super) fn wins(&self, proofs: &mut Proofs<'v>, state: &State<'v>) -> Option<bool> {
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

    /// The `moves` with the policy's opinion of them.
    pub(super) fn candidates(&mut self, moves: Vec<Move>, purpose: Purpose) -> Elimination {
        let Judge { view, player, events, ref mut policy, ref mut rng, iterations, .. } = *self;
        policy.moves = moves;
        policy.weigh_listed(&Belief::new(view, events).any_world(), player);
        // The best move after Gumbel noise is a pick from the softmax.
        let mut noise =
            || -purpose.mixing() * libm::logf(-libm::logf(rng.f32().clamp(0.001, 0.999)));
        let candidate = |(&mv, &prior)| Candidate::new(mv, prior, noise(), (purpose, iterations));
        Elimination(policy.moves.iter().zip(&policy.advantages).map(candidate).collect())
    }

    /// The belief for a rating: the network's odds. One set of hands that is read from past moves
    /// has an error of its own, which more worlds do not shrink, and a verdict must be steady.
    pub(super) fn belief(&mut self) -> Belief {
        Belief::new(self.view, self.events).weighed(&mut *self.policy.evaluator, self.player)
    }

    /// The belief for a choice, which also reads the opponent's past moves.
    fn read_opponent(&mut self) -> Belief {
        let hands = (self.iterations / ITERATIONS_PER_HAND).min(MAX_HANDS);
        let hands = if hands < MIN_HANDS { 0 } else { hands as usize };
        let Judge { view, player, events, ref mut policy, ref mut rng, .. } = *self;
        Belief::new(view, events).read((player, events), hands, policy, rng)
    }

    /// Tries the `moves` until one is left, or the iterations are spent.
    fn best_of(&mut self, moves: Vec<Move>) -> Move {
        let mut trial = self.candidates(moves, Purpose::Choice);
        if self.iterations == 1 {
            return trial.leader().mv;
        }
        // A choice that the policy settles alone needs no belief.
        trial.eliminate();
        if trial.alive().count() > 1 {
            let belief = self.read_opponent();
            let end = self.policy.evaluations + self.iterations;
            let mut worlds = Worlds::new(self.player, &mut self.rng);
            for count in 1.. {
                let luck = worlds.next(&belief, &mut self.rng);
                trial.try_in(&luck, &mut self.policy, stages(self.iterations));
                if round_is_over(count) {
                    trial.eliminate();
                }
                let is_spent = self.policy.evaluations >= end || self.policy.budget.is_spent();
                if is_spent || trial.alive().count() == 1 {
                    break;
                }
            }
        }
        trial.leader().mv
    }
}
