//! One running copy of a program, and its pipes. Threads of its own wait on those, so that nothing
//! that the program does or leaves undone can hold up a game for longer than its time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cuttle_serde::MAX_ITEM_LEN;

use super::failure::{Failure, Fault};
use crate::children::{self, GRACE, Started};

/// What a program gets on top of the time of its first choice.
const TIME_TO_START: Duration = Duration::from_secs(3);
/// How many bytes of its standard error are kept.
const LAST_WORDS: usize = 4096;

/// Dropping it closes the program's input, which asks it to end.
pub(super) struct Process {
    id: u32,
    /// How many games it has begun.
    pub(super) games: u64,
    has_answered: bool,
    questions: Sender<Vec<u8>>,
    answers: Receiver<Result<Vec<u8>, Fault>>,
    last_words: Arc<Mutex<Vec<u8>>>,
    /// Carries nothing, and is cut off when the program's standard error has ended.
    stderr_open: Receiver<()>,
}

impl Process {
    pub(super) fn start(words: &[String]) -> io::Result<Process> {
        let Started { id, stdin, stdout, stderr } =
            children::start(Command::new(&words[0]).args(&words[1..]))?;
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().spawn(move || relay(&asked, stdin, stdout, &answered))?;
        let (last_words, (open, stderr_open)) = (Arc::default(), mpsc::channel());
        let kept = Arc::clone(&last_words);
        thread::Builder::new().spawn(move || {
            keep_end(stderr, &kept);
            drop(open);
        })?;
        Ok(Process {
            id,
            games: 0,
            has_answered: false,
            questions,
            answers,
            last_words,
            stderr_open,
        })
    }

    /// Sends one line, and waits for one.
    pub(super) fn ask(&mut self, line: Vec<u8>, time: Duration) -> Result<Vec<u8>, Fault> {
        // The wait is counted in slices, so that the time of a Ctrl-Z is not held against the bot.
        const SLICE: Duration = Duration::from_millis(50);
        let mut left = if self.has_answered { time } else { time.saturating_add(TIME_TO_START) };
        self.has_answered = true;
        _ = self.questions.send(line);
        while !left.is_zero() {
            match self.answers.recv_timeout(left.min(SLICE)) {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::ClosedOutput),
                Err(RecvTimeoutError::Timeout) => left = left.saturating_sub(SLICE),
            }
        }
        Err(Fault::Silent(time))
    }

    /// Ends a program that is at `fault`.
    pub(super) fn end(self, fault: Fault) -> Failure {
        let grace = if matches!(fault, Fault::ClosedOutput) { GRACE } else { Duration::ZERO };
        let fault = match (fault, children::end(self.id, grace)) {
            // A crash looks like silence if a child of the program still holds its output.
            (Fault::ClosedOutput | Fault::Silent(_), Some(status)) => Fault::Ended(status),
            (fault, _) => fault,
        };
        _ = self.stderr_open.recv_timeout(GRACE);
        let last_words = self.last_words.lock().unwrap_or_else(PoisonError::into_inner);
        Failure { fault, last_words: String::from_utf8_lossy(&last_words).into() }
    }
}

fn relay(
    questions: &Receiver<Vec<u8>>,
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    answers: &Sender<Result<Vec<u8>, Fault>>,
) {
    let mut stdout = BufReader::new(stdout);
    for mut line in questions {
        // If the program has ended, that shows in its output too.
        _ = stdin.write_all(&line);
        line.clear();
        // Two more bytes leave room for the line's own CRLF.
        let read = stdout.by_ref().take(MAX_ITEM_LEN as u64 + 2).read_until(b'\n', &mut line);
        _ = answers.send(match read {
            Ok(0) | Err(_) => Err(Fault::ClosedOutput),
            Ok(len) if len > MAX_ITEM_LEN && !line.ends_with(b"\n") => Err(Fault::EndlessLine),
            Ok(_) => Ok(line),
        });
    }
    drop(stdin);
    // A program that prints as it ends must not be killed by a closed pipe.
    _ = io::copy(&mut stdout, &mut io::sink());
}

fn keep_end(mut stderr: ChildStderr, kept: &Mutex<Vec<u8>>) {
    let mut buffer = [0; LAST_WORDS];
    while let Ok(len @ 1..) = stderr.read(&mut buffer) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        let excess = (kept.len() + len).saturating_sub(LAST_WORDS);
        kept.drain(..excess);
        kept.extend(&buffer[..len]);
    }
}
