//! A result as one line of JSON.

use std::io::Read;

use cuttle_serde::{MAX_ITEM_LEN, to_json_line, to_utf8};
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

use super::course::Course;
use super::error::{ResultError, ensure};
use super::terms::{MatchResult, Shard, Terms};
use crate::arena::{Report, Verdict};
use crate::stats::estimate::Estimate;

const VERSION: u64 = 1;

/// The counts are what is read back. The figures that follow from them are worked out again.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result of `cuttle arena --json`")]
struct Form {
    version: u64,
    #[serde(rename = "match")]
    terms: Terms,
    shard: Shard,
    complete: bool,
    pairs: u64,
    wins: u64,
    losses: u64,
    stalemates: u64,
    cut_off: u64,
    pair_scores: [u64; 5],
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Course>,
    #[serde(skip_deserializing)]
    score: Interval,
    #[serde(skip_deserializing)]
    elo: Interval,
    #[serde(skip_deserializing)]
    verdict: Option<&'static str>,
}

/// `null` stands for infinity, and for the value of no games.
#[derive(Default, Serialize)]
struct Interval {
    value: Option<f64>,
    low: f64,
    high: f64,
}

#[derive(Deserialize)]
#[serde(expecting = "a result of `cuttle arena --json`")]
struct Versioned {
    version: u64,
}

impl MatchResult {
    /// One line, without a line ending.
    #[must_use]
    pub fn to_json(&self) -> String {
        let report = &self.report;
        let interval = |Estimate { value, low, high, .. }| Interval {
            value: (report.pairs() > 0).then_some(value),
            low,
            high,
        };
        to_json_line(&Form {
            version: VERSION,
            terms: self.terms.clone(),
            shard: self.shard,
            complete: self.is_complete(),
            pairs: report.pairs(),
            wins: report.wins(),
            losses: report.losses(),
            stalemates: report.stalemates(),
            cut_off: report.cut_off(),
            pair_scores: report.pair_scores(),
            games: self.course,
            score: interval(report.score()),
            elo: interval(report.elo()),
            verdict: report.verdict().map(|verdict| match verdict {
                Verdict::Lower => "lower",
                Verdict::Upper => "upper",
            }),
        })
    }
}

impl TryFrom<Form> for MatchResult {
    type Error = ResultError;

    fn try_from(form: Form) -> Result<MatchResult, ResultError> {
        let Form { wins, losses, stalemates, cut_off, pair_scores, .. } = form;
        let report = Report::from_counts(wins, losses, stalemates, cut_off, pair_scores)?;
        let report = form.terms.sprt.into_iter().fold(report, Report::judged_by);
        let fits = form.games.is_none_or(|course| course.fits(&report, form.terms.max_moves));
        ensure!(fits, "games: the seats' wins or the moves do not fit the other counts");
        let result =
            MatchResult { terms: form.terms, shard: form.shard, report, course: form.games };
        let (played, planned) = (result.report.pairs(), result.planned_pairs());
        ensure!(form.pairs == played, "pairs: it is {}, but {played} have a score", form.pairs);
        ensure!(played <= planned, "pairs: it is {played}, but the shard has only {planned}");
        ensure!(form.complete == result.is_complete(), "complete: it does not fit the counts");
        let whole = result.shard == Shard::WHOLE;
        ensure!(whole || result.terms.sprt.is_none(), "sprt: a test cannot run in shards");
        Ok(result)
    }
}

/// Reads the one or more results in `input`.
pub fn read_results(input: impl Read) -> Result<Vec<MatchResult>, ResultError> {
    let mut json = Vec::new();
    to_utf8(input)?.take(MAX_ITEM_LEN as u64 + 1).read_to_end(&mut json)?;
    ensure!(json.len() <= MAX_ITEM_LEN, "it is past the limit of {} MiB", MAX_ITEM_LEN >> 20);
    // A later version may have any shape, so the version is judged first.
    for versioned in Deserializer::from_slice(&json).into_iter() {
        let Versioned { version } = versioned?;
        ensure!(version == VERSION, "it is of version {version}, and this release reads {VERSION}");
    }
    let forms = Deserializer::from_slice(&json).into_iter::<Form>();
    let results = forms.map(|form| form?.try_into()).collect::<Result<Vec<_>, _>>()?;
    ensure!(!results.is_empty(), "there is no result in it");
    Ok(results)
}
