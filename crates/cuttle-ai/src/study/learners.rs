//! Partly trained networks, for the middle of the ladder of skill. A study trains its own.

use std::ops::ControlFlow;

use crate::network::Network;
use crate::training::Training;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Learner {
    Novice,
    Apprentice,
}

impl Learner {
    pub(super) const ALL: [Learner; 2] = [Learner::Novice, Learner::Apprentice];

    pub(super) fn name(self) -> &'static str {
        match self {
            Learner::Novice => "novice",
            Learner::Apprentice => "apprentice",
        }
    }

    /// The games that it learns from. Only a study of less than the full `size` changes them.
    pub(super) fn games(self, size: f64) -> u64 {
        let full: f64 = match self {
            Learner::Novice => 2000.0,
            Learner::Apprentice => 12_000.0,
        };
        (full * size.min(1.0)).ceil() as u64
    }

    /// It learns every rule set at once, from nothing. `None` if `watch` breaks.
    pub(super) fn train(
        self,
        seed: u64,
        size: f64,
        mut watch: impl FnMut() -> ControlFlow<()>,
    ) -> Option<Network> {
        let mut run = Training::for_all_rules().games(self.games(size)).seed(seed).start();
        while run.advance() {
            watch().continue_value()?;
        }
        Some(run.network())
    }
}

/// The networks of the learners that a run needs.
pub(super) type Learners = rustc_hash::FxHashMap<Learner, Network>;
