//! A bot that is a Python function.

use cuttle_rules::{Detail, Event, Move, Refusal, View};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::bot::BotArg;
use crate::classes::PyView;
use crate::error::illegal;
use crate::event::events;
use crate::moves::MoveArg;

/// One side of a match, as `_agents.py` hands it over.
#[derive(FromPyObject)]
pub(crate) enum Side<'py> {
    Function(Function<'py>),
    BuiltIn(BotArg),
}

/// The class of that name in `_agents.py`.
#[derive(FromPyObject)]
pub(crate) struct Function<'py> {
    call: Bound<'py, PyAny>,
    takes_events: bool,
}

impl Function<'_> {
    /// Its move, which is legal, for a player who has this `view` and has `seen` these events.
    pub(crate) fn choose(&self, view: &View, seen: &[Event], seed: u64) -> PyResult<Move> {
        let keywords = self.takes_events.then(|| {
            [("events", events(seen.iter().copied().enumerate()))].into_py_dict(self.call.py())
        });
        let arguments = (PyView::from(view.clone()), seed);
        let MoveArg(mv) = self.call.call(arguments, keywords.transpose()?.as_ref())?.extract()?;
        view.check(mv).map_err(|cause| blame(view, mv, cause.into()))?;
        Ok(mv)
    }
}

/// An `IllegalMove` that shows the function's view, since its author cannot see the game.
fn blame(view: &View, mv: Move, cause: Refusal) -> PyErr {
    let message = format!("a bot chose `{mv}`: {}. It saw:\n{}", cause.message(), view.diagram());
    let with_field =
        |refusal: Refusal, (name, value): (&str, &Detail)| refusal.with(name, value.clone());
    illegal(cause.fields().fold(Refusal::new(cause.code(), message), with_field))
}
