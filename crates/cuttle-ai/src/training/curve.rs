//! The learning curve: now and then the policy so far plays the shipped one. Nothing is learned
//! from those games.

use cuttle_rules::{Player, State};
use cuttle_variants::MAIN;
use fastrand::Rng;
use rayon::prelude::*;

use super::plan::Plan;
use crate::network::Network;
use crate::network::evaluator::Chances;
use crate::network::policy::{Policy, TEMPERATURE, foregone};
use crate::network::world::World;

/// The most points that a curve has.
const POINTS: u64 = 20;
/// A longer game counts as a stalemate.
const MAX_MOVES: usize = 300;

/// How strong a [`Training`](crate::Training) had become.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CurvePoint {
    /// The games that it had learned from.
    pub games: u64,
    /// Its score against the shipped weights, both with no search, in its own rule sets.
    pub score: f64,
}

/// Whether the curve gets a point once so many `rounds` are done.
pub(super) fn is_due(plan: &Plan, rounds: u64) -> bool {
    rounds == plan.rounds() || rounds.is_multiple_of(plan.rounds().div_ceil(POINTS))
}

/// The same deals every time, from both seats. They cost about a hundredth of the training.
pub(super) fn score(plan: &Plan, network: &Network) -> f64 {
    let pairs = (2 * plan.rounds()).clamp(100, 5000);
    let play = |game: u64| {
        let (deal, seat) = (game / 2, Player::ALL[game as usize % 2]);
        let rules = plan.rules.unwrap_or(*MAIN[deal as usize % MAIN.len()]);
        let policy = Policy::new(network.evaluator(&rules));
        let mut policy = policy.with_partner(Some(&Network::shipped()), &rules);
        let (mut world, mut rng) = (World::new(State::deal(&rules, deal)), Rng::with_seed(deal));
        world.partner = Some(seat.opponent());
        for _ in 0..MAX_MOVES {
            if let Some(outcome) = foregone(&world) {
                return f64::from(Chances::of(outcome).score(seat));
            }
            policy.pick(&world, TEMPERATURE, &mut rng).into_iter().for_each(|mv| world.play(mv));
        }
        0.5
    };
    // Halves add up exactly, in any order.
    (0..2 * pairs).into_par_iter().map(play).sum::<f64>() / (2 * pairs) as f64
}
