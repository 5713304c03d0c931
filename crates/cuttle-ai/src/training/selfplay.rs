//! Games of the policy against itself, and the samples that they give each network.
//!
//! At each choice a few moves are tried in the true world, and the value network judges where each
//! ends the turn. The policy does not see that world, so by regression on those values it learns
//! what a move gains on average over the cards that it cannot see.

use cuttle_rules::{Actor, Move, Player, Prompt, Rank, State};
use fastrand::Rng;

use crate::network::encoding::{self, MoveFeatures, Slots, count};
use crate::network::evaluator::Chances;
use crate::network::policy::{Policy, foregone, softmax_pick};
use crate::network::world::{Histories, World};

/// How many moves are tried at each choice.
pub(super) const TRIED: usize = 4;
/// The first is the policy's own pick, and the others are picked at this temperature.
const TRIAL_TEMPERATURE: f32 = 0.04;
/// How often one of the others is played, so that the value network sees what they lead to.
const EXPLORATION: f32 = 0.06;
/// How far a target leans on the game's later turns, and not on the next estimate.
const LAMBDA: f32 = 0.75;
/// How often the moves so far are forgotten, as by an agent that hears no events.
const FORGETFUL: f32 = 0.005;
/// In fine-tuning, so much of a move's score comes from a rollout of so many more turns.
const ROLLOUT_SHARE: f32 = 0.8;
const ROLLOUT_TURNS: u32 = 2;
/// A game ends here and is judged as it stands, so that no rule set costs much more than another.
const MAX_EVALUATIONS: u64 = 900;

pub(super) struct PolicySample {
    pub(super) slots: Slots,
    /// The moves tried, and the mover's score after each.
    pub(super) moves: [(MoveFeatures, f32); TRIED],
    pub(super) tried: usize,
    /// By rank, the cards that the mover has not seen, and those of them in the opponent's hand.
    pub(super) hidden: [u8; 13],
    pub(super) held: [u8; 13],
}

pub(super) struct ValueSample {
    pub(super) slots: Slots,
    /// With the win of the player on turn first.
    pub(super) target: Chances,
}

/// Each player's samples are in the order of play, so neighbours differ in few features.
#[derive(Default)]
pub(super) struct Samples {
    pub(super) policy: [Vec<PolicySample>; 2],
    pub(super) value: [Vec<ValueSample>; 2],
}

/// The start of a turn.
struct Turn {
    player: Player,
    slots: Slots,
    estimate: Chances,
    /// If the turn explored, how the policy's own move would have ended it.
    unexplored: Option<Chances>,
}

pub(super) struct SelfPlay {
    pub(super) policy: Policy,
    pub(super) temperature: f32,
    /// Whether the moves that are tried are followed beyond their turn.
    pub(super) rolls_out: bool,
    pub(super) samples: Samples,
    pub(super) rng: Rng,
}

impl SelfPlay {
    pub(super) fn play(&mut self, start: State<'_>, partner: Option<Player>) {
        let (mut world, mut turns) = (World::new(start), Vec::new());
        world.partner = partner;
        let budget = self.policy.evaluations + MAX_EVALUATIONS;
        let end = loop {
            if let Some(outcome) = foregone(&world) {
                break Chances::of(outcome);
            }
            if world.state.prompt() == Some(Prompt::Turn) {
                let estimate = self.policy.value(&world);
                if self.policy.evaluations > budget {
                    break estimate;
                }
                let (player, slots) = (world.state.turn(), encoding::for_value(&world));
                turns.push(Turn { player, slots, estimate, unexplored: None });
            }
            if self.rng.f32() < FORGETFUL {
                world.histories = Histories::default();
            }
            let mv = match world.state.to_move() {
                Some(Actor::Player(player)) if Some(player) != partner => {
                    let (own, other) = self.try_moves(&world, player);
                    match (other.filter(|_| self.rng.f32() < EXPLORATION), turns.last_mut()) {
                        (Some((other, chances)), Some(turn)) => {
                            turn.unexplored.get_or_insert(chances);
                            Some(other)
                        }
                        _ => Some(own),
                    }
                }
                _ => self.policy.pick(&world, self.temperature, &mut self.rng),
            };
            mv.into_iter().for_each(|mv| world.play(mv));
        };
        self.sample_values(turns, end);
    }

    /// Samples a choice. Returns the policy's move, and another with the chances after the first.
    fn try_moves(&mut self, world: &World<'_>, player: Player) -> (Move, Option<(Move, Chances)>) {
        self.policy.weigh(world, player);
        let tried = self.policy.moves.len().min(TRIED);
        let mut picks = [self.policy.moves[0]; TRIED];
        if tried == 1 {
            return (picks[0], None);
        }
        for (index, pick) in picks[..tried].iter_mut().enumerate() {
            let temperature = if index == 0 { self.temperature } else { TRIAL_TEMPERATURE };
            let picked = softmax_pick(&self.policy.advantages, temperature, &mut self.rng);
            self.policy.advantages[picked] = f32::NEG_INFINITY;
            *pick = self.policy.moves[picked];
        }
        let (mut moves, mut first) = ([Default::default(); TRIED], None);
        // All moves share the seed, so that their rollouts differ by little else.
        let rollout_seed = self.rolls_out.then(|| self.rng.u64(..));
        for (sample, &mv) in moves.iter_mut().zip(&picks[..tried]) {
            let mut after = *world;
            after.play(mv);
            let chances = self.policy.roll_out(&mut after, 0, self.temperature, &mut self.rng);
            first.get_or_insert(chances);
            let mut score = chances.score(player);
            if let Some(seed) = rollout_seed {
                score += ROLLOUT_SHARE * (self.follow(after, seed).score(player) - score);
            }
            *sample = (encoding::of_move(world, player, mv), score);
        }
        let hidden = !world.known(player);
        let [hidden, held] = [hidden, hidden & world.state.hand(player.opponent())]
            .map(|cards| Rank::ALL.map(|rank| count(cards, rank) as u8));
        let slots = encoding::for_policy(world, player);
        self.samples.policy[player].push(PolicySample { slots, moves, tried, hidden, held });
        (picks[0], first.map(|chances| (picks[self.rng.u32(1..tried as u32) as usize], chances)))
    }

    /// The chances some turns after `world`. The work does not count toward the game's length.
    fn follow(&mut self, mut world: World<'_>, seed: u64) -> Chances {
        let (evaluations, rng) = (self.policy.evaluations, &mut Rng::with_seed(seed));
        let chances = self.policy.roll_out(&mut world, ROLLOUT_TURNS, self.temperature, rng);
        self.policy.evaluations = evaluations;
        chances
    }

    /// TD(λ): a turn's target is the next estimate, moved toward the next target.
    fn sample_values(&mut self, turns: Vec<Turn>, end: Chances) {
        let mut target = end;
        for Turn { player, slots, estimate, unexplored } in turns.into_iter().rev() {
            // What follows an explored move says nothing about the position before it.
            target = unexplored.unwrap_or(target);
            self.samples.value[player]
                .push(ValueSample { slots, target: target.for_player(player) });
            let blend = |it: usize| LAMBDA * target.0[it] + (1.0 - LAMBDA) * estimate.0[it];
            target = Chances(std::array::from_fn(blend));
        }
    }
}
