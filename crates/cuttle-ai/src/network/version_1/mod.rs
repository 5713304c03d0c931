//! Weights of version 1 of the format. They are read and played, and no longer trained.
//!
//! There are three networks of fixed sizes: the value of a position whose cards are all known, the
//! belief in a guess at the opponent's hand, and the worth of a move from its player's knowledge.

mod features;
mod groups;
mod inputs;
mod layers;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cuttle_rules::{Move, Player, Rank, Rules, State};

use super::evaluator::{Chances, Evaluator};
use super::format::{NetworkError, load, store};
use crate::eval::{final_value, for_player};
use crate::network::world::World;
use features::{Active, Rival};
use inputs::Inputs;
use layers::{Folded, Layers};

#[derive(Clone)]
pub(super) struct Weights {
    value: Layers<64>,
    belief: Layers<32>,
    policy: Layers<192>,
}

impl Weights {
    /// In the order of the file.
    fn all_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.value.all_mut().chain(self.belief.all_mut()).chain(self.policy.all_mut())
    }

    pub(super) fn read(body: &[u8]) -> Result<Weights, NetworkError> {
        let mut weights =
            Weights { value: Layers::zero(), belief: Layers::zero(), policy: Layers::zero() };
        if body.len() != 2 * weights.all_mut().count() {
            return Err(NetworkError::Damaged);
        }
        weights.all_mut().zip(body.as_chunks().0).for_each(|(weight, &it)| *weight = load(it));
        Ok(weights)
    }

    pub(super) fn write(&self) -> Vec<u8> {
        self.clone().all_mut().flat_map(|weight| store(*weight)).collect()
    }
}

/// The networks, folded for one rule set.
pub(super) struct Prepared {
    value: Folded<64>,
    belief: Folded<32>,
    policy: Folded<192>,
}

impl Prepared {
    pub(super) fn new(weights: &Weights, rules: &Rules) -> Prepared {
        let inputs = Inputs::of(rules);
        Prepared {
            value: weights.value.fold(&inputs),
            belief: weights.belief.fold(&inputs),
            policy: weights.policy.fold(&inputs),
        }
    }

    /// Player 1's expected score.
    fn score(&self, state: &State<'_>) -> f32 {
        for_player(state.turn(), logistic(self.value.run(&Active::of_turn(state))))
    }

    /// The score that `player` may expect from `mv` against such a `rival`.
    fn worth(&self, world: &World<'_>, player: Player, mv: Move, rival: Rival) -> f32 {
        let after = world.state.apply(mv).unwrap_or(world.state);
        if let Some(outcome) = after.outcome() {
            return for_player(player, final_value(outcome));
        }
        let active =
            Active::of_move(&after, (player, mv), world.hidden(player), world.histories, rival);
        logistic(self.policy.run(&active))
    }
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-8.0, 8.0)))
}

impl Evaluator for Arc<Prepared> {
    fn value(&mut self, world: &World<'_>) -> Chances {
        let score = self.score(&world.state);
        Chances([score, 0.0, 1.0 - score])
    }

    fn advantages(&mut self, world: &World<'_>, player: Player, moves: &[Move], into: &mut [f32]) {
        for (advantage, &mv) in into.iter_mut().zip(moves) {
            *advantage = self.worth(world, player, mv, Rival::Fair);
        }
    }

    /// The network judges whole hands, so each rank is tried in the place of one unseen card.
    fn beliefs(&mut self, world: &World<'_>, player: Player) -> [f32; 13] {
        let (hand, hidden) = (world.state.hand(player.opponent()), world.hidden(player));
        let Some(replaced) = (hand & hidden).first() else { return [0.0; 13] };
        let others = hand - replaced.into();
        Rank::ALL.map(|rank| {
            let card = (hidden - others).iter().find(|card| card.rank() == rank);
            let hand = others | card.unwrap_or(replaced).into();
            let guess = world.state.with_hand(player.opponent(), hand);
            self.belief.run(&Active::of_guess(&guess, player, &world.histories))
        })
    }
}
