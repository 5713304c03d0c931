//! The two classes that make each other. `game.rs` and `view.rs` give them their methods.

use cuttle_rules::{Game, View, Viewer};
use pyo3::prelude::*;

use crate::lock::Lock;

/// A game under `rules`, dealt from `seed`, or else shuffled by the system's secure generator.
///
/// It knows every card: show players only its views and events. A seed gives the same deal on every
/// machine and in every release, so a game between people takes none. `str` draws what a spectator
/// sees, and `diagram` draws both hands.
#[pyclass(name = "Game", module = "cuttle_rules", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyGame(pub(crate) Lock<Game>);

impl From<Game> for PyGame {
    fn from(game: Game) -> PyGame {
        PyGame(game.into())
    }
}

/// All that one player, or a spectator, knows of a game, and nothing else. It never changes.
///
/// `Game.view` makes one. `str` draws it, with `??` for a hidden card.
#[pyclass(name = "View", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyView {
    pub(crate) view: View,
    /// Whether its game has all the moves that a game may have, which a `View` does not count.
    pub(crate) at_move_limit: bool,
}

impl PyView {
    pub(crate) fn of(game: &Game, viewer: Viewer) -> PyView {
        PyView { view: game.view(viewer), at_move_limit: game.moves().len() >= Game::MAX_MOVES }
    }
}

impl From<View> for PyView {
    fn from(view: View) -> PyView {
        PyView { view, at_move_limit: false }
    }
}
