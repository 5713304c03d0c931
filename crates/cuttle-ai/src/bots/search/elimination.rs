//! Successive elimination: moves are tried side by side in guessed worlds, and each drops out
//! once it is clearly behind.
//!
//! All moves meet the same worlds, so the luck of a guess cancels out between them.

use cuttle_rules::Move;

use super::rollout::Luck;
use crate::network::policy::Policy;

/// The fewest worlds that are guessed between two looks at the standings.
pub(super) const ROUND: usize = 8;
/// The policy's opinion counts as so many worlds.
const PRIOR_WORLDS: f32 = 8.0;
/// About how far the policy is usually out in the difference between two moves.
const PRIOR_ERROR: f32 = 0.025;
/// Added to a sum of squares, since a few worlds that agree may have missed a rare one.
const PRIOR_SQUARES: f32 = 0.02;
/// A move drops out if so many standard errors would not put it this far ahead.
const STANDARD_ERRORS: f32 = 2.5;
const WORTH_FINDING: f32 = 0.002;

/// How far a search of so many `iterations` allows that the policy is out about a move it has yet
/// to try. Now and then the policy overlooks a move that is far the best. Finding those is much of
/// what a search gains, once it can afford to try them.
fn doubt(iterations: u64) -> f32 {
    (iterations as f32 / 16_000.0).clamp(PRIOR_ERROR, 0.1)
}

/// Whether to look at the standings after so many `worlds`. They take longer to work out as the
/// worlds mount, so they are seen less.
pub(super) fn round_is_over(worlds: usize) -> bool {
    worlds.is_multiple_of((worlds.next_power_of_two() / 8).max(ROUND))
}

/// Why moves are tried.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// To make one.
    Choice,
    /// To estimate the chance after each.
    Rating,
}

impl Purpose {
    /// The temperature of the final pick. Moves that are this close are mixed, so that a choice
    /// gives less away about the hand.
    pub(super) const fn mixing(self) -> f32 {
        match self {
            Purpose::Choice => 0.002,
            Purpose::Rating => 0.0,
        }
    }

    /// The share of a move's merit that stays with the policy's opinion, however many worlds it
    /// meets. The move that does best in rollouts is often a trick that only the policy falls for,
    /// so a choice must not trust them alone.
    const fn prior_share(self) -> f32 {
        match self {
            Purpose::Choice => 0.35,
            Purpose::Rating => 0.05,
        }
    }
}

/// A move that is being tried.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// What the policy says that it gains, the [`doubt`] of that, and the least that it counts for.
    prior: f32,
    doubt: f32,
    prior_share: f32,
    /// Added to its merit, to mix the choice.
    noise: f32,
    /// The mover's score in each world that it has met.
    pub(super) scores: Vec<f32>,
    pub(super) alive: bool,
}

impl Candidate {
    pub(super) fn new(
        mv: Move,
        prior: f32,
        noise: f32,
        (purpose, iterations): (Purpose, u64),
    ) -> Candidate {
        let (doubt, prior_share) = (doubt(iterations), purpose.prior_share());
        Candidate { mv, prior, doubt, prior_share, noise, scores: Vec::new(), alive: true }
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
        // A few worlds are enough to show a move that the policy has overlooked.
        let doubt = ((1.0 - trust) * self.doubt).max(PRIOR_ERROR);
        let (share, untried) = ((1.0 - self.prior_share) * trust, (1.0 - trust) * doubt);
        let error = (share * share * variance as f32 + untried * untried).sqrt();
        (share * mean as f32 + (1.0 - share) * (self.prior - other.prior), error)
    }
}

/// One move at least.
pub(super) struct Elimination(pub(super) Vec<Candidate>);

impl Elimination {
    /// Tries each move that is left in one more world, unless the policy's budget runs out first.
    pub(super) fn try_in(&mut self, luck: &Luck<'_>, policy: &mut Policy, stages: u64) {
        for candidate in self.0.iter_mut().filter(|candidate| candidate.alive) {
            candidate.scores.push(luck.score(candidate.mv, stages, policy));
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
