//! The stored forms of values, as Python's own types and in pickles.

use std::fmt::Display;

use cuttle_rules::Refusal;
use cuttle_rules::text::Excerpt;
use cuttle_serde::{MAX_ITEM_LEN, to_json};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use pyo3::{IntoPyObjectExt, PyTypeInfo};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One line of JSON.
pub(crate) fn json(value: &impl Serialize) -> PyResult<String> {
    to_json(value).map_err(|refusal| PyValueError::new_err(refusal.to_string()))
}

/// What `json.loads` makes of the JSON of `value`.
pub(crate) fn to_python<'py>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (json(value)?,))
}

/// The text of a value that JSON holds as one string, such as a prompt.
pub(crate) fn word(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default().trim_matches('"').into()
}

/// The answer of `__eq__` for a `value` that equals its own text. `same_kind` is `other`, if that is
/// of the value's class.
pub(crate) fn equals_value_or_text<T: PartialEq + Display>(
    value: T,
    same_kind: Option<T>,
    other: &Bound<'_, PyAny>,
) -> Py<PyAny> {
    let equal = match (same_kind, other.cast::<PyString>()) {
        (Some(other), _) => value == other,
        (_, Ok(text)) => text == value.to_string().as_str(),
        _ => return other.py().NotImplemented(),
    };
    PyBool::new(other.py(), equal).to_owned().into_any().unbind()
}

/// Reads a value that has no reader with coded errors of its own.
pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    if json.len() > MAX_ITEM_LEN {
        let message = format!("the text is past the limit of {} MiB", MAX_ITEM_LEN >> 20);
        return Err(Refusal::new("text.tooLong", message).with("limit", MAX_ITEM_LEN));
    }
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
        Refusal::new("file.malformed", Excerpt(&error.to_string(), 300))
            .with("line", error.line().max(1))
    })
}

/// The answer of `__reduce__`: a callable, and its one argument.
pub(crate) type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))>;

/// Pickles a value as a call of the class `T`.
pub(crate) fn by_constructor<'py, T: PyTypeInfo>(
    py: Python<'py>,
    argument: impl IntoPyObject<'py>,
) -> Reduced<'py> {
    Ok((py.get_type::<T>().into_any(), (argument.into_bound_py_any(py)?,)))
}

/// Pickles a value as a call of a static `method` of the class `T`.
pub(crate) fn by_method<'py, T: PyTypeInfo>(
    py: Python<'py>,
    method: &str,
    argument: impl IntoPyObject<'py>,
) -> Reduced<'py> {
    Ok((py.get_type::<T>().getattr(method)?, (argument.into_bound_py_any(py)?,)))
}
