//! From saved games to figures. A figure is a table with a column for each rule set.

mod depth;
mod figure;
mod seats;
mod strategy;

use std::fmt::Write;

use cuttle_rules::{Rules, State};
use serde_json::json;

pub(super) use figure::{Cell, Figure};

use super::folder::{Folder, json};
use super::plan::{Players, STRONG, plan};
use super::play::{Tally, score};
use super::regression::{Fit, fit};
use super::{Coverage, StudyError, plot};

/// The complete series of one rule set.
pub(super) struct Games {
    rules: Rules,
    series: Vec<(Players, Tally)>,
    /// The fit of the results to the opening hands, and the number of games.
    opening_fit: Option<(Fit, u64)>,
}

impl Games {
    fn new(rules: Rules, series: Vec<(Players, Tally)>) -> Games {
        let games = Games { rules, series, opening_fit: None };
        let dealt = |&(seed, letter): &(u64, char)| (State::deal(&rules, seed), score(letter));
        let opening_fit = games.tally(Players::Watched(STRONG)).and_then(|tally| {
            Some((fit(tally.watched.iter().map(dealt))?, tally.watched.len() as u64))
        });
        Games { opening_fit, ..games }
    }

    fn tally(&self, players: Players) -> Option<&Tally> {
        self.series.iter().find(|(other, _)| *other == players).map(|(_, tally)| tally)
    }

    /// The first bot's score in a match, in percent.
    fn score(&self, players: Players) -> Option<Cell> {
        Some(Cell::share(&self.tally(players)?.match_score()))
    }
}

/// Writes `figures.json`, `figures.md` and the plots, unless no series is complete.
pub(super) fn write(folder: &Folder) -> Result<Coverage, StudyError> {
    let (mut all, mut coverage) = (Vec::new(), Coverage { complete: 0, series: 0 });
    for rules in folder.rule_sets()? {
        let mut complete = Vec::new();
        for series in plan(&rules, folder.settings) {
            coverage.series += 1;
            if let Some(tally) = folder.load(&series)?.filter(Tally::is_complete) {
                complete.push((series.players, tally));
            }
        }
        coverage.complete += complete.len();
        if !complete.is_empty() {
            all.push(Games::new(rules, complete));
        }
    }
    if all.is_empty() {
        return Ok(coverage);
    }
    let parts = [seats::figures, depth::figures, strategy::figures];
    let mut figures = Vec::from_iter(parts.iter().flat_map(|part| part(&all)));
    figures.retain(|figure| !figure.rows.is_empty());

    let settings = folder.settings;
    let mut page = format!(
        "# Figures\n\nSeed {}, size {}. Brackets hold 95% intervals, and n is the number of games, \
         moves or chances behind a figure.\n",
        settings.seed, settings.size
    );
    for figure in &figures {
        _ = write!(page, "\n{figure}");
        folder.write(format!("plots/{}.svg", figure.id), &plot::intervals(figure))?;
    }
    folder.write("figures.md", &page)?;
    folder.write("figures.json", &json(&json!({ "settings": settings, "figures": figures })))?;
    Ok(coverage)
}
