use std::io;
use std::path::{Path, PathBuf};

use crate::arena::ArenaError;

/// The largest size of a study.
pub(crate) const MAX_SIZE: f64 = 100.0;

/// Why a study could not go on. What was saved before is kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum StudyError {
    /// The size is out of range.
    #[error("the size must be from 0.000001 to {MAX_SIZE}")]
    Size,
    /// The file or folder at `path` could not be read or written, for this `cause`.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    File { path: PathBuf, cause: io::Error },
    /// The file at `path` is not as a study writes it, for this `reason`.
    #[error("{} is not a file of a study that this release can read: {reason}", path.display())]
    #[non_exhaustive]
    Damaged { path: PathBuf, reason: String },
    /// The folder at `path` has no settings of a study.
    #[error("{} holds no study", path.display())]
    #[non_exhaustive]
    NoStudy { path: PathBuf },
    /// The study at `path` has no series that is played to its end.
    #[error("{} holds no complete series of games, so there is nothing to draw", path.display())]
    #[non_exhaustive]
    NothingToDraw { path: PathBuf },
    /// The folder at `path` holds files, and no study.
    #[error("{} holds other files, and no study: give a new or an empty folder", path.display())]
    #[non_exhaustive]
    OtherFiles { path: PathBuf },
    /// The folder at `path` was begun with this other `seed` or `size`.
    #[error(
        "{} holds a study of seed {seed} and size {size}: give those, or another folder",
        path.display()
    )]
    #[non_exhaustive]
    OtherSettings { path: PathBuf, seed: u64, size: f64 },
    /// The study already has a different rule set of this `name`.
    #[error(
        "the study has a different rule set named `{name}`: rename one, or give another folder"
    )]
    #[non_exhaustive]
    OtherRules { name: String },
    /// The games in the file at `path` were played by bots that chose other moves, or to another
    /// plan.
    #[error(
        "{} was played by another build of the bots or the study: delete it, or give another folder",
        path.display()
    )]
    #[non_exhaustive]
    OtherBots { path: PathBuf },
    /// A game could not be played, for this `cause`.
    #[error("{cause}")]
    #[non_exhaustive]
    Game { cause: ArenaError },
    /// The folder at `path` holds a study of an earlier release, which played other games.
    #[error(
        "{} holds a study of an earlier release: it can be drawn again, but new games need another folder",
        path.display()
    )]
    #[non_exhaustive]
    OtherVersion { path: PathBuf },
}

impl StudyError {
    pub(crate) fn of_game(cause: ArenaError) -> StudyError {
        StudyError::Game { cause }
    }

    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> StudyError {
        move |cause| StudyError::File { path: path.into(), cause }
    }
}
