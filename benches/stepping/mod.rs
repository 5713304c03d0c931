//! Counts instructions on the real processor, since valgrind hides AVX-512 from a program.
//!
//! While its trap flag is set, an x86 processor stops after each instruction, and Linux reports
//! that as `SIGTRAP`. This is exact but slow, at some microseconds an instruction.

#![expect(unsafe_code, reason = "a signal handler, and the processor's trap flag")]

use std::arch::asm;
use std::hint::black_box;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use signal_hook::consts::SIGTRAP;
use signal_hook::low_level::{register, unregister};

use crate::workload::Round;

const TRAP_FLAG: i32 = 1 << 8;

/// The instructions of one `round`, per call, move or leaf.
pub(crate) fn count(round: &Round<'_>) -> io::Result<f64> {
    let steps = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&steps);
    // SAFETY: the handler only adds to an atomic, so it cannot lock, allocate or panic.
    let handler = unsafe { register(SIGTRAP, move || _ = seen.fetch_add(1, SeqCst)) }?;
    // SAFETY: the stack is left as it was, and the traps that follow have a handler.
    unsafe { asm!("pushfq", "or qword ptr [rsp], {}", "popfq", const TRAP_FLAG) };
    let units = black_box(round());
    // SAFETY: the stack is left as it was.
    unsafe { asm!("pushfq", "and qword ptr [rsp], {}", "popfq", const !TRAP_FLAG) };
    unregister(handler);
    match steps.load(SeqCst) {
        0 => Err(io::Error::other("this system does not report the processor's traps")),
        steps => Ok(steps as f64 / units as f64),
    }
}
