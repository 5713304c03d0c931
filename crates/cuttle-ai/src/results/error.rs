use std::io;

use cuttle_serde::MAX_ITEM_LEN;

use super::shard::Shard;
use crate::arena::ReportError;

/// The version of the format.
pub(super) const VERSION: u64 = 1;

/// Why results cannot be read, or make no whole match.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ResultError {
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input is longer than [`MAX_ITEM_LEN`].
    #[error("it is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLong,
    /// There is no result to read or to merge.
    #[error("there is no result in it")]
    Empty,
    /// The text is no result, for this `reason`.
    #[error("it is not what `cuttle arena --json` writes: {reason}")]
    #[non_exhaustive]
    Malformed { reason: String },
    /// The result is of this `version` of the format, which this release does not know.
    #[error("it is of version {version}, and this release reads {VERSION}")]
    #[non_exhaustive]
    Version { version: u64 },
    /// No match could have given the counts.
    #[error(transparent)]
    Counts(#[from] ReportError),
    /// The shards in two `files` differ in this `field` of their matches.
    #[error("{} and {} are of different matches: they differ in `{field}`", files[0], files[1])]
    #[non_exhaustive]
    OtherMatch { files: [String; 2], field: String },
    /// The shards in two `files` have different fingerprints.
    #[error(
        "{} and {} were played by bots that choose differently, as their `fingerprint` shows: play all shards with one build",
        files[0], files[1]
    )]
    #[non_exhaustive]
    OtherBots { files: [String; 2] },
    /// The shard in `file` has no fingerprint, and the one in `other` has.
    #[error(
        "{file} is of an earlier release and has no `fingerprint`, so its bots cannot be shown to play as those of {other}: play it again"
    )]
    #[non_exhaustive]
    NoFingerprint { file: String, other: String },
    /// `file` has this `shard`, but `other` is of a split into `count` parts.
    #[error("{file} is shard {shard}, but {other} is one of {count}")]
    #[non_exhaustive]
    OtherSplit { file: String, shard: Shard, other: String, count: u64 },
    /// Both `files` have this `shard`.
    #[error("shard {shard} is there twice: in {} and in {}", files[0], files[1])]
    #[non_exhaustive]
    Repeated { files: [String; 2], shard: Shard },
    /// The `shard` in `file` has only `played` of its `planned` pairs.
    #[error(
        "{file}: shard {shard} was interrupted after {played} of {planned} pairs: run it again"
    )]
    #[non_exhaustive]
    Interrupted { file: String, shard: Shard, played: u64, planned: u64 },
    /// So many of the `count` shards are `missing`. The `numbers` are those of the first ten.
    #[error(
        "shards are missing, {missing} of {count}: {}{}",
        Vec::from_iter(numbers.iter().map(u64::to_string)).join(", "),
        if *missing > numbers.len() as u64 { ", …" } else { "" }
    )]
    #[non_exhaustive]
    Missing { missing: u64, count: u64, numbers: Vec<u64> },
}
