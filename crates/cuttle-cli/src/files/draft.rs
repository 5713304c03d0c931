//! A file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::place::real;
use crate::process::signals;

/// A hidden file that takes another's place once it is complete. Dropping it deletes it.
pub(super) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    _listed: Listed,
}

impl Draft {
    /// An empty draft beside the file that `path` leads to, with that file's permissions.
    pub(super) fn of(path: &Path) -> io::Result<Draft> {
        let permissions = match fs::metadata(path) {
            Ok(about) if about.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(cause),
            about => about.ok().map(|about| about.permissions()),
        };
        signals::watch()?;
        let (target, mut drafts) = (real(path), drafts());
        // The crate's own way to create it would make a new file private to its owner.
        let (folder, create) =
            (target.parent().unwrap_or(&target), |it: &Path| File::create_new(it));
        let file = tempfile::Builder::new().prefix(".cuttle-").make_in(folder, create)?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        drafts.push(file.path().into());
        Ok(Draft { _listed: Listed(file.path().into()), file, target })
    }

    /// Takes the target's place.
    pub(super) fn commit(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        Ok(self.file.persist(&self.target).map(drop)?)
    }

    /// Replaces nothing: takes the first of the `names` that is free, and returns it.
    pub(super) fn commit_as_new(self, names: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
        self.file.as_file().sync_all()?;
        let mut file = self.file;
        for name in names.filter(|name| fs::symlink_metadata(name).is_err()) {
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

/// Deletes every draft, for a signal that runs no destructor. None can be made until `end` returns.
pub(crate) fn discard_all(end: impl FnOnce()) {
    let drafts = drafts();
    drafts.iter().for_each(|path| _ = fs::remove_file(path));
    end();
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A draft's entry in [`drafts`].
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().retain(|path| *path != self.0);
    }
}
