//! The file that a command writes: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cuttle_ai::draft::Draft;
use indicatif::ProgressBar;

use crate::progress;

/// Where a command's result goes. Make it before the work, so that a bad path fails at once.
pub(crate) struct Output(Option<PathBuf>);

impl Output {
    /// Checks that `path` can be written. No path, or `-`, is standard output.
    pub(crate) fn to(path: Option<&Path>) -> Result<Output> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Output(None));
        };
        let cannot = || format!("cannot write {}", path.display());
        ensure!(!path.is_dir(), "{}: it is a folder", cannot());
        if !is_stream(path) {
            draft_of(path).with_context(cannot)?;
        }
        Ok(Output(Some(path.to_owned())))
    }

    /// Refuses to replace the file that the command reads.
    pub(crate) fn apart_from(self, input: &Path) -> Result<Output> {
        let same = |path: &Path| path.is_file() && real(path) == real(input);
        ensure!(!self.0.as_deref().is_some_and(same), "the output would replace the input");
        Ok(self)
    }

    /// Whether `other` goes to the same place.
    pub(crate) fn shares(&self, other: &Output) -> bool {
        self.0.as_deref().map(real) == other.0.as_deref().map(real)
    }

    /// Whether the result appears on a terminal, where a progress bar would garble it.
    pub(crate) fn is_terminal(&self) -> bool {
        self.0.is_none() && io::stdout().is_terminal()
    }

    /// A bar for work that writes here as it goes.
    pub(crate) fn progress(&self, label: &'static str, total: u64) -> ProgressBar {
        if self.is_terminal() { ProgressBar::hidden() } else { progress::count(label, total) }
    }

    /// Lets `fill` write to a draft, which takes the file's place only if all went well.
    /// Standard output, a pipe or a device gets the bytes as they come.
    pub(crate) fn write<T>(self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let Some(path) = self.0 else { return buffered(io::stdout().lock(), fill) };
        let cannot = || format!("cannot write {}", path.display());
        if is_stream(&path) {
            return buffered(File::create(&path).with_context(cannot)?, fill);
        }
        let mut draft = draft_of(&path).with_context(cannot)?;
        let result = buffered(&mut draft, fill)?;
        draft.commit().with_context(cannot)?;
        Ok(result)
    }
}

fn buffered<T>(sink: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut writer = BufWriter::with_capacity(1 << 16, sink);
    let result = fill(&mut writer)?;
    writer.flush()?;
    Ok(result)
}

/// Whether `path` is something like `/dev/null`, which must be written and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| !about.is_file())
}

/// The file behind any links, so that they stay links. It need not exist yet.
fn real(path: &Path) -> PathBuf {
    let new = || {
        Some(fs::canonicalize(path::absolute(path).ok()?.parent()?).ok()?.join(path.file_name()?))
    };
    fs::canonicalize(path).ok().or_else(new).unwrap_or_else(|| path.to_owned())
}

fn draft_of(path: &Path) -> Result<Draft> {
    let read_only = fs::metadata(path).is_ok_and(|about| about.permissions().readonly());
    ensure!(!read_only, "it is read-only");
    Ok(Draft::of(&real(path))?)
}
