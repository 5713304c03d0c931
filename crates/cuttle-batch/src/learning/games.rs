//! The games of a batch, kept together with the one copy of the rules that they all borrow.

use fastrand::Rng;

use super::episode::{Config, Episode};

type Episodes<'r> = Vec<Episode<'r>>;

self_cell::self_cell! {
    pub(super) struct Games {
        owner: Config,
        #[covariant]
        dependent: Episodes,
    }
}

impl Games {
    /// The first `size` games of a batch with this `seed`.
    pub(super) fn deal(config: Config, size: usize, seed: u64) -> Games {
        Games::new(config, |config| deals(config, seed).take(size).collect())
    }

    pub(super) fn deal_again(&mut self, seed: u64) {
        self.with_dependent_mut(|config, episodes| {
            episodes.iter_mut().zip(deals(config, seed)).for_each(|(game, dealt)| *game = dealt);
        });
    }

    pub(super) fn config(&self) -> &Config {
        self.borrow_owner()
    }

    pub(super) fn episodes(&self) -> &[Episode<'_>] {
        self.borrow_dependent()
    }
}

fn deals(config: &Config, seed: u64) -> impl Iterator<Item = Episode<'_>> {
    let mut seeds = Rng::with_seed(seed);
    std::iter::repeat_with(move || Episode::deal(config, seeds.u64(..)))
}

impl Clone for Games {
    fn clone(&self) -> Games {
        Games::new(*self.config(), |config| {
            self.episodes().iter().map(|episode| episode.with_rules(&config.rules)).collect()
        })
    }
}
