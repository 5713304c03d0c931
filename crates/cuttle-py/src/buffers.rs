//! The NumPy arrays that a batch reads and fills.

use std::ops::Range;

use cuttle_batch::{Batch, Buffers};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArray};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods, dtype};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

/// An array that a step fills. Python may reshape or lock it at any time, so it is checked at each
/// use.
pub(crate) struct Output {
    name: &'static str,
    shape: Vec<usize>,
    /// The name of its type, for which NumPy would run Python code under the batch's lock.
    dtype: String,
    pub(crate) array: Py<PyAny>,
}

impl Output {
    /// The caller's array if one is `given`, or else a new one.
    fn new<T: Element>(
        py: Python<'_>,
        name: &'static str,
        shape: &[usize],
        given: Option<Py<PyAny>>,
    ) -> PyResult<Output> {
        // NumPy's own function raises MemoryError, where the crate's would panic.
        let zeros = || py.import("numpy")?.call_method1("zeros", (shape, dtype::<T>(py)));
        let array = given.map_or_else(|| zeros().map(Bound::unbind), Ok)?;
        Ok(Output { name, shape: shape.into(), dtype: dtype::<T>(py).to_string(), array })
    }

    /// Borrows the array, whose memory must be none that is `taken`.
    fn lend<'py, T: Element>(
        &self,
        py: Python<'py>,
        taken: &mut Vec<Range<usize>>,
    ) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
        let Output { name, shape, dtype, array } = self;
        let must = |what: &str| PyValueError::new_err(format!("{name} must {what}"));
        let array = array.bind(py).cast::<PyArrayDyn<T>>().map_err(|_| {
            PyTypeError::new_err(format!("{name} must be a NumPy array of {dtype}"))
        })?;
        if array.shape() != shape {
            return Err(must(&format!("have the shape {shape:?}, not {:?}", array.shape())));
        } else if !array.is_c_contiguous() || !array.is_aligned() {
            return Err(must("be C-contiguous and aligned"));
        }
        let start = array.data().addr();
        let memory = start..start + array.len() * size_of::<T>();
        if taken.iter().any(|other| other.start < memory.end && memory.start < other.end) {
            return Err(must("share no memory with the other arrays"));
        }
        taken.push(memory);
        array.try_readwrite().map_err(|_| must("be writeable, and in use by no other batch"))
    }
}

/// All that a step fills.
pub(crate) struct Outputs {
    pub(crate) observations: Output,
    pub(crate) masks: Output,
    pub(crate) players: Output,
    pub(crate) rewards: Output,
    pub(crate) terminated: Output,
    pub(crate) truncated: Output,
}

impl Outputs {
    /// The arrays for `batch`. Those that are `given` come in the order of the fields.
    pub(crate) fn new(
        py: Python<'_>,
        batch: &Batch,
        given: [Option<Py<PyAny>>; 6],
    ) -> PyResult<Outputs> {
        let [observations, masks, players, rewards, terminated, truncated] = given;
        let (size, entries) = (batch.size(), batch.encoder().size());
        Ok(Outputs {
            observations: Output::new::<u8>(py, "observations", &[size, entries], observations)?,
            masks: Output::new::<bool>(py, "masks", &[size, batch.actions().count()], masks)?,
            players: Output::new::<u8>(py, "players", &[size], players)?,
            rewards: Output::new::<f32>(py, "rewards", &[size, 2], rewards)?,
            terminated: Output::new::<bool>(py, "terminated", &[size], terminated)?,
            truncated: Output::new::<bool>(py, "truncated", &[size], truncated)?,
        })
    }

    /// Lends the arrays to `fill`, which runs without the GIL.
    pub(crate) fn fill<T: Send>(
        &self,
        py: Python<'_>,
        fill: impl FnOnce(Buffers<'_>) -> T + Send,
    ) -> PyResult<T> {
        let taken = &mut Vec::with_capacity(6);
        let mut observations = self.observations.lend(py, taken)?;
        let mut masks = self.masks.lend(py, taken)?;
        let mut players = self.players.lend(py, taken)?;
        let mut rewards = self.rewards.lend(py, taken)?;
        let mut terminated = self.terminated.lend(py, taken)?;
        let mut truncated = self.truncated.lend(py, taken)?;
        let buffers = Buffers {
            observations: observations.as_slice_mut()?,
            masks: masks.as_slice_mut()?,
            players: players.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            terminated: terminated.as_slice_mut()?,
            truncated: truncated.as_slice_mut()?,
        };
        Ok(py.detach(|| fill(buffers)))
    }
}

/// A copy of `size` integers of any type. Another thread could change the caller's own between
/// their check and their use.
pub(crate) fn integers(name: &str, values: &Bound<'_, PyAny>, size: usize) -> PyResult<Vec<i64>> {
    row(name, values, size, (b"iu", "integers"))
}

/// A copy of `size` truth values.
pub(crate) fn flags(name: &str, values: &Bound<'_, PyAny>, size: usize) -> PyResult<Vec<bool>> {
    // A NumPy `bool` may be any byte, and Rust's may not.
    Ok(row::<u8>(name, values, size, (b"b", "bools"))?.iter().map(|&byte| byte != 0).collect())
}

/// Reads `values` as `T`, if NumPy finds them to be of one of these `kinds` of its own.
fn row<T: Element + Copy>(
    name: &str,
    values: &Bound<'_, PyAny>,
    size: usize,
    (kinds, wanted): (&[u8], &str),
) -> PyResult<Vec<T>> {
    let py = values.py();
    let array = match values.cast::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) => py.import("numpy")?.call_method1("asarray", (values,))?.cast_into()?,
    };
    if array.shape() != [size] {
        let message = format!("{name} must have the shape [{size}], not {:?}", array.shape());
        return Err(PyValueError::new_err(message));
    } else if !kinds.contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!(
            "{name} must be {wanted}, not {}",
            array.dtype()
        )));
    }
    let copy = |array: &Bound<'_, PyAny>| {
        Some(array.cast::<PyArrayDyn<T>>().ok()?.try_readonly().ok()?.as_slice().ok()?.to_vec())
    };
    if let Some(row) = copy(&array) {
        return Ok(row);
    }
    let converted = py.import("numpy")?.call_method1("array", (array, dtype::<T>(py)))?;
    copy(&converted).ok_or_else(|| PyTypeError::new_err(format!("{name} must be {wanted}")))
}
