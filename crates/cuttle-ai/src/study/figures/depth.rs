//! How much the deal decides, the shape of a game, and how the search does against other bots.

use super::games::Games;
use crate::figure::{Cell, Figure};
use crate::stats::estimate::correlation;
use crate::study::cast::{Cast, RIVALS};
use crate::study::play::score;
use crate::study::series::Players;

pub(super) fn figures(all: &[Games], cast: &Cast) -> Vec<Figure> {
    vec![luck(all, cast), length(all, cast), branching(all, cast), rivals(all, cast)]
}

fn luck(all: &[Games], cast: &Cast) -> Figure {
    let title = "How much of the result the deal explains";
    let mut figure = Figure::new(all, "luck", title, "% of the score's variance").level(0.0);
    let label = |contender| format!("whole deal, {contender}");
    for &contender in cast.replayed {
        figure.row(all, label(contender), |games| {
            let tally = games.tally(Players::Replayed(contender))?;
            let pairs = Vec::from_iter(tally.results.iter().filter_map(|(letters, &deals)| {
                let mut scores = letters.chars().map(score);
                Some(([scores.next()?, scores.next()?], deals as f64))
            }));
            Some(Cell::percent(correlation(&pairs), 2 * tally.deals))
        });
    }
    figure.row(all, format!("ranks in the hands, {}", cast.teacher), |games| {
        let (fit, count) = games.opening_fit.as_ref()?;
        Some(Cell::percent(fit.explained, *count))
    });
    figure.rank(&label(cast.replayed[cast.replayed.len() - 1]));
    figure
}

fn means(all: &[Games], cast: &Cast, mut figure: Figure, habits: &[(&str, &str)]) -> Figure {
    for (habit, label) in habits {
        for &contender in cast.watched {
            figure.row(all, format!("{label}, {contender}"), |games| {
                let ratio = games.habit(contender, habit)?;
                Some(Cell::new(ratio.mean(), ratio.count()))
            });
        }
    }
    figure
}

fn length(all: &[Games], cast: &Cast) -> Figure {
    let figure = Figure::new(all, "length", "The length of a game, in self-play", "mean a game");
    means(all, cast, figure, &[("turns", "turns"), ("choices", "real choices"), ("moves", "moves")])
}

fn branching(all: &[Games], cast: &Cast) -> Figure {
    let figure = Figure::new(all, "branching", "Branching, in self-play", "mean a turn");
    means(all, cast, figure, &[("branching", "legal moves")])
}

fn rivals(all: &[Games], cast: &Cast) -> Figure {
    let title = format!("{} against other bots", cast.teacher);
    let mut figure = Figure::new(all, "bots", &title, "score, %").level(50.0);
    for rival in RIVALS {
        figure.row(all, rival.label(), |games| games.score(Players::Match(cast.teacher, rival)));
    }
    figure
}
