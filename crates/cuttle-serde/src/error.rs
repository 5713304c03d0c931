//! The limits on what is read, and why something is refused.

use std::io;

use cuttle_rules::{Ending, Game, Move, MoveError, ParseError};

/// The most bytes that one record, or one row of an export, may have: 16 MiB.
pub const MAX_ITEM_LEN: usize = 16 << 20;
/// How many lists and objects may lie inside one another.
pub(crate) const MAX_DEPTH: usize = 64;
/// The newest version of a record.
pub(crate) const VERSION: u32 = 1;
/// Stands for the ending of a game that has none.
pub(crate) const UNFINISHED: &str = "unfinished";

/// Why a file could not be read to its end. Lines and records count from 1.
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
    /// The input ends inside what starts on `line`.
    #[error("line {line}: the input is cut off")]
    CutOff { line: u64 },
    /// The record or row that starts on `line` has more than [`MAX_ITEM_LEN`] bytes.
    #[error("line {line}: a record or row is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge { line: u64 },
    /// The record or row that starts on `line` is nested too deeply.
    #[error("line {line}: lists and objects are nested past the limit of {MAX_DEPTH} levels")]
    TooDeep { line: u64 },
    /// The text on `line` is not of the format. The `message` names the field, if there is one.
    #[error("line {line}: {message}")]
    Malformed { line: u64, message: String },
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
    /// Whether a record was read to its end, and only then found to be no legal game. A
    /// [`RecordReader`](crate::RecordReader) goes on after such an error, and after no other.
    #[must_use]
    pub const fn is_illegal_game(&self) -> bool {
        use RecordError::{IllegalMove, Start, WrongEnding};
        matches!(
            self,
            ReadError::Record { cause, .. } | ReadError::BinaryRecord { cause, .. }
                if matches!(cause, Start { .. } | IllegalMove { .. } | WrongEnding { .. })
        )
    }

    /// The field or the column at fault in malformed text. The message starts with its name.
    pub(crate) fn field(&self) -> Option<&str> {
        let ReadError::Malformed { message, .. } = self else { return None };
        message.split_once(": ").map(|(start, _)| start).filter(|start| !start.contains(' '))
    }
}

pub(crate) fn ending_word(ending: Option<Ending>) -> String {
    ending.map_or(UNFINISHED.into(), |ending| ending.to_string())
}
