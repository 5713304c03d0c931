//! What the networks make of a position, a guess or a move.

use cuttle_rules::{CardSet, Move, Player, Rules, State};

use super::features::{Active, Rival};
use super::inputs::Inputs;
use super::layers::{Layers, Row};
use super::network::{BELIEF_UNITS, INSTINCT_UNITS, Network, VALUE_UNITS};
use super::trail::Trails;
use crate::budget::Budget;
use crate::eval::{Evaluation, final_value, for_player, from_log_odds};

/// A player who is to move, and what they know.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub(crate) player: Player,
    /// Any position that fits their view.
    pub(crate) sample: State<'a>,
    pub(crate) hidden: CardSet,
    pub(crate) trails: Trails,
}

impl Mover<'_> {
    /// The features after the legal move `mv`, or the mover's score if it ends the game.
    pub(super) fn after(&self, mv: Move, rival: Rival) -> Result<Active, f32> {
        let after = self.sample.apply(mv).map_err(|_| 0.0)?;
        match after.outcome() {
            Some(outcome) => Err(for_player(self.player, final_value(outcome))),
            None => Ok(Active::of_move(&after, (self.player, mv), self.hidden, self.trails, rival)),
        }
    }
}

/// The networks, prepared for one table.
#[derive(Clone)]
pub(crate) struct Learned {
    rules: Rules,
    network: Network,
    value: Folded<VALUE_UNITS>,
    belief: Folded<BELIEF_UNITS>,
    instinct: Folded<INSTINCT_UNITS>,
}

/// A first layer in which each feature's rows are summed in advance.
#[derive(Clone)]
struct Folded<const N: usize> {
    base: Row<N>,
    features: Vec<Row<N>>,
}

impl<const N: usize> Folded<N> {
    fn new(layers: &Layers<N>, inputs: &Inputs) -> Folded<N> {
        let features = inputs.of_feature.iter().map(|rows| layers.sum(rows)).collect();
        Folded { base: layers.sum(&inputs.of_table), features }
    }

    #[inline(always)]
    fn output(&self, layers: &Layers<N>, active: &Active) -> f32 {
        layers.run(&self.base.plus(&self.features, active.as_slice())).output
    }
}

impl Learned {
    pub(crate) fn new(network: &Network, rules: &Rules) -> Learned {
        let (weights, inputs) = (network.weights(), Inputs::of(rules));
        Learned {
            rules: *rules,
            network: network.clone(),
            value: Folded::new(&weights.value, &inputs),
            belief: Folded::new(&weights.belief, &inputs),
            instinct: Folded::new(&weights.instinct, &inputs),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How well `guess` explains what the mover has seen, as the logarithm of a weight.
    pub(super) fn belief(&self, mover: &Mover<'_>, guess: &State<'_>) -> f32 {
        let active = Active::of_guess(guess, mover.player, &mover.trails);
        self.belief.output(&self.network.weights().belief, &active)
    }

    /// The score that the mover may expect from `mv` against such a `rival`.
    pub(crate) fn instinct(&self, mover: &Mover<'_>, mv: Move, rival: Rival) -> f32 {
        let layers = &self.network.weights().instinct;
        let estimate = |active: Active| from_log_odds(self.instinct.output(layers, &active));
        mover.after(mv, rival).map_or_else(|score| score, estimate)
    }
}

impl Evaluation for Learned {
    const SHORTLISTS: bool = true;
    const WORK: usize = Budget::NETWORK;

    fn value(&self, state: &State<'_>) -> f32 {
        let log_odds = self.value.output(&self.network.weights().value, &Active::of_turn(state));
        for_player(state.turn(), from_log_odds(log_odds))
    }
}

impl std::fmt::Debug for Learned {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Learned").field("rules", &self.rules.name()).finish_non_exhaustive()
    }
}
