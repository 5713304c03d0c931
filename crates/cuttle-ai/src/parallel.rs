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
/// order, until that breaks or either fails. So what `take` sees does not depend on the number of
/// threads.
pub(crate) fn in_order<T: Send, E: Send>(
    count: u64,
    work: impl Fn(u64) -> Result<T, E> + Sync,
    take: impl FnMut(T) -> Result<ControlFlow<()>, E> + Send,
) -> Result<(), E> {
    let starting = AtomicBool::new(true);
    // The number to take next is `None` once the taking has ended.
    let queue = Mutex::new((Some(0), BTreeMap::new(), take));
    let numbers = (0..count).take_while(|_| starting.load(Ordering::Relaxed));
    numbers.par_bridge().try_for_each(|number| {
        let result = work(number);
        // All work before a failure is under way, and none after it will be taken.
        starting.fetch_and(result.is_ok(), Ordering::Relaxed);
        let (next, early, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        early.insert(number, result);
        while let Some((number, result)) = next.and_then(|next| early.remove_entry(&next)) {
            let flow = result.and_then(&mut *take);
            *next = matches!(flow, Ok(ControlFlow::Continue(()))).then_some(number + 1);
            starting.fetch_and(next.is_some(), Ordering::Relaxed);
            _ = flow?;
        }
        Ok(())
    })
}
