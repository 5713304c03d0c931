//! The two classes that make each other. `game.rs` and `view.rs` give them their methods.

use cuttle_rules::{Game, View};
use pyo3::prelude::*;

use crate::error::wrong_type;

/// A game under `rules`, dealt from `seed`, or else shuffled by the system's secure generator.
///
/// It is the referee's, and knows every card: show players only its views and events. A seed gives
/// the same deal on every machine and in every release, but a player could work it out from their
/// hand. `str` draws the position, with both hands.
#[pyclass(name = "Game", module = "cuttle_rules", eq)]
#[derive(PartialEq)]
pub(crate) struct PyGame(pub(crate) Game);

/// All that one player, or a spectator, knows of a game, and nothing else. It never changes.
///
/// `Game.view` makes one. `str` draws it, with `??` for a hidden card.
#[pyclass(name = "View", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyView(pub(crate) View);

/// A copy of what a bot is asked about: a `Game`, or a `View` alone, which has no events.
pub(crate) enum Question {
    Game(Box<Game>),
    View(Box<View>),
}

impl FromPyObject<'_, '_> for Question {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Question> {
        match (object.cast::<PyGame>(), object.cast::<PyView>()) {
            (Ok(game), _) => Ok(Question::Game(game.try_borrow()?.0.clone().into())),
            (_, Ok(view)) => Ok(Question::View(view.get().0.clone().into())),
            _ => Err(wrong_type("a Game or a View is needed", &object)),
        }
    }
}
