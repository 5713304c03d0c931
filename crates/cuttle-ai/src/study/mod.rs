//! Studies of rule sets, and analysis of positions and games. It needs the feature `study`.
//!
//! - [`Study`] plays many games and writes figures as JSON, Markdown and SVG.
//! - [`People`] scores records of games between people and bots.
//! - [`Analysis`] rates the moves of one game.

mod analysis;
mod error;
mod figures;
mod folder;
mod habits;
mod people;
mod plan;
mod play;
mod plot;
mod regression;
mod stats;
#[cfg(test)]
mod tests;
mod text;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use cuttle_rules::Rules;

pub use analysis::{Analysis, RatedMove};
pub use error::StudyError;
pub use people::People;
pub use plan::Question;

use crate::parallel::in_order;
use folder::{Folder, Settings};
use plan::Series;
use play::{Fingerprints, Tally};

/// Games that answer some [`Question`]s about some rule sets, and the figures drawn from them.
///
/// It runs on all cores and saves as it goes. Run again, it goes on where it stopped, and the
/// files come out the same however often it was stopped and whatever the number of cores.
///
/// ```
/// use cuttle_ai::study::{Question, Study};
/// use cuttle_rules::CLASSIC;
///
/// let folder = tempfile::tempdir()?;
/// Study::new(folder.path()).rules([&CLASSIC]).questions([Question::Bots]).size(0.001).run()?;
/// assert!(folder.path().join("plots/bots.svg").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Study {
    folder: PathBuf,
    rules: Vec<Rules>,
    questions: Vec<Question>,
    settings: Settings,
}

/// How much of a study its figures rest on. A series is the games of one pairing of bots under one
/// rule set, and counts only once it is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Coverage {
    /// The series that are played to their end.
    pub complete: usize,
    /// The series that all questions need, for all the rule sets in the folder.
    pub series: usize,
}

impl Study {
    /// The size of a study that gives a first look.
    pub const QUICK: f64 = 0.01;
    /// The largest size.
    pub const MAX_SIZE: f64 = 100.0;

    /// The full study of the shipped rule sets from seed 1, kept in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Study {
        Study {
            folder: folder.into(),
            rules: cuttle_variants::ALL.iter().map(|&&rules| rules).collect(),
            questions: Question::ALL.into(),
            settings: Settings { version: Settings::VERSION, seed: 1, size: 1.0 },
        }
    }

    /// The rule sets to play. Others that the folder holds stay in the figures.
    pub fn rules<'a>(self, rules: impl IntoIterator<Item = &'a Rules>) -> Study {
        let mut distinct = Vec::new();
        for &rules in rules {
            if !distinct.contains(&rules) {
                distinct.push(rules);
            }
        }
        Study { rules: distinct, ..self }
    }

    /// The questions to play for. Others that the folder holds stay in the figures.
    pub fn questions(self, questions: impl IntoIterator<Item = Question>) -> Study {
        Study { questions: questions.into_iter().collect(), ..self }
    }

    /// The seed of the deals, of chance and of the bots.
    pub fn seed(mut self, seed: u64) -> Study {
        self.settings.seed = seed;
        self
    }

    /// The number of games, as a multiple of the full study's. It is kept to six decimals.
    pub fn size(mut self, size: f64) -> Study {
        self.settings.size = (size * 1e6).round() / 1e6;
        self
    }

    /// Plays the games that the folder lacks, and writes the figures.
    ///
    /// # Errors
    /// If the size is out of range, a file cannot be read or written, or the folder holds other
    /// files and no study, or games of another seed, size, table or build of the bots.
    pub fn run(&self) -> Result<Coverage, StudyError> {
        self.run_with(|_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Study::run), and tells `watch` how many of this run's units of work are saved,
    /// out of how many. If that breaks, the figures are those of the series that are complete.
    ///
    /// # Errors
    /// As [`run`](Study::run).
    pub fn run_with(
        &self,
        mut watch: impl FnMut(u64, u64) -> ControlFlow<()> + Send,
    ) -> Result<Coverage, StudyError> {
        if !(self.settings.size > 0.0 && self.settings.size <= Study::MAX_SIZE) {
            return Err(StudyError::Size);
        }
        let folder = Folder::begin(&self.folder, self.settings)?;
        let (series, mut tallies) = self.resume(&folder)?;
        let units = Vec::from_iter((0..series.len()).flat_map(|index| {
            series[index].units(tallies[index].deals).map(move |deals| (index, deals))
        }));
        let (mut done, total, mut result) = (0, units.len() as u64, Ok(()));
        let work = |unit: u64| {
            let (index, deals) = units[unit as usize].clone();
            (index, play::play(&series[index], deals))
        };
        in_order(total, work, |(index, unit)| {
            result = unit.map_err(StudyError::of_game).and_then(|unit| {
                tallies[index].add(unit);
                folder.save(&series[index], &tallies[index])
            });
            done += 1;
            if result.is_ok() { watch(done, total) } else { ControlFlow::Break(()) }
        });
        result.and_then(|()| figures::write(&folder))
    }

    /// Writes the figures again from the games saved in `folder`, and plays none.
    ///
    /// # Errors
    /// If the folder holds no complete series, or a file cannot be read or written.
    pub fn redraw(folder: impl AsRef<Path>) -> Result<Coverage, StudyError> {
        let path = folder.as_ref();
        match figures::write(&Folder::open(path)?)? {
            Coverage { complete: 0, .. } => Err(StudyError::NothingToDraw { path: path.into() }),
            coverage => Ok(coverage),
        }
    }

    /// The series that were asked for, each with what has been played of it.
    fn resume(&self, folder: &Folder) -> Result<(Vec<Series>, Vec<Tally>), StudyError> {
        folder.admit(&self.rules)?;
        let mut work = Vec::new();
        for rules in &self.rules {
            let mut fingerprints = Fingerprints::new(rules);
            for series in plan::plan(rules, self.settings) {
                if !series.questions.iter().any(|question| self.questions.contains(question)) {
                    continue;
                }
                let bots = fingerprints.of(series.players).map_err(StudyError::of_game)?;
                let tally = match folder.load(&series)? {
                    Some(tally) if tally.bots == bots && tally.planned == series.deals => tally,
                    Some(_) => return Err(StudyError::OtherBots { path: folder.path_of(&series) }),
                    None => Tally { bots, planned: series.deals, ..Tally::default() },
                };
                work.push((series, tally));
            }
        }
        Ok(work.into_iter().unzip())
    }
}
