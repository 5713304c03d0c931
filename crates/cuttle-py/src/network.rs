//! `Network`.

use cuttle_ai::Network;
use cuttle_rules::Rank;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::classes::PyView;
use crate::event::Events;
use crate::moves::PyMove;
use crate::stored::{Reduced, by_method};

/// The network that guides the bot `search`. `Network.shipped` gives the package's own.
#[pyclass(name = "Network", module = "cuttle_rules", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyNetwork(Network);

#[pymethods]
impl PyNetwork {
    /// The network that comes with the package.
    #[staticmethod]
    fn shipped() -> PyNetwork {
        PyNetwork(Network::shipped())
    }

    /// Reads the weights that `cuttle train` wrote.
    #[staticmethod]
    fn from_bytes(data: &[u8]) -> PyResult<PyNetwork> {
        let network = Network::from_bytes(data);
        network.map(PyNetwork).map_err(|error| PyValueError::new_err(error.to_string()))
    }

    /// For each rank, how many times likelier than by chance an unseen card of that rank is in the
    /// opponent's hand. `events` are the viewer's.
    #[pyo3(signature = (view, events = None))]
    fn odds<'py>(
        &self,
        py: Python<'py>,
        view: &PyView,
        events: Option<Events>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let odds = self.0.odds(&view.view, &events.unwrap_or_default().0);
        Rank::ALL.map(|rank| (rank.to_string(), odds[rank.index()])).into_py_dict(py)
    }

    /// The viewer's legal moves, best first and with no search, each with its advantage: 0 for the
    /// best, and below 0 by the chance to win that it gives away.
    #[pyo3(signature = (view, events = None))]
    fn rate<'py>(
        &self,
        py: Python<'py>,
        view: &PyView,
        events: Option<Events>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let ratings = self.0.rate(&view.view, &events.unwrap_or_default().0);
        ratings.into_iter().map(|rating| (PyMove(rating.mv), rating.advantage)).into_py_dict(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyNetwork>(py, "from_bytes", self.0.to_bytes())
    }
}
