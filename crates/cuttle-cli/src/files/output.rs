//! The one way to write. `clippy.toml` bars the others.
//!
//! A file is written whole or not at all, never over an input or another output, and every error
//! names it.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;

use super::draft::Draft;
use super::guard;
use super::place::{Place, is_descriptor, is_device, real};
use crate::print::progress;
use crate::process::signals;

/// Where a command's result goes. Make it before the work, so that a bad path fails at once.
pub(crate) struct Output {
    /// What to call it in a message.
    name: String,
    target: Target,
}

enum Target {
    Stdout,
    Stderr,
    /// A pipe, a device or an open file, which is added to and never replaced.
    Stream(PathBuf),
    File(PathBuf),
}

impl Output {
    /// Checks that `path` may and can be written. No path, or `-`, is standard output.
    pub(crate) fn to(path: Option<&Path>) -> Result<Output> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            guard::outputs(vec![Place::Stdout])?;
            return Ok(Output { name: Place::Stdout.to_string(), target: Target::Stdout });
        };
        let (name, place) = (path.display().to_string(), Place::Path(path.into()));
        let target = Target::at(path, &place).with_context(|| format!("cannot write {name}"))?;
        // Any number of outputs can be thrown away.
        if !place.is_same(&Place::Path(if cfg!(windows) { "NUL" } else { "/dev/null" }.into())) {
            guard::outputs(vec![place])?;
        }
        Ok(Output { name, target })
    }

    /// Whether the result appears on a terminal, where a progress bar would garble it.
    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self.target, Target::Stdout) && is_terminal()
    }

    /// A bar for work that writes here as it goes.
    pub(crate) fn progress(&self, label: &'static str, total: u64) -> ProgressBar {
        if self.is_terminal() { ProgressBar::hidden() } else { progress::count(label, total) }
    }

    /// Starts to write. A file is untouched until the writer is finished; any other target gets
    /// the bytes as they come.
    pub(crate) fn open(&self) -> Result<Writer> {
        let sink = match &self.target {
            Target::Stdout => Ok(Sink::Stream(Box::new(io::stdout()))),
            Target::Stderr => Ok(Sink::Stream(Box::new(io::stderr()))),
            Target::Stream(path) => {
                File::options().append(true).open(path).map(|file| Sink::Stream(Box::new(file)))
            }
            Target::File(path) => Draft::of(path).map(|draft| Sink::Draft(draft, path.clone())),
        };
        let sink = sink.map_err(|cause| failure(&self.name, &cause))?;
        Ok(Writer { name: self.name.clone(), sink: BufWriter::with_capacity(1 << 16, sink) })
    }

    /// Lets `fill` write, and finishes only if all went well.
    pub(crate) fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let mut writer = self.open()?;
        let result = fill(&mut writer)?;
        writer.finish().map(|()| result)
    }

    /// Writes the outcome of a long job, as [`Writer::finish_early`] does unless it is `complete`.
    /// If that fails, the text is printed, so that the work is not lost.
    pub(crate) fn write_or_print(&self, text: &str, complete: bool) -> Result<()> {
        let written = self.open().and_then(|mut writer| {
            writer.write_all(text.as_bytes())?;
            if complete { writer.finish() } else { writer.finish_early() }
        });
        if written.as_ref().is_err_and(|error| !is_closed_pipe(error)) {
            // Standard output may be what failed, or be taken by another output.
            if stdout().and_then(|mut out| Ok(out.write_all(text.as_bytes())?)).is_err() {
                _ = io::stderr().write_all(text.as_bytes());
            }
        }
        written
    }

    /// A second output, whose name is this file's and then `suffix`. A stream has none.
    pub(crate) fn beside(&self, suffix: &str) -> Result<Option<Output>> {
        let Target::File(path) = &self.target else { return Ok(None) };
        Output::to(Some(&with_suffix(path, suffix))).map(Some)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// What an earlier run left in the file, if there is one.
    pub(crate) fn read_back(&self) -> Result<Option<File>> {
        let Target::File(path) = &self.target else { return Ok(None) };
        match File::open(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            file => file.map(Some).with_context(|| format!("cannot read {}", self.name)),
        }
    }

    /// Deletes the file, if there is one.
    pub(crate) fn remove(self) -> Result<()> {
        let Target::File(path) = &self.target else { return Ok(()) };
        match fs::remove_file(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", self.name)),
        }
    }
}

impl Target {
    fn at(path: &Path, place: &Place) -> Result<Target> {
        if is_device(path) {
            return Ok(Target::Stream(path.into()));
        }
        ensure!(!path.is_dir(), "it is a folder");
        ensure!(!path.to_string_lossy().ends_with(is_separator), "there is no such folder");
        let (is_open, is_file) = (is_descriptor(path), path.is_file());
        ensure!(!is_open || path.exists(), "it is not open");
        if (is_open || is_file) && place.is_same(&Place::Stdout) {
            return Ok(Target::Stdout);
        }
        if (is_open || is_file) && place.is_same(&Place::Stderr) {
            ensure!(is_open, "standard error goes to the same place");
            return Ok(Target::Stderr);
        }
        if is_open || (path.exists() && !is_file) {
            return Ok(Target::Stream(path.into()));
        }
        Draft::of(path)?;
        Ok(Target::File(path.into()))
    }
}

