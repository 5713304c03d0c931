//! All that the process reads and writes, so that no output lands on an input or on another output.
//!
//! The list is the process's own because arguments are read while they are parsed.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};

use crate::interrupt;
use crate::place::Place;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Output,
}

struct Claim {
    role: Role,
    place: Place,
    name: String,
}

fn claims() -> MutexGuard<'static, Vec<Claim>> {
    static CLAIMS: Mutex<Vec<Claim>> = Mutex::new(Vec::new());
    CLAIMS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn claim(role: Role, place: Place, name: &str) -> Result<()> {
    let mut claims = claims();
    if let Some(other) = claims.iter().find(|other| other.place == place) {
        let (new, old) = (name, &other.name);
        match (role, other.role) {
            (Role::Input, Role::Input) => return Ok(()),
            (Role::Input, Role::Output) => bail!(loses_input(old, new)),
            (Role::Output, Role::Input) => bail!(loses_input(new, old)),
            (Role::Output, Role::Output) => {
                bail!("two outputs cannot go to the same place: {}", both(old, new))
            }
        }
    }
    claims.push(Claim { role, place, name: name.into() });
    Ok(())
}

fn loses_input(output: &str, input: &str) -> String {
    format!("the output would replace the input: {}", both(output, input))
}

fn both(one: &str, other: &str) -> String {
    if one == other { one.into() } else { format!("{one} is also {other}") }
}

/// Notes an input. Only a regular file can be lost: a terminal or a socket may serve both ways.
pub(crate) fn input(about: &Metadata, place: Place, name: &str) -> Result<()> {
    if about.is_file() { claim(Role::Input, place, name) } else { Ok(()) }
}

pub(crate) fn output(place: Place, name: &str) -> Result<()> {
    claim(Role::Output, place, name)
}

/// Notes `files` as inputs, ahead of a library or a later step that reads them. An empty one is
/// left out: the shell has made it for `> folder/report.md`.
pub(crate) fn inputs(files: impl Iterator<Item = PathBuf>) -> Result<()> {
    for path in files {
        if let Some(about) = fs::metadata(&path).ok().filter(|about| about.len() > 0) {
            input(&about, Place::of(&path), &path.display().to_string())?;
        }
    }
    Ok(())
}

/// Notes the files at or below `paths` as outputs, for a library that writes them itself, through
/// drafts. They may be links to one another.
pub(crate) fn outputs_at(paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let (mut paths, mut noted) = (Vec::from_iter(paths), Vec::new());
    while let Some(path) = paths.pop() {
        let place = Place::of(&path);
        if path.is_dir() && !path.is_symlink() {
            paths.extend(entries(&path));
        } else if !noted.contains(&place) {
            noted.push(place.clone());
            output(place, &path.display().to_string())?;
        }
    }
    Ok(interrupt::watch()?)
}

/// A folder that cannot be listed has none. Whoever needs it says why.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
