//! Long work on other threads, while the caller's waits without the GIL and watches for Ctrl-C.
//!
//! The workers never enter Python: they send the caller a request instead. So they cannot trip over
//! an interpreter that is shutting down, and a user's function runs on the user's own thread.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;

use cuttle_batch::Batch;
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::arguments::within;

/// The longest that a signal goes unnoticed.
const POLL: Duration = Duration::from_millis(20);
/// The most requests that wait for the caller.
const BACKLOG: usize = 16;
/// The most quick jobs that are done on the caller's thread, where Ctrl-C must wait.
pub(crate) const FEW_JOBS: usize = 4096;

/// The caller's number of threads, or 0, which to rayon means one for each core.
pub(crate) fn threads_or_all(threads: Option<i128>) -> PyResult<usize> {
    threads.map_or(Ok(0), |threads| within("threads", threads, 1..=Batch::MAX_THREADS))
}

/// Runs `work` on so many `threads`. An exception, as from Ctrl-C, ends the wait at once and sets
/// the flag that `work` was given: it should then stop as soon as it can.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> PyResult<T> {
    serve(py, threads, |stop, _| work(stop), |request: Infallible| match request {})
}

/// What `work` makes of each of `jobs`, in order.
pub(crate) fn map<J: Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    jobs: Vec<J>,
    work: impl Fn(J) -> T + Send + Sync + 'static,
) -> PyResult<Vec<T>> {
    run(py, threads, move |stop| {
        jobs.into_par_iter().filter(|_| !stop.load(Ordering::Relaxed)).map(work).collect()
    })
}

/// As [`run`], and meanwhile has the caller's thread `answer` each request that `work` sends.
pub(crate) fn serve<T: Send + 'static, R: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&AtomicBool, &SyncSender<R>) -> T + Send + 'static,
    mut answer: impl FnMut(R) -> PyResult<()>,
) -> PyResult<T> {
    // The global pool would have no threads in a forked process. Without a handler, a panic aborts.
    let pool = ThreadPoolBuilder::new().num_threads(threads).panic_handler(drop).build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let (ask, mut requests) = mpsc::sync_channel(BACKLOG);
    let (finish, result) = mpsc::channel();
    let stop = StopOnDrop(Arc::default());
    let flag = Arc::clone(&stop.0);
    pool.spawn(move || _ = finish.send(work(&flag, &ask)));
    loop {
        let requests = &mut requests;
        match py.detach(move || requests.recv_timeout(POLL)) {
            Ok(request) => answer(request)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        py.check_signals()?;
    }
    result.try_recv().map_err(|_| PyRuntimeError::new_err("the engine failed, which is a bug"))
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
