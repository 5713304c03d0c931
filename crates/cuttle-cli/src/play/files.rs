//! Saved games, and the folder of `--keep`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cuttle_serde::{Record, RecordReader};

use crate::output::Output;

/// The one record in `file`.
pub(super) fn read(file: &Path) -> Result<Record> {
    let mut records = RecordReader::new(File::open(file)?)?;
    let record = records.next().context("there is no record in it")??;
    ensure!(records.next().transpose()?.is_none(), "it holds more than one game");
    Ok(record)
}

fn write(file: &Path, record: &Record) -> Result<()> {
    Output::to(Some(file))?.write(|out| Ok(writeln!(out, "{}", record.to_json())?))
}

/// Saves to the file that was `typed`, or else to the game's `own` or a new one. No other file is
/// ever replaced.
pub(super) fn save(record: &Record, typed: &str, own: Option<&Path>) -> Result<PathBuf> {
    let typed = typed.trim_matches(['"', '\'']);
    // A record names every card, so it must not reach the screen.
    ensure!(Path::new(typed) != Path::new("-"), "a game is saved to a file, such as game.json");
    let file = match (typed, typed.strip_prefix("~/").zip(std::env::home_dir()), own) {
        ("", _, Some(own)) => own.into(),
        ("", _, None) => {
            let mut names =
                (1u64..).map(|number| PathBuf::from(format!("cuttle-game-{number}.json")));
            names.find(|name| !name.exists()).context("no name is free")?
        }
        (_, Some((rest, home)), _) => home.join(rest),
        _ => typed.into(),
    };
    let real = |file: &Path| fs::canonicalize(file).ok().filter(|file| file.is_file());
    let own = own.and_then(real).is_some_and(|own| Some(own) == real(&file));
    ensure!(own || !file.exists(), "{} exists already: pick another name", file.display());
    write(&file, record)?;
    Ok(file)
}

/// A folder with one file for each game.
pub(crate) struct Folder {
    path: PathBuf,
    /// The file of the game under way, once it has one.
    file: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn open(path: PathBuf) -> Result<Folder> {
        let cannot = || format!("cannot keep games in {}", path.display());
        fs::create_dir_all(&path).with_context(cannot)?;
        tempfile::tempfile_in(&path).with_context(cannot)?;
        Ok(Folder { path, file: None })
    }

    /// Writes the game under way. A resumed game goes on in the file that holds it, if one does.
    pub(super) fn keep(&mut self, record: &Record, resumed: bool) -> Result<()> {
        let file = match self.file.take() {
            Some(file) => file,
            None => self.claim(record, resumed)?,
        };
        write(self.file.insert(file), record)
    }

    pub(super) fn has_game(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn next_game(&mut self) {
        self.file = None;
    }

    fn claim(&self, record: &Record, resumed: bool) -> Result<PathBuf> {
        let date = record.tags().get("date").into_iter().flat_map(|date| date.chars());
        let date = String::from_iter(date.filter(|&c| c.is_ascii_digit() || c == '-').take(10));
        for number in 1u64.. {
            let file = self.path.join(format!("game-{date}-{number:03}.json"));
            match File::create_new(&file) {
                Ok(_) => return Ok(file),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(error).with_context(|| format!("cannot write {}", file.display()));
                }
                Err(_) if resumed && read(&file).is_ok_and(|kept| kept == *record) => {
                    return Ok(file);
                }
                Err(_) => {}
            }
        }
        bail!("no name is free in {}", self.path.display())
    }
}
