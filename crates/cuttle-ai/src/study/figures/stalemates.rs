//! Where stalemates come from.

use super::games::Games;
use crate::study::contender::{POLICY, THUMB};
use crate::study::figure::{Cell, Figure};
use crate::study::play::STALEMATE;
use crate::study::roster::{Roster, rungs};
use crate::study::series::Pairing;

pub(super) fn figures(all: &[Games], roster: &Roster) -> Vec<Figure> {
    let of_habit = |id, title, habit| {
        let mut figure = Figure::new(all, id, title, "% of games");
        for &contender in roster.watched {
            figure.row(all, contender, |games| games.habit(contender, habit).map(Cell::share));
        }
        figure
    };
    let title = "Stalemates between unequal players";
    let mut unequal = Figure::new(all, "unequal-stalemates", title, "% of games");
    for pairing in rungs().chain([Pairing::Match(THUMB, POLICY)]) {
        let [first, second] = pairing.contenders();
        unequal.row(all, format!("{first} against {second}"), |games| {
            Some(Cell::share(&games.tally(pairing)?.share_of(STALEMATE)))
        });
    }
    vec![
        of_habit("empty-stock", "Games in which the stock runs out, in self-play", "ran out"),
        of_habit(
            "endgames",
            "Stalemates among the games whose stock runs out",
            "stalemate once out",
        ),
        unequal,
    ]
}
