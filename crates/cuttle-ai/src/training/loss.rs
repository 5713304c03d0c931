//! What each network is asked to get right.

use cuttle_rules::Rank;
use fearless_simd::Simd;

use super::selfplay::{PolicySample, TRIED, ValueSample};
use crate::network::encoding::{self, Feature, Slots};
use crate::network::evaluator::{ADVANTAGE_UNIT, Chances};
use crate::network::forward::{Folded, dot};
use crate::network::layers::{NARROW, Row};

/// How much the belief's loss counts beside the advantages'.
const BELIEF_WEIGHT: f32 = 0.08;

/// A network's outputs for one position, and the gradients that are gathered from them.
pub(super) struct Outputs<'a, S> {
    simd: S,
    network: &'a Folded,
    top: &'a Row<NARROW>,
    of_rows: &'a mut [Row<NARROW>],
    pub(super) of_top: Row<NARROW>,
}

impl<'a, S: Simd> Outputs<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        network: &'a Folded,
        top: &'a Row<NARROW>,
        of_rows: &'a mut [Row<NARROW>],
    ) -> Self {
        Outputs { simd, network, top, of_rows, of_top: Row::ZERO }
    }

    #[inline(always)]
    fn get(&self, features: &[Feature]) -> f32 {
        dot(self.simd, self.top, &self.network.output_row(features))
    }

    /// The loss grows by `slope` with this output.
    #[inline(always)]
    fn blame(&mut self, features: &[Feature], slope: f32) {
        self.of_top.add(slope, &self.network.output_row(features));
        for &feature in features {
            self.of_rows[usize::from(feature)].add(slope, self.top);
        }
    }
}

/// A position, and what a network should say of it.
pub(super) trait Loss {
    fn slots(&self) -> &Slots;

    /// Blames the `outputs` for their errors.
    fn blame<S: Simd>(&self, outputs: &mut Outputs<'_, S>);
}

/// Cross-entropy over the three outcomes.
impl Loss for ValueSample {
    fn slots(&self) -> &Slots {
        &self.slots
    }

    #[inline(always)]
    fn blame<S: Simd>(&self, outputs: &mut Outputs<'_, S>) {
        let mut logits = [0.0; 3];
        for (index, logit) in logits.iter_mut().enumerate() {
            *logit = outputs.get(&[encoding::outcome(index)]);
        }
        let chances = Chances::from_logits(logits);
        for (index, (chance, target)) in chances.0.into_iter().zip(self.target.0).enumerate() {
            outputs.blame(&[encoding::outcome(index)], chance - target);
        }
    }
}

/// Squared error in the differences between the moves tried, and cross-entropy for each unseen
/// card. Most of a value is the luck of the hidden cards, and the differences leave that out.
impl Loss for PolicySample {
    fn slots(&self) -> &Slots {
        &self.slots
    }

    #[inline(always)]
    fn blame<S: Simd>(&self, outputs: &mut Outputs<'_, S>) {
        let (moves, mut errors) = (&self.moves[..self.tried], [0.0; TRIED]);
        for (error, (features, score)) in errors.iter_mut().zip(moves) {
            *error = outputs.get(features) - score / ADVANTAGE_UNIT;
        }
        let shared = errors.iter().sum::<f32>() / self.tried as f32;
        for (error, (features, _)) in errors.iter().zip(moves) {
            outputs.blame(features, error - shared);
        }

        let [hidden, held] = [self.hidden, self.held].map(|it| f32::from(it.iter().sum::<u8>()));
        if 0.0 < held && held < hidden {
            for rank in Rank::ALL {
                let feature = [encoding::belief(rank)];
                let odds = libm::expf(outputs.get(&feature).min(20.0)) * held / (hidden - held);
                let expected = f32::from(self.hidden[rank.index()]) * odds / (1.0 + odds);
                outputs.blame(
                    &feature,
                    BELIEF_WEIGHT * (expected - f32::from(self.held[rank.index()])),
                );
            }
        }
    }
}
