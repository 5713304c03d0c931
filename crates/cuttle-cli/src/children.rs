//! The programs that this process starts. None outlives it, nor does any that they start in turn.

use std::collections::BTreeMap;
use std::io::{self, PipeReader, PipeWriter};
use std::process::{Child, ChildStderr, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a program may take to end by itself, once its input has closed.
pub(crate) const GRACE: Duration = Duration::from_secs(2);

/// A program that has been started, and its standard streams.
pub(crate) struct Started {
    pub(crate) id: u32,
    pub(crate) stdin: ChildStdin,
    pub(crate) stdout: PipeReader,
    /// Writes to `stdout` as the program does. While it lives, reading that never comes to an end.
    pub(crate) stdout_writer: PipeWriter,
    pub(crate) stderr: ChildStderr,
}

/// A program and its descendants. Dropping it kills them.
struct Family {
    program: Child,
    /// Kills the program's process group once its own input closes. The system closes that however
    /// this process ends, so even `kill -9` leaves nothing running.
    guard: Option<Child>,
    /// Keeps a program that prints as it ends from being killed by a closed pipe.
    _stdout: PipeReader,
}

/// The families by the id of their program, or `None` once the process is ending.
fn families() -> MutexGuard<'static, Option<BTreeMap<u32, Family>>> {
    static FAMILIES: Mutex<Option<BTreeMap<u32, Family>>> = Mutex::new(Some(BTreeMap::new()));
    FAMILIES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn start(command: &mut Command) -> io::Result<Started> {
    let mut families = families();
    let families = families.as_mut().ok_or(io::ErrorKind::Interrupted)?;
    let (stdout, stdout_writer) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(stdout_writer.try_clone()?).stderr(Stdio::piped());
    let mut family = Family::spawn(command, stdout.try_clone()?)?;
    let (id, Child { stdin, stderr, .. }) = (family.program.id(), &mut family.program);
    let (stdin, stderr) = stdin.take().zip(stderr.take()).expect("both are piped");
    families.insert(id, family);
    Ok(Started { id, stdin, stdout, stdout_writer, stderr })
}

/// How a program ended, if it has done so by itself.
pub(crate) fn status(id: u32) -> Option<ExitStatus> {
    families().as_mut()?.get_mut(&id)?.program.try_wait().ok()?
}

/// Ends one program at once.
pub(crate) fn end(id: u32) {
    // The lock is held until it is dead, so that the process cannot end first.
    if let Some(families) = &mut *families() {
        families.remove(&id);
    }
}

/// Ends every program, within one `grace` for all. No other can be started after it.
pub(crate) fn end_all(grace: Duration) {
    let (all, deadline) = (families().take(), Instant::now() + grace);
    all.into_iter().flatten().for_each(|(_, family)| family.end_by(deadline));
}

impl Family {
    /// Each of the two has a process group of its own, which the terminal's Ctrl-C does not reach.
    #[cfg(unix)]
    fn spawn(command: &mut Command, _stdout: PipeReader) -> io::Result<Family> {
        use std::os::unix::process::CommandExt;

        let mut family =
            Family { program: command.process_group(0).spawn()?, guard: None, _stdout };
        let mut guard = Command::new("/bin/sh");
        guard.arg("-c").arg(format!("read line; kill -s KILL -- -{}", family.program.id()));
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        family.guard = Some(guard.process_group(0).spawn()?);
        Ok(family)
    }

    #[cfg(not(unix))]
    fn spawn(command: &mut Command, _stdout: PipeReader) -> io::Result<Family> {
        Ok(Family { program: command.spawn()?, guard: None, _stdout })
    }

    fn end_by(mut self, deadline: Instant) {
        while matches!(self.program.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Waiting closes the guard's input first.
        _ = self.guard.as_mut().map(Child::wait);
        _ = self.program.kill();
        _ = self.program.wait();
    }
}
