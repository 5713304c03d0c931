//! Saved games, and the folder of `--keep`.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, ensure};
use cuttle_serde::{Record, RecordReader};

use super::screen::{REFUSAL, Screen};
use crate::files::guard;
use crate::files::input;
use crate::files::output;
use crate::files::place::real;
use crate::parse::multiplayer::AnyRecord;

/// The one record in `file`.
pub(crate) fn read(file: &Path) -> Result<AnyRecord> {
    let mut records = RecordReader::new(input::open(file)?)?.map(AnyRecord::new);
    let record = records.next().context("there is no record in it")??;
    ensure!(records.next().transpose()?.is_none(), "it holds more than one game");
    Ok(record)
}

/// A record of either kind, as it is written.
pub(super) trait Savable: Send + 'static {
    fn json(&self) -> Result<String>;
    fn date(&self) -> Option<&String>;
}

impl Savable for Record {
    fn json(&self) -> Result<String> {
        Ok(self.to_json()?)
    }

    fn date(&self) -> Option<&String> {
        self.tags().get("date")
    }
}

impl Savable for cuttle_multiplayer::Record {
    fn json(&self) -> Result<String> {
        Ok(self.to_json()?)
    }

    fn date(&self) -> Option<&String> {
        self.tags().get("date")
    }
}

fn line(record: &impl Savable) -> Result<Vec<u8>> {
    Ok((record.json().context("the record cannot be written")? + "\n").into())
}

/// Saves to the file that was `typed`, or else to the game's `own` or a new one. No other file is
/// ever replaced.
pub(super) fn save(record: &impl Savable, typed: &str, own: Option<&Path>) -> Result<PathBuf> {
    let typed = typed.trim_matches(['"', '\'']);
    // A record names every card, so it must not reach the screen.
    ensure!(Path::new(typed) != Path::new("-"), "a game is saved to a file, such as game.json");
    let line = line(record)?;
    let from_home = typed.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator));
    let file = match (typed, from_home.zip(std::env::home_dir()), own) {
        ("", _, Some(own)) => own.into(),
        ("", _, None) => {
            let names = (1u64..).map(|number| format!("cuttle-game-{number}.json").into());
            return output::create(names, &line);
        }
        (_, Some((rest, home)), _) => home.join(rest),
        _ => typed.into(),
    };
    if file.is_file() && own.is_some_and(|own| real(own) == real(&file)) {
        return output::update(&file, &line).map(|()| file);
    }
    ensure!(
        fs::symlink_metadata(&file).is_err(),
        "{} exists already: pick another name",
        file.display()
    );
    output::create([file], &line)
}

/// Writes a new file in `folder`, named for the day of the game.
pub(super) fn add_to(folder: &Path, record: &impl Savable) -> Result<PathBuf> {
    let date = record.date().into_iter().flat_map(|date| date.chars());
    let date = String::from_iter(date.filter(|&c| c.is_ascii_digit() || c == '-').take(10));
    let names = (1u64..).map(|number| folder.join(format!("game-{date}-{number:03}.json")));
    output::create(names, &line(record)?)
}

/// A folder with one file for each game.
pub(crate) struct Folder {
    path: PathBuf,
    /// The file of the game under way, once it has one.
    file: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn open(path: PathBuf) -> Result<Folder> {
        output::prepare_folder(&path)
            .with_context(|| format!("cannot keep games in {}", path.display()))?;
        guard::inputs(games_in(&path))?;
        Ok(Folder { path, file: None })
    }

    /// Turns to the game of `record`, which goes on in the file that holds it so far, if one does.
    /// Says whether a kept game went another way from the same start, and so has shown its cards.
    pub(super) fn begin(&mut self, record: &Record) -> bool {
        self.file = None;
        let mut is_replayed = false;
        for file in games_in(&self.path) {
            let Ok(AnyRecord::ForTwo(kept)) = read(&file) else { continue };
            // It is only being looked at again, so no later game can have helped it.
            if *kept == *record && kept.ending().is_some() {
                self.file = Some(file);
                return false;
            } else if leads_to(&kept, record) {
                self.file = Some(file);
            } else {
                is_replayed |= kept.start() == record.start();
            }
        }
        is_replayed
    }

    /// Writes the game under way, once it `has_begun`. A failure is told, and does not end the game.
    pub(super) fn keep(
        &mut self,
        record: &Record,
        has_begun: bool,
        screen: &mut Screen,
    ) -> Result<()> {
        if (has_begun || self.has_game())
            && let Err(cause) = self.write(record)
        {
            screen.say(REFUSAL, &format!("The game was not kept: {cause:#}."))?;
        }
        Ok(())
    }

    fn write(&mut self, record: &Record) -> Result<()> {
        match &self.file {
            Some(file) => output::update(file, &line(record)?)?,
            None => self.file = Some(add_to(&self.path, record)?),
        }
        Ok(())
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn has_game(&self) -> bool {
        self.file.is_some()
    }
}

fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_json = |file: &Path| file.extension().is_some_and(|suffix| suffix == "json");
    guard::entries(folder).filter(move |file| is_json(file) && file.is_file())
}

/// Whether `later` holds all of `earlier`, so that nothing is lost if it takes its place.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    earlier == later
        || (earlier.ending().is_none()
            && earlier.start() == later.start()
            && later.moves().starts_with(earlier.moves())
            && earlier.tags().iter().all(|(key, value)| later.tags().get(key) == Some(value)))
}
