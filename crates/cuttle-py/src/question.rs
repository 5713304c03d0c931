//! What a bot or a search is asked about.

use cuttle_rules::{Event, Game, View};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::classes::{PyGame, PyView};
use crate::error::wrong_type;
use crate::event::Events;

/// A copy of a `Game`, or of a `View` and its viewer's events.
pub(crate) enum Question {
    Game(Box<Game>),
    View(Box<View>, Vec<Event>),
}

impl Question {
    pub(crate) fn new(asked: &Bound<'_, PyAny>, events: Option<Events>) -> PyResult<Question> {
        match (asked.cast::<PyGame>(), asked.cast::<PyView>(), events) {
            (Ok(game), _, None) => Ok(Question::Game(game.get().0.copied().into())),
            (Ok(_), _, Some(_)) => {
                Err(PyTypeError::new_err("a Game has its own events: give events with a View"))
            }
            (_, Ok(view), events) => {
                Ok(Question::View(view.get().view.clone().into(), events.unwrap_or_default().0))
            }
            _ => Err(wrong_type("a Game or a View is needed", asked)),
        }
    }

    /// What the asker knows. Of a game, that is the player to move, if a player is.
    pub(crate) fn known(self) -> Option<(View, Vec<Event>)> {
        match self {
            Question::View(view, events) => Some((*view, events)),
            Question::Game(game) => {
                let player = game.to_move()?.player()?;
                Some((game.view(player), game.events(player).to_vec()))
            }
        }
    }
}
