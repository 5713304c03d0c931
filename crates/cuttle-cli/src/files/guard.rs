//! Notes all that the process reads and writes, and refuses an output that would land on an input or
//! on another output.
//!
//! The lists are the process's own because arguments are read while they are parsed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};

use super::place::Place;

struct Noted {
    inputs: Vec<Place>,
    outputs: Vec<Place>,
}

fn noted() -> MutexGuard<'static, Noted> {
    static NOTED: Mutex<Noted> = Mutex::new(Noted { inputs: Vec::new(), outputs: Vec::new() });
    NOTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only a regular file can be lost: a terminal or a socket may serve both ways.
pub(super) fn input(input: Place) -> Result<()> {
    if input.file().is_some() {
        let mut noted = noted();
        noted.outputs.iter().try_for_each(|output| spares(output, &input))?;
        noted.inputs.push(input);
    }
    Ok(())
}

/// The `outputs` of one call may be links to one another.
pub(super) fn outputs(outputs: Vec<Place>) -> Result<()> {
    let mut noted = noted();
    for output in &outputs {
        noted.inputs.iter().try_for_each(|input| spares(output, input))?;
        if let Some(other) = noted.outputs.iter().find(|other| other.is_same(output)) {
            bail!("two outputs cannot go to the same place: {}", both(other, output));
        }
    }
    noted.outputs.extend(outputs);
    Ok(())
}

fn spares(output: &Place, input: &Place) -> Result<()> {
    if output.is_same(input) {
        bail!("the output would replace the input: {}", both(output, input));
    }
    Ok(())
}

fn both(one: &Place, other: &Place) -> String {
    if one == other { one.to_string() } else { format!("{one} is also {other}") }
}

/// Notes `files` as inputs, ahead of a library or a later step that reads them. An empty one is
/// left out: the shell has made it for `> folder/report.md`.
pub(crate) fn inputs(files: impl Iterator<Item = PathBuf>) -> Result<()> {
    let has_contents = |file: &PathBuf| fs::metadata(file).is_ok_and(|about| about.len() > 0);
    files.filter(has_contents).map(Place::Path).try_for_each(input)
}

/// Notes the files at or below `paths` as outputs, for a library that writes them itself.
pub(crate) fn outputs_at(mut paths: Vec<PathBuf>) -> Result<()> {
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() && !path.is_symlink() {
            paths.extend(entries(&path));
        } else {
            files.push(Place::Path(path));
        }
    }
    outputs(files)
}

/// A folder that cannot be listed has none. Whoever needs it says why.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
