use cuttle_rules::Rules;

use super::batch::Batch;
use super::episode::Config;
use super::error::{BatchError, check_limits};
use super::games::Games;

/// The options of a [`Batch`]. [`Batch::builder`] starts one.
#[derive(Clone, Debug)]
#[must_use]
pub struct BatchBuilder {
    config: Config,
    size: usize,
    seed: u64,
    threads: usize,
}

impl Batch {
    /// Starts a batch of `size` games under a copy of `rules`.
    pub fn builder(rules: &Rules, size: usize) -> BatchBuilder {
        let config = Config { rules: *rules, skip_forced: false, max_moves: 1000 };
        BatchBuilder { config, size, seed: 0, threads: 1 }
    }
}

impl BatchBuilder {
    /// The seed of all deals and moves of chance, as for [`Batch::reset`]. The default is 0.
    pub fn seed(self, seed: u64) -> BatchBuilder {
        BatchBuilder { seed, ..self }
    }

    /// How many threads share a step, the caller's included. The default is 1, which starts none.
    /// No more are used than one for each 8 games. The results do not depend on it.
    pub fn threads(self, threads: usize) -> BatchBuilder {
        BatchBuilder { threads, ..self }
    }

    /// Whether the batch makes each move that is the only legal one, so that every mask offers a
    /// choice. The default is not to.
    pub fn skip_forced(self, skip_forced: bool) -> BatchBuilder {
        BatchBuilder { config: Config { skip_forced, ..self.config }, ..self }
    }

    /// A step that leaves a game unfinished with this many moves, or more, cuts it off. Moves of
    /// chance and skipped ones count. The default is 1,000.
    pub fn max_moves(self, max_moves: u32) -> BatchBuilder {
        BatchBuilder { config: Config { max_moves, ..self.config }, ..self }
    }

    /// Deals the games, and starts the threads.
    ///
    /// # Errors
    /// If the size is not 1 to [`Batch::MAX_SIZE`], the threads are not 1 to
    /// [`Batch::MAX_THREADS`], or the system will not start them.
    pub fn build(self) -> Result<Batch, BatchError> {
        let BatchBuilder { config, size, seed, threads } = self;
        check_limits(size, threads)?;
        Batch::new(Games::deal(config, size, seed), threads)
    }
}
