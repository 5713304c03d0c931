//! The learning curve, as a plot.

use plotters::prelude::*;

use super::{BELOW, colour, grid, svg};
use crate::training::TrainingRun;

impl TrainingRun {
    /// A plot of the [curve](TrainingRun::curve). It needs the feature `study`.
    #[must_use]
    pub fn curve_to_svg(&self) -> String {
        let thousands = |games: u64| games as f64 / 1000.0;
        let points = self.curve().iter().map(|point| (thousands(point.games), 100.0 * point.score));
        let (low, high) = points.clone().fold((48.0, 52.0), |(low, high), (_, score)| {
            (f64::min(low, score - 1.0), f64::max(high, score + 1.0))
        });
        let end = 1.02 * thousands(self.total_games()).max(1.0);
        svg("Score against the shipped weights, both with no search", &[], 420, |canvas| {
            let mut chart = ChartBuilder::on(canvas)
                .margin_top(10)
                .margin_left(10)
                .x_label_area_size(BELOW)
                .y_label_area_size(BELOW)
                .build_cartesian_2d(0.0..end, low..high)?;
            grid(&mut chart.configure_mesh())
                .x_label_formatter(&|x| format!("{}", (x * 10.0).round() / 10.0))
                .x_desc("thousands of games")
                .y_desc("score, %")
                .draw()?;
            chart.draw_series([PathElement::new([(0.0, 50.0), (end, 50.0)], BLACK.mix(0.7))])?;
            let line = colour(0).stroke_width(2);
            chart.draw_series([PathElement::new(Vec::from_iter(points.clone()), line)])?;
            chart.draw_series(points.clone().map(|it| Circle::new(it, 4, colour(0).filled())))?;
            Ok(())
        })
    }
}
