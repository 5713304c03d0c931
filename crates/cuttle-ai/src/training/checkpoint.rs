//! The wrapping of a training's saved state, which keeps it from any other training. It knows
//! nothing of what is inside.

const MAGIC: &[u8] = b"cuttle-checkpoint";

/// Why a training cannot go on from a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The bytes are no checkpoint, or one that was cut short or changed.
    #[error("it is no checkpoint of a training, or a damaged one")]
    Damaged,
    /// It was made with other rules, games or seed, by another release, or by a build whose bots
    /// play or learn otherwise.
    #[error(
        "it is the checkpoint of a training with other rules, games or seed, or of another release or build of the bots"
    )]
    OtherTraining,
}

/// The magic, the CRC-32 of the rest, that of the release and the `settings`, and the `state`.
pub(super) fn seal(settings: &str, state: &[u8]) -> Vec<u8> {
    let rest = [&mark(settings), state].concat();
    [MAGIC, &crc32fast::hash(&rest).to_le_bytes(), &rest].concat()
}

/// The state that was [sealed](seal) with these `settings`.
pub(super) fn open<'a>(settings: &str, bytes: &'a [u8]) -> Result<&'a [u8], CheckpointError> {
    let parts = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
    let sound = parts.filter(|&(&sum, rest)| crc32fast::hash(rest) == u32::from_le_bytes(sum));
    let (_, rest) = sound.ok_or(CheckpointError::Damaged)?;
    rest.strip_prefix(&mark(settings)).ok_or(CheckpointError::OtherTraining)
}

fn mark(settings: &str) -> [u8; 4] {
    crc32fast::hash(format!("{} {settings}", env!("CARGO_PKG_VERSION")).as_bytes()).to_le_bytes()
}
