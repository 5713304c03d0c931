//! Refusals as Python exceptions.

use cuttle_rules::Refusal;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::stored::to_python;

/// A `CuttleError`.
pub(crate) fn refused(error: impl Into<Refusal>) -> PyErr {
    raise("CuttleError", &error.into())
}

/// An `IllegalMove`.
pub(crate) fn illegal(error: impl Into<Refusal>) -> PyErr {
    raise("IllegalMove", &error.into())
}

/// A `TypeError` that says what is `wanted` in place of the `found` value.
pub(crate) fn wrong_type(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    let found = found.get_type().name();
    found.map_or_else(|error| error, |it| PyTypeError::new_err(format!("{wanted}, not {it}")))
}

fn raise(class: &str, refusal: &Refusal) -> PyErr {
    Python::attach(|py| {
        let class = py.import("cuttle_rules._errors")?.getattr(class)?;
        class.call_method1("_from_refusal", (to_python(py, refusal)?,)).map(PyErr::from_value)
    })
    .unwrap_or_else(|error| error)
}
