//! Temporal-difference learning from self-play.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use cuttle_rules::{Actor, Game, Prompt, Rules, State};
use fastrand::Rng;
use rayon::prelude::*;

use super::features::Active;
use super::house_tables::house_table;
use super::inputs::Inputs;
use super::network::Weights;
use super::{Learned, Network};
use crate::agents::best_over_samples;
use crate::eval::{Evaluation, Vigilant, final_value, for_player, wins_now};
use crate::seed::{below, derive};

/// The games that are played under one table, as one piece of parallel work.
const GAMES_PER_BATCH: u64 = 50;
/// The batches that are played with the same weights, before those learn from them.
const BATCHES_PER_ROUND: u64 = 20;
/// Lessons are drawn from this many of the latest rounds.
const ROUNDS_KEPT: usize = 10;
/// How often a lesson is learned on average. Playing costs far more than learning.
const REPLAYS: usize = 2;
/// How many guesses at the hidden cards a player tries each move on.
const SAMPLES: u32 = 4;
/// How often a player makes a random move, so that the network sees what bad moves lead to.
const EXPLORATION: f32 = 0.04;
/// How far a target leans on the game's later turns, and not on the next estimate: TD(λ).
const LAMBDA: f32 = 0.6;
const MAX_MOVES: usize = 300;
/// The learning rate falls from the first to the last, by the same factor each round.
const RATES: [f32; 2] = [0.01, 0.0003];

/// Trains a [`Network`] by self-play. Both sides choose from their views alone, one turn ahead,
/// so the network learns what positions are worth between fair players.
///
/// The result depends on the seed, and not on the number of threads.
///
/// ```
/// use cuttle_ai::{Search, Training};
///
/// let rules = cuttle_rules::CLASSIC.to_builder().name("no-counters").counter(None).build()?;
/// let network = Training::for_table(&rules).games(1000).run();
/// let bot = Search::new(1000).with_network(network);
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Training {
    /// `None` is every table, from random weights.
    table: Option<Rules>,
    games: u64,
    seed: u64,
}

/// A position's rows of the first layer, and the value for its mover that it should have.
struct Lesson {
    rows: Vec<u16>,
    target: f32,
}

impl Training {
    /// Trains from nothing, on the shipped tables and on house rules made up from them. With the
    /// default seed and games, this is how the [shipped](Network::shipped) weights are made.
    pub fn for_all_tables() -> Training {
        Training { table: None, games: 1_000_000, seed: 0 }
    }

    /// Goes on from the shipped weights, on this table alone.
    pub fn for_table(rules: &Rules) -> Training {
        Training { table: Some(*rules), games: 300_000, seed: 0 }
    }

    /// How many games to play. It is rounded up to a whole thousand.
    pub fn games(self, games: u64) -> Training {
        Training { games, ..self }
    }

    /// The seed of the deals, the players and the first weights.
    pub fn seed(self, seed: u64) -> Training {
        Training { seed, ..self }
    }

    /// Trains, on all cores.
    #[must_use]
    pub fn run(&self) -> Network {
        self.run_with(|_, _| ControlFlow::Continue(()))
    }

