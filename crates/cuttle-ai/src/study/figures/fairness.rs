//! Which deal and head start even the seats.

use super::games::Games;
use super::seats::LEAD;
use crate::study::contender::POLICY;
use crate::study::figure::{Cell, Figure};
use crate::study::handicap::Handicap;
use crate::study::roster::FINALISTS;
use crate::study::series::Pairing;

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    let title = format!("The lead by deal and head start (player 1–dealer), at {POLICY}");
    let mut screening = Figure::new(all, "handicaps", &title, LEAD).level(0.0);
    let title = "The fairest of those tables, played again on more deals";
    let mut fairest = Figure::new(all, "fairest", title, LEAD).level(0.0);
    for handicap in Handicap::all() {
        screening.row(all, handicap, |games| games.lead(Pairing::Screened(handicap)));
        fairest.row(all, handicap, |games| {
            finalists(games).find(|&(other, _)| other == handicap).map(|(_, lead)| lead)
        });
    }
    fairest.notes.extend(all.iter().filter_map(|games| {
        let (best, _) =
            finalists(games).min_by(|(_, a), (_, b)| a.value.abs().total_cmp(&b.value.abs()))?;
        Some(format!("{}: the smallest lead is with {best}.", games.rules.name()))
    }));
    vec![screening, fairest]
}

fn finalists(games: &Games) -> impl Iterator<Item = (Handicap, Cell)> {
    let finalists = (0..FINALISTS).map(Pairing::Finalist);
    finalists.filter_map(|pairing| Some((games.tally(pairing)?.handicap?, games.lead(pairing)?)))
}
