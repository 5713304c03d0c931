//! Which seat has the advantage.

use super::games::Games;
use crate::stats::estimate::Estimate;
use crate::study::figure::{Cell, Figure};
use crate::study::play::{CUT_OFF, FIRST_WON, SECOND_WON, STALEMATE};
use crate::study::roster::Roster;
use crate::study::series::Pairing;

pub(super) const LEAD: &str = "player 1's wins less player 2's, % of games";

pub(super) fn figures(all: &[Games], roster: &Roster) -> Vec<Figure> {
    let by_strength = |mut figure: Figure, cell: &dyn Fn(&Games, Pairing) -> Option<Cell>| {
        for pairing in roster.self_play() {
            figure.row(all, pairing.contenders()[0], |games| cell(games, pairing));
        }
        figure
    };
    let figure = Figure::new(all, "seat-lead", "The first player's lead, in self-play", LEAD);
    let mut figures = vec![by_strength(figure.level(0.0), &Games::lead)];
    for (id, title, end) in [
        ("first-wins", "Wins of player 1, who moves first", FIRST_WON),
        ("dealer-wins", "Wins of player 2, the dealer", SECOND_WON),
        ("stalemates", "Stalemates", STALEMATE),
        ("cut-off", "Games cut off at the limit of moves", CUT_OFF),
    ] {
        let share =
            |games: &Games, pairing| Some(Cell::share(&games.tally(pairing)?.share_of(end)));
        let figure = Figure { decimals: 2, ..Figure::new(all, id, title, "% of games") };
        figures.push(by_strength(figure, &share));
    }
    figures
}

/// Public figures to set beside the bots', as a folder of this `version` has them.
pub(super) fn published(version: u32) -> Figure {
    const GAMES: u64 = 2333;
    let title = "Wins by seat among people on cuttle.cards (published, not measured here)";
    let mut figure = Figure::new(&["people"], "people-seats", title, "% of games");
    figure.notes.push(
        "Public data from the repository Avi-D-coder/cuttle-card-game-data-analysis, under the \
         site's rules of that time. The intervals take the games as independent."
            .into(),
    );
    let mut shares = vec![("first mover", 0.409), ("dealer", 0.517)];
    if version > 1 {
        shares[0].0 = "player 1";
        shares.push(("no winner", 0.074));
        figure.notes.push(
            "The source credits the 51.7% to the \"first mover\", by which it means the sender of a \
             game's first row. That row is the deal, so this is the dealer."
                .into(),
        );
    }
    for (label, share) in shares {
        let cell = Cell::percent(Estimate::share(share, GAMES as f64), GAMES);
        figure.row(&["people"], label, |_| Some(cell));
    }
    figure
}
