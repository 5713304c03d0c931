use cuttle_rules::{Ending, Game, Move, MoveError, ParseError};

use super::Record;
use super::form::EndingForm;
use crate::MAX_ITEM_LEN;

/// Why something is no [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum RecordError {
    /// The record is of a `version` after [`Record::VERSION`].
    #[error(
        "the record is of version {version}, and this release reads up to version {}: it needs a \
         newer release",
        Record::VERSION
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
        EndingForm(*stated),
        EndingForm(*by_rule)
    )]
    WrongEnding { stated: Option<Ending>, by_rule: Option<Ending> },
    /// A binary record has more than [`MAX_ITEM_LEN`] bytes.
    #[error("it is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge,
    /// A binary record ends too soon.
    #[error("it is cut off")]
    CutOff,
    /// The bytes are not those of a binary record.
    #[error("the bytes are damaged, or are not those of a record")]
    Damaged,
}

impl RecordError {
    /// Whether the record was read to its end, and only then found to be no game.
    pub(super) const fn is_in_the_game(&self) -> bool {
        use RecordError::{IllegalMove, Start, WrongEnding};
        matches!(self, Start { .. } | IllegalMove { .. } | WrongEnding { .. })
    }
}