    /// Trains, and tells `progress` the games played and the games in all after each thousand.
    /// If that breaks, the weights so far are returned.
    pub fn run_with(&self, mut progress: impl FnMut(u64, u64) -> ControlFlow<()>) -> Network {
        const GAMES_PER_ROUND: u64 = GAMES_PER_BATCH * BATCHES_PER_ROUND;
        let mut rng = Rng::with_seed(self.seed);
        let (mut network, first_rate) = match self.table {
            Some(_) => (Network::shipped(), RATES[0] / 4.0),
            None => (Weights::random(&mut rng).into(), RATES[0]),
        };
        let rounds = self.games.div_ceil(GAMES_PER_ROUND);
        let mut recent: VecDeque<Vec<Lesson>> = VecDeque::new();
        for round in 0..rounds {
            let seed = rng.u64(..);
            let batches = (0..BATCHES_PER_ROUND).into_par_iter();
            let play = |batch| self.play_batch(&network, batch, derive(seed, batch));
            recent.truncate(ROUNDS_KEPT - 1);
            recent.push_front(batches.flat_map_iter(play).collect());
            let rate = first_rate * (RATES[1] / first_rate).powf(round as f32 / rounds as f32);
            let mut weights = network.weights().clone();
            for _ in 0..REPLAYS * recent[0].len() {
                let round = &recent[below(&mut rng)(recent.len())];
                if let Some(lesson) = round.get(below(&mut rng)(round.len().max(1))) {
                    weights.learn(&lesson.rows, lesson.target, rate);
                }
            }
            network = weights.into();
            let total = rounds.saturating_mul(GAMES_PER_ROUND);
            if progress((round + 1) * GAMES_PER_ROUND, total).is_break() {
                break;
            }
        }
        network
    }

    fn play_batch(&self, network: &Network, batch: u64, seed: u64) -> Vec<Lesson> {
        let mut rng = Rng::with_seed(seed);
        // The shipped tables take turns, and then comes one of house rules.
        let shipped = cuttle_variants::ALL.get(batch as usize % (cuttle_variants::ALL.len() + 1));
        let rules =
            self.table.or(shipped.map(|&&rules| rules)).unwrap_or_else(|| house_table(&mut rng));
        let (evaluation, inputs) = (Vigilant(Learned::new(network, &rules)), Inputs::of(&rules));
        let mut lessons = Vec::new();
        for _ in 0..GAMES_PER_BATCH {
            let (turns, end) = self_play(&rules, &evaluation, &mut rng);
            let mut target = end;
            for Turn { state, explored } in turns.iter().rev() {
                let estimate = evaluation.value(state);
                // What follows a random move says nothing about the position before it.
                if *explored || wins_now(state, state.turn()) {
                    target = estimate;
                    continue;
                }
                lessons.push(Lesson {
                    rows: rows(&inputs, state),
                    target: for_player(state.turn(), target),
                });
                target = LAMBDA * target + (1.0 - LAMBDA) * estimate;
            }
        }
        lessons
    }
}

/// The start of a turn, and whether a random move was made in it.
struct Turn<'r> {
    state: State<'r>,
    explored: bool,
}

/// The turns of one game, and its final value. A game that is cut off counts as a stalemate.
fn self_play<'r>(
    rules: &'r Rules,
    evaluation: &impl Evaluation,
    rng: &mut Rng,
) -> (Vec<Turn<'r>>, f32) {
    let mut state = State::deal(rules, rng.u64(..));
    let mut game = Game::new(state);
    let mut turns: Vec<Turn<'r>> = Vec::new();
    while let Some(actor) = state.to_move().filter(|_| game.moves().len() < MAX_MOVES) {
        let explored = state.prompt() == Some(Prompt::Turn) && rng.f32() < EXPLORATION;
        if state.prompt() == Some(Prompt::Turn) {
            turns.push(Turn { state, explored });
        }
        let mv = match actor {
            Actor::Player(player) if !explored && state.move_count() > 1 => {
                best_over_samples(&game.view(player), evaluation, SAMPLES, rng)
            }
            _ => state.nth_move(below(rng)(state.move_count())),
        };
        let Some(next) = mv.filter(|&mv| game.play(mv).is_ok()).and_then(|mv| state.apply(mv).ok())
        else {
            break;
        };
        state = next;
    }
    (turns, state.outcome().map_or(0.5, final_value))
}

fn rows(inputs: &Inputs, state: &State<'_>) -> Vec<u16> {
    let mut active = Active::default();
    active.describe(state);
    let of_features =
        active.as_slice().iter().flat_map(|&index| &inputs.of_feature[usize::from(index)]);
    inputs.of_table.iter().chain(of_features).copied().collect()
}
