//! From saved games to figures. A figure has a column for each rule set.

mod advice;
mod depth;
mod fairness;
mod games;
mod ladder;
mod seats;
mod stalemates;
mod strategy;
mod version_1;

use std::fmt::Write;

use serde_json::json;

use super::coverage::Coverage;
use super::folder::{Folder, json};
use super::plan::plan;
use super::play::Tally;
use super::series::Series;
use crate::study::error::StudyError;
use crate::study::plots::intervals;
use games::Games;

/// Writes `figures.json`, `figures.md` and the plots, unless no series is complete.
pub(super) fn write(folder: &Folder) -> Result<Coverage, StudyError> {
    let (settings, roster) = (folder.settings, folder.settings.roster());
    let (mut all, mut coverage) = (Vec::new(), Coverage::NONE);
    for rules in folder.rule_sets()? {
        let load = |series: Series| folder.load(&series).map(|tally| (series, tally));
        let saved = plan(&rules, settings).into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
        coverage.add(&saved);
        let complete = Vec::from_iter(saved.into_iter().filter_map(|(series, tally)| {
            Some((series.pairing, tally.filter(Tally::is_complete)?))
        }));
        if !complete.is_empty() {
            all.push(Games::new(rules, complete, settings));
        }
    }
    if all.is_empty() {
        return Ok(coverage);
    }
    let mut figures = seats::figures(&all, &roster);
    if !figures[0].rows.is_empty() {
        figures.push(seats::published(settings.version));
    }
    figures.extend(if settings.version == 1 {
        version_1::figures(&all)
    } else {
        [fairness::figures(&all), stalemates::figures(&all, &roster), ladder::figures(&all)]
            .concat()
    });
    figures.extend(depth::figures(&all, &roster));
    figures.extend(strategy::figures(&all, &roster));
    figures.extend(advice::figures(&all, &roster));
    figures.retain(|figure| !figure.rows.is_empty());

    let mut page = format!(
        "# Figures\n\nSeed {}, size {}. Brackets hold 95% intervals, and n is the number of games, \
         moves or chances behind a figure.\n",
        settings.seed, settings.size
    );
    for figure in &figures {
        _ = write!(page, "\n{figure}");
        folder.write(format!("plots/{}.svg", figure.id), intervals(figure))?;
    }
    folder.write("figures.md", page)?;
    folder.write("figures.json", json(&json!({ "settings": settings, "figures": figures })))?;
    Ok(coverage)
}
