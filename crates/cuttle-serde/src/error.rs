//! The limits on what is read, and why something is refused.

use std::{fmt, io};

use cuttle_rules::{Ending, Game, Move, MoveError, ParseError, Refusal};

/// The most bytes that one record, or one row of an export, may have: 16 MiB.
pub const MAX_ITEM_LEN: usize = 16 << 20;
/// The newest version of a record.
pub(crate) const VERSION: u32 = 1;
/// Stands for the ending of a game that has none.
pub(crate) const UNFINISHED: &str = "unfinished";

/// Why a file, or one record of it, could not be read. Lines and records count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ReadError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing in the input.
    #[error("line 1: the input is empty")]
    Empty,
    /// The record or row that starts on `line` stops before its end.
    #[error("line {line}: it is cut off")]
    CutOff { line: u64 },
    /// The record or row that starts on `line` has more than [`MAX_ITEM_LEN`] bytes.
    #[error("line {line}: a record or row is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge { line: u64 },
    /// From `line` on, the input is not of a format that is read, as the `message` explains.
    #[error("line {line}: {message}")]
    WrongFormat { line: u64, message: String },
    /// The record or row on `line` cannot be read. The `message` says all, and `field` and `cause`
    /// are there for programs.
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    Malformed { line: u64, field: Option<String>, message: String, cause: Option<Box<Refusal>> },
    /// The footer of psql's table on `line` has `stated` another number of rows than were `found`.
    #[error(
        "line {line}: the footer counts {stated} rows, but {found} stand above it: export them again"
    )]
    RowCount { line: u64, stated: u64, found: u64 },
    /// The record that starts on `line` is no game, for this `cause`.
    #[error("line {line}: {cause}")]
    Record { line: u64, cause: RecordError },
    /// The record of this `number` in a binary file is no game, for this `cause`.
    #[error("record {number}: {cause}")]
    BinaryRecord { number: u64, cause: RecordError },
}

/// Why something is no [`Record`](crate::Record).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum RecordError {
    /// The record is of a `version` after [`Record::VERSION`](crate::Record::VERSION).
    #[error(
        "the record is of version {version}, and this release reads up to version {VERSION}: it \
         needs a newer release"
    )]
    NewerVersion { version: u64 },
    /// The record is of a game for so many `players`. The crate `cuttle-multiplayer` reads its `json`.
    #[error(
        "this is a record of a game for {players} players, and only games for two are read here: \
         `cuttle replay`, `cuttle play --resume` and the crate cuttle-multiplayer open it"
    )]
    Multiplayer { players: u8, json: String },
    /// The start is no valid position under the record's rules, for this `cause`.
    #[error("start: {cause}")]
    Start { cause: ParseError },
    /// There are more than [`Game::MAX_MOVES`] moves.
    #[error("there are more than the limit of {},000 moves", Game::MAX_MOVES / 1000)]
    TooManyMoves,
    /// The move `mv`, whose `number` counts from 1, is illegal for this `cause`.
    #[error("move {number}, `{mv}`, is illegal: {cause}")]
    IllegalMove { number: usize, mv: Move, cause: MoveError },
    /// The ending is `stated` as one thing, and the moves lead to another `by_rule`.
    #[error(
        "ending: it is given as `{}`, but after the moves it is `{}`",
        ending_word(*stated),
        ending_word(*by_rule)
    )]
    WrongEnding { stated: Option<Ending>, by_rule: Option<Ending> },
    /// The record has more than [`MAX_ITEM_LEN`] bytes.
    #[error("it is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge,
    /// A binary record ends too soon.
    #[error("it is cut off")]
    CutOff,
    /// The bytes are not those of a binary record.
    #[error("the bytes are damaged, or are not those of a record")]
    Damaged,
}

impl ReadError {
    /// Whether the fault spoils only one record, so that a [`RecordReader`](crate::RecordReader)
    /// goes on to the next. After any other error the rest of the file is not read.
    #[must_use]
    pub const fn is_recoverable(&self) -> bool {
        match self {
            ReadError::CutOff { .. } | ReadError::Malformed { .. } | ReadError::Record { .. } => {
                true
            }
            // After damage, no length can be trusted to lead to the next record.
            ReadError::BinaryRecord { cause, .. } => {
                !matches!(cause, RecordError::Damaged | RecordError::TooLarge)
            }
            _ => false,
        }
    }

    pub(crate) fn wrong_format(line: u64, message: impl fmt::Display) -> ReadError {
        ReadError::WrongFormat { line, message: message.to_string() }
    }

    pub(crate) fn malformed(line: u64, message: impl fmt::Display) -> ReadError {
        ReadError::Malformed { line, field: None, message: message.to_string(), cause: None }
    }
}

pub(crate) fn ending_word(ending: Option<Ending>) -> String {
    ending.map_or(UNFINISHED.into(), |ending| ending.to_string())
}
