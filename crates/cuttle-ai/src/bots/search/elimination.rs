//! Successive elimination: moves are tried side by side in guessed worlds, and each drops out
//! once it is clearly behind.
//!
//! All moves meet the same worlds, so the luck of a guess cancels out between them.

use cuttle_rules::{Move, Player};
use fastrand::Rng;

use crate::network::policy::{Policy, TEMPERATURE};
use crate::network::world::World;

/// How many turns a stage of a rollout plays, after the one under way, before it is judged.
pub(crate) const TURNS: u32 = 2;
/// The budget that pays for one stage. More worlds alone only repeat the value network's errors, so
/// four times the budget buys twice the stages and twice the worlds.
const ONE_STAGE: u64 = 1500;
/// The fewest worlds that are guessed between two looks at the standings.
pub(super) const ROUND: usize = 8;
/// The policy's opinion counts as so many worlds, and never as less than this share of them.
const PRIOR_WORLDS: f32 = 16.0;
const PRIOR_SHARE: f32 = 0.1;
/// About how far the policy is out in the difference between two moves.
const PRIOR_ERROR: f32 = 0.025;
/// Added to a sum of squares, since a few worlds that agree may have missed a rare one.
const PRIOR_SQUARES: f32 = 0.02;
/// A move drops out if so many standard errors would not put it this far ahead.
const STANDARD_ERRORS: f32 = 2.5;
const WORTH_FINDING: f32 = 0.002;

/// How many stages a rollout has, in a search of so many `iterations`.
pub(super) fn stages(iterations: u64) -> u64 {
    (iterations / ONE_STAGE).isqrt().max(1)
}

/// Whether to look at the standings after so many `worlds`. They take longer to work out as the
/// worlds mount, so they are seen less.
pub(super) fn round_is_over(worlds: usize) -> bool {
    worlds.is_multiple_of((worlds.next_power_of_two() / 8).max(ROUND))
}

/// A move that is being tried.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// What the policy says that it gains.
    prior: f32,
    /// Added to its merit, to mix the choice.
    noise: f32,
    /// The mover's score in each world that it has met.
    pub(super) scores: Vec<f32>,
    pub(super) alive: bool,
}

impl Candidate {
    pub(super) fn new(mv: Move, prior: f32, noise: f32) -> Candidate {
        Candidate { mv, prior, noise, scores: Vec::new(), alive: true }
    }

    /// How far it is ahead of `other`, noise aside, and the standard error of that.
    pub(super) fn lead(&self, other: &Candidate) -> (f32, f32) {
        let (mut worlds, mut sum, mut squares) = (0.0, 0.0, f64::from(PRIOR_SQUARES));
        for (own, theirs) in self.scores.iter().zip(&other.scores) {
            let lead = f64::from(own - theirs);
            (worlds, sum, squares) = (worlds + 1.0, sum + lead, squares + lead * lead);
        }
        let divisor = f64::max(worlds, 1.0);
        let (mean, variance) = (sum / divisor, (squares - sum * sum / divisor) / divisor / divisor);
        let trust = worlds as f32 / (worlds as f32 + PRIOR_WORLDS);
        let (share, untried) = ((1.0 - PRIOR_SHARE) * trust, (1.0 - trust) * PRIOR_ERROR);
        let error = (share * share * variance as f32 + untried * untried).sqrt();
        (share * mean as f32 + (1.0 - share) * (self.prior - other.prior), error)
    }
}

/// One move at least.
pub(super) struct Elimination(pub(super) Vec<Candidate>);

impl Elimination {
    /// Tries each of `player`'s moves that is left in one more `world`, unless the policy's budget
    /// runs out first.
    pub(super) fn try_in(
        &mut self,
        (world, seed): (World<'_>, u64),
        (player, policy): (Player, &mut Policy),
        stages: u64,
    ) {
        for candidate in self.0.iter_mut().filter(|candidate| candidate.alive) {
            let (mut world, rng) = (world, &mut Rng::with_seed(seed));
            world.play(candidate.mv);
            let stage = |_| policy.roll_out(&mut world, TURNS, TEMPERATURE, rng).score(player);
            candidate.scores.push((0..stages).map(stage).sum::<f32>() / stages as f32);
            // A rollout that ends at once is work too.
            policy.evaluations += 1;
            if policy.budget.is_spent() {
                return;
            }
        }
    }

    pub(super) fn alive(&self) -> impl Iterator<Item = &Candidate> {
        self.0.iter().filter(|candidate| candidate.alive)
    }

    pub(super) fn leader(&self) -> &Candidate {
        let ahead =
            |best: &Candidate, next: &Candidate| next.lead(best).0 + next.noise > best.noise;
        let leader = self.alive().reduce(|best, next| if ahead(best, next) { next } else { best });
        leader.expect("the leader never drops out")
    }

    pub(super) fn eliminate(&mut self) {
        let leader = self.leader();
        let has_hope = |candidate: &Candidate| {
            let (lead, error) = candidate.lead(leader);
            let at_best = lead + candidate.noise - leader.noise + STANDARD_ERRORS * error;
            candidate.mv == leader.mv || at_best > WORTH_FINDING
        };
        let hopes =
            Vec::from_iter(self.0.iter().map(|candidate| candidate.alive && has_hope(candidate)));
        self.0.iter_mut().zip(hopes).for_each(|(candidate, hope)| candidate.alive = hope);
    }
}
