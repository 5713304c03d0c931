//! How much thought and the deal decide, and how the search does against other bots.

use super::games::Games;
use crate::figure::{Cell, Figure};
use crate::stats::estimate::{combine, correlation, elo};
use crate::study::plan::{DEFAULT, LADDER, MISMATCH, Players, REPLAYED, RIVALS, STRONG};
use crate::study::play::{CUT_OFF, FIRST_WON, SECOND_WON, STALEMATE, score};

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    vec![ladder(all), stronger(all), luck(all), length(all), branching(all), rivals(all)]
}

fn ladder(all: &[Games]) -> Figure {
    const MEAN: &str = "mean of the doublings";
    let title = "What twice the iterations gain";
    let mut figure = Figure::new(all, "doubling", title, "Elo").level(0.0);
    let rung = |games: &Games, iterations| {
        let ratio = games.tally(Players::rung(iterations))?.match_score();
        Some(Cell::new(ratio.share().map(elo), ratio.count()))
    };
    for iterations in LADDER {
        let label = format!("{iterations} to {}", 2 * iterations);
        figure.row(all, label, |games| rung(games, iterations));
    }
    figure.row(all, MEAN, |games| {
        let rungs: Vec<Cell> = LADDER.iter().map(|&n| rung(games, n)).collect::<Option<_>>()?;
        let weight = 1.0 / rungs.len() as f64;
        let terms = Vec::from_iter(rungs.iter().map(|rung| (weight, rung.estimate())));
        Some(Cell::new(combine(&terms), rungs.iter().map(|rung| rung.n).sum()))
    });
    figure.rank(MEAN);
    figure
}

fn stronger(all: &[Games]) -> Figure {
    let [strong, weak] = MISMATCH.contenders();
    let title = format!("The stronger player: {strong} against {weak}");
    let mut figure = Figure::new(all, "stronger", &title, "% of games");
    figure.row(all, "score", |games| games.score(MISMATCH));
    for (label, ends) in [
        ("wins", [FIRST_WON, SECOND_WON]),
        ("losses", [SECOND_WON, FIRST_WON]),
        ("stalemates", [STALEMATE; 2]),
        ("cut off", [CUT_OFF; 2]),
    ] {
        let ends_so = |game, letter| f64::from(ends.get(game) == Some(&letter));
        figure.row(all, label, |games| Some(Cell::share(&games.tally(MISMATCH)?.mean(ends_so))));
    }
    figure.rank("score");
    figure
}

fn luck(all: &[Games]) -> Figure {
    let title = "How much of the result the deal explains";
    let mut figure = Figure::new(all, "luck", title, "% of the score's variance").level(0.0);
    let label = |contender| format!("whole deal, {contender}");
    for contender in REPLAYED {
        figure.row(all, label(contender), |games| {
            let tally = games.tally(Players::Replayed(contender))?;
            let pairs = Vec::from_iter(tally.results.iter().filter_map(|(letters, &deals)| {
                let mut scores = letters.chars().map(score);
                Some(([scores.next()?, scores.next()?], deals as f64))
            }));
            Some(Cell::percent(correlation(&pairs), 2 * tally.deals))
        });
    }
    figure.row(all, format!("ranks in the hands, {STRONG}"), |games| {
        let (fit, count) = games.opening_fit.as_ref()?;
        Some(Cell::percent(fit.explained, *count))
    });
    figure.rank(&label(REPLAYED[2]));
    figure
}

fn means(all: &[Games], mut figure: Figure, habits: &[(&str, &str)]) -> Figure {
    for (habit, label) in habits {
        for contender in [STRONG, DEFAULT] {
            figure.row(all, format!("{label}, {contender}"), |games| {
                let ratio = games.tally(Players::Watched(contender))?.habits.get(*habit)?;
                Some(Cell::new(ratio.mean(), ratio.count()))
            });
        }
    }
    figure
}

fn length(all: &[Games]) -> Figure {
    let figure = Figure::new(all, "length", "The length of a game, in self-play", "mean a game");
    means(all, figure, &[("turns", "turns"), ("choices", "real choices"), ("moves", "moves")])
}

fn branching(all: &[Games]) -> Figure {
    let figure = Figure::new(all, "branching", "Branching, in self-play", "mean a turn");
    means(all, figure, &[("branching", "legal moves")])
}

fn rivals(all: &[Games]) -> Figure {
    let title = format!("{STRONG} against other bots");
    let mut figure = Figure::new(all, "bots", &title, "score, %").level(50.0);
    for rival in RIVALS {
        figure.row(all, rival.bot(), |games| games.score(Players::Match(STRONG, rival)));
    }
    figure
}
