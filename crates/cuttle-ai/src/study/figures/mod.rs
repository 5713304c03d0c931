//! From saved games to figures. A figure has a column for each rule set.

mod depth;
mod games;
mod seats;
mod strategy;

use std::fmt::Write;

use serde_json::json;

use super::folder::{Folder, json};
use super::plan::plan;
use super::play::Tally;
use crate::error::StudyError;
use crate::plot::intervals;
use games::Games;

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
        folder.write(format!("plots/{}.svg", figure.id), &intervals(figure))?;
    }
    folder.write("figures.md", &page)?;
    folder.write("figures.json", &json(&json!({ "settings": settings, "figures": figures })))?;
    Ok(coverage)
}
