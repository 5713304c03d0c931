//! Intervals for counts that come in clusters: the moves of a game, or the games of a deal.

use super::estimate::{Estimate, Z, normal};

/// The sums that give Σx / Σy with its error, where only the clusters (x, y) are independent.
/// They are whole numbers, halves or quarters, so they add up exactly in any order.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "study", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ratio {
    n: f64,
    x: f64,
    y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Ratio {
    /// Adds `n` equal clusters.
    pub(crate) fn add(&mut self, x: f64, y: f64, n: f64) {
        self.merge(&Ratio { n, x: n * x, y: n * y, xx: n * x * x, xy: n * x * y, yy: n * y * y });
    }

    pub(crate) fn merge(&mut self, other: &Ratio) {
        self.n += other.n;
        self.x += other.x;
        self.y += other.y;
        self.xx += other.xx;
        self.xy += other.xy;
        self.yy += other.yy;
    }

    pub(crate) fn value(&self) -> f64 {
        self.x / self.y
    }

    /// How many games, moves or chances it rests on.
    pub(crate) fn count(&self) -> u64 {
        self.y as u64
    }

    pub(super) fn squared_residuals(&self) -> f64 {
        let value = self.value();
        (self.xx - 2.0 * value * self.xy + value * value * self.yy).max(0.0)
    }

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

    /// As a share from 0 to 1: Wilson's interval, for as many single trials as would vary as much.
    /// One imagined cluster of the greatest spread keeps a few that agree from passing for certain.
    pub(crate) fn share(&self) -> Estimate {
        let value = self.value();
        let variance = (self.squared_residuals() + self.yy / self.n / 4.0) / self.y.powi(2);
        let fewest = self.y.powi(2) / self.yy;
        Estimate::share(value, (value * (1.0 - value) / variance).max(fewest))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::stats::estimate::{combine, correlation};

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
