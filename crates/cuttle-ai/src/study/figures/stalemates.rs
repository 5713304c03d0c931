//! Where stalemates come from.

use super::games::Games;
use crate::figure::{Cell, Figure};
use crate::study::cast::{Cast, rungs};
use crate::study::contender::{POLICY, THUMB};
use crate::study::play::STALEMATE;
use crate::study::series::Players;

pub(super) fn figures(all: &[Games], cast: &Cast) -> Vec<Figure> {
    let of_habit = |id, title, habit| {
        let mut figure = Figure::new(all, id, title, "% of games");
        for &contender in cast.watched {
            figure.row(all, contender, |games| games.habit(contender, habit).map(Cell::share));
        }
        figure
    };
    let title = "Stalemates between unequal players";
    let mut unequal = Figure::new(all, "unequal-stalemates", title, "% of games");
    for players in rungs().chain([Players::Match(THUMB, POLICY)]) {
        let [first, second] = players.contenders();
        unequal.row(all, format!("{first} against {second}"), |games| {
            Some(Cell::share(&games.tally(players)?.share_of(STALEMATE)))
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
