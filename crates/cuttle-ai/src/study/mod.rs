//! Studies and comparisons of rule sets. It needs the feature `study`.
//!
//! - [`Comparison`] measures what one change of rule does.
//! - [`Study`] plays many games and writes figures as JSON, Markdown and SVG.
//! - [`People`] scores records of games between people and bots. A record counts if its tag
//!   `player1` or `player2` is `human`. The other is then the bot's name.
//!
//! # The figures of a study
//!
//! | term | means |
//! |---|---|
//! | lead | player 1's share of the wins, less player 2's |
//! | smallest lead | of three handicaps that were played again on new deals, the one whose whole interval is nearest 0 |
//! | span of skill | the sum of the Elo steps from `random` through `noisy:60`, `novice`, `noisy:30`, `apprentice`, `noisy:10` and `search:1` to `search` |
//! | what the deal explains | the correlation of player 1's scores in two games from one deal |
//! | worth of a rank | its coefficient when player 1's score is regressed on their surplus of each rank in the deal |
//! | what the ranks explain | the adjusted R² of that regression |
//! | worth of a rule of thumb | the score of `thumb` against itself without that rule |
//! | a tip | the score of `search:1`, keeping to the moves that the tip allows, against itself |
//!
//! Only deals are taken as independent. A share has Wilson's interval, for as many single trials as
//! would vary as much. Means, correlations and the regression have normal intervals, and are left
//! out below 100 deals. One rule set is said to be above another only if their intervals are apart.
//!
//! # The files of a study
//!
//! | file | holds |
//! |---|---|
//! | `figures.md`, `plots/ID.svg` | every figure as a table, and as a plot |
//! | `figures.json` | the `settings` and the `figures`. Each has an `id`, a `title`, a `unit`, `columns`, `notes` and `rows`. A row has a `label` and `cells` of `value`, `low`, `high` and `n`, or `null` |
//! | `settings.json` | the `version` of these files, the `seed` and the `size` |
//! | `data/` | each rule set, the counts of each series of games so far, and the weights of `novice` and `apprentice` |

mod ablation;
mod card_use;
mod compare;
mod contender;
mod coverage;
mod error;
mod figure;
mod figures;
mod folder;
mod habits;
mod handicap;
mod learners;
mod people;
mod plan;
mod play;
mod plots;
mod question;
mod roster;
mod run;
mod series;
mod stats;
#[cfg(test)]
mod tests;
mod tips;
mod version_1;
mod watched;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use cuttle_rules::Rules;

pub use compare::{CompareError, Comparison, Differences, Stage};
pub use coverage::Coverage;
pub use error::StudyError;
pub use people::People;
pub use question::Question;

use folder::Folder;
use plan::Settings;
use run::Run;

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

impl Study {
    /// The size of a study that gives a first look.
    pub const QUICK: f64 = 0.01;
    /// The largest size.
    pub const MAX_SIZE: f64 = error::MAX_SIZE;

    /// The full study of the four main rule sets from seed 1, kept in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Study {
        Study {
            folder: folder.into(),
            rules: cuttle_variants::MAIN.iter().map(|&&rules| rules).collect(),
            questions: Question::ALL.into(),
            settings: Settings {
                version: Settings::VERSION,
                seed: 1,
                size: 1.0,
                fewest_deals: Some(Settings::FEWEST_DEALS),
            },
        }
    }

    /// The rule sets to play. Others that the folder holds stay in the figures.
    pub fn rules<'a>(self, rules: impl IntoIterator<Item = &'a Rules>) -> Study {
        let all = Vec::from_iter(rules.into_iter().copied());
        let firsts = all.iter().enumerate().filter(|&(index, rules)| !all[..index].contains(rules));
        Study { rules: firsts.map(|(_, &rules)| rules).collect(), ..self }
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
    /// files and no study, or games of another seed, size, rule set, release or build of the bots.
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
        watch: impl FnMut(u64, u64) -> ControlFlow<()> + Send,
    ) -> Result<Coverage, StudyError> {
        if !(self.settings.size > 0.0 && self.settings.size <= Study::MAX_SIZE) {
            return Err(StudyError::Size);
        }
        let folder = Folder::begin(&self.folder, self.settings)?;
        folder.admit(&self.rules)?;
        let mut series =
            Vec::from_iter(self.rules.iter().flat_map(|rules| plan::plan(rules, self.settings)));
        series.retain(|series| series.questions.iter().any(|it| self.questions.contains(it)));
        Run::play(&folder, series, watch)?;
        figures::write(&folder)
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
}
