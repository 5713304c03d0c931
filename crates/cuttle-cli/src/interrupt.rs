//! Ctrl-C, for a command that has something to say before it ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// A flag that Ctrl-C raises, as does a scheduler's request to end. Another, a second or more
/// later, ends the process. One that follows at once does not: `timeout` sends each signal twice.
pub(crate) fn flag() -> Result<Arc<AtomicBool>> {
    let [raised, overdue] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&overdue))?;
        flag::register(signal, Arc::clone(&raised))?;
    }
    let watched = Arc::clone(&raised);
    thread::spawn(move || {
        while !watched.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(100));
        }
        thread::sleep(Duration::from_secs(1));
        overdue.store(true, Ordering::Relaxed);
    });
    Ok(raised)
}
