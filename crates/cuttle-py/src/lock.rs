//! The lock around all that changes, for which a second thread waits.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;

/// A thread waits for it without the GIL, so its holder is free to give the GIL up and take it back.
pub(crate) struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    /// Lends the value to `work`, which should take no other lock and run no Python code, not even to
    /// make an exception: that could start a signal handler or a finaliser that wants this lock.
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        Python::attach(|py| {
            work(&mut self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner))
        })
    }

    /// As [`with`](Lock::with), for a thread that has given the GIL up.
    pub(crate) fn with_detached<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A copy of the value as it is now.
    pub(crate) fn copied(&self) -> T
    where
        T: Clone,
    {
        self.with(|value| value.clone())
    }
}

impl<T> From<T> for Lock<T> {
    fn from(value: T) -> Lock<T> {
        Lock(Mutex::new(value))
    }
}

impl<T: Clone + PartialEq> PartialEq for Lock<T> {
    fn eq(&self, other: &Lock<T>) -> bool {
        // With both locks held, `a == a` would wait for ever, and so could `a == b` beside `b == a`.
        let other = other.copied();
        self.with(|value| *value == other)
    }
}
