//! The calls behind `Prover` and `Puzzles`.

use cuttle_ai::{ProveError, Prover, Puzzles, Step};
use cuttle_rules::View;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::classes::PyView;
use crate::error::illegal;
use crate::event::{PyNumberedEvent, events};
use crate::moves::{MoveArg, PyMove, moves};
use crate::question::Question;
use crate::rules::RulesArg;
use crate::stored::to_python;
use crate::worker;

/// A step's move, its events and the view after it.
type PyStep = (Option<PyMove>, Vec<PyNumberedEvent>, PyView);

/// The shortest forced win of at most `turns`.
#[pyfunction]
pub(crate) fn prove<'py>(
    game: &Bound<'py, PyAny>,
    positions: Option<i128>,
    turns: i128,
) -> PyResult<Bound<'py, PyAny>> {
    to_python(game.py(), &ask(game, positions, turns, Prover::prove)?)
}

/// Every move that wins within `turns`, unless the budget ran out.
#[pyfunction]
pub(crate) fn winning_moves(
    game: &Bound<'_, PyAny>,
    positions: Option<i128>,
    turns: i128,
) -> PyResult<Option<Vec<PyMove>>> {
    Ok(ask(game, positions, turns, Prover::winning_moves)?.as_deref().map(moves))
}

/// The steps of `move` and its most stubborn defence, the turns that are left, and whether it wins.
#[pyfunction]
pub(crate) fn defend(
    game: &Bound<'_, PyAny>,
    positions: Option<i128>,
    turns: i128,
    r#move: MoveArg,
) -> PyResult<(Vec<PyStep>, u8, Option<bool>)> {
    let defend = move |prover: &Prover, view: &View, turns| prover.defend(view, turns, r#move.0);
    let reply = ask(game, positions, turns, defend)?;
    Ok((steps(reply.steps()), reply.turns_left(), reply.wins()))
}

/// The steps of the shortest forced win of at most `turns`.
#[pyfunction]
pub(crate) fn winning_line(
    game: &Bound<'_, PyAny>,
    positions: Option<i128>,
    turns: i128,
) -> PyResult<Vec<PyStep>> {
    Ok(steps(&ask(game, positions, turns, Prover::line)?))
}

/// The puzzle in the game of this `index`, from 0, if it has one.
#[pyfunction]
pub(crate) fn find_puzzle(
    py: Python<'_>,
    rules: RulesArg,
    turns: (i128, i128),
    seed: Seed,
    index: usize,
) -> PyResult<Bound<'_, PyAny>> {
    let fewest = within("turns", turns.0, 1..=Prover::MAX_TURNS)?;
    let most = within("turns", turns.1, fewest..=Prover::MAX_TURNS)?;
    let mut puzzles = Puzzles::new(&rules.0, fewest..=most, seed.0).map_err(refusal)?;
    to_python(py, &worker::run(py, 1, move |_| puzzles.nth(index).flatten())?)
}

fn ask<T: Send + 'static>(
    game: &Bound<'_, PyAny>,
    positions: Option<i128>,
    turns: i128,
    question: impl FnOnce(&Prover, &View, u8) -> Result<T, ProveError> + Send + 'static,
) -> PyResult<T> {
    let positions = positions.map(|it| within("positions", it, 1..=Prover::MAX_POSITIONS));
    let prover = positions.transpose()?.map_or_else(Prover::default, Prover::new);
    let turns = within("turns", turns, 0..=Prover::MAX_TURNS)?;
    let known = Question::new(game, None)?.known();
    let (view, _) = known.ok_or_else(|| PyValueError::new_err("no player is to move"))?;
    worker::run(game.py(), 1, move |_| question(&prover, &view, turns))?.map_err(refusal)
}

fn refusal(error: ProveError) -> PyErr {
    match error {
        ProveError::Illegal(error) => illegal(error),
        other => PyValueError::new_err(other.to_string()),
    }
}

fn steps(steps: &[Step]) -> Vec<PyStep> {
    let step = |step: &Step| {
        let numbered = events(step.events().iter().copied().enumerate());
        (step.mv().map(PyMove), numbered, step.view().clone().into())
    };
    steps.iter().map(step).collect()
}