/// An output that is being written. Dropping it leaves a file as it was.
pub(crate) struct Writer {
    name: String,
    sink: BufWriter<Sink>,
}

enum Sink {
    Stream(Box<dyn Write + Send>),
    /// A draft, and the path as it was given.
    Draft(Draft, PathBuf),
}

impl Writer {
    fn lines(stdout: Box<dyn Write + Send>) -> Result<Writer> {
        let sink = BufWriter::with_capacity(0, Sink::Stream(stdout));
        Ok(Writer { name: Output::to(None)?.name, sink })
    }

    /// Puts what was written in the file's place.
    pub(crate) fn finish(self) -> Result<()> {
        self.close(|draft, _| draft.commit())
    }

    /// For a run that was stopped: replaces nothing. If the file exists, what was written goes to
    /// `FILE.partial`, whose name is told.
    pub(crate) fn finish_early(self) -> Result<()> {
        self.close(|draft, path| {
            let file = real(path);
            // A draft can be renamed only within its own file system.
            let stem = if path.is_symlink() { &file } else { path };
            let suffixes = (2u64..).map(|number| format!(".partial-{number}"));
            let others = [".partial".into()].into_iter().chain(suffixes);
            let others = others.map(|suffix| with_suffix(stem, &suffix));
            let used = draft.commit_as_new([file.clone()].into_iter().chain(others))?;
            if used != file {
                let (path, used) = (path.display(), used.display());
                progress::tell(format!("{path} is as it was. The unfinished work is in {used}"));
            }
            Ok(())
        })
    }

    fn close(mut self, commit: impl FnOnce(Draft, &Path) -> io::Result<()>) -> Result<()> {
        self.flush()?;
        let Sink::Draft(draft, path) = self.sink.into_parts().0 else { return Ok(()) };
        // Ctrl-C also ends the other commands of a pipeline, which looks like the input's end.
        signals::obey_pending();
        Ok(commit(draft, &path).map_err(|cause| failure(&self.name, &cause))?)
    }
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes).map_err(|cause| failure(&self.name, &cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|cause| failure(&self.name, &cause))
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Sink::Stream(stream) => stream.write(bytes),
            Sink::Draft(draft, _) => draft.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Sink::Stream(stream) => stream.flush(),
            Sink::Draft(draft, _) => draft.flush(),
        }
    }
}

/// Standard output, to which each line is written at once.
pub(crate) fn stdout() -> Result<Writer> {
    Writer::lines(Box::new(io::stdout()))
}

/// Prints from any thread, as the process ends. If standard output is closed, there is nobody to tell.
pub(crate) fn print_last(text: &str) {
    _ = io::stdout().write_all(text.as_bytes());
}

/// The output of a `--plot` option.
pub(crate) fn plot(path: &Path) -> Result<Output> {
    let is_svg = path.extension().is_none_or(|suffix| suffix.eq_ignore_ascii_case("svg"));
    anyhow::ensure!(is_svg, "the plot is SVG: name it FILE.svg");
    Output::to(Some(path))
}

/// As [`stdout`], for text with styles, which it drops unless it is a terminal that wants them.
pub(crate) fn terminal() -> Result<Writer> {
    Writer::lines(Box::new(anstream::stdout()))
}

/// Sends a control sequence, also where colours are off: behind a pipe there may be a terminal too.
pub(crate) fn control(sequence: &str) -> io::Result<()> {
    let mut out = anstream::AutoStream::always(io::stdout());
    out.write_all(sequence.as_bytes()).and_then(|()| out.flush())
}

pub(crate) fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Replaces a file that the command has made or resumed, and so is meant to replace.
pub(crate) fn update(file: &Path, bytes: &[u8]) -> Result<()> {
    Ok(filled(file, bytes)
        .and_then(Draft::commit)
        .map_err(|cause| failure(file.display(), &cause))?)
}

/// Writes a new file under the first of the `names` that is free. They are all in one folder.
pub(crate) fn create(names: impl IntoIterator<Item = PathBuf>, bytes: &[u8]) -> Result<PathBuf> {
    let mut free = names.into_iter().filter(|name| fs::symlink_metadata(name).is_err());
    let Some(first) = free.next() else { bail!("no name is free") };
    let names = [first.clone()].into_iter().chain(free);
    let created = filled(&first, bytes).and_then(|draft| draft.commit_as_new(names));
    Ok(created.map_err(|cause| failure(first.display(), &cause))?)
}

fn filled(file: &Path, bytes: &[u8]) -> io::Result<Draft> {
    let mut draft = Draft::of(file)?;
    draft.write_all(bytes).map(|()| draft)
}

/// Makes `folder` if it is missing, and checks that files can be made in it.
pub(crate) fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    Draft::of(&folder.join(".cuttle")).map(drop)
}

/// Whether the cause is a reader that has seen enough, as with `| head`.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn failure(name: impl Display, cause: &io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot write {name}: {cause}"))
}
