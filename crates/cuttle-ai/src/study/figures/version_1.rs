//! The figures that only a folder of version 1 has.

use super::fairness::verdict;
use super::games::Games;
use super::seats::LEAD;
use crate::study::figure::{Cell, Figure};
use crate::study::play::{CUT_OFF, FIRST_WON, SECOND_WON, STALEMATE};
use crate::study::version_1::{CHEAP, DEALS, DOUBLED, MISMATCH, dealt, doubling};

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    vec![deals(all), causes(all), doublings(all), stronger(all)]
}

fn lead_with(games: &Games, deal: [u8; 2]) -> Option<Cell> {
    games.lead(dealt(&games.rules, deal))
}

fn deal_name([one, two]: [u8; 2]) -> String {
    format!("{one}–{two}")
}

/// The deals that every study tries, and then the rule sets' own.
fn deals_of(all: &[Games]) -> Vec<[u8; 2]> {
    let mut deals = DEALS.to_vec();
    for own in all.iter().map(|games| games.rules.deal()) {
        if !deals.contains(&own) {
            deals.push(own);
        }
    }
    deals
}

fn deals(all: &[Games]) -> Figure {
    let title = format!("The first player's lead by the deal (player 1–dealer), at {CHEAP}");
    let mut figure = Figure::new(all, "deals", &title, LEAD).level(0.0);
    for deal in deals_of(all) {
        figure.row(all, deal_name(deal), |games| lead_with(games, deal));
    }
    figure.notes.extend(all.iter().filter_map(fairest));
    figure
}

fn fairest(games: &Games) -> Option<String> {
    let deals = deals_of(std::slice::from_ref(games));
    let leads = deals.into_iter().map(|deal| Some((deal_name(deal), lead_with(games, deal)?)));
    let leads: Vec<(String, Cell)> = leads.collect::<Option<_>>()?;
    let even = leads.iter().filter(|(_, lead)| (lead.low..=lead.high).contains(&0.0));
    let even = Vec::from_iter(even.map(|(name, _)| &**name)).join(", ");
    let even = if even.is_empty() { "none" } else { &even };
    Some(format!("{} Intervals that include 0: {even}.", verdict(games.rules.name(), &leads)))
}

fn causes(all: &[Games]) -> Figure {
    let title = format!("The first move and the sixth card, at {CHEAP}");
    let mut figure = Figure::new(all, "first-move", &title, LEAD).level(0.0);
    for (label, terms) in [
        ("first move (mean of 5–5, 6–6)", [(0.5, [5, 5]), (0.5, [6, 6])]),
        ("dealer's sixth card (5–6 less 5–5)", [(1.0, [5, 6]), (-1.0, [5, 5])]),
    ] {
        figure.row(all, label, |games| {
            let [a, b] = terms.map(|(weight, deal)| Some((weight, lead_with(games, deal)?)));
            Some(Cell::sum(&[a?, b?]))
        });
    }
    figure
}

fn doublings(all: &[Games]) -> Figure {
    const MEAN: &str = "mean of the doublings";
    let title = "What twice the iterations gain";
    let mut figure = Figure::new(all, "doubling", title, "Elo").level(0.0);
    for iterations in DOUBLED {
        let label = format!("{iterations} to {}", 2 * iterations);
        figure.row(all, label, |games| games.elo(doubling(iterations)));
    }
    figure.row(all, MEAN, |games| {
        let term = |&n| Some((1.0 / DOUBLED.len() as f64, games.elo(doubling(n))?));
        Some(Cell::sum(&DOUBLED.iter().map(term).collect::<Option<Vec<_>>>()?))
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
