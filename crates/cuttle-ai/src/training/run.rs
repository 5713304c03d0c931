//! A training under way.

use std::fmt;
use std::sync::{Arc, LazyLock};

use cuttle_rules::{Player, Rules, State};
use fastrand::Rng;
use rayon::prelude::*;

use super::adam::Adam;
use super::backward::gradient;
use super::checkpoint::{self, CheckpointError};
use super::curve::{self, CurvePoint};
use super::loss::Loss;
use super::plan::{BATCHES_PER_ROUND, FIRST_FINE_ROUND, GAMES_PER_BATCH, GAMES_PER_ROUND, Plan};
use super::selfplay::{Samples, SelfPlay};
use crate::network::Network;
use crate::network::evaluator::{Incremental, Prepared};
use crate::network::forward::Links;
use crate::network::layers::{Layers, POLICY, Role, VALUE, Weights};
use crate::network::policy::Policy;
use crate::seed::derive_seed;

/// A [`Training`](crate::Training) under way.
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
    plan: Plan,
    /// How many rounds have been learned.
    round: u64,
    weights: Weights,
    /// Of the policy and of the value.
    optimisers: [Adam; 2],
    curve: Vec<CurvePoint>,
}

impl TrainingRun {
    pub(super) fn start(plan: Plan) -> TrainingRun {
        let weights = match plan.rules {
            Some(_) => Network::shipped().weights().expect("a test trains on from these").clone(),
            None => Weights::random(&mut Rng::with_seed(plan.seed)),
        };
        let optimisers = [POLICY, VALUE].map(Adam::new);
        TrainingRun { plan, round: 0, weights, optimisers, curve: Vec::new() }
    }

    /// Plays and learns some more games, on all cores. It is `false` if there were none left.
    pub fn advance(&mut self) -> bool {
        if self.round >= self.plan.rounds() {
            return false;
        }
        if Plan::restarts(self.round) {
            self.weights = self.network().weights().expect("they were just made").clone();
            self.optimisers = [POLICY, VALUE].map(Adam::new);
        }
        let play = |batch| self.play(self.round, batch, GAMES_PER_BATCH);
        self.learn(&(0..BATCHES_PER_ROUND).into_par_iter().map(play).collect::<Vec<_>>());
        self.round += 1;
        if curve::is_due(&self.plan, self.round) {
            let score = curve::score(&self.plan, &self.network());
            self.curve.push(CurvePoint { games: self.games(), score });
        }
        true
    }

    fn learn(&mut self, batches: &[(Rules, Samples)]) {
        let rate = self.plan.learning_rate(self.round);
        let (Weights { policy, value }, [of_policy, of_value]) =
            (&mut self.weights, &mut self.optimisers);
        rayon::join(
            || fit((POLICY, policy, of_policy), rate, batches, |samples| &samples.policy),
            || fit((VALUE, value, of_value), rate, batches, |samples| &samples.value),
        );
    }

    fn play(&self, round: u64, batch: u64, count: u64) -> (Rules, Samples) {
        let mut rng = Rng::with_seed(derive_seed(derive_seed(self.plan.seed, round), batch));
        let rules = self.plan.rules_for(round, batch, &mut rng);
        let evaluator = Incremental::new(Arc::new(Prepared::new(&self.weights, &rules)));
        let partner = self.plan.exploits.then(Network::shipped);
        let policy = Policy::new(Box::new(evaluator)).with_partner(partner.as_ref(), &rules);
        let temperature = self.plan.temperature(round);
        let (rolls_out, samples) = (self.plan.fine_tunes(round), Samples::default());
        let mut games = SelfPlay { policy, temperature, rolls_out, samples, rng };
        for seat in Player::ALL.into_iter().cycle().take(count as usize) {
            let start = State::deal(&rules, games.rng.u64(..));
            games.play(start, self.plan.exploits.then_some(seat));
        }
        (rules, games.samples)
    }

