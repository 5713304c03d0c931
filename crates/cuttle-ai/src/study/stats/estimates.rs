//! Intervals for means, rates, sums and correlations.

use crate::stats::estimate::{Estimate, Z};
use crate::stats::ratio::Ratio;

impl Ratio {
    /// As a mean. One cluster gives no interval, and then the ends are not finite.
    pub(crate) fn mean(&self) -> Estimate {
        normal(self.value(), self.squared_residuals() * self.n / (self.n - 1.0) / self.y.powi(2))
    }

    /// As the mean of a count, which may be rare: the score interval of a Poisson count, widened to
    /// the spread that the clusters show. It has a width even if nothing was counted.
    pub(crate) fn rate(&self) -> Estimate {
        let pull = Z * Z * (self.squared_residuals() + 1.0) / (self.x + 1.0);
        let high = self.x + pull / 2.0 + (pull * (self.x + pull / 4.0)).sqrt();
        // The two ends multiply to the square of the count.
        Estimate { value: self.x, low: self.x * self.x / high, high }.map(|count| count / self.y)
    }
}

/// A player's share of wins less the opponent's, from their score.
pub(crate) fn lead(score: f64) -> f64 {
    2.0 * score - 1.0
}

pub(crate) fn normal(value: f64, variance: f64) -> Estimate {
    let half = Z * variance.sqrt();
    Estimate { value, low: value - half, high: value + half }
}

/// The weighted sum of independent estimates. Each side of the interval has its own margin, by
/// Newcombe's method, since a share near 0 or 1 has a lopsided interval.
pub(crate) fn combine(terms: &[(f64, Estimate)]) -> Estimate {
    let value = terms.iter().map(|(weight, term)| weight * term.value).sum();
    let margin = |side: fn(f64, f64) -> f64| {
        let margins = terms.iter().map(|(weight, term)| {
            side(weight * (term.low - term.value), weight * (term.high - term.value))
        });
        margins.map(|margin| margin * margin).sum::<f64>().sqrt()
    };
    Estimate { value, low: value - margin(f64::min), high: value + margin(f64::max) }
}

/// The correlation within pairs, each given with how often it occurs, with a large-sample
/// interval that assumes no shape of the scores.
pub(crate) fn correlation(pairs: &[([f64; 2], f64)]) -> Estimate {
    let count: f64 = pairs.iter().map(|(_, times)| times).sum();
    let mean = |of: &dyn Fn([f64; 2]) -> f64| {
        pairs.iter().map(|&(pair, times)| of(pair) * times).sum::<f64>() / count
    };
    let centre = mean(&|[a, b]| (a + b) / 2.0);
    let variance = mean(&|[a, b]| ((a - centre).powi(2) + (b - centre).powi(2)) / 2.0);
    let covariance = mean(&|[a, b]| (a - centre) * (b - centre));
    let value = covariance / variance;
    let influence = |[a, b]: [f64; 2]| {
        let (a, b) = (a - centre, b - centre);
        (a * b - value * (a * a + b * b) / 2.0) / variance
    };
    normal(value, mean(&|pair| influence(pair).powi(2)) / (count - 1.0))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Each deal favours one seat 80 to 20, so its two games have a correlation of 0.36.
    #[test]
    fn intervals_cover_the_truth_when_the_games_of_a_deal_go_together() {
        let mut rng = Rng::with_seed(1);
        let mut covered = [0; 3];
        for _ in 0..2000 {
            let (mut ratio, mut pairs) = (Ratio::default(), Vec::new());
            for _ in 0..300 {
                let chance = if rng.bool() { 0.8 } else { 0.2 };
                let pair = [(); 2].map(|()| f64::from(rng.f64() < chance));
                ratio.add(pair[0] + pair[1], 2.0, 1.0);
                pairs.push((pair, 1.0));
            }
            let cases = [(ratio.share(), 0.5), (ratio.mean(), 0.5), (correlation(&pairs), 0.36)];
            for (count, (estimate, truth)) in covered.iter_mut().zip(cases) {
                *count += u32::from((estimate.low..=estimate.high).contains(&truth));
            }
        }
        assert!(covered.iter().all(|count| (1865..=1935).contains(count)), "{covered:?}");
    }

    #[test]
    fn a_difference_of_shares_stays_in_its_range() {
        let difference =
            combine(&[(1.0, Estimate::share(0.0, 2.0)), (-1.0, Estimate::share(1.0, 2.0))]);
        assert_eq!((difference.value, difference.low), (-1.0, -1.0));
        assert!((difference.high + 0.07).abs() < 0.01, "{difference}");
    }

    #[test]
    fn independent_errors_add_in_squares() {
        let difference = combine(&[(1.0, normal(5.0, 9.0)), (-1.0, normal(2.0, 16.0))]);
        assert_eq!(difference.value, 3.0);
        assert!((difference.high - 3.0 - 5.0 * Z).abs() < 1e-9);
    }
}
