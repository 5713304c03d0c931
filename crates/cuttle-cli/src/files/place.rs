//! Where a path or a standard stream leads.

use std::fmt;
use std::fs::{self, File};
use std::path::{self, Component, Path, PathBuf, Prefix};

use same_file::Handle;

/// What a command reads or writes. It holds nothing open, so there can be thousands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    Stdin,
    Stdout,
    Stderr,
    Path(PathBuf),
}

impl Place {
    /// Whether both lead to one file, by links, by a redirection or by another spelling.
    pub(super) fn is_same(&self, other: &Place) -> bool {
        match (self.file(), other.file()) {
            (Some(one), Some(other)) => one == other,
            (None, None) => self.spelling() == other.spelling(),
            _ => false,
        }
    }

    /// The regular file that is here. Nothing else is opened, since a named pipe would wait.
    pub(super) fn file(&self) -> Option<Handle> {
        let handle = match self {
            Place::Stdin => Handle::stdin(),
            Place::Stdout => Handle::stdout(),
            Place::Stderr => Handle::stderr(),
            Place::Path(path) if is_device(path) || !path.is_file() => return None,
            // macOS opens `/dev/fd/N` only in the direction that it has already.
            Place::Path(path) => File::open(path)
                .or_else(|_| File::options().append(true).open(path))
                .and_then(Handle::from_file),
        };
        handle.ok().filter(|handle| is_regular(handle.as_file()))
    }

    /// All that there is to go by for a stream, or a file that does not exist yet.
    fn spelling(&self) -> PathBuf {
        let path = real(match self {
            Place::Stdin => Path::new("/dev/fd/0"),
            Place::Stdout => Path::new("/dev/fd/1"),
            Place::Stderr => Path::new("/dev/fd/2"),
            Place::Path(path) => path,
        });
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Stdin => f.write_str("standard input"),
            Place::Stdout => f.write_str("standard output"),
            Place::Stderr => f.write_str("standard error"),
            Place::Path(path) => path.display().fmt(f),
        }
    }
}

#[cfg(not(windows))]
fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|about| about.is_file())
}

/// The metadata of a pipe says that it is a file.
#[cfg(windows)]
fn is_regular(file: &File) -> bool {
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
}

/// Whether `path` is a device or a named pipe of Windows, such as `NUL`.
pub(super) fn is_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

/// Whether `path` names one of the process's open files, as `/dev/stdout` and `/dev/fd/3` do.
pub(super) fn is_descriptor(path: &Path) -> bool {
    let folder = fs::canonicalize("/dev/fd");
    folder.is_ok_and(|folder| links(path).any(|step| step.parent() == Some(&folder)))
}

/// The file behind any links, so that they stay links when it is replaced. It need not exist yet.
pub(crate) fn real(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_else(|| path.into())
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
