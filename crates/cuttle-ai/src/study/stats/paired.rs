//! The difference between two means that are measured on the same deals.

use std::f64::consts::SQRT_2;

use crate::stats::estimate::{Estimate, Z};
use crate::stats::ratio::Ratio;

/// What kind of number each deal gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// From 0 to 1.
    Share,
    /// How many times something happened.
    Count,
}

/// The sums of a pair of numbers for each deal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Paired {
    sides: [Ratio; 2],
    products: f64,
}

/// Two means, and the second less the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contrast {
    pub(crate) first: Estimate,
    pub(crate) second: Estimate,
    pub(crate) difference: Estimate,
}

impl Paired {
    pub(crate) fn add(&mut self, [first, second]: [f64; 2]) {
        self.sides[0].add(first, 1.0, 1.0);
        self.sides[1].add(second, 1.0, 1.0);
        self.products += first * second;
    }

    /// The difference has Newcombe's interval for paired data: the margins of the two sides, less
    /// what their correlation cancels.
    pub(crate) fn contrast(&self, scale: Scale) -> Contrast {
        // Each side has an imagined deal of its own, so a few that agree do not pass for certain.
        let ([first, second], imagined) = match scale {
            Scale::Share => (self.sides.map(|side| side.share()), 0.25),
            Scale::Count => (self.sides.map(|side| side.rate()), 1.0),
        };
        let [one, two] = self.sides.map(|side| side.squared_residuals() + imagined);
        let together = self.products - self.sides[0].count() as f64 * first.value * second.value;
        let correlation = together / (one * two).sqrt();
        let margin = |a: f64, b: f64| (a * a + b * b - 2.0 * correlation * a * b).max(0.0).sqrt();
        let value = second.value - first.value;
        let low = value - margin(second.value - second.low, first.high - first.value);
        let high = value + margin(second.high - second.value, first.value - first.low);
        Contrast { first, second, difference: Estimate { value, low, high } }
    }
}

impl Contrast {
    /// Whether the difference is more than chance, where it is one of so many `measures`. By
    /// Bonferroni's rule, chance passes any of them at most one time in twenty.
    pub(crate) fn is_clear(&self, measures: usize) -> bool {
        let Estimate { value, low, high } = self.difference;
        let margin = if value > 0.0 { value - low } else { high - value };
        libm::erfc(Z * value.abs() / margin / SQRT_2) * (measures as f64) < 0.05
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Of 1,000 trials of 500 deals, how many intervals hold the `truth`.
    fn covered(scale: Scale, truth: f64, mut deal: impl FnMut(&mut Rng) -> [f64; 2]) -> usize {
        let mut rng = Rng::with_seed(1);
        let covers = |_: &u32| {
            let mut paired = Paired::default();
            (0..500).for_each(|_| paired.add(deal(&mut rng)));
            let Estimate { low, high, .. } = paired.contrast(scale).difference;
            (low..=high).contains(&truth)
        };
        (0..1000).filter(covers).count()
    }

    #[test]
    fn intervals_cover_a_difference_however_closely_the_sides_agree() {
        for shared in [0.0, 0.5, 0.95] {
            let count = covered(Scale::Share, 0.02, |rng| {
                let luck = rng.f64();
                let other = if rng.f64() < shared { luck } else { rng.f64() };
                [luck < 0.3, other < 0.32].map(f64::from)
            });
            assert!((930..=975).contains(&count), "{shared}: {count}");
        }
        let count = covered(Scale::Count, 1.0, |rng| {
            let both = rng.u32(..20);
            [both + rng.u32(..5), both + rng.u32(..7)].map(f64::from)
        });
        assert!((930..=975).contains(&count), "{count}");
    }

    #[test]
    fn intervals_cover_what_is_too_rare_to_be_seen() {
        for scale in [Scale::Share, Scale::Count] {
            let count = covered(scale, 0.002, |rng| [0.0, f64::from(rng.f64() < 0.002)]);
            assert!(count >= 900, "{scale:?}: {count}");
        }
    }

    #[test]
    fn more_measures_need_a_wider_gap() {
        let mut paired = Paired::default();
        for (pair, deals) in [([0.0, 1.0], 120), ([1.0, 0.0], 80), ([1.0, 1.0], 100)] {
            (0..deals).for_each(|_| paired.add(pair));
        }
        // McNemar's test gives 2.83 standard errors, or a chance of 1 in 214.
        let contrast = paired.contrast(Scale::Share);
        assert!(contrast.is_clear(1) && contrast.is_clear(5) && !contrast.is_clear(20));
    }
}
