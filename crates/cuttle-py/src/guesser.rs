//! `Guesser`, and the `Guess` that it makes.

use cuttle_rules::{Card, Ending, Guesser, Knowledge, Position, State};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, Seed, ViewerArg, Who, number, or_fresh};
use crate::card::PyCard;
use crate::classes::PyView;
use crate::error::{illegal, refused};
use crate::event::Events;
use crate::lock::Lock;
use crate::moves::{MoveArg, PyMove, moves};
use crate::stored::word;

/// Guesses at the whole position, with what each side knows in it, from one viewer's `view` and
/// `events` alone. With no events, the opponent remembers nothing of the viewer's hand.
#[pyclass(name = "Guesser", module = "cuttle_rules", frozen)]
pub(crate) struct PyGuesser(Guesser);

#[pymethods]
impl PyGuesser {
    #[new]
    #[pyo3(signature = (view, events = None))]
    fn new(view: &PyView, events: Option<Events>) -> PyResult<PyGuesser> {
        // A position does not show such an ending, so a guess would go on.
        if let Some(ending) = view.view.ending().filter(|&ending| Ending::is_declared(ending)) {
            return Err(PyValueError::new_err(format!("the game is over: {ending}")));
        }
        Ok(PyGuesser(Guesser::new(&view.view, &events.unwrap_or_default().0)))
    }

    /// A guesser for which a hand of `player` is as likely as the product of its hidden cards' `odds`,
    /// a function of a card. Odds of 0 rule a card out.
    fn with_odds(&self, player: PlayerArg, odds: &Bound<'_, PyAny>) -> PyResult<PyGuesser> {
        let odds = Card::ALL.iter().map(|&card| odds.call1((PyCard(card),))?.extract());
        let odds = odds.collect::<PyResult<Vec<f32>>>()?;
        let guesser = self.0.clone().with_odds(player.0, |card| odds[card.index()]);
        guesser.map(PyGuesser).map_err(refused)
    }

    /// One guess. It gives the viewer the view that they have.
    #[pyo3(signature = (seed = None))]
    fn guess(&self, seed: Option<Seed>) -> PyResult<PyGuess> {
        let (state, knowledge) = self.0.guess(cuttle_ai::generator(or_fresh(seed)?));
        Ok(PyGuess((Position::from(state), knowledge).into()))
    }
}

/// A whole position and what each side knows in it, to search from. `Guesser.guess` makes one.
///
/// It plays as a `Game` does, but has no past and no events. `copy.copy` branches it.
#[pyclass(name = "Guess", module = "cuttle_rules", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyGuess(Lock<(Position, Knowledge)>);

#[pymethods]
impl PyGuess {
    /// As `Game.to_move`.
    #[getter]
    fn to_move(&self) -> Option<Who> {
        self.read(|state| state.to_move()).map(Who::from)
    }

    /// As `Game.outcome`.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.read(|state| state.outcome()).map(word)
    }

    /// As `Game.winner`.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.read(|state| state.outcome())?.winner().map(number)
    }

    /// As `Game.status`.
    fn status(&self) -> String {
        self.read(|state| state.status().to_string())
    }

    /// As `Game.position`.
    fn position(&self) -> String {
        self.read(|state| state.to_string())
    }

    /// As `Game.legal_moves`.
    fn legal_moves(&self) -> Vec<PyMove> {
        self.read(|state| moves(&state.legal_moves()))
    }

    /// As `Game.play`. Each side learns what the move shows them.
    fn play(&self, r#move: MoveArg) -> PyResult<()> {
        let played = self.0.with(|(position, knowledge)| {
            let mut state = position.state();
            let after = knowledge.play(&mut state, r#move.0).map(|()| Position::from(state));
            after.map(|after| *position = after)
        });
        played.map_err(illegal)
    }

    /// All that `viewer` knows in this guess.
    fn view(&self, viewer: ViewerArg) -> PyView {
        self.0.with(|(position, knowledge)| knowledge.view(&position.state(), viewer.0)).into()
    }

    fn __repr__(&self) -> String {
        self.read(|state| format!("<Guess under {}: {}>", state.rules().name(), state.status()))
    }

    fn __copy__(&self) -> PyGuess {
        PyGuess(self.0.copied().into())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyGuess {
        self.__copy__()
    }
}

impl PyGuess {
    pub(crate) fn read<T>(&self, read: impl FnOnce(State<'_>) -> T) -> T {
        self.0.with(|(position, _)| read(position.state()))
    }
}
