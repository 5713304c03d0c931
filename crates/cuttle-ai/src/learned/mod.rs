//! The evaluation that is learned from self-play: a small neural network.
//!
//! A position is a list of [features](features), such as "the mover holds a 5". The network knows
//! a card by its rank and by what the table says that rank does, so one set of weights plays
//! every table.

mod features;
mod house_tables;
mod inputs;
mod network;
mod training;

use cuttle_rules::{Rules, State};

pub use network::{Network, NetworkError};
pub use training::Training;

use crate::eval::{Evaluation, for_player, from_log_odds};
use inputs::Inputs;
use network::{Row, add};

/// A network prepared for one table: each feature's rows of weights are summed in advance.
#[derive(Clone)]
pub(crate) struct Learned {
    rules: Rules,
    network: Network,
    base: Row,
    features: Vec<Row>,
}

impl Learned {
    pub(crate) fn new(network: &Network, rules: &Rules) -> Learned {
        let inputs = Inputs::of(rules);
        let sum = |rows: &Vec<u16>| network.weights().sum(rows);
        let features = inputs.of_feature.iter().map(sum).collect();
        Learned { rules: *rules, network: network.clone(), base: sum(&inputs.of_table), features }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl Evaluation for Learned {
    fn value(&self, state: &State<'_>) -> f32 {
        let mut active = features::Active::default();
        active.describe(state);
        let mut sums = self.base;
        for &feature in active.as_slice() {
            add(&mut sums, &self.features[usize::from(feature)], 1.0);
        }
        for_player(state.turn(), from_log_odds(self.network.weights().log_odds(&sums).0))
    }
}

impl std::fmt::Debug for Learned {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Learned").field("rules", &self.rules.name()).finish_non_exhaustive()
    }
}
