//! The stored forms of values, as Python's own types and in pickles.

use cuttle_rules::Refusal;
use cuttle_rules::text::Excerpt;
use cuttle_serde::{MAX_ITEM_LEN, to_json_line};
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, PyTypeInfo};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What `json.loads` makes of the JSON of `value`.
pub(crate) fn to_python<'py>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (to_json_line(value),))
}

/// The text of a value that JSON holds as one string, such as a prompt.
pub(crate) fn word(value: impl Serialize) -> String {
    to_json_line(&value).trim_matches('"').into()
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
