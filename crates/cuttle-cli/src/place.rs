//! Which file a path or a standard stream leads to.

#![allow(clippy::disallowed_methods, reason = "the streams are only looked at")]

use std::fs::{self, Metadata};
use std::io;
use std::path::{self, Path, PathBuf};

/// Equal for any two ways to one file, whether symbolic links, hard links or a redirection.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    /// A device, and a file's number on it.
    #[cfg(unix)]
    Inode(u64, u64),
    /// A file that does not exist yet, or on a system without such numbers.
    Path(PathBuf),
}

impl Place {
    pub(crate) fn of(path: &Path) -> Place {
        let known = fs::metadata(path).ok().and_then(|about| Place::known(&about));
        known.unwrap_or_else(|| Place::Path(real(path)))
    }

    #[cfg(unix)]
    pub(crate) fn known(about: &Metadata) -> Option<Place> {
        use std::os::unix::fs::MetadataExt;
        Some(Place::Inode(about.dev(), about.ino()))
    }

    #[cfg(not(unix))]
    pub(crate) fn known(_: &Metadata) -> Option<Place> {
        None
    }
}

/// A standard stream.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standard {
    Input,
    Output,
    Error,
}

impl Standard {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Standard::Input => "standard input",
            Standard::Output => "standard output",
            Standard::Error => "standard error",
        }
    }

    pub(crate) fn place(self) -> Place {
        let known = self.metadata().and_then(|about| Place::known(&about));
        known.unwrap_or_else(|| Place::Path(self.name().into()))
    }

    #[cfg(unix)]
    pub(crate) fn metadata(self) -> Option<Metadata> {
        use std::os::fd::AsFd;
        let copy = match self {
            Standard::Input => io::stdin().as_fd().try_clone_to_owned(),
            Standard::Output => io::stdout().as_fd().try_clone_to_owned(),
            Standard::Error => io::stderr().as_fd().try_clone_to_owned(),
        };
        fs::File::from(copy.ok()?).metadata().ok()
    }

    #[cfg(not(unix))]
    pub(crate) fn metadata(self) -> Option<Metadata> {
        None
    }
}

/// The file behind any links, so that they stay links when it is replaced. It need not exist yet.
pub(crate) fn real(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_else(|| path.into())
}

/// Whether `path` names one of the process's open files, as `/dev/stdout` and `/dev/fd/3` do.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    let folder = fs::canonicalize("/dev/fd").ok();
    links(path).any(|step| step.parent() == folder.as_deref())
}

/// `path` and each link's target in turn, in folders that are no links.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    /// Linux's limit, which ends a loop of links.
    const MAX_LINKS: usize = 40;
    let settled = |path: &Path| {
        let path = path::absolute(path).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    let next = move |link: &PathBuf| settled(&link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(settled(path), next).take(MAX_LINKS)
}
