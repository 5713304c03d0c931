//! The chances through a game, as a plot.

use cuttle_rules::Player;
use cuttle_rules::text::Excerpt;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::analysis::Analysis;
use crate::plot::{BELOW, colour, font, grid, svg};

impl Analysis {
    /// A plot of the chances through the game. The players' `names` may be any text. It needs the
    /// feature `study`.
    #[must_use]
    pub fn to_svg(&self, names: [&str; 2]) -> String {
        chances(self, names)
    }
}

/// Player 1's chance through a game and as each player could judge it, with the costliest moves marked.
fn chances(analysis: &Analysis, names: [&str; 2]) -> String {
    let [one, two] = names.map(|name| format!("as {} saw it", Excerpt(name, 52)));
    let legend = [one, two, "with both hands known".into()];
    let last = analysis.course().last().map_or(1, |rated| rated.number);
    let percent = |player, chance: f64| match player {
        Player::One => 100.0 * chance,
        Player::Two => 100.0 * (1.0 - chance),
    };
    svg("Player 1's estimated chance to win, and the costliest moves", &legend, 420, |canvas| {
        let mut chart = ChartBuilder::on(canvas)
            .margin_top(10)
            .margin_left(10)
            .x_label_area_size(BELOW)
            .y_label_area_size(BELOW)
            .build_cartesian_2d(0..last + 1, 0.0..100.0)?;
        grid(&mut chart.configure_mesh())
            .y_label_formatter(&|y| format!("{y:.0}"))
            .x_desc("move (a black bar runs from the best move to the one played)")
            .y_desc("chance after the move, %")
            .draw()?;
        let course = analysis.course().iter().map(|it| (it.number, 100.0 * it.chance));
        chart.draw_series([PathElement::new(Vec::from_iter(course), colour(2).stroke_width(2))])?;
        for player in Player::ALL {
            let own = analysis.moves().iter().filter(|rated| rated.player == player);
            let line = own.map(|rated| (rated.number, percent(player, rated.played.score)));
            let colour = colour(player.index());
            chart.draw_series(line.map(|point| Circle::new(point, 3, colour.filled())))?;
        }
        for (place, rated) in (0..3).zip(analysis.costliest()) {
            let at = |chance| (rated.number, percent(rated.player, chance));
            let (played, best) = (at(rated.played.score), at(rated.best.score));
            chart.draw_series([PathElement::new([played, best], BLACK.stroke_width(2))])?;
            let (shift, align) =
                if 2 * rated.number > last { (-6, HPos::Right) } else { (6, HPos::Left) };
            let words = format!("{}. {}", rated.number, rated.played.mv);
            // Missed wins all end at the edge, so each label stands a line further in.
            let inward = if best.1 > 50.0 { 16 * place } else { -16 * place };
            let label = Text::new(words, (shift, inward), font(16, align));
            chart.draw_series([EmptyElement::at((best.0, best.1.clamp(3.0, 97.0))) + label])?;
        }
        Ok(())
    })
}
