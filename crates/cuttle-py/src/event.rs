//! `NumberedEvent`.

use cuttle_rules::Event;
use cuttle_serde::NumberedEvent;
use pyo3::prelude::*;

use crate::error::refused;
use crate::stored::{Reduced, by_method, from_json, json, to_python};

/// One thing that happened, as one viewer saw it. `str` gives a sentence.
#[pyclass(name = "NumberedEvent", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyNumberedEvent(pub(crate) NumberedEvent);

#[pymethods]
impl PyNumberedEvent {
    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<PyNumberedEvent> {
        from_json(json).map(PyNumberedEvent).map_err(refused)
    }

    /// One line of JSON, as in the protocol's `events`.
    fn to_json(&self) -> PyResult<String> {
        json(&self.0)
    }

    /// How many events the viewer had before this one.
    #[getter]
    fn number(&self) -> usize {
        self.0.number()
    }

    /// The kind of event, such as `"moved"` or `"turnBegan"`.
    #[getter(r#type)]
    fn kind<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.event())?.get_item("type")
    }

    /// What its JSON has beside the type, such as `{"card": None, "from": "stock", "to": "hand1"}`.
    #[getter]
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let fields = to_python(py, &self.0.event())?;
        fields.del_item("type")?;
        Ok(fields)
    }

    fn __str__(&self) -> String {
        self.0.event().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<NumberedEvent {}: {}>", self.0.number(), self.0.event())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyNumberedEvent>(py, "from_json", self.to_json()?)
    }
}

/// A list of `NumberedEvent`s, without their numbers.
#[derive(Default)]
pub(crate) struct Events(pub(crate) Vec<Event>);

impl FromPyObject<'_, '_> for Events {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Events> {
        let numbered: Vec<Bound<'_, PyNumberedEvent>> = object.extract()?;
        Ok(Events(numbered.iter().map(|event| event.get().0.event()).collect()))
    }
}

pub(crate) fn events(
    numbered: impl Iterator<Item = impl Into<NumberedEvent>>,
) -> Vec<PyNumberedEvent> {
    numbered.map(|event| PyNumberedEvent(event.into())).collect()
}
