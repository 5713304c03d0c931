//! Which bots play which parts, in each version of a study's folder.

use super::ablation::Ablation;
use super::contender::Contender::{self, Greedy, Noisy, Random};
use super::contender::{DEFAULT, POLICY, STRONG, THUMB};
use super::learners::Learner;
use super::series::Pairing;
use super::tips::{Strictness, Tip};
use crate::bots::thumb::rules::RULES_OF_THUMB;

const NOVICE: Contender = Contender::Learner(Learner::Novice);
const APPRENTICE: Contender = Contender::Learner(Learner::Apprentice);
pub(super) const HASTY: Contender = Contender::Thumb(Some(Ablation::Hasty));
pub(super) const RIVALS: [Contender; 2] = [Greedy, Contender::Peeker];
/// The players from the weakest to the best. Each meets the next.
pub(super) const LADDER: [Contender; 8] =
    [Random, Noisy(60), NOVICE, Noisy(30), APPRENTICE, Noisy(FALLIBLE), POLICY, DEFAULT];
/// The random choices in a hundred of a player who is good, and makes mistakes.
const FALLIBLE: u8 = 10;
/// How each tip is followed, and with how many random choices in a hundred on both sides.
pub(super) const TRIALS_OF_A_TIP: [(Strictness, u8); 3] = [
    (Strictness::Always, 0),
    (Strictness::UnlessThreatened, 0),
    (Strictness::UnlessThreatened, FALLIBLE),
];
/// How many handicaps go on from the screening.
pub(super) const FINALISTS: usize = 3;

/// The parts that every version has.
pub(super) struct Roster {
    /// Those who play each deal twice against themselves. The last is the best.
    pub(super) replayed: &'static [Contender],
    /// Those whose games against themselves are watched.
    pub(super) watched: &'static [Contender],
    /// The watched bot that strategy is learned from, and that meets the [`RIVALS`].
    pub(super) teacher: Contender,
    /// The name and the saying of each.
    pub(super) rules_of_thumb: Vec<(&'static str, &'static str)>,
    pub(super) thumb_rivals: &'static [Contender],
}

impl Roster {
    pub(super) fn current() -> Roster {
        Roster {
            replayed: &[Random, Greedy, Noisy(60), Noisy(30), Noisy(FALLIBLE)],
            watched: &[THUMB, NOVICE, APPRENTICE, POLICY, STRONG],
            teacher: POLICY,
            rules_of_thumb: RULES_OF_THUMB.iter().map(|rule| (rule.name, rule.saying)).collect(),
            thumb_rivals: &[Random, HASTY, Greedy, POLICY],
        }
    }

    pub(super) fn self_play(&self) -> impl Iterator<Item = Pairing> {
        let replayed = self.replayed.iter().copied().map(Pairing::Replayed);
        replayed.chain(self.watched.iter().copied().map(Pairing::Watched))
    }
}

/// The match of each player of the [`LADDER`] against the one below.
pub(super) fn rungs() -> impl Iterator<Item = Pairing> {
    LADDER.windows(2).map(|pair| Pairing::Match(pair[1], pair[0]))
}

pub(super) fn thumb_without(rule: &'static str) -> Pairing {
    Pairing::Match(THUMB, Contender::Thumb(Some(Ablation::Without(rule))))
}

/// A player who follows `tip`, against the same player who is free.
pub(super) fn trial_of(tip: Tip, (strictness, noise): (Strictness, u8)) -> Pairing {
    let free = if noise == 0 { POLICY } else { Noisy(noise) };
    Pairing::Mirrored(Contender::Advised(tip, strictness, noise), free)
}
