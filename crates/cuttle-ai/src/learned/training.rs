//! Temporal-difference learning, in rounds of practice and of lessons.

use std::collections::VecDeque;
use std::fmt;
use std::ops::ControlFlow;

use cuttle_rules::Rules;
use fastrand::Rng;
use rayon::prelude::*;

use super::features::Rival;
use super::house_tables::house_table;
use super::layers::Layers;
use super::network::{Network, Weights};
use super::practice::{Lesson, Lessons, Practice};
use crate::checkpoint::{self, CheckpointError};
use crate::eval::from_log_odds;
use crate::seed::{below, derive};

/// The games that are played under one table, as one piece of parallel work.
const GAMES_PER_BATCH: u64 = 50;
/// The batches that are played with the same weights.
const BATCHES_PER_ROUND: u64 = 20;
const GAMES_PER_ROUND: u64 = GAMES_PER_BATCH * BATCHES_PER_ROUND;
/// Lessons are drawn from this many of the latest rounds.
const ROUNDS_KEPT: usize = 10;
/// The learning rate falls from the first to the last, by the same factor each round.
const RATES: [f32; 2] = [0.006, 0.0002];

/// Trains a [`Network`] by play. In half of the games it plays itself, and in the others it spars
/// with `peeker`, which cheats. It always chooses from its view alone.
///
/// The result depends on the seed, and not on the number of threads.
///
/// ```
/// use cuttle_ai::{Search, Training};
///
/// let rules = cuttle_rules::CLASSIC.to_builder("no-counters").counter(None).build()?;
/// let network = Training::for_rules(&rules).games(1000).run();
/// let bot = Search::new(1000).with_network(network);
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Training {
    /// `None` is every table, from random weights.
    table: Option<Rules>,
    games: u64,
    seed: u64,
}

impl Training {
    /// Trains from nothing, on the shipped tables and on house rules made up from them. With the
    /// default seed and games, this is how the [shipped](Network::shipped) weights are made.
    pub fn for_all_rules() -> Training {
        Training { table: None, games: 4_000_000, seed: 0 }
    }

    /// Goes on from the shipped weights, on this table alone.
    pub fn for_rules(rules: &Rules) -> Training {
        Training { table: Some(*rules), games: 500_000, seed: 0 }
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
        let mut run = self.start();
        while run.advance() && progress(run.games(), run.total_games()).is_continue() {}
        run.network()
    }

    /// The training before its first game, to be run a step at a time.
    pub fn start(&self) -> TrainingRun {
        let mut rng = Rng::with_seed(self.seed);
        let weights = match self.table {
            Some(_) => Network::shipped().weights().clone(),
            None => Weights::random(&mut rng),
        };
        let sources = VecDeque::from([(weights.clone().into(), rng.u64(..))]);
        let lessons = VecDeque::new();
        TrainingRun { training: self.clone(), round: 0, rng, weights, sources, lessons }
    }

    /// The training as it was at a [`checkpoint`](TrainingRun::checkpoint). It ends with the same
    /// weights as if it had never stopped.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from another training or another release.
    pub fn resume(&self, checkpoint: &[u8]) -> Result<TrainingRun, CheckpointError> {
        let mut state = checkpoint::open(&self.terms(), checkpoint)?;
        let number =
            |bytes: &mut &[u8]| Some(u64::from_le_bytes(*bytes.split_off(..8)?.as_array()?));
        let mut read = || {
            let (round, rng) = (number(&mut state)?, Rng::with_seed(number(&mut state)?));
            let (weights, mut sources) = (Weights::read_exactly(&mut state)?, VecDeque::new());
            for _ in 0..=round.min(ROUNDS_KEPT as u64 - 1) {
                sources.push_back((Weights::read_exactly(&mut state)?.into(), number(&mut state)?));
            }
            let (training, lessons) = (self.clone(), VecDeque::new());
            Some(TrainingRun { training, round, rng, weights, sources, lessons })
        };
        read().ok_or(CheckpointError::Damaged)
    }

    /// All that the result depends on, within one release.
    fn terms(&self) -> String {
        format!("{:?} {} {}", self.table, self.rounds(), self.seed)
    }

    fn rounds(&self) -> u64 {
        self.games.div_ceil(GAMES_PER_ROUND)
    }

    fn play_round(&self, network: &Network, seed: u64) -> Vec<Lessons> {
        let play = |batch: u64| {
            let mut rng = Rng::with_seed(derive(seed, batch));
            // The shipped tables take turns, and then comes one of house rules.
            let all = &cuttle_variants::FIRST_FOUR;
            let shipped = all.get(batch as usize % (all.len() + 1)).map(|&&rules| rules);
            let rules = self.table.or(shipped).unwrap_or_else(|| house_table(&mut rng));
            let (practice, mut lessons) = (Practice::new(network, &rules), Lessons::default());
            for (_, rival) in (0..GAMES_PER_BATCH).zip([Rival::Fair, Rival::Cheat].iter().cycle()) {
                practice.play(*rival, &mut lessons, &mut rng);
            }
            lessons
        };
        (0..BATCHES_PER_ROUND).into_par_iter().map(play).collect()
    }
}

