//! The calls behind `Solver`, `Search` and `Analysis`. Their results cross in the shape that
//! `cuttle-ai` serialises.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use cuttle_ai::{Agent, Analysis, Line, Reason, Search, Solver};
use cuttle_rules::{Position, View};
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::classes::PyGame;
use crate::error::refused;
use crate::event::Events;
use crate::narrator::PyNarrator;
use crate::question::Question;
use crate::stored::{from_json, to_python};
use crate::worker;

/// The outcome of perfect play from the position of `game`, and a line that leads to it.
#[pyfunction]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    game: &PyGame,
    positions: Option<i128>,
) -> PyResult<Bound<'py, PyAny>> {
    let positions = positions.map(|it| within("positions", it, 1..=Solver::MAX_POSITIONS));
    let solver = positions.transpose()?.map_or_else(Solver::default, Solver::new);
    let position = game.0.with(|game| Position::from(game.state()));
    to_python(py, &worker::run(py, 1, move |_| solver.solve(&position.state()))?)
}

/// The legal moves of the player to move, best first.
#[pyfunction]
pub(crate) fn rate<'py>(
    game: &Bound<'py, PyAny>,
    events: Option<Events>,
    iterations: Option<i128>,
    seed: Seed,
) -> PyResult<Bound<'py, PyAny>> {
    let ratings = think(game, events, iterations, move |search, view| search.rate(view, seed.0))?;
    to_python(game.py(), &ratings.unwrap_or_default())
}

/// Those moves, and why the first is best.
#[pyfunction]
pub(crate) fn hint<'py>(
    game: &Bound<'py, PyAny>,
    events: Option<Events>,
    iterations: Option<i128>,
    seed: Seed,
) -> PyResult<Bound<'py, PyAny>> {
    let hint = think(game, events, iterations, move |search, view| search.hint(view, seed.0))?;
    to_python(game.py(), &hint.flatten())
}

/// The sentences of the reason that has this `json`.
#[pyfunction]
pub(crate) fn tell_reason(json: &str, narrator: &PyNarrator) -> PyResult<String> {
    Ok(from_json::<Reason>(json).map_err(refused)?.tell(&narrator.0))
}

/// The sentences of the line that has this `json`.
#[pyfunction]
pub(crate) fn tell_line(json: &str, narrator: &PyNarrator) -> PyResult<Vec<String>> {
    Ok(from_json::<Line>(json).map_err(refused)?.tell(&narrator.0))
}

/// The review of a whole game.
#[pyfunction]
pub(crate) fn analyse<'py>(
    py: Python<'py>,
    game: &PyGame,
    iterations: Option<i128>,
    seed: Seed,
    threads: Option<i128>,
) -> PyResult<Bound<'py, PyAny>> {
    let (game, search) = (game.0.copied(), search(iterations)?);
    let analysis = worker::run(py, worker::threads_or_all(threads)?, move |stop| {
        Analysis::run_with(&game, &search, seed.0, |_, _| match stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    })?;
    to_python(py, &analysis)
}

/// Puts a `question` to a search that knows what the asker does. `None` if no player is to move.
fn think<T: Send + 'static>(
    game: &Bound<'_, PyAny>,
    events: Option<Events>,
    iterations: Option<i128>,
    question: impl FnOnce(&mut Search, &View) -> T + Send + 'static,
) -> PyResult<Option<T>> {
    let (known, mut search) = (Question::new(game, events)?.known(), search(iterations)?);
    worker::run(game.py(), 1, move |_| {
        known.map(|(view, events)| {
            search.observe(&events);
            question(&mut search, &view)
        })
    })
}

fn search(iterations: Option<i128>) -> PyResult<Search> {
    let iterations = iterations.map(|it| within("iterations", it, 1..=Search::MAX_ITERATIONS));
    Ok(iterations.transpose()?.map_or_else(Search::default, Search::new))
}
