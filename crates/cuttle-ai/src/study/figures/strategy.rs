//! What the search's games teach, and what the rules of thumb are worth.

use cuttle_rules::Rank;

use super::games::Games;
use crate::agents::thumb::RULES_OF_THUMB;
use crate::figure::{Cell, Figure};
use crate::stats::ratio::Ratio;
use crate::study::habits::{THREATS, USES, key};
use crate::study::plan::{Players, STRONG, THUMB, THUMB_RIVALS};

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    let ranks = Rank::ALL.map(|rank| rank.to_string());
    let shares = |id: &str, title: &str, unit, habit: &str, more: &[&str]| {
        let mut figure = Figure::new(all, id, &format!("{title}, at {STRONG}"), unit);
        for case in ranks.iter().map(|rank| &**rank).chain(more.iter().copied()) {
            figure.row(all, case, |games| counted(games, &key(habit, case)).map(Cell::share));
        }
        figure
    };
    let mut figures = vec![effects(all), openings(all)];
    for way in USES {
        let title = format!("How each rank is played: {way}");
        let mut figure = shares(&format!("use-{way}"), &title, "% of the rank's plays", way, &[]);
        figure.rows.retain(|row| row.cells.iter().flatten().any(|cell| cell.value > 0.0));
        figures.push(figure);
    }
    let (title, unit) = ("Counters, by the one-off's rank", "% of chances to counter");
    figures.push(shares("counters", title, unit, "countered", &["a counter"]));
    let (title, unit) =
        ("Scuttles, by the highest target and the threat", "% of turns that allow one");
    figures.push(shares("scuttles", title, unit, "scuttled", &THREATS));
    figures.extend([rules_of_thumb(all), thumb_matches(all)]);
    figures
}

fn counted<'a>(games: &'a Games, habit: &str) -> Option<&'a Ratio> {
    games.tally(Players::Watched(STRONG))?.habits.get(habit)
}

fn effects(all: &[Games]) -> Figure {
    let title = format!("How often each rank's effect is used, at {STRONG}");
    let mut figure =
        Figure { decimals: 2, ..Figure::new(all, "effects", &title, "one-offs a game") };
    for rank in Rank::ALL {
        figure.row(all, rank, |games| {
            counted(games, &key("effect", rank)).map(|ratio| Cell::new(ratio.mean(), ratio.count()))
        });
    }
    figure
}

fn openings(all: &[Games]) -> Figure {
    let title = format!("The worth of each rank in the opening hand, at {STRONG}");
    let unit = "points of score over an average card";
    let mut figure = Figure::new(all, "opening", &title, unit).level(0.0);
    for rank in Rank::ALL {
        figure.row(all, rank, |games| {
            let (fit, count) = games.opening_fit.as_ref()?;
            Some(Cell::percent(fit.worths[rank.index()], *count))
        });
    }
    figure
}

fn rules_of_thumb(all: &[Games]) -> Figure {
    let title = "Each rule of thumb: thumb against itself without the rule";
    let mut figure = Figure::new(all, "thumb-rules", title, "score, %").level(50.0);
    for rule in RULES_OF_THUMB {
        figure.row(all, rule.name, |games| games.score(Players::without(rule.name)));
        figure.notes.push(format!("{}: {}", rule.name, rule.saying));
    }
    figure
}

fn thumb_matches(all: &[Games]) -> Figure {
    let title = "The rules of thumb together, against other bots";
    let mut figure = Figure::new(all, "thumb", title, "score, %").level(50.0);
    for rival in THUMB_RIVALS {
        figure.row(all, rival.bot(), |games| games.score(Players::Match(THUMB, rival)));
    }
    figure.notes.push("thumb-hasty follows the same rules, but plays its points at once.".into());
    figure
}
