//! Work on all cores. No result depends on their number.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use cuttle_rules::State;
use rayon::prelude::*;

/// [`State::perft`] on all cores.
#[must_use]
pub fn parallel_perft(state: &State<'_>, depth: u32) -> u64 {
    /// The first moves give each thread many pieces of work, however uneven those are.
    const SPLITS: u32 = 3;
    split_perft(state, depth, SPLITS)
}

fn split_perft(state: &State<'_>, depth: u32, splits: u32) -> u64 {
    // A smaller tree is counted sooner than it is handed to another thread.
    if splits == 0 || depth <= 4 {
        return state.perft(depth);
    }
    let count = |&mv| state.apply(mv).map_or(0, |next| split_perft(&next, depth - 1, splits - 1));
    state.legal_moves().par_iter().map(count).sum()
}

/// Does `work` for each number below `count` on all cores, and hands the results to `take` in
/// order, until that breaks or fails. So what `take` sees does not depend on the number of threads.
pub(crate) fn in_order<T: Send, E: Send>(
    count: u64,
    work: impl Fn(u64) -> T + Sync,
    take: impl FnMut(T) -> Result<ControlFlow<()>, E> + Send,
) -> Result<(), E> {
    let stopped = AtomicBool::new(false);
    let going = || !stopped.load(Ordering::Relaxed);
    let queue = Mutex::new((0, BTreeMap::new(), take));
    (0..count).take_while(|_| going()).par_bridge().try_for_each(|number| {
        let result = work(number);
        let (next, early, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        early.insert(number, result);
        while let Some(result) = early.remove(next).filter(|_| going()) {
            *next += 1;
            let flow = take(result);
            stopped.store(!matches!(flow, Ok(ControlFlow::Continue(()))), Ordering::Relaxed);
            _ = flow?;
        }
        Ok(())
    })
}
