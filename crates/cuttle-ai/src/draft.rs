//! Files that are written whole or not at all. It is no part of the promised API.

#![allow(clippy::missing_errors_doc, reason = "every error is the file system's")]

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// A hidden file that takes another's place once it is complete. Dropping it deletes it.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    _listed: Listed,
}

impl Draft {
    /// An empty draft beside `target`, with the permissions that `target` has or would get.
    pub fn of(target: &Path) -> io::Result<Draft> {
        let folder = target.parent().unwrap_or(target);
        let mut drafts = drafts();
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".cuttle-").make_in(folder, create)?;
        if let Some(about) = fs::symlink_metadata(target).ok().filter(fs::Metadata::is_file) {
            file.as_file().set_permissions(about.permissions())?;
        }
        drafts.insert(file.path().into());
        Ok(Draft { _listed: Listed(file.path().into()), file, target: target.into() })
    }

    /// Takes the target's place. If the target is a link, the link itself is replaced.
    pub fn commit(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist(&self.target).map(drop).map_err(|failure| failure.error)
    }

    /// Replaces nothing: takes the first of the `names` that is free, and returns it.
    pub fn commit_as_new(self, names: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
        self.file.as_file().sync_all()?;
        let mut file = self.file;
        for name in names.into_iter().filter(|name| fs::symlink_metadata(name).is_err()) {
            match file.persist_noclobber(&name) {
                Ok(_) => return Ok(name),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                // Some file systems, such as exFAT, can only rename without looking.
                Err(unable) => return Ok(unable.file.persist(&name).map(|_| name)?),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

// Through the `File`, whose errors do not name the hidden path.
impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file().flush()
    }
}

/// Replaces `target` with `bytes`, or else leaves it as it was.
pub fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::of(target)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// Deletes every draft of the process, for a signal that runs no destructor. No draft can be made
/// or finished until `end` returns.
pub fn discard_all(end: impl FnOnce()) {
    let drafts = drafts();
    drafts.iter().for_each(|path| _ = fs::remove_file(path));
    end();
}

fn drafts() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static DRAFTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A draft's entry in [`drafts`].
#[derive(Debug)]
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().remove(&self.0);
    }
}
