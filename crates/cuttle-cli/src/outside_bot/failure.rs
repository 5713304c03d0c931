//! How a program can fail as a bot.

use std::error::Error;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use cuttle_ai::AgentError;
use cuttle_rules::{GameError, Move, ParseError};
use cuttle_serde::MAX_ITEM_LEN;
use humantime::format_duration;

use crate::print::progress::tell;

#[derive(Debug)]
pub(super) enum Fault {
    Ended(ExitStatus),
    Silent(Duration),
    EndlessLine,
    NoMove { answer: String, cause: ParseError },
    Illegal { mv: Move, cause: GameError },
}

#[derive(Debug)]
pub(super) struct Failure {
    pub(super) fault: Fault,
    /// Whether its last answer had come before the question was sent.
    pub(super) ahead: bool,
    /// The end of the program's standard error.
    pub(super) last_words: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Fault::Ended(status) => write!(f, "it ended without an answer ({status})"),
            Fault::Silent(time) => write!(
                f,
                "it gave no answer in {} (it must flush each line, or needs more --move-time)",
                format_duration(*time)
            ),
            Fault::EndlessLine => {
                write!(f, "its line is past the limit of {} MiB", MAX_ITEM_LEN >> 20)
            }
            Fault::NoMove { answer, cause } => {
                write!(f, "it wrote {answer}, which is no move: {cause}")
            }
            Fault::Illegal { mv, cause } => write!(f, "it made the illegal move `{mv}`: {cause}"),
        }?;
        if self.ahead && matches!(self.fault, Fault::NoMove { .. } | Fault::Illegal { .. }) {
            f.write_str(". That line came before its question: write one line for each choice")?;
        }
        Ok(())
    }
}

impl Error for Failure {}

/// If it was a program that failed, repeats the end of its standard error on ours.
pub(crate) fn tell_last_words(cause: &AgentError) {
    const LINES: usize = 20;
    let Some(Failure { last_words, .. }) = cause.downcast_ref() else { return };
    let lines = Vec::from_iter(last_words.trim_end().lines());
    if !lines.is_empty() {
        tell("The end of the bot's standard error:");
    }
    for line in &lines[lines.len().saturating_sub(LINES)..] {
        tell(format!("  {}", line.replace('\t', "    ")));
    }
}
