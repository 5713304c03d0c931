use std::io;

use cuttle_rules::{Move, MoveError};

pub(super) const MAX_SIZE: usize = 1 << 20;
pub(super) const MAX_THREADS: usize = 1024;

/// Why a [`Batch`](crate::Batch) was not made or stepped, or a buffer was not filled. The games
/// and the buffers are then as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum BatchError {
    /// A batch cannot have this `size`.
    #[error("a batch holds 1 to {MAX_SIZE} games, not {size}")]
    Size { size: usize },
    /// A batch cannot run on this many `threads`.
    #[error("a batch runs on 1 to {MAX_THREADS} threads, not {threads}")]
    Threads { threads: usize },
    /// The system would not start a thread, for this `reason`.
    #[error("a thread could not be started: {reason}")]
    Spawn { reason: io::ErrorKind },
    /// This `line` of a saved batch, counted from 1, is missing or cannot be read.
    #[error("line {line} of the saved batch is damaged, or is of a later release")]
    Damaged { line: usize },
    /// A batch was saved under a rule set of another name.
    #[error("the batch was saved under another rule set")]
    OtherRules,
    /// The slice called `name` has `found` entries in place of `expected`.
    #[error("`{name}` has {found} entries, and needs {expected}")]
    Length { name: &'static str, expected: usize, found: usize },
    /// A batch of this `size` has no such `game`.
    #[error("there is no game {game} in a batch of {size}, which counts from 0")]
    NoSuchGame { game: usize, size: usize },
    /// The action for `game` is negative, or not below the `count` of actions.
    #[error("game {game}: an action is a number from 0 to {}", .count.saturating_sub(1))]
    NoSuchAction { game: usize, count: usize },
    /// The `action` for `game` is the move `mv`, which is illegal there for this `reason`.
    #[error("game {game}: action {action}, `{mv}`, is illegal: {reason}")]
    IllegalAction { game: usize, action: usize, mv: Move, reason: MoveError },
}

pub(super) fn check_limits(size: usize, threads: usize) -> Result<(), BatchError> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(BatchError::Size { size });
    }
    if !(1..=MAX_THREADS).contains(&threads) {
        return Err(BatchError::Threads { threads });
    }
    Ok(())
}

/// Checks that the slice called `name` has the `expected` length.
pub(super) fn check_length<T>(
    name: &'static str,
    slice: &[T],
    expected: usize,
) -> Result<(), BatchError> {
    let found = slice.len();
    if found == expected { Ok(()) } else { Err(BatchError::Length { name, expected, found }) }
}
