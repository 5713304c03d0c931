//! The result of a comparison, as text, as JSON and as a plot.

use std::fmt;

use cuttle_rules::Rules;
use cuttle_rules::text::Escaped;
use cuttle_serde::Stored;
use serde_json::{Map, json};

use super::measure::Measure;
use super::sentences::{Finding, sentences};
use crate::results::json::one_line;
use crate::stats::estimate::Estimate;
use crate::study::figure::{Cell, Figure};
use crate::study::plots::panels;
use crate::study::stats::lead;
use crate::study::stats::paired::{Contrast, Paired};

const VERSION: u32 = 1;

/// How a group of measures is shown to people.
#[derive(Clone, Copy, PartialEq)]
struct Unit {
    name: &'static str,
    factor: f64,
    decimals: usize,
}

impl Unit {
    fn of(measure: Measure) -> Unit {
        match measure {
            Measure::Turns => Unit { name: "length of a game", factor: 1.0, decimals: 1 },
            Measure::Plays(..) => Unit { name: "plays a game", factor: 1.0, decimals: 3 },
            _ => Unit { name: "% of games", factor: 100.0, decimals: 1 },
        }
    }
}

/// The result of a [`Comparison`](super::Comparison): each measure under both rule sets, and the
/// second less the first.
#[derive(Clone, Debug)]
pub struct Differences {
    pub(super) rules: [Rules; 2],
    pub(super) bot: String,
    pub(super) training: u64,
    pub(super) seed: u64,
    pub(super) games: u64,
    pub(super) complete: bool,
    pub(super) findings: Vec<Finding>,
}

pub(super) fn findings(sums: &[(Measure, Paired)]) -> Vec<Finding> {
    let finding = |&(measure, paired): &(Measure, Paired)| {
        let mut contrast = paired.contrast(measure.scale());
        if measure == Measure::Lead {
            let [first, second] = [contrast.first, contrast.second].map(|it| it.map(lead));
            contrast =
                Contrast { first, second, difference: contrast.difference.map(|it| 2.0 * it) };
        }
        Finding { measure, contrast, is_clear: contrast.is_clear(sums.len()) }
    };
    sums.iter().map(finding).collect()
}

impl Differences {
    /// The measure of this key in the JSON, such as `first_player_lead` or `oneoff_9`: under the
    /// first rule set, under the second, and the second less the first.
    #[must_use]
    pub fn measure(&self, key: &str) -> Option<[Estimate; 3]> {
        let finding = self.findings.iter().find(|finding| finding.measure.name() == key)?;
        let Contrast { first, second, difference } = finding.contrast;
        Some([first, second, difference])
    }

    /// Whether every deal that was asked for was played.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What the second rule set changes, in plain words.
    #[must_use]
    pub fn sentences(&self) -> Vec<String> {
        let mut all = sentences(&self.rules, &self.findings);
        // The intervals cover the luck of the games, and not that of the training.
        if self.training > 0 && self.findings.iter().any(|finding| finding.is_clear) {
            let scope = "These differences are between two bots, each trained once under its rule \
                         set. A small one may come from the training, and not from the rule.";
            all.insert(0, scope.into());
        }
        all
    }

    /// One line of JSON, without a line ending, as `cuttle compare --json` prints it.
    ///
    /// It has the `version`, the rule sets `first` and `second`, the `bot`, its games of `training`,
    /// the `seed` as a string, the `games` played, whether it is `complete`, the `sentences`, and the
    /// `measures`. Each measure has `first`, `second` and `difference` as `value`, `low` and `high`,
    /// and says whether the difference is `clear`. The difference has Newcombe's paired interval.
    #[must_use]
    pub fn to_json(&self) -> String {
        let Differences { rules: [first, second], bot, training, seed, games, complete, .. } = self;
        let interval =
            |Estimate { value, low, high }| json!({ "value": value, "low": low, "high": high });
        let measures = self.findings.iter().map(|&Finding { measure, contrast, is_clear }| {
            let fields = json!({
                "first": interval(contrast.first),
                "second": interval(contrast.second),
                "difference": interval(contrast.difference),
                "clear": is_clear,
            });
            (measure.name(), fields)
        });
        one_line(&json!({
            "version": VERSION,
            "first": Stored(first),
            "second": Stored(second),
            "bot": bot,
            "training": training,
            "seed": seed.to_string(),
            "games": games,
            "complete": complete,
            "measures": Map::from_iter(measures),
            "sentences": self.sentences(),
        }))
    }

    /// The differences and their intervals as an SVG plot, with a panel for each unit.
    #[must_use]
    pub fn to_svg(&self) -> String {
        let [first, second] = self.rules.each_ref().map(Rules::name);
        let column = [format!("the change from {first} to {second}")];
        let figures = self.groups().map(|(unit, findings)| {
            let mut figure = Figure::new(&column, "", "", unit.name).level(0.0);
            for finding in findings {
                let difference = finding.contrast.difference.map(|it| unit.factor * it);
                let label = finding.measure.label() + if finding.is_clear { " *" } else { "" };
                figure.row(&column, label, |_| Some(Cell::new(difference, self.games)));
            }
            figure
        });
        panels("What the change of rule does (* is more than chance)", &Vec::from_iter(figures))
    }

    fn groups(&self) -> impl Iterator<Item = (Unit, &[Finding])> {
        let groups = self.findings.chunk_by(|a, b| Unit::of(a.measure) == Unit::of(b.measure));
        groups.map(|findings| (Unit::of(findings[0].measure), findings))
    }
}

/// What was played, and a row for each measure.
impl fmt::Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Differences { rules: [first, second], bot, training, seed, games, complete, .. } = self;
        writeln!(f, "first   {}\nsecond  {}", first.name(), second.name())?;
        write!(f, "bot     {}", Escaped(bot))?;
        if *training > 0 {
            write!(f, ", trained for {training} games on each rule set")?;
        }
        let interrupted = if *complete { "" } else { ": interrupted" };
        writeln!(f, "\ngames   {games} under each rule set, seed {seed}{interrupted}")?;
        for (Unit { name, factor, decimals }, findings) in self.groups() {
            writeln!(f, "\n{name:22}   first  second  difference (95% interval)")?;
            for &Finding { measure, contrast, is_clear } in findings {
                let Contrast { first, second, difference } = contrast;
                let [first, second] = [first, second].map(|side| factor * side.value);
                let Estimate { value, low, high } = difference.map(|it| factor * it);
                write!(f, "  {:20}{first:8.decimals$}{second:8.decimals$}", measure.label())?;
                write!(f, "{value:+12.decimals$} ({low:+.decimals$} to {high:+.decimals$})")?;
                writeln!(f, "{}", if is_clear { " *" } else { "" })?;
            }
        }
        writeln!(f, "\n* More than chance, even among {} measures.", self.findings.len())
    }
}
