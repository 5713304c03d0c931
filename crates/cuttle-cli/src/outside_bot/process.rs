//! One running copy of a program, and its pipes.
//!
//! The game's own thread writes and reads them, since waking another would cost more than a simple
//! bot's choice. A watchdog ends the wait if the program has ended or is out of time.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::{ChildStderr, ChildStdin, Command};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use cuttle_serde::MAX_ITEM_LEN;

use super::failure::{Failure, Fault};
use crate::process::children::{self, GRACE, Started};

/// What a program gets on top of the time of its first choice.
const TIME_TO_START: Duration = Duration::from_secs(3);
/// The watchdog counts these and reads no clock, so that a Ctrl-Z is not held against the bot.
const TICK: Duration = Duration::from_millis(10);
/// How many bytes of its standard error are kept.
const LAST_WORDS: usize = 4096;

/// Dropping it closes the program's input, which asks it to end.
pub(super) struct Process {
    id: u32,
    time: Duration,
    /// What the next choice gets on top of its time.
    extra_time: Duration,
    stdin: ChildStdin,
    stdout: BufReader<PipeReader>,
    /// Whether its last answer had come before the question was sent.
    ahead: bool,
    seen: Arc<Mutex<Seen>>,
    /// Carries nothing, and is cut off when the program's standard error has ended.
    stderr_open: Receiver<()>,
}

/// What the game's thread shares with those that watch the program.
#[derive(Default)]
struct Seen {
    /// `None` between choices.
    time_left: Option<Duration>,
    /// Why the watchdog has ended the program.
    fault: Option<Fault>,
    last_words: Vec<u8>,
}

fn lock(seen: &Mutex<Seen>) -> MutexGuard<'_, Seen> {
    seen.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    /// Starts a program that has `time` for each choice.
    pub(super) fn start(words: &[String], time: Duration) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let Started { id, stdin, stdout, stdout_writer, stderr } = children::start(command)?;
        let (seen, (open, stderr_open)) = (Arc::default(), mpsc::channel());
        let (watched, heard) = (Arc::downgrade(&seen), Arc::clone(&seen));
        thread::Builder::new().spawn(move || watchdog(id, time, &watched, stdout_writer))?;
        thread::Builder::new().spawn(move || {
            keep_last_words(stderr, &heard);
            drop(open);
        })?;
        let (stdout, extra_time) = (BufReader::new(stdout), TIME_TO_START);
        Ok(Process { id, time, extra_time, stdin, stdout, ahead: false, seen, stderr_open })
    }

    /// Sends one line, and waits for one.
    pub(super) fn ask(&mut self, mut line: Vec<u8>) -> Result<Vec<u8>, Fault> {
        let extra_time = std::mem::take(&mut self.extra_time);
        lock(&self.seen).time_left = Some(self.time.saturating_add(extra_time));
        self.ahead = !self.stdout.buffer().is_empty();
        // If the program has ended, the watchdog says so.
        _ = self.stdin.write_all(&line);
        line.clear();
        // Two more bytes leave room for the line's own CRLF.
        _ = self.stdout.by_ref().take(MAX_ITEM_LEN as u64 + 2).read_until(b'\n', &mut line);
        let mut seen = lock(&self.seen);
        seen.time_left = None;
        // A program may answer and then end. That is no fault until it is asked again.
        let answered = !line.trim_ascii().is_empty();
        match seen.fault.take_if(|fault| !answered || matches!(fault, Fault::Silent(_))) {
            Some(fault) => Err(fault),
            None if line.len() > MAX_ITEM_LEN && !line.ends_with(b"\n") => Err(Fault::EndlessLine),
            None => Ok(line),
        }
    }

    /// Ends a program that is at `fault`.
    pub(super) fn end(self, fault: Fault) -> Failure {
        children::end(self.id);
        _ = self.stderr_open.recv_timeout(GRACE);
        let last_words = String::from_utf8_lossy(&lock(&self.seen).last_words).into();
        Failure { fault, ahead: self.ahead, last_words }
    }
}

fn watchdog(id: u32, time: Duration, seen: &Weak<Mutex<Seen>>, mut stdout: PipeWriter) {
    loop {
        thread::sleep(TICK);
        let (Some(seen), status) = (seen.upgrade(), children::status(id)) else { return };
        let mut seen = lock(&seen);
        // A choice begins within a tick, so it is late only at the one after its time has run out.
        let late = seen.time_left.is_some_and(|left| left.is_zero());
        seen.time_left = seen.time_left.map(|left| left.saturating_sub(TICK));
        seen.fault = status.map(Fault::Ended).or(late.then_some(Fault::Silent(time)));
        if seen.fault.is_some() {
            break;
        }
    }
    children::end(id);
    // Its output stays open if it has started a program that is out of our reach.
    _ = stdout.write_all(b"\n");
}

fn keep_last_words(mut stderr: ChildStderr, seen: &Mutex<Seen>) {
    let mut buffer = [0; LAST_WORDS];
    while let Ok(len @ 1..) = stderr.read(&mut buffer) {
        let kept = &mut lock(seen).last_words;
        kept.drain(..(kept.len() + len).saturating_sub(LAST_WORDS));
        kept.extend(&buffer[..len]);
    }
}
