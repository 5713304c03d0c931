//! Which deal and head start even the seats.

use std::fmt::Display;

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
        let leads = Vec::from_iter(finalists(games));
        (leads.len() == FINALISTS).then(|| verdict(games.rules.name(), &leads))
    }));
    vec![screening, fairest]
}

fn finalists(games: &Games) -> impl Iterator<Item = (Handicap, Cell)> {
    let finalists = (0..FINALISTS).map(Pairing::Finalist);
    finalists.filter_map(|pairing| Some((games.tally(pairing)?.handicap?, games.lead(pairing)?)))
}

/// Names the one of the `leads` that is nearest to 0, if all its interval is nearer than any of
/// the others'.
pub(super) fn verdict(rules: &str, leads: &[(impl Display, Cell)]) -> String {
    let at_most = |lead: &Cell| lead.high.max(-lead.low);
    let at_least = |lead: &Cell| lead.low.max(-lead.high);
    let beaten_by =
        |lead| leads.iter().filter(|(_, other)| at_most(lead) < at_least(other)).count();
    match leads.iter().find(|(_, lead)| beaten_by(lead) + 1 == leads.len()) {
        Some((name, _)) => format!("{rules}: of these, the smallest lead is with {name}."),
        None => format!("{rules}: these games cannot tell which of these is nearest to even."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_is_the_smallest_only_if_no_other_could_be_as_near_to_0_on_either_side() {
        let named = |others: [(f64, f64); 2]| {
            let cell =
                |(low, high): (f64, f64)| Cell { value: low.midpoint(high), low, high, n: 1 };
            let leads = [("a", others[0]), ("b", (-2.0, 1.0)), ("c", others[1])];
            verdict("x", &leads.map(|(name, ends)| (name, cell(ends))))
        };
        assert_eq!(named([(2.5, 5.0), (-6.0, -3.0)]), "x: of these, the smallest lead is with b.");
        for near in [(1.5, 5.0), (-6.0, -1.5), (-9.0, 9.0)] {
            assert!(named([(2.5, 5.0), near]).contains("cannot tell"), "{near:?}");
        }
    }
}
