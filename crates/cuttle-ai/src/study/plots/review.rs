//! The chances through a game, as a plot.

use cuttle_rules::Player;
use cuttle_rules::text::Excerpt;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{BELOW, CHARACTER, colour, font, grid, svg};
use crate::review::{Analysis, RatedMove};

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
    let at = |rated: &RatedMove, chance| (rated.number, percent(rated.player, chance));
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
            let line = own.map(|rated| at(rated, rated.played.score));
            let colour = colour(player.index());
            chart.draw_series(line.map(|point| Circle::new(point, 3, colour.filled())))?;
        }
        let costliest = Vec::from_iter(analysis.costliest().into_iter().take(3));
        for rated in &costliest {
            let bar = [at(rated, rated.played.score), at(rated, rated.best.score)];
            chart.draw_series([PathElement::new(bar, BLACK.stroke_width(2))])?;
        }
        // The labels come last and have a backing, so that no line strikes one through.
        let mut labels = Vec::new();
        for rated in &costliest {
            let (side, align) =
                if 2 * rated.number > last { (-1, HPos::Right) } else { (1, HPos::Left) };
            let words = format!("{}. {}", rated.number, rated.played.mv);
            let place = clear_of(&labels, at(rated, rated.played.score), last);
            labels.push(place);
            let reach = 6 + ((CHARACTER - 1) * words.len() as u32) as i32;
            let corners = [(side * 5, -8), (side * reach, 8)];
            let backing = Rectangle::new(corners, WHITE.mix(0.85).filled());
            let label = Text::new(words, (side * 6, 0), font(16, align));
            chart.draw_series([EmptyElement::at(place) + backing + label])?;
        }
        Ok(())
    })
}

/// Where the label of a dot goes, in a game of so many `moves`: beside it, or as many lines
/// further in as the earlier `labels` force.
fn clear_of(
    labels: &[(usize, f64)],
    (number, percent): (usize, f64),
    moves: usize,
) -> (usize, f64) {
    /// The height of a line of text, in percent.
    const LINE: f64 = 5.0;
    let (mut height, inward) = (percent.clamp(3.0, 97.0), LINE.copysign(50.0 - percent));
    // Two labels that face each other can span two fifths of the plot.
    let is_near = |other: usize| 5 * other.abs_diff(number) <= 2 * (moves + 1);
    while labels.iter().any(|&(other, at)| is_near(other) && (at - height).abs() < LINE) {
        height += inward;
    }
    (number, height)
}

#[cfg(test)]
mod tests {
    use super::clear_of;

    #[test]
    fn a_label_leaves_its_dot_only_to_clear_another() {
        let labels = [(20, 3.0), (22, 8.0)];
        assert_eq!(clear_of(&labels, (21, 40.0), 45), (21, 40.0));
        assert_eq!(clear_of(&labels, (44, 8.0), 45), (44, 8.0));
        assert_eq!(clear_of(&labels, (21, 0.0), 45), (21, 13.0));
    }
}
