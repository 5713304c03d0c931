//! Moves are tried side by side in guessed worlds, and each drops out once it is clearly behind.
//!
//! All moves meet the same worlds, so the luck of a guess cancels out between them.

use cuttle_rules::{Move, Player};
use fastrand::Rng;

use crate::policy::{Policy, TEMPERATURE};
use crate::world::World;

/// How many turns a leg of a rollout plays, after the one under way, before it is judged.
pub(crate) const TURNS: u32 = 2;
/// The budget that pays for one leg. More worlds alone only repeat the value network's errors, so
/// four times the budget buys twice the legs and twice the worlds.
const ONE_LEG: u64 = 1500;
/// The fewest worlds that are guessed between two looks at the standings.
const HEAT: usize = 8;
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

/// What a race is run for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// It ends as soon as one move is left.
    Choose,
    /// No move drops out in the first half of the budget, and the last runs on alone.
    Rate,
}

/// A move in the race.
pub(super) struct Runner {
    pub(super) mv: Move,
    /// What the policy says that it gains.
    prior: f32,
    /// Added to its merit, to mix the choice.
    noise: f32,
    /// The mover's score in each world that it has met.
    scores: Vec<f32>,
    running: bool,
}

impl Runner {
    pub(super) fn new(mv: Move, prior: f32, noise: f32) -> Runner {
        Runner { mv, prior, noise, scores: Vec::new(), running: true }
    }

    /// How far it is ahead of `other`, noise aside, and the standard error of that.
    fn lead(&self, other: &Runner) -> (f32, f32) {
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
pub(super) struct Race(pub(super) Vec<Runner>);

impl Race {
    /// Runs `player`'s moves in worlds from `guess`, for at most about `budget` evaluations.
    pub(super) fn run<'r>(
        &mut self,
        (player, policy): (Player, &mut Policy),
        mut guess: impl FnMut(&mut Rng) -> World<'r>,
        (aim, budget): (Aim, u64),
        rng: &mut Rng,
    ) {
        let (start, legs) = (policy.evaluations, (budget / ONE_LEG).isqrt().max(1));
        for worlds in 0_usize.. {
            let spent = policy.evaluations - start;
            // The standings take longer to work out as the worlds mount, so they are seen less.
            let heat_is_over = worlds % (worlds.next_power_of_two() / 8).max(HEAT) == 0;
            if heat_is_over && (aim == Aim::Choose || spent > budget / 2) {
                self.drop_stragglers();
            }
            if spent >= budget || (aim == Aim::Choose && self.running().count() == 1) {
                return;
            }
            let (world, seed) = (guess(rng), rng.u64(..));
            for runner in self.0.iter_mut().filter(|runner| runner.running) {
                let (mut world, rng) = (world, &mut Rng::with_seed(seed));
                world.play(runner.mv);
                let leg = |_| policy.roll_out(&mut world, TURNS, TEMPERATURE, rng).score(player);
                runner.scores.push((0..legs).map(leg).sum::<f32>() / legs as f32);
                // A rollout that ends at once is work too.
                policy.evaluations += 1;
                if policy.budget.is_spent() {
                    return;
                }
            }
        }
    }

    fn running(&self) -> impl Iterator<Item = &Runner> {
        self.0.iter().filter(|runner| runner.running)
    }

    pub(super) fn leader(&self) -> &Runner {
        let ahead = |best: &Runner, next: &Runner| next.lead(best).0 + next.noise > best.noise;
        let leader =
            self.running().reduce(|best, next| if ahead(best, next) { next } else { best });
        leader.expect("the leader never drops out")
    }

    fn drop_stragglers(&mut self) {
        let leader = self.leader();
        let has_hope = |runner: &Runner| {
            let (lead, error) = runner.lead(leader);
            let at_best = lead + runner.noise - leader.noise + STANDARD_ERRORS * error;
            runner.mv == leader.mv || at_best > WORTH_FINDING
        };
        let hopes = Vec::from_iter(self.0.iter().map(|runner| runner.running && has_hope(runner)));
        self.0.iter_mut().zip(hopes).for_each(|(runner, hope)| runner.running = hope);
    }

    /// Each move's expected score: the leader's, less how far it is behind. A move that won or
    /// lost in every world gets just that.
    pub(super) fn scores(&self) -> impl Iterator<Item = (Move, f64)> {
        // A budget that ran out in the first world leaves some moves untried, but never the first.
        let leader = self.leader();
        let tried = if leader.scores.is_empty() { &self.0[0] } else { leader };
        let sum: f64 = tried.scores.iter().copied().map(f64::from).sum();
        let best = sum / tried.scores.len() as f64 + f64::from(leader.lead(tried).0);
        self.0.iter().map(move |runner| {
            let always = |&end: &f32| {
                runner.scores.len() >= HEAT && runner.scores.iter().all(|&it| it == end)
            };
            let behind = || best + f64::from(runner.lead(leader).0);
            (
                runner.mv,
                [0.0, 1.0].into_iter().find(always).map_or_else(behind, f64::from).min(best),
            )
        })
    }
}