/// A [`Training`] under way.
///
/// ```no_run
/// let training = cuttle_ai::Training::for_all_rules();
/// let mut run = match std::fs::read("checkpoint") {
///     Ok(bytes) => training.resume(&bytes)?,
///     Err(_) => training.start(),
/// };
/// while run.advance() {
///     std::fs::write("checkpoint", run.checkpoint())?;
/// }
/// let network = run.network();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct TrainingRun {
    training: Training,
    /// How many rounds have been learned.
    round: u64,
    rng: Rng,
    weights: Weights,
    /// The player and the seed of each round that the next step learns from. A checkpoint holds
    /// these, which are far smaller than the lessons that follow from them.
    sources: VecDeque<(Network, u64)>,
    /// The lessons of the `sources`, by batch. There are none before the run's first step.
    lessons: VecDeque<Lessons>,
}

impl TrainingRun {
    /// Plays and learns some more games, on all cores. It is `false` if there were none left.
    pub fn advance(&mut self) -> bool {
        let TrainingRun { training, round, rng, weights, sources, lessons } = self;
        let rounds = training.rounds();
        if *round >= rounds {
            return false;
        }
        if lessons.is_empty() {
            lessons.extend(sources.iter().flat_map(|(by, seed)| training.play_round(by, *seed)));
        }
        *round += 1;
        let first_rate = if training.table.is_some() { RATES[0] / 4.0 } else { RATES[0] };
        let rate = first_rate * (RATES[1] / first_rate).powf(*round as f32 / rounds as f32);
        let (network, seed) = (weights.clone().into(), rng.u64(..));
        // The next round is played while this one is learned.
        let ((), fresh) = rayon::join(
            || learn(weights, lessons, rate, rng),
            || if *round < rounds { training.play_round(&network, seed) } else { Vec::new() },
        );
        sources.push_back((network, seed));
        lessons.extend(fresh);
        if sources.len() > ROUNDS_KEPT {
            sources.pop_front();
            lessons.drain(..BATCHES_PER_ROUND as usize);
        }
        true
    }

    /// How many games have been learned from.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.round.saturating_mul(GAMES_PER_ROUND)
    }

    /// How many games the whole training has.
    #[must_use]
    pub fn total_games(&self) -> u64 {
        self.training.rounds().saturating_mul(GAMES_PER_ROUND)
    }

    /// The weights so far.
    #[must_use]
    pub fn network(&self) -> Network {
        self.weights.clone().rounded().into()
    }

    /// All that [`Training::resume`] needs to go on from here. Only this release reads it.
    #[must_use]
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut state = [self.round, self.rng.get_seed()].map(u64::to_le_bytes).concat();
        self.weights.write_exactly(&mut state);
        for (network, seed) in &self.sources {
            network.weights().write_exactly(&mut state);
            state.extend(seed.to_le_bytes());
        }
        checkpoint::seal(&self.training.terms(), &state)
    }
}

impl fmt::Debug for TrainingRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrainingRun").field("games", &self.games()).finish_non_exhaustive()
    }
}

/// Gradient descent on cross-entropy, over a round's worth of the `recent` lessons.
fn learn(weights: &mut Weights, recent: &VecDeque<Lessons>, rate: f32, rng: &mut Rng) {
    fn fit<const N: usize>(layers: &mut Layers<N>, Lesson { rows, target }: &Lesson, rate: f32) {
        let activity = layers.run_on(rows);
        layers.nudge(rows, &activity, rate * (target - from_log_odds(activity.output)));
    }
    replay(recent, |batch| &batch.value, rng, |lesson| fit(&mut weights.value, lesson, rate));
    replay(recent, |batch| &batch.instinct, rng, |lesson| fit(&mut weights.instinct, lesson, rate));
    // Whatever tells the truth from a blind guess is the ratio of their likelihoods.
    let belief = &mut weights.belief;
    replay(
        recent,
        |batch| &batch.belief,
        rng,
        |[truth, guess]| {
            let (of_truth, of_guess) = (belief.run_on(truth), belief.run_on(guess));
            let step = rate * from_log_odds(of_guess.output - of_truth.output);
            belief.nudge(truth, &of_truth, step);
            belief.nudge(guess, &of_guess, -step);
        },
    );
}

/// Hands `learn` random lessons of one `kind`, so that each is learned about twice while it is kept.
fn replay<L>(
    recent: &VecDeque<Lessons>,
    kind: impl Fn(&Lessons) -> &Vec<L>,
    rng: &mut Rng,
    mut learn: impl FnMut(&L),
) {
    let latest = recent.iter().rev().take(BATCHES_PER_ROUND as usize);
    for _ in 0..2 * latest.map(|batch| kind(batch).len()).sum::<usize>() {
        let lessons = kind(&recent[below(rng)(recent.len())]);
        lessons.get(below(rng)(lessons.len().max(1))).into_iter().for_each(&mut learn);
    }
}
