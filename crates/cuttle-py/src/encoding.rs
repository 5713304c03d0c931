//! `ActionSpace` and `Encoder`: moves and views as numbers.

use cuttle_batch::{ActionSpace, Encoder};
use cuttle_rules::{Rules, View};
use numpy::{PyArray1, ToPyArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice, PyTuple};

use crate::classes::PyView;
use crate::moves::{MoveArg, moves};
use crate::rules::{PyRules, RulesArg};
use crate::stored::{Reduced, by_constructor};

/// The moves that `rules` can use, numbered from 0 with no gaps. Such a number is an *action*.
///
/// The moves of chance are included. Each rule set has its own numbering, which never changes.
#[pyclass(name = "ActionSpace", module = "cuttle_rules", frozen)]
pub(crate) struct PyActionSpace {
    rules: Rules,
    pub(crate) actions: ActionSpace,
    /// The move of each action.
    #[pyo3(get)]
    moves: Py<PyTuple>,
}

#[pymethods]
impl PyActionSpace {
    #[new]
    #[pyo3(signature = (rules = RulesArg::classic()), text_signature = "(rules='classic')")]
    pub(crate) fn new(py: Python<'_>, rules: RulesArg) -> PyResult<PyActionSpace> {
        let actions = ActionSpace::new(&rules.0);
        let moves = PyTuple::new(py, moves(actions.moves()))?.unbind();
        Ok(PyActionSpace { rules: rules.0, actions, moves })
    }

    /// How many actions there are, which is the length of a mask.
    #[getter]
    fn count(&self) -> usize {
        self.actions.count()
    }

    /// The action of `move`, or `None` if the rule set can never use it.
    fn action(&self, r#move: MoveArg) -> Option<usize> {
        self.actions.action(r#move.0)
    }

    /// The actions of those `moves` that have one, from the lowest up.
    fn sorted(&self, moves: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let mut listed = Vec::new();
        for mv in moves.try_iter()? {
            moves.py().check_signals()?;
            listed.push(mv?.extract::<MoveArg>()?.0);
        }
        Ok(self.actions.sorted(&listed))
    }

    /// A new array that says which actions are legal moves of `view`.
    fn mask<'py>(&self, py: Python<'py>, view: &PyView) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mut mask = vec![false; self.actions.count()];
        self.mark(&view.view, &mut mask)?;
        Ok(mask.to_pyarray(py))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.rules == other.rules
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        Bound::new(py, PyRules(self.rules))?.hash()
    }

    fn __repr__(&self) -> String {
        format!("<ActionSpace of {}: {} actions>", self.rules.name(), self.actions.count())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_constructor::<PyActionSpace>(py, PyRules(self.rules))
    }
}

impl PyActionSpace {
    /// Fills `mask`, which has an entry for each action.
    pub(crate) fn mark(&self, view: &View, mask: &mut [bool]) -> PyResult<()> {
        if *view.rules() != self.rules {
            return Err(PyValueError::new_err(
                "the view and the actions are of different rule sets",
            ));
        }
        self.actions.mask(view, mask).map_err(|error| PyValueError::new_err(error.to_string()))
    }
}

/// Turns a view into an *observation*: a fixed number of bytes, the same under every rule set.
///
/// `Encoder.V1` never changes, so a trained network keeps working.
#[pyclass(name = "Encoder", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyEncoder(pub(crate) Encoder);

#[pymethods]
impl PyEncoder {
    #[classattr]
    pub(crate) const V1: PyEncoder = PyEncoder(Encoder::V1);

    /// The number of the layout, to store beside a trained network.
    #[getter]
    fn version(&self) -> u32 {
        self.0.version()
    }

    /// How many entries an observation has.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The parts of an observation by name, in their order.
    #[getter]
    fn slices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let slices = PyDict::new(py);
        for slice in self.0.slices() {
            let bounds = (slice.range().start, slice.range().end);
            slices.set_item(slice.name(), py.get_type::<PySlice>().call1(bounds)?)?;
        }
        Ok(slices)
    }

    /// A new array with the highest value of each entry.
    #[getter]
    fn max<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let slices = self.0.slices().iter();
        Vec::from_iter(slices.flat_map(|slice| slice.range().map(|_| slice.max()))).to_pyarray(py)
    }

    /// A new array with the observation of `view`.
    fn encode<'py>(&self, py: Python<'py>, view: &PyView) -> Bound<'py, PyArray1<u8>> {
        self.0.encode(&view.view).to_pyarray(py)
    }

    fn __repr__(&self) -> String {
        format!("Encoder.V{}", self.0.version())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let constant = (py.get_type::<PyEncoder>(), format!("V{}", self.0.version()));
        (py.import("builtins")?.getattr("getattr")?, constant).into_pyobject(py)
    }
}
