//! A comparison in plain words. They claim only the differences that are clear.

use super::measure::{Measure, rank_name};
use crate::stats::paired::Contrast;

/// The changes in how ranks are played that get a sentence each.
const PLAYS_TOLD: usize = 4;

/// What the games showed of one measure.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) measure: Measure,
    pub(super) contrast: Contrast,
    /// Whether the difference is more than chance, allowing for the number of measures.
    pub(super) is_clear: bool,
}

pub(super) fn sentences(findings: &[Finding]) -> Vec<String> {
    if !findings.iter().any(|finding| finding.is_clear) {
        let none = "No measure shows a difference. The intervals say how large one could still be.";
        return vec![none.into()];
    }
    let (mut plays, games): (Vec<Finding>, Vec<Finding>) =
        findings.iter().partition(|finding| matches!(finding.measure, Measure::Plays(..)));
    let size = |finding: &Finding| finding.contrast.difference.value.abs();
    plays.retain(|finding| finding.is_clear);
    plays.sort_by(|a, b| size(b).total_cmp(&size(a)));

    let told = games.iter().filter(|finding| finding.is_clear).chain(plays.iter().take(PLAYS_TOLD));
    let mut all = Vec::from_iter(told.map(change));
    if plays.len() > PLAYS_TOLD {
        all.push("The table marks the smaller changes in how cards are played.".into());
    }
    let unclear = games.iter().filter(|it| !it.is_clear && it.measure != Measure::CutOff);
    let mut unclear = Vec::from_iter(unclear.map(|finding| finding.measure.label()));
    unclear.extend(plays.is_empty().then(|| "how cards are played".to_owned()));
    if let Some((last, others)) = unclear.split_last() {
        let or = if others.is_empty() { "" } else { " or " };
        all.push(format!("These games show no difference in {}{or}{last}.", others.join(", ")));
    }
    all
}

fn change(finding: &Finding) -> String {
    let Contrast { first, second, difference } = finding.contrast;
    let either = |rise, fall| if difference.value > 0.0 { rise } else { fall };
    let (more, was, is) = (either("more", "less"), first.value, second.value);
    let percent = format!("from {:.1}% to {:.1}%", 100.0 * was, 100.0 * is);
    match finding.measure {
        Measure::Lead => format!(
            "The change helps {}: player 1's lead goes {percent} of games.",
            either("player 1", "the dealer")
        ),
        Measure::Stalemates => format!("Stalemates are {more} common: {percent} of games."),
        Measure::CutOff => format!("Endless games are {more} common: {percent}."),
        Measure::Comebacks => format!("Comebacks are {more} common: {percent} of games."),
        Measure::Skill => format!(
            "Skill counts for {more}: the bot's score against a careless player goes {percent}."
        ),
        Measure::Turns => {
            format!("Games are {}: from {was:.1} to {is:.1} turns.", either("longer", "shorter"))
        }
        Measure::Plays(rank, way) => format!(
            "The {} is played {} {more} often: from {was:.2} to {is:.2} times a game.",
            rank_name(rank),
            way.phrase()
        ),
    }
}
