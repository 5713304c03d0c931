//! `Card`.

use cuttle_rules::Card;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::within;
use crate::error::{refused, wrong_type};
use crate::stored::{Reduced, by_constructor, equals_value_or_text};

/// A card, from its text, such as `Card("7H")`. It equals that text, and hashes as it does.
///
/// Cards sort by rank, and then by suit.
#[pyclass(name = "Card", module = "cuttle_rules", frozen)]
pub(crate) struct PyCard(pub(crate) Card);

#[pymethods]
impl PyCard {
    #[new]
    fn new(text: &str) -> PyResult<PyCard> {
        text.parse().map(PyCard).map_err(refused)
    }

    /// The card with this `index`.
    #[staticmethod]
    fn from_index(index: i128) -> PyResult<PyCard> {
        Ok(PyCard(Card::ALL[within("index", index, 0..=Card::COUNT - 1)?]))
    }

    /// The place in card order, from 0 for AC to 51 for KS.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    /// One of `A23456789TJQK`.
    #[getter]
    fn rank(&self) -> String {
        self.0.rank().to_string()
    }

    /// One of `CDHS`.
    #[getter]
    fn suit(&self) -> String {
        self.0.suit().to_string()
    }

    /// What it is worth as a point card: 1 to 10, and 0 for a face card.
    #[getter]
    fn points(&self) -> u8 {
        self.0.rank().points()
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> Py<PyAny> {
        equals_value_or_text(self.0, other.cast::<PyCard>().ok().map(|it| it.get().0), other)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, &self.__str__()).hash()
    }

    fn __lt__(&self, other: &PyCard) -> bool {
        self.0 < other.0
    }

    fn __le__(&self, other: &PyCard) -> bool {
        self.0 <= other.0
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_constructor::<PyCard>(py, self.__str__())
    }
}

/// A `Card`, or its text.
pub(crate) struct CardArg(pub(crate) Card);

impl FromPyObject<'_, '_> for CardArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<CardArg> {
        if let Ok(card) = object.cast::<PyCard>() {
            return Ok(CardArg(card.get().0));
        }
        let text = object.cast::<PyString>();
        let text = text.map_err(|_| wrong_type("a card is a Card or a str", &object))?;
        text.to_str()?.parse().map(CardArg).map_err(refused)
    }
}

pub(crate) fn cards(cards: impl IntoIterator<Item = Card>) -> Vec<PyCard> {
    cards.into_iter().map(PyCard).collect()
}
