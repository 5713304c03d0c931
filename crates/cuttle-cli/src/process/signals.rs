//! Ctrl-C, a scheduler's request to end, and the loss of the terminal. All three are taken alike.
//!
//! The handlers only set flags. That way a signal is known before the end of input that it causes
//! in a pipeline, and a draft of half the input cannot take a file's place.

use std::ffi::c_int;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::children;
use crate::files::draft;
use crate::print::progress::tell;

const SIGNALS: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
    #[cfg(windows)]
    signal_hook::consts::SIGBREAK,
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
    thread::Builder::new().spawn(|| {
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
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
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
    for &signal in SIGNALS.iter().filter(|&&signal| signal == SIGINT || !is_ignored(signal)) {
        flag::register(signal, Arc::clone(&raised))?;
        flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
    }
    SPARED.store(true, SeqCst);
    Ok(raised)
}

/// What a long job's callback answers: stop, if the [`flag`] is `raised`.
pub(crate) fn flow(raised: &AtomicBool) -> ControlFlow<()> {
    if raised.load(SeqCst) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// What a command leaves to be done however it ends.
pub(crate) type LastAct = Box<dyn FnOnce() -> Result<()> + Send>;

/// Whoever ends the process holds this lock, so that no other thread ends it in mid-act.
fn last_act() -> MutexGuard<'static, Option<LastAct>> {
    static ACT: Mutex<Option<LastAct>> = Mutex::new(None);
    ACT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces what a signal does first, once it is [watched](watch) for.
pub(crate) fn set_last_act(act: Option<LastAct>) {
    *last_act() = act;
}

/// Does it now, for an end that no signal has caused.
pub(crate) fn do_last_act() -> Result<()> {
    let mut held = last_act();
    held.take().map_or(Ok(()), |act| act())
}

/// Ends the process as the signal would have, if one has come that is to end it.
pub(crate) fn obey_pending() {
    let signal = if SPARED.load(SeqCst) { 0 } else { PENDING.load(SeqCst) };
    if signal != 0 {
        let mut held = last_act();
        if let Some(Err(error)) = held.take().map(|act| act()) {
            tell(format!("error: {error:#}"));
        }
        children::end_all(Duration::ZERO);
        draft::discard_all(|| {
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
            std::process::exit(128 + signal as c_int)
        });
    }
}

/// Whether the process ignores `signal`, as it does SIGHUP under `nohup`. The crates that handle
/// signals cannot be asked: `signal-hook` would catch it regardless, and `ctrlc` catches all three
/// or none.
#[cfg(unix)]
#[expect(unsafe_code, reason = "there is no safe way to ask")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`. Given no new action, the call only fills that in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows itself withholds Ctrl-C from a process that was started deaf to it.
#[cfg(windows)]
fn is_ignored(_: c_int) -> bool {
    false
}
