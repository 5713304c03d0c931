//! Play without search: each player moves by the policy network, from their own knowledge.

use cuttle_rules::{Actor, Move, Outcome, Player, Prompt, Rules};
use fastrand::Rng;

use crate::eval::Budget;
use crate::eval::{distinct_moves, drop_stalling, wins_now};
use crate::network::Network;
use crate::network::evaluator::{Chances, Evaluator};
use crate::network::world::World;
use crate::seed::below;

/// How far below the best a move's score may be, for it to be played e times less often.
pub(crate) const TEMPERATURE: f32 = 0.004;

/// A network at work on one rule set.
pub(crate) struct Policy {
    pub(crate) evaluator: Box<dyn Evaluator>,
    /// It makes the moves of a world's [partner](World::partner).
    partner: Option<Box<dyn Evaluator>>,
    /// The moves that were last weighed, and what each gains.
    pub(crate) moves: Vec<Move>,
    pub(crate) advantages: Vec<f32>,
    /// How many times a network has been run, which is nearly all of the work.
    pub(crate) evaluations: u64,
    /// The same work, weighted by the moves, for a rule set whose turns are very wide.
    pub(crate) budget: Budget,
}

impl Policy {
    pub(crate) fn new(evaluator: Box<dyn Evaluator>) -> Policy {
        let (moves, advantages) = (Vec::new(), Vec::new());
        Policy {
            evaluator,
            partner: None,
            moves,
            advantages,
            evaluations: 0,
            budget: Budget::unlimited(),
        }
    }

    pub(crate) fn with_partner(self, partner: Option<&Network>, rules: &Rules) -> Policy {
        Policy { partner: partner.map(|network| network.evaluator(rules)), ..self }
    }

    /// Lists the sensible [moves](Policy::moves) of `player`, who is to move, and weighs them.
    pub(crate) fn weigh(&mut self, world: &World<'_>, player: Player) {
        self.moves.clear();
        let legal = world.state.legal_moves();
        distinct_moves(world.state.prompt(), &legal).for_each(|mv| self.moves.push(mv));
        drop_stalling(&world.state, &mut self.moves);
        self.weigh_listed(world, player);
    }

    /// Weighs the [moves](Policy::moves) as they stand.
    pub(crate) fn weigh_listed(&mut self, world: &World<'_>, player: Player) {
        self.advantages.clear();
        self.advantages.resize(self.moves.len(), 0.0);
        if self.moves.len() > 1 {
            let partner = self.partner.as_mut().filter(|_| world.partner == Some(player));
            let evaluator = partner.unwrap_or(&mut self.evaluator);
            evaluator.advantages(world, player, &self.moves, &mut self.advantages);
            self.evaluations += 1;
            self.budget.spend(Budget::NETWORK + Budget::POSITION * self.moves.len());
        }
    }

    /// The next move in `world`, unless the game is over.
    pub(crate) fn pick(
        &mut self,
        world: &World<'_>,
        temperature: f32,
        rng: &mut Rng,
    ) -> Option<Move> {
        let Actor::Player(player) = world.state.to_move()? else {
            return world.state.nth_move(below(rng)(world.state.move_count()));
        };
        self.weigh(world, player);
        Some(self.moves[softmax_pick(&self.advantages, temperature, rng)])
    }

    /// The chances once the turn under way in `world` is over, and so many more `turns`.
    pub(crate) fn roll_out(
        &mut self,
        world: &mut World<'_>,
        turns: u32,
        temperature: f32,
        rng: &mut Rng,
    ) -> Chances {
        self.roll_out_by(World::play, world, turns, temperature, rng)
    }

    /// As [`roll_out`](Policy::roll_out), with each move made by `play`.
    pub(crate) fn roll_out_by<'r>(
        &mut self,
        play: impl Fn(&mut World<'r>, Move),
        world: &mut World<'r>,
        mut turns: u32,
        temperature: f32,
        rng: &mut Rng,
    ) -> Chances {
        loop {
            if let Some(outcome) = foregone(world) {
                return Chances::of(outcome);
            }
            if world.state.prompt() == Some(Prompt::Turn) {
                let Some(fewer) = turns.checked_sub(1) else { return self.value(world) };
                turns = fewer;
            }
            self.pick(world, temperature, rng).into_iter().for_each(|mv| play(world, mv));
        }
    }

    pub(crate) fn value(&mut self, world: &World<'_>) -> Chances {
        self.evaluations += 1;
        self.budget.spend(Budget::NETWORK);
        self.evaluator.value(world)
    }
}

/// The outcome, if the game is over or the player on turn has a win that cannot be countered.
#[inline]
pub(crate) fn foregone(world: &World<'_>) -> Option<Outcome> {
    let (state, turn) = (&world.state, world.state.turn());
    let wins = state.prompt() == Some(Prompt::Turn) && wins_now(state, turn);
    if wins { Some(Outcome::Won(turn)) } else { state.outcome() }
}

/// The index of one of the `scores`. One that is `temperature` lower is e times less likely.
pub(crate) fn softmax_pick(scores: &[f32], temperature: f32, rng: &mut Rng) -> usize {
    /// Below this, a score is never picked.
    const NEGLIGIBLE: f32 = -8.0;
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let (mut picked, mut all) = (0, 0.0);
    for (index, score) in scores.iter().enumerate() {
        let log_odds = (score - highest) / temperature;
        if log_odds > NEGLIGIBLE {
            let odds = if log_odds == 0.0 { 1.0 } else { libm::expf(log_odds) };
            all += odds;
            picked = if rng.f32() * all <= odds { index } else { picked };
        }
    }
    picked
}
