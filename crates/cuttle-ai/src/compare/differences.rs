//! The result of a comparison, as a table, as JSON and as a plot.

use std::fmt;

use cuttle_rules::Rules;
use cuttle_rules::text::Escaped;
use cuttle_serde::{Stored, to_json_line};
use serde_json::{Map, json};

use super::measure::Measure;
use super::sentences::{Finding, sentences};
use crate::figure::{Cell, Figure};
use crate::plot::panels;
use crate::stats::estimate::{Estimate, lead};
use crate::stats::paired::{Contrast, Paired};

const VERSION: u32 = 1;

/// What was played.
#[derive(Clone, Debug)]
pub(super) struct Terms {
    pub(super) tables: [Rules; 2],
    pub(super) bot: String,
    pub(super) training: u64,
    pub(super) seed: u64,
    pub(super) games: u64,
    pub(super) complete: bool,
}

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

/// Each measure under both tables, and the second less the first.
#[derive(Clone, Debug)]
pub struct Differences {
    terms: Terms,
    pub(super) findings: Vec<Finding>,
}

impl Differences {
    pub(super) fn new(terms: Terms, sums: &[(Measure, Paired)]) -> Differences {
        let finding = |&(measure, paired): &(Measure, Paired)| {
            let mut contrast = paired.contrast(measure.scale());
            if measure == Measure::Lead {
                let [first, second] = [contrast.first, contrast.second].map(|it| it.map(lead));
                contrast =
                    Contrast { first, second, difference: contrast.difference.map(|it| 2.0 * it) };
            }
            Finding { measure, contrast, is_clear: contrast.is_clear(sums.len()) }
        };
        Differences { terms, findings: sums.iter().map(finding).collect() }
    }

    /// Whether every deal that was asked for was played.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.terms.complete
    }

    /// What the second table changes, in plain words.
    #[must_use]
    pub fn sentences(&self) -> Vec<String> {
        sentences(&self.terms.tables, &self.findings)
    }

    /// One line, without a line ending.
    #[must_use]
    pub fn to_json(&self) -> String {
        let Terms { tables: [first, second], bot, training, seed, games, complete } = &self.terms;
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
        to_json_line(&json!({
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

    /// The differences and their intervals, with a panel for each unit.
    #[must_use]
    pub fn to_svg(&self) -> String {
        let [first, second] = self.terms.tables.each_ref().map(Rules::name);
        let column = [format!("the change from {first} to {second}")];
        let figures = self.groups().map(|(unit, findings)| {
            let mut figure = Figure::new(&column, "", "", unit.name).level(0.0);
            for finding in findings {
                let difference = finding.contrast.difference.map(|it| unit.factor * it);
                let label = finding.measure.label() + if finding.is_clear { " *" } else { "" };
                figure.row(&column, label, |_| Some(Cell::new(difference, self.terms.games)));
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

/// The terms and the table.
impl fmt::Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { tables: [first, second], bot, training, seed, games, complete } = &self.terms;
        writeln!(f, "first   {}\nsecond  {}", first.name(), second.name())?;
        write!(f, "bot     {}", Escaped(bot))?;
        if *training > 0 {
            write!(f, ", trained for {training} games on each table")?;
        }
        let interrupted = if *complete { "" } else { ": interrupted" };
        writeln!(f, "\ngames   {games} under each table, seed {seed}{interrupted}")?;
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
