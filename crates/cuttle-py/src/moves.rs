//! `Move` and `LabelledMove`.

use cuttle_rules::text::Escaped;
use cuttle_rules::{LabelledMove, Move};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::card::PyCard;
use crate::error::{illegal, refused, wrong_type};
use crate::stored::{Reduced, by_constructor, by_method, equals_value_or_text, from_json, json};

/// A move, from its text, such as `Move("scuttle 7H 5C")`. It equals the text that `str` gives,
/// and hashes as it does.
#[pyclass(name = "Move", module = "cuttle_rules", frozen)]
pub(crate) struct PyMove(pub(crate) Move);

#[pymethods]
impl PyMove {
    #[new]
    fn new(text: &str) -> PyResult<PyMove> {
        text.parse().map(PyMove).map_err(refused)
    }

    /// The move with this `index`.
    #[staticmethod]
    fn from_index(index: i128) -> PyResult<PyMove> {
        let found = index.try_into().ok().and_then(Move::from_index);
        let message = || format!("index must be from 0 to {}, not {index}", Move::COUNT - 1);
        found.map(PyMove).ok_or_else(|| PyValueError::new_err(message()))
    }

    /// Its number among all moves, the same under every rule set. An `ActionSpace` has denser ones.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    /// The first word of its text, such as `"scuttle"`.
    #[getter]
    fn kind(&self) -> String {
        self.__str__().split(' ').take(1).collect()
    }

    /// The card that is played or picked, if there is one.
    #[getter]
    fn card(&self) -> Option<PyCard> {
        self.0.card().map(PyCard)
    }

    /// The card that it is aimed at, if there is one.
    #[getter]
    fn target(&self) -> Option<PyCard> {
        self.0.target().map(PyCard)
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> Py<PyAny> {
        equals_value_or_text(self.0, other.cast::<PyMove>().ok().map(|it| it.get().0), other)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, &self.__str__()).hash()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_constructor::<PyMove>(py, self.__str__())
    }
}

/// A legal move with a sentence that says what it does. `View.options` makes them.
#[pyclass(name = "LabelledMove", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyLabelledMove(pub(crate) LabelledMove);

#[pymethods]
impl PyLabelledMove {
    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<PyLabelledMove> {
        from_json(json).map(PyLabelledMove).map_err(refused)
    }

    /// One line of JSON, as in the protocol's `options`.
    fn to_json(&self) -> PyResult<String> {
        json(&self.0)
    }

    /// The move.
    #[getter(r#move)]
    fn mv(&self) -> PyMove {
        PyMove(self.0.mv())
    }

    /// What the move does, in English. The wording may change between releases.
    #[getter]
    fn label(&self) -> &str {
        self.0.label()
    }

    fn __repr__(&self) -> String {
        format!("<LabelledMove {}: {}>", self.0.mv(), Escaped(self.0.label()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyLabelledMove>(py, "from_json", self.to_json()?)
    }
}

/// A `Move`, or its text. A text that is no move is an illegal one.
pub(crate) struct MoveArg(pub(crate) Move);

impl FromPyObject<'_, '_> for MoveArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<MoveArg> {
        if let Ok(mv) = object.cast::<PyMove>() {
            return Ok(MoveArg(mv.get().0));
        } else if object.is_none() {
            return Err(PyTypeError::new_err(
                "None is no move. A built-in bot gives it if the game is over, or for the view of \
                 one who is not to move",
            ));
        } else if object.extract::<i64>().is_ok() {
            let words = "a move is a Move or a str: for an action, give ActionSpace.moves[action]";
            return Err(PyTypeError::new_err(words));
        }
        let text = object.cast::<PyString>();
        let text = text.map_err(|_| wrong_type("a move is a Move or a str", &object))?;
        text.to_str()?.parse().map(MoveArg).map_err(illegal)
    }
}

pub(crate) fn moves(moves: &[Move]) -> Vec<PyMove> {
    moves.iter().copied().map(PyMove).collect()
}
