//! `Card`.

use cuttle_rules::Card;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::within;
use crate::error::{refused, wrong_type};
use crate::stored::{Reduced, by_constructor};

/// A card, from its text, such as `Card("7H")`. Cards sort by rank, and then by suit.
#[pyclass(name = "Card", module = "cuttle_rules", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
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

/// The deck in an order from the system's secure generator, behind which there is no seed to find.
pub(crate) fn shuffled() -> PyResult<[Card; Card::COUNT]> {
    let (mut deck, mut keys) = (Card::ALL, [[0; 16]; Card::COUNT]);
    let filled = getrandom::fill(keys.as_flattened_mut());
    filled.map_err(|error| PyOSError::new_err(error.to_string()))?;
    deck.sort_by_key(|card| keys[card.index()]);
    Ok(deck)
}

pub(crate) fn cards(cards: impl IntoIterator<Item = Card>) -> Vec<PyCard> {
    cards.into_iter().map(PyCard).collect()
}
