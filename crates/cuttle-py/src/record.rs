//! `Record`, and files of records.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::Arc;

use cuttle_serde::{Record, RecordReader};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::{refused, wrong_type};
use crate::lock::Lock;
use crate::moves::{PyMove, moves};
use crate::rules::PyRules;
use crate::stored::{Reduced, by_method, word};

/// A whole game with its tags, in a form that every later release reads. `Game.to_record` makes
/// one, and `Game.from_record` plays it again.
#[pyclass(name = "Record", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyRecord(pub(crate) Record);

#[pymethods]
impl PyRecord {
    /// Reads one record, and checks that it is a legal game.
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str) -> PyResult<PyRecord> {
        py.detach(|| json.parse::<Record>()).map(PyRecord).map_err(refused)
    }

    /// One line of JSON, without a line ending.
    fn to_json(&self) -> PyResult<String> {
        self.0.to_json().map_err(refused)
    }

    /// Reads what `to_bytes` wrote, and checks that it is a legal game.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<PyRecord> {
        py.detach(|| Record::from_bytes(data)).map(PyRecord).map_err(refused)
    }

    /// The binary form: about 75 bytes, two for each move, and the tags.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        self.0.to_bytes().map_err(refused)
    }

    /// The rule set that the game is played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.0.rules())
    }

    /// The text of the position that the game starts from.
    #[getter]
    fn start(&self) -> String {
        self.0.start().to_string()
    }

    /// The moves, those of chance included.
    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        moves(self.0.moves())
    }

    /// As `Game.ending`.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending().map(word)
    }

    /// A copy of the tags. They are anyone's text, so escape them before you show them.
    #[getter]
    fn tags(&self) -> &BTreeMap<String, String> {
        self.0.tags()
    }

    fn __repr__(&self) -> String {
        let ending = self.ending().unwrap_or_else(|| "unfinished".into());
        format!("<Record of {}: {ending}>", self.0.rules().name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyRecord>(py, "from_json", self.to_json()?)
    }
}

/// Yields the records of a `file` that is open in binary mode: JSON, JSON Lines or binary records.
///
/// A record that is cut off, or is no legal game, raises `CuttleError`. The same iterator then goes on
/// with the one after. Give `on_error` to have it called with such an error, and the loop go on.
#[pyfunction]
#[pyo3(signature = (file, *, on_error = None))]
pub(crate) fn read_records(
    file: &Bound<'_, PyAny>,
    on_error: Option<Py<PyAny>>,
) -> PyResult<Records> {
    let failure = Failure(Arc::new(None.into()));
    let read = file.getattr("read").map_err(|_| wrong_type(BINARY_FILE, file))?;
    let reader = RecordReader::new(PyFile { read: read.unbind(), failure: failure.clone() });
    Ok(Records {
        reader: reader.map_err(|error| failure.take().unwrap_or_else(|| refused(error)))?.into(),
        failure,
        on_error,
    })
}

const BINARY_FILE: &str = "records are read from a file that is open in binary mode";

/// The iterator that `read_records` returns.
#[pyclass(module = "cuttle_rules._native", frozen)]
pub(crate) struct Records {
    /// Threads take turns at the file, so its `read` runs under this lock.
    reader: Lock<RecordReader<PyFile>>,
    failure: Failure,
    on_error: Option<Py<PyAny>>,
}

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<PyRecord>> {
        loop {
            // `list` runs no Python between two records, so it would not notice Ctrl-C.
            py.check_signals()?;
            let (next, failure) = self.reader.with(|reader| (reader.next(), self.failure.take()));
            match (next.transpose(), &self.on_error) {
                (Ok(record), _) => return Ok(record.map(PyRecord)),
                (Err(error), Some(report)) if error.is_recoverable() => {
                    report.call1(py, (refused(error),))?
                }
                (Err(error), _) => return Err(failure.unwrap_or_else(|| refused(error))),
            };
        }
    }
}

/// The exception of a file's `read`. A `ReadError` would keep only its words.
#[derive(Clone)]
struct Failure(Arc<Lock<Option<PyErr>>>);

impl Failure {
    fn take(&self) -> Option<PyErr> {
        self.0.with(Option::take)
    }
}

struct PyFile {
    read: Py<PyAny>,
    failure: Failure,
}

impl Read for PyFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let copied = Python::attach(|py| {
            py.check_signals()?;
            let data = self.read.bind(py).call1((buffer.len(),))?;
            let bytes = data.cast::<PyBytes>().map(|bytes| bytes.as_bytes());
            let bytes = bytes.ok().filter(|bytes| bytes.len() <= buffer.len());
            let bytes = bytes.ok_or_else(|| PyTypeError::new_err(BINARY_FILE))?;
            buffer[..bytes.len()].copy_from_slice(bytes);
            Ok(bytes.len())
        });
        copied.map_err(|error| {
            self.failure.0.with(|failure| failure.replace(error));
            io::ErrorKind::Other.into()
        })
    }
}
