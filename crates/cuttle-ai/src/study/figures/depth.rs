//! How much the deal decides, the shape of a game, and how the search does against other bots.

use super::games::Games;
use crate::study::figure::{Cell, Figure};
use crate::study::plan::Settings;
use crate::study::play::{Tally, score};
use crate::study::roster::{RIVALS, Roster};
use crate::study::series::Pairing;
use crate::study::stats::correlation;

pub(super) fn figures(all: &[Games], roster: &Roster) -> Vec<Figure> {
    vec![luck(all, roster), length(all, roster), branching(all, roster), rivals(all, roster)]
}

fn luck(all: &[Games], roster: &Roster) -> Figure {
    let title = "How much of the result the deal explains";
    let mut figure = Figure::new(all, "luck", title, "% of the score's variance").level(0.0);
    let label = |contender| format!("whole deal, {contender}");
    for &contender in roster.replayed {
        figure.row(all, label(contender), |games| {
            let tally = games.large_tally(Pairing::Replayed(contender))?;
            let pairs = Vec::from_iter(tally.results.iter().filter_map(|(letters, &deals)| {
                let mut scores = letters.chars().map(score);
                Some(([scores.next()?, scores.next()?], deals as f64))
            }));
            Some(Cell::percent(correlation(&pairs), 2 * tally.deals))
        });
    }
    figure.row(all, format!("ranks in the hands, {}", roster.teacher), |games| {
        let (fit, count) = games.opening_fit.as_ref()?;
        Some(Cell::percent(fit.explained, *count))
    });
    let best = roster.replayed[roster.replayed.len() - 1];
    let is_large = |tally: &Tally| tally.deals >= Settings::FEWEST_DEALS;
    if all.iter().filter_map(|games| games.tally(Pairing::Replayed(best))).all(is_large) {
        figure.rank(&label(best));
    }
    figure
}

fn means(all: &[Games], roster: &Roster, mut figure: Figure, habits: &[(&str, &str)]) -> Figure {
    for (habit, label) in habits {
        for &contender in roster.watched {
            figure.row(all, format!("{label}, {contender}"), |games| games.mean(contender, habit));
        }
    }
    figure
}

fn length(all: &[Games], roster: &Roster) -> Figure {
    let figure = Figure::new(all, "length", "The length of a game, in self-play", "mean a game");
    means(
        all,
        roster,
        figure,
        &[("turns", "turns"), ("choices", "real choices"), ("moves", "moves")],
    )
}

fn branching(all: &[Games], roster: &Roster) -> Figure {
    let figure = Figure::new(all, "branching", "Branching, in self-play", "mean a turn");
    means(all, roster, figure, &[("branching", "legal moves")])
}

fn rivals(all: &[Games], roster: &Roster) -> Figure {
    let title = format!("{} against other bots", roster.teacher);
    let mut figure = Figure::new(all, "bots", &title, "score, %").level(50.0);
    for rival in RIVALS {
        figure.row(all, rival.label(), |games| games.score(Pairing::Match(roster.teacher, rival)));
    }
    figure
}