    /// How many games have been learned from.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.round.saturating_mul(GAMES_PER_ROUND)
    }

    /// How many games the whole training has.
    #[must_use]
    pub fn total_games(&self) -> u64 {
        self.plan.rounds().saturating_mul(GAMES_PER_ROUND)
    }

    /// The weights so far.
    #[must_use]
    pub fn network(&self) -> Network {
        Network::rounded(self.weights.clone())
    }

    /// The learning curve so far. A whole training has up to 20 points, evenly spaced.
    #[must_use]
    pub fn curve(&self) -> &[CurvePoint] {
        &self.curve
    }

    /// All that [`Training::resume`](crate::Training::resume) needs to go on from here. Only a build
    /// of this release whose bots play and learn in the same way reads it.
    #[must_use]
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut state = self.round.to_le_bytes().to_vec();
        let rows = self.weights.rows().chain(self.optimisers.iter().flat_map(Adam::rows));
        state.extend(rows.flatten().flat_map(|number| number.to_le_bytes()));
        for CurvePoint { games, score } in &self.curve {
            state.extend([games.to_le_bytes(), score.to_le_bytes()].as_flattened());
        }
        checkpoint::seal(&settings(&self.plan), &state)
    }

    pub(super) fn resume(plan: Plan, bytes: &[u8]) -> Result<TrainingRun, CheckpointError> {
        fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], CheckpointError> {
            bytes.split_off(..N).and_then(|it| it.try_into().ok()).ok_or(CheckpointError::Damaged)
        }
        let (state, mut run) =
            (&mut checkpoint::open(&settings(&plan), bytes)?, TrainingRun::start(plan));
        run.round = u64::from_le_bytes(take(state)?);
        let rows = run.weights.rows_mut().chain(run.optimisers.iter_mut().flat_map(Adam::rows_mut));
        for number in rows.flatten() {
            *number = f32::from_le_bytes(take(state)?);
        }
        while !state.is_empty() {
            let (games, score) =
                (u64::from_le_bytes(take(state)?), f64::from_le_bytes(take(state)?));
            run.curve.push(CurvePoint { games, score });
        }
        run.is_possible().then_some(run).ok_or(CheckpointError::Damaged)
    }

    /// Whether a training could have come to this. A checksum tells only of accidents.
    fn is_possible(&self) -> bool {
        let fits = |it: &CurvePoint| it.games <= self.games() && (0.0..=1.0).contains(&it.score);
        self.round <= self.plan.rounds() && self.curve.iter().all(fits)
    }
}

impl fmt::Debug for TrainingRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrainingRun").field("games", &self.games()).finish_non_exhaustive()
    }
}

/// All that a checkpoint must share with the training that goes on from it.
fn settings(plan: &Plan) -> String {
    static FINGERPRINT: LazyLock<u32> = LazyLock::new(|| fingerprint(&Network::shipped()));
    format!("{:?} {}", Plan { games: plan.rounds(), ..*plan }, *FINGERPRINT)
}

/// Tells builds apart by how they play and learn: it is a hash of the weights that `network` has
/// after a few fixed games.
fn fingerprint(network: &Network) -> u32 {
    let mut run = TrainingRun::start(Plan { rules: None, games: 1, seed: 0, exploits: false });
    run.weights = network.weights().expect("a test trains on from these").clone();
    let mut batches = Vec::from_iter((0..5).map(|batch| run.play(0, batch, 2)));
    batches.push(run.play(FIRST_FINE_ROUND, 0, 2));
    run.learn(&batches);
    crc32fast::hash(&Vec::from_iter(run.weights.rows().flatten().flat_map(|it| it.to_le_bytes())))
}

/// One step of the optimiser for each of the `batches`, on its samples of one `kind`.
fn fit<L: Loss>(
    (role, layers, optimiser): (Role, &mut Layers, &mut Adam),
    rate: f32,
    batches: &[(Rules, Samples)],
    kind: impl Fn(&Samples) -> &[Vec<L>; 2],
) {
    let mut slopes = Layers::zero(role);
    for (rules, samples) in batches {
        gradient(layers, &Links::new(role, rules), kind(samples), &mut slopes);
        optimiser.step(layers, &slopes, rate);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkpoint_of_a_build_that_plays_otherwise_is_refused() {
        let plan = Plan { rules: None, games: 2000, seed: 0, exploits: false };
        let [ours, theirs] = [Network::shipped(), TrainingRun::start(plan).network()]
            .map(|network| fingerprint(&network).to_string());
        let (bytes, own) = (TrainingRun::start(plan).checkpoint(), settings(&plan));
        let state = checkpoint::open(&own, &bytes).unwrap();
        let resume = |build| {
            TrainingRun::resume(plan, &checkpoint::seal(&own.replace(&ours, build), state)).err()
        };
        assert_eq!([resume(&ours), resume(&theirs)], [None, Some(CheckpointError::OtherTraining)]);
    }

    #[test]
    fn fine_tuning_judges_the_same_moves_by_rollouts() {
        let first_scores = |rolls_out| {
            let policy = Policy::new(Network::shipped().evaluator(&cuttle_rules::CLASSIC));
            let (samples, rng) = (Samples::default(), Rng::with_seed(1));
            let mut games = SelfPlay { policy, temperature: 0.004, rolls_out, samples, rng };
            games.play(State::deal(&cuttle_rules::CLASSIC, 1), None);
            games.samples.policy[0][0].moves
        };
        for (plain, fine) in first_scores(false).into_iter().zip(first_scores(true)) {
            assert!(plain.0 == fine.0 && plain.1 != fine.1, "{plain:?} and {fine:?}");
        }
    }

    #[test]
    fn a_checkpoint_that_no_training_could_write_is_refused() {
        let plan = Plan { rules: None, games: 2000, seed: 0, exploits: false };
        let resume = |round, games, score| {
            let curve = vec![CurvePoint { games, score }];
            let run = TrainingRun { round, curve, ..TrainingRun::start(plan) };
            TrainingRun::resume(plan, &run.checkpoint()).err()
        };
        assert_eq!(resume(2, 2000, 0.5), None);
        for (round, games, score) in [(3, 2000, 0.5), (1, 2000, 0.5), (2, 2000, 1e300)] {
            assert_eq!(resume(round, games, score), Some(CheckpointError::Damaged));
        }
    }
}
