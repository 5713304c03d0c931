//! The programs that this process starts. It ends them, and any that they have started in turn.

use std::collections::BTreeMap;
use std::io::{self, PipeReader, PipeWriter};
use std::process::{ChildStderr, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};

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

/// A program and its descendants: a process group, or a job of Windows. Dropping it kills them.
struct Group {
    processes: Box<dyn ChildWrapper>,
    /// Keeps a program that prints as it ends from being killed by a closed pipe.
    _stdout: PipeReader,
}

impl Group {
    /// Of the program alone. The status of a job would wait for its descendants.
    fn status(&mut self) -> Option<ExitStatus> {
        self.processes.inner_mut().try_wait().ok()?
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        _ = self.processes.kill();
    }
}

/// The groups by the id of their program, or `None` once the process is ending.
fn groups() -> MutexGuard<'static, Option<BTreeMap<u32, Group>>> {
    static GROUPS: Mutex<Option<BTreeMap<u32, Group>>> = Mutex::new(Some(BTreeMap::new()));
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a program in a group of its own, which the terminal's Ctrl-C does not reach.
pub(crate) fn start(mut command: Command) -> io::Result<Started> {
    let mut groups = groups();
    let groups = groups.as_mut().ok_or(io::ErrorKind::Interrupted)?;
    let (stdout, stdout_writer) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(stdout_writer.try_clone()?).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(wrap::ProcessGroup::leader());
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.wrap(wrap::CreationFlags(CREATE_NEW_PROCESS_GROUP));
        command.wrap(wrap::KillOnDrop).wrap(wrap::JobObject);
    }
    let (_stdout, mut processes) = (stdout.try_clone()?, command.spawn()?);
    let (id, stdin, stderr) = (processes.id(), processes.stdin().take(), processes.stderr().take());
    let (stdin, stderr) = stdin.zip(stderr).expect("both are piped");
    groups.insert(id, Group { processes, _stdout });
    Ok(Started { id, stdin, stdout, stdout_writer, stderr })
}

/// How a program ended, if it has done so by itself.
pub(crate) fn status(id: u32) -> Option<ExitStatus> {
    groups().as_mut()?.get_mut(&id)?.status()
}

/// Ends one program at once.
pub(crate) fn end(id: u32) {
    // The lock is held until it is dead, so that the process cannot end first.
    if let Some(groups) = &mut *groups() {
        groups.remove(&id);
    }
}

/// Ends every program, within one `grace` for all. No other can be started after it.
pub(crate) fn end_all(grace: Duration) {
    let (mut groups, deadline) = (groups(), Instant::now() + grace);
    for (_, mut group) in groups.take().into_iter().flatten() {
        while group.status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
