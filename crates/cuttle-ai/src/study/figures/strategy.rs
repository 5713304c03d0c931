//! What the strong bot's games teach.

use cuttle_rules::Rank;

use super::games::Games;
use crate::study::card_use::CardUse;
use crate::study::contender::Contender;
use crate::study::figure::{Cell, Figure};
use crate::study::habits::{HOLDINGS, THREATS, key};
use crate::study::roster::Roster;

pub(super) fn figures(all: &[Games], roster: &Roster) -> Vec<Figure> {
    let (teacher, ranks) = (roster.teacher, Rank::ALL.map(|rank| rank.to_string()));
    let shares = |id: &str, title: &str, unit, habit: &str, more: &[&str]| {
        let mut figure = Figure::new(all, id, &format!("{title}, at {teacher}"), unit);
        for case in ranks.iter().map(|rank| &**rank).chain(more.iter().copied()) {
            figure.row(all, case, |games| games.habit(teacher, &key(habit, case)).map(Cell::share));
        }
        figure
    };
    let mut figures = vec![effects(all, teacher), openings(all, teacher)];
    for card_use in CardUse::ALL.map(|card_use| card_use.to_string()) {
        let title = format!("How each rank is played: {card_use}");
        let mut figure =
            shares(&format!("use-{card_use}"), &title, "% of the rank's plays", &card_use, &[]);
        figure.rows.retain(|row| row.cells.iter().flatten().any(|cell| cell.value > 0.0));
        figures.push(figure);
    }
    let (title, unit) = ("Counters, by the one-off's rank", "% of chances to counter");
    figures.push(shares("counters", title, unit, "countered", &["a counter"]));
    let (title, unit) =
        ("Scuttles, by the highest target and the threat", "% of turns that allow one");
    figures.push(shares("scuttles", title, unit, "scuttled", &THREATS));
    figures.push(scoring(all, roster));
    figures
}

fn effects(all: &[Games], teacher: Contender) -> Figure {
    let title = format!("How often each rank's effect is used, at {teacher}");
    let mut figure =
        Figure { decimals: 2, ..Figure::new(all, "effects", &title, "one-offs a game") };
    for rank in Rank::ALL {
        figure.row(all, rank, |games| games.mean(teacher, &key("effect", rank)));
    }
    figure
}

fn openings(all: &[Games], teacher: Contender) -> Figure {
    let title = format!("The worth of each rank in the opening hand, at {teacher}");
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

fn scoring(all: &[Games], roster: &Roster) -> Figure {
    let title = "Playing a card for points, by the points in hand";
    let mut figure = Figure::new(all, "scoring", title, "% of turns that allow it");
    for holding in HOLDINGS {
        for &contender in roster.watched {
            figure.row(all, format!("{holding}, {contender}"), |games| {
                games.habit(contender, &key("scored", holding)).map(Cell::share)
            });
        }
    }
    figure
}
