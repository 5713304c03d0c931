//! The files of a study. Each is replaced whole, so an interruption never leaves half of one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use cuttle_rules::Rules;
use cuttle_serde::Stored;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::learners::Learner;
use super::plan::Settings;
use super::play::Tally;
use super::series::Series;
use crate::network::Network;
use crate::results::json::utf8;
use crate::study::error::{MAX_SIZE, StudyError};

const SETTINGS: &str = "settings.json";
const DATA: &str = "data";
const RULES: &str = "rules.json";

pub(super) struct Folder {
    path: PathBuf,
    pub(super) settings: Settings,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Folder, StudyError> {
        let file = path.join(SETTINGS);
        let settings: Settings = read(&file)?.ok_or(StudyError::NoStudy { path: path.into() })?;
        let reason = match settings {
            Settings { version, .. } if !(1..=Settings::VERSION).contains(&version) => {
                format!("it is of version {version}")
            }
            Settings { size, .. } if size > MAX_SIZE => StudyError::Size.to_string(),
            _ => return Ok(Folder { path: path.into(), settings }),
        };
        Err(StudyError::Damaged { path: file, reason })
    }

    /// Opens the study with these settings, or starts it.
    pub(super) fn begin(path: &Path, settings: Settings) -> Result<Folder, StudyError> {
        match Folder::open(path) {
            Ok(Folder { path, settings: saved }) if saved.version != settings.version => {
                Err(StudyError::OtherVersion { path })
            }
            Ok(Folder { path, settings: Settings { seed, size, .. } })
                if (seed, size) != (settings.seed, settings.size) =>
            {
                Err(StudyError::OtherSettings { path, seed, size })
            }
            // They might be replaced, or be games of any seed.
            Err(StudyError::NoStudy { .. })
                if path.is_dir() && !visible_files(path)?.is_empty() =>
            {
                Err(StudyError::OtherFiles { path: path.into() })
            }
            Err(StudyError::NoStudy { .. }) => {
                let folder = Folder { path: path.into(), settings };
                folder.write(SETTINGS, json(&settings)).map(|()| folder)
            }
            opened => opened,
        }
    }

    /// Adds all of the rule sets, or none if a name would stand for two rule sets.
    pub(super) fn admit(&self, all: &[Rules]) -> Result<(), StudyError> {
        let file = |rules: &Rules| Path::new(DATA).join(rules.name()).join(RULES);
        let mut new = Vec::new();
        for rules in all {
            let saved = read::<Stored<Rules>>(&self.path.join(file(rules)))?.map(|saved| saved.0);
            let clashes = |other: &Rules| other.name() == rules.name() && other != rules;
            if all.iter().any(clashes) || saved.is_some_and(|saved| saved != *rules) {
                return Err(StudyError::OtherRules { name: rules.name().into() });
            }
            new.extend(saved.is_none().then_some(rules));
        }
        new.into_iter().try_for_each(|rules| self.write(file(rules), json(&Stored(rules))))
    }

    /// The main rule sets in their usual order, and then the others by name.
    pub(super) fn rule_sets(&self) -> Result<Vec<Rules>, StudyError> {
        let (data, mut all) = (self.path.join(DATA), Vec::new());
        if !data.exists() {
            return Ok(all);
        }
        for entry in fs::read_dir(&data).map_err(StudyError::at(&data))? {
            let path = entry.map_err(StudyError::at(&data))?.path();
            if path.is_dir() {
                all.extend(read::<Stored<Rules>>(&path.join(RULES))?.map(|stored| stored.0));
            }
        }
        let place = |rules: &Rules| cuttle_variants::MAIN.iter().position(|&known| known == rules);
        all.sort_by_key(|rules| (place(rules).unwrap_or(usize::MAX), rules.name().to_owned()));
        all.dedup();
        Ok(all)
    }

    pub(super) fn path_of(&self, series: &Series) -> PathBuf {
        self.path.join(file_of(series))
    }

    pub(super) fn load(&self, series: &Series) -> Result<Option<Tally>, StudyError> {
        let path = self.path_of(series);
        let Some(tally) = read::<Tally>(&path)? else { return Ok(None) };
        let counted = tally.results.values().fold(0, |sum: u64, &deals| sum.saturating_add(deals));
        // The figures divide by the games, and multiply their counts.
        let is_possible =
            (1..=u64::from(u32::MAX)).contains(&tally.planned) && !tally.results.contains_key("");
        if counted != tally.deals || tally.deals > tally.planned || !is_possible {
            let reason = "its numbers of deals do not agree".into();
            return Err(StudyError::Damaged { path, reason });
        }
        Ok(Some(tally))
    }

    pub(super) fn save(&self, series: &Series, tally: &Tally) -> Result<(), StudyError> {
        self.write(file_of(series), json(tally))
    }

    pub(super) fn load_network(&self, learner: Learner) -> Result<Option<Network>, StudyError> {
        let path = self.path.join(network_file(learner));
        match fs::read(&path) {
            Ok(bytes) => Network::from_bytes(&bytes)
                .map(Some)
                .map_err(|cause| StudyError::Damaged { path, reason: cause.to_string() }),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(StudyError::at(&path)(cause)),
        }
    }

    pub(super) fn save_network(
        &self,
        learner: Learner,
        network: &Network,
    ) -> Result<(), StudyError> {
        self.write(network_file(learner), network.to_bytes())
    }

    pub(super) fn write(
        &self,
        file: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> Result<(), StudyError> {
        let path = self.path.join(file);
        let parent = path.parent().unwrap_or(&self.path);
        let replace = || -> io::Result<()> {
            fs::create_dir_all(parent)?;
            // `tempfile`'s own files are private to their owner, and a study's are not.
            let create = |path: &Path| File::create_new(path);
            let mut draft = tempfile::Builder::new().prefix(".cuttle-").make_in(parent, create)?;
            draft.as_file_mut().write_all(contents.as_ref())?;
            draft.as_file().sync_all()?;
            draft.persist(&path).map(drop).map_err(|failure| failure.error)
        };
        replace().map_err(StudyError::at(&path))
    }
}

/// The names in `folder` in order, hidden ones aside.
pub(super) fn visible_files(folder: &Path) -> Result<Vec<OsString>, StudyError> {
    let names = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.file_name())).collect());
    let mut names: Vec<OsString> = names.map_err(StudyError::at(folder))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names)
}

fn network_file(learner: Learner) -> PathBuf {
    Path::new(DATA).join(learner.name()).with_extension("network")
}

fn file_of(series: &Series) -> PathBuf {
    Path::new(DATA).join(series.rules.name()).join(series.pairing.name() + ".json")
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every key is a string") + "\n"
}

/// `None` if there is no such file.
fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, StudyError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| utf8(file).read_to_end(&mut bytes)) {
        Ok(_) => serde_json::from_slice(&bytes)
            .map(Some)
            .map_err(|cause| StudyError::Damaged { path: path.into(), reason: cause.to_string() }),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(StudyError::at(path)(cause)),
    }
}
