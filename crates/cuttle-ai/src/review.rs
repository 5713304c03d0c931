//! The moves of one game, rated.

use std::convert::Infallible;
use std::ops::ControlFlow;

use cuttle_rules::text::Excerpt;
use cuttle_rules::{Game, Player};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::agents::{Agent, Rating, Search};
use crate::parallel::in_order;
use crate::plot::{BELOW, colour, font, svg};
use crate::seed::derive;

/// What a search thinks of each real choice in a game, knowing only what the mover knew.
///
/// ```
/// use cuttle_ai::{Search, study::Analysis};
/// use cuttle_rules::{CLASSIC, Game, State};
///
/// let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
/// let mut game = Game::new(State::parse(&CLASSIC, start)?);
/// game.play("draw".parse()?)?;
/// let analysis = Analysis::run(&game, &Search::new(200), 0);
/// assert_eq!(analysis.costliest()[0].best.mv, "points 7S".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    moves: Vec<RatedMove>,
}

/// A move that was played, beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The move, and its player's chance after it.
    pub played: Rating,
    /// The move with the best chance. It is the one played if none is better.
    pub best: Rating,
}

impl RatedMove {
    /// The chance to win that the move gave away, from 0 to 1.
    #[must_use]
    pub fn cost(&self) -> f64 {
        self.best.score - self.played.score
    }
}

impl Analysis {
    /// Rates the game's choices on all cores. Forced moves and those of chance are left out.
    #[must_use]
    pub fn run(game: &Game, search: &Search, seed: u64) -> Analysis {
        Analysis::run_with(game, search, seed, |_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Analysis::run), and tells `watch` how many choices are rated, out of how many.
    /// If that breaks, the analysis ends there.
    #[must_use]
    pub fn run_with(
        game: &Game,
        search: &Search,
        seed: u64,
        mut watch: impl FnMut(u64, u64) -> ControlFlow<()> + Send,
    ) -> Analysis {
        let (mut replay, mut choices) = (Game::new(game.start()), Vec::new());
        for (number, &mv) in (1..).zip(game.moves()) {
            let chooser = replay.to_move().and_then(|actor| actor.player());
            if let Some(player) = chooser.filter(|_| replay.state().move_count() > 1) {
                let heard = replay.events(player).len();
                choices.push((number, player, mv, replay.view(player), heard));
            }
            replay.play(mv).expect("a game's moves are legal");
        }
        let rate = |index: u64| {
            let &(number, player, mv, ref view, heard) = &choices[index as usize];
            let mut search = search.clone();
            search.observe(&game.events(player)[..heard]);
            let ratings = search.rate(view, derive(seed, number as u64));
            let played = *ratings.iter().find(|rating| rating.mv == mv)?;
            let best = if ratings[0].score > played.score { ratings[0] } else { played };
            Some(RatedMove { number, player, played, best })
        };
        let (mut moves, total) = (Vec::new(), choices.len() as u64);
        let Ok(()) = in_order::<_, Infallible>(
            total,
            |index| Ok(rate(index)),
            |rated| {
                moves.extend(rated);
                Ok(watch(moves.len() as u64, total))
            },
        );
        Analysis { moves }
    }

    /// The rated moves, in the order of play.
    #[must_use]
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    /// The moves that gave away at least a point in a hundred, the costliest first.
    #[must_use]
    pub fn costliest(&self) -> Vec<RatedMove> {
        let mut costly = Vec::from_iter(self.moves.iter().copied().filter(|mv| mv.cost() >= 0.01));
        costly.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        costly
    }

    /// A plot of the chances through the game. The players' `names` may be any text.
    #[must_use]
    pub fn to_svg(&self, names: [&str; 2]) -> String {
        chances(self, names)
    }
}

/// Player 1's chance through a game as each player could judge it, with the costliest moves marked.
fn chances(analysis: &Analysis, names: [&str; 2]) -> String {
    let legend = Player::ALL.map(|player| format!("as {} saw it", Excerpt(names[player], 32)));
    let last = analysis.moves.last().map_or(1, |rated| rated.number);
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
        chart
            .configure_mesh()
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.12))
            .y_label_formatter(&|y| format!("{y:.0}"))
            .label_style(("sans-serif", 16))
            .x_desc("move (a black bar runs from the best move to the one played)")
            .y_desc("chance after the move, %")
            .axis_desc_style(("sans-serif", 17))
            .draw()?;
        for player in Player::ALL {
            let own = analysis.moves.iter().filter(|rated| rated.player == player);
            let line = own.map(|rated| (rated.number, percent(player, rated.played.score)));
            let (line, colour) = (Vec::from_iter(line), colour(player.index()));
            chart.draw_series(line.iter().map(|&point| Circle::new(point, 3, colour.filled())))?;
            chart.draw_series([PathElement::new(line, colour.stroke_width(2))])?;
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
