//! Intervals for counts that come in clusters: the moves of a game, or the games of a deal.

use super::estimate::Estimate;

/// The sums that give Σx / Σy with its error, where only the clusters (x, y) are independent.
/// They are whole numbers, halves or quarters, so they add up exactly in any order.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ratio {
    pub(crate) n: f64,
    pub(crate) x: f64,
    pub(crate) y: f64,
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

    pub(crate) fn squared_residuals(&self) -> f64 {
        let value = self.value();
        (self.xx - 2.0 * value * self.xy + value * value * self.yy).max(0.0)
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
