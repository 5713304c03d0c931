//! Learning by self-play, in rounds: games are played, and then both networks are fitted to them.

mod adam;
mod backward;
mod centring;
mod checkpoint;
mod curve;
mod house_rules;
mod loss;
mod plan;
mod run;
mod selfplay;

use cuttle_rules::Rules;

use crate::network::Network;
pub use checkpoint::CheckpointError;
pub use curve::CurvePoint;
use plan::Plan;
pub use run::TrainingRun;

/// Trains a [`Network`] by playing it against itself. Each side chooses from what it knows alone.
///
/// The result depends on the seed, and not on the processor or the number of threads. A short run
/// from nothing is a cheap way to make a weaker player.
///
/// There are two networks, each with one layer of 256 units and two of 64. They know a card by its
/// rank and by what the rule set says that the rank does, so one set of weights plays any rules.
///
/// - The *value* network sees both hands, and gives the chances of a win, a stalemate and a loss.
///   It learns by TD(λ).
/// - The *policy* network sees what one player knows. It gives each move's advantage, and learns
///   that by regression on the value network's opinion of four moves in the true position. It also
///   gives the odds of each rank in the opponent's hand, and learns those from the true hand.
///
/// The shipped weights had two cycles of 3,500,000 games, and then 240,000 games in which each tried
/// move was played on for two turns. The search improves the policy by one step, as Ataraxos does at
/// Stratego (Sokota et al., 2025).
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
pub struct Training(Plan);

impl Training {
    /// Trains from nothing, on the shipped rule sets and on house rules made up from them. With the
    /// default seed and games, this is how the [shipped](Network::shipped) weights are made.
    pub fn for_all_rules() -> Training {
        Training(Plan { rules: None, games: 7_240_000, seed: 0, exploits: false })
    }

    /// Goes on from the shipped weights, on this rule set alone.
    pub fn for_rules(rules: &Rules) -> Training {
        Training(Plan { rules: Some(*rules), games: 500_000, ..Training::for_all_rules().0 })
    }

    /// How many games to play. It is rounded up to a whole thousand.
    pub fn games(self, games: u64) -> Training {
        Training(Plan { games, ..self.0 })
    }

    /// The seed of the deals, the players and the first weights.
    pub fn seed(self, seed: u64) -> Training {
        Training(Plan { seed, ..self.0 })
    }

    /// Learns against the shipped weights, which stay frozen, in place of against itself. The
    /// result's score against `search:1` then measures how far that bot can be exploited.
    pub fn against_shipped(self) -> Training {
        Training(Plan { exploits: true, ..self.0 })
    }

    /// Trains, on all cores. To watch it or to stop it, [`start`](Training::start) it.
    #[must_use]
    pub fn run(&self) -> Network {
        let mut run = self.start();
        while run.advance() {}
        run.network()
    }

    /// The training before its first game, to be run a step at a time.
    pub fn start(&self) -> TrainingRun {
        TrainingRun::start(self.0)
    }

    /// The training as it was at a [`checkpoint`](TrainingRun::checkpoint). It ends with the same
    /// weights as if it had never stopped.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from another training, release or build of the bots.
    pub fn resume(&self, checkpoint: &[u8]) -> Result<TrainingRun, CheckpointError> {
        TrainingRun::resume(self.0, checkpoint)
    }
}
