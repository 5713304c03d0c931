//! Ctrl-C, a scheduler's request to end, and the loss of the terminal. All three are taken alike.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cuttle_ai::draft;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::children;

const SIGNALS: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

/// The signal that is to end the process, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether the command has asked to be told of a signal, and so to outlive it.
static SPARED: AtomicBool = AtomicBool::new(false);

/// From now on, a signal ends the children and deletes the drafts before it ends the process.
pub(crate) fn watch() -> io::Result<()> {
    static WATCHING: Mutex<bool> = Mutex::new(false);
    let mut watching = WATCHING.lock().unwrap_or_else(PoisonError::into_inner);
    if *watching {
        return Ok(());
    }
    thread::Builder::new().stack_size(1 << 16).spawn(|| {
        loop {
            thread::sleep(Duration::from_millis(20));
            if SPARED.load(SeqCst) && PENDING.load(SeqCst) != 0 {
                thread::sleep(Duration::from_secs(1));
                PENDING.store(0, SeqCst);
                SPARED.store(false, SeqCst);
            }
            obey_pending();
        }
    })?;
    for &signal in SIGNALS.iter().filter(|&&signal| !was_ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
    }
    // Past a limit on the size of files, a write is to fail as it does on a full disk.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    *watching = true;
    Ok(())
}

/// A flag that a signal raises, for a command that has something to save before it ends. Another
/// signal, a second or more later, ends the process. One that follows at once does not: `timeout`
/// sends each signal twice.
pub(crate) fn flag() -> io::Result<Arc<AtomicBool>> {
    let raised = Arc::default();
    watch()?;
    // A script starts its background jobs deaf to SIGINT, and may yet send one to stop a match.
    for &signal in SIGNALS.iter().filter(|&&signal| signal == SIGINT || !was_ignored(signal)) {
        flag::register(signal, Arc::clone(&raised))?;
        flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
    }
    SPARED.store(true, SeqCst);
    Ok(raised)
}

/// Ends the process as the signal would have, if one has come that is to end it.
pub(crate) fn obey_pending() {
    let signal = if SPARED.load(SeqCst) { 0 } else { PENDING.load(SeqCst) };
    if signal != 0 {
        children::end_all(Duration::ZERO);
        draft::discard_all(|| _ = low_level::emulate_default_handler(signal as c_int));
    }
}

/// Whether `signal` was ignored when the process began, as SIGHUP is under `nohup`. Only Linux
/// tells that to safe code. Elsewhere the sign of `nohup` is that it leaves no output on a terminal.
#[allow(clippy::disallowed_methods, reason = "it is no file of the user's")]
fn was_ignored(signal: c_int) -> bool {
    static MASK: LazyLock<Option<u128>> = LazyLock::new(|| {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    });
    match *MASK {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => ![SIGINT, SIGTERM].contains(&signal) && !io::stderr().is_terminal(),
    }
}
