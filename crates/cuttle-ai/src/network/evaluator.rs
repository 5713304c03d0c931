//! What a search asks of a network.

use std::sync::Arc;

use cuttle_rules::{Move, Outcome, Player, Rank, Rules};
use fearless_simd::{Level, dispatch};

use super::forward::{Accumulator, Folded, Links};
use super::layers::{POLICY, VALUE, Weights};
use crate::network::encoding::{self, MoveFeatures};
use crate::network::world::World;

/// The policy network gives an advantage in these, so that its outputs are about 1.
pub(crate) const ADVANTAGE_UNIT: f32 = 0.1;

/// The chances that player 1 wins, that nobody does, and that player 2 does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances(pub(crate) [f32; 3]);

impl Chances {
    pub(crate) const fn of(outcome: Outcome) -> Chances {
        Chances(match outcome {
            Outcome::Won(Player::One) => [1.0, 0.0, 0.0],
            Outcome::Stalemate => [0.0, 1.0, 0.0],
            Outcome::Won(Player::Two) => [0.0, 0.0, 1.0],
        })
    }

    /// The softmax of the `logits`.
    pub(crate) fn from_logits(logits: [f32; 3]) -> Chances {
        let highest = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| libm::expf(logit - highest));
        let all: f32 = odds.iter().sum();
        Chances(odds.map(|odds| odds / all))
    }

    /// With `player`'s win first. Done twice, it changes nothing.
    pub(crate) fn for_player(self, player: Player) -> Chances {
        let [one, nobody, two] = self.0;
        if player == Player::One { self } else { Chances([two, nobody, one]) }
    }

    /// A stalemate counts half.
    pub(crate) fn score(self, player: Player) -> f32 {
        self.0[2 * player.index()] + 0.5 * self.0[1]
    }
}

/// A network at work on one rule set. Its answers do not depend on what it was asked before.
pub(crate) trait Evaluator {
    /// How a `world` at the start of a turn will end.
    fn value(&mut self, world: &World<'_>) -> Chances;

    /// The score that each of `player`'s `moves` gains, but for a constant, from what they know.
    fn advantages(&mut self, world: &World<'_>, player: Player, moves: &[Move], into: &mut [f32]);

    /// By rank, the logarithm of how much likelier than by chance `player` should think it that an
    /// unseen card is in the opponent's hand.
    fn beliefs(&mut self, world: &World<'_>, player: Player) -> [f32; 13];
}

/// Both networks, folded for one rule set.
pub(crate) struct Prepared {
    policy: Folded,
    value: Folded,
}

impl Prepared {
    pub(crate) fn new(weights: &Weights, rules: &Rules) -> Prepared {
        Prepared {
            policy: Folded::new(&weights.policy, &Links::new(POLICY, rules)),
            value: Folded::new(&weights.value, &Links::new(VALUE, rules)),
        }
    }
}

/// The evaluator of the present format. It keeps each network's first layer for each player.
pub(crate) struct Incremental {
    networks: Arc<Prepared>,
    policy: [Accumulator; 2],
    value: [Accumulator; 2],
    features: Vec<MoveFeatures>,
}

impl Incremental {
    pub(crate) fn new(networks: Arc<Prepared>) -> Incremental {
        let (policy, value) = ([Accumulator::EMPTY; 2], [Accumulator::EMPTY; 2]);
        Incremental { networks, policy, value, features: Vec::new() }
    }
}

impl Evaluator for Incremental {
    fn value(&mut self, world: &World<'_>) -> Chances {
        let player = world.state.turn();
        let slots = dispatch!(Level::new(), _ => encoding::for_value(world));
        let (outputs, mut logits) = ([0, 1, 2].map(|it| [encoding::outcome(it)]), [0.0; 3]);
        self.networks.value.run(&mut self.value[player], &slots, &outputs, &mut logits);
        Chances::from_logits(logits).for_player(player)
    }

    fn advantages(&mut self, world: &World<'_>, player: Player, moves: &[Move], into: &mut [f32]) {
        self.features.clear();
        // Encoding is mostly the counting of bits, which newer processors do in one instruction.
        let slots = dispatch!(Level::new(), _ => {
            for &mv in moves {
                self.features.push(encoding::of_move(world, player, mv));
            }
            encoding::for_policy(world, player)
        });
        self.networks.policy.run(&mut self.policy[player], &slots, &self.features, into);
        into.iter_mut().for_each(|advantage| *advantage *= ADVANTAGE_UNIT);
    }

    fn beliefs(&mut self, world: &World<'_>, player: Player) -> [f32; 13] {
        let (outputs, mut logits) = (Rank::ALL.map(|rank| [encoding::belief(rank)]), [0.0; 13]);
        let slots = encoding::for_policy(world, player);
        self.networks.policy.run(&mut self.policy[player], &slots, &outputs, &mut logits);
        logits
    }
}
