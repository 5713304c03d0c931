//! A result as one line of JSON.

use std::io::Read;

use cuttle_rules::Rules;
use cuttle_serde::{MAX_ITEM_LEN, Stored};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

use super::error::{ResultError, VERSION};
use super::result::{BotId, MatchResult};
use super::shard::Shard;
use super::totals::Totals;
use crate::arena::{Arena, Report, Sprt, Verdict};
use crate::stats::estimate::Estimate;

/// All that a match's games depend on, and so all that must agree between its shards.
#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    release: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    rules: Stored<Rules>,
    first: BotId,
    second: BotId,
    pairs: u64,
    #[serde(flatten, with = "super::wide_seed")]
    seed: u64,
    max_moves: u32,
    sprt: Option<[f64; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fixed_seats: bool,
}

impl Settings {
    pub(super) fn of(result: &MatchResult) -> Settings {
        let (arena, [first, second]) = (&result.arena, result.bots.clone());
        Settings {
            release: result.release.clone(),
            fingerprint: result.fingerprint.clone(),
            rules: Stored(arena.rules),
            first,
            second,
            pairs: arena.pairs,
            seed: arena.seed,
            max_moves: arena.max_moves as u32,
            sprt: arena.sprt.map(Sprt::bounds),
            fixed_seats: arena.fixed_seats,
        }
    }
}

/// The counts are what is read back. The figures that follow from them are worked out again.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result of `cuttle arena --json`")]
struct Form {
    version: u64,
    #[serde(rename = "match")]
    settings: Settings,
    shard: Shard,
    complete: bool,
    pairs: u64,
    wins: u64,
    losses: u64,
    stalemates: u64,
    cut_off: u64,
    pair_scores: [u64; 5],
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Totals>,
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
    /// One line of JSON, without a line ending.
    #[must_use]
    pub fn to_json(&self) -> String {
        let report = &self.report;
        let interval = |Estimate { value, low, high, .. }| Interval {
            value: (report.pairs() > 0).then_some(value),
            low,
            high,
        };
        one_line(&Form {
            version: VERSION,
            settings: Settings::of(self),
            shard: self.shard(),
            complete: self.is_complete(),
            pairs: report.pairs(),
            wins: report.wins(),
            losses: report.losses(),
            stalemates: report.stalemates(),
            cut_off: report.cut_off(),
            pair_scores: report.pair_scores(),
            games: self.totals,
            score: interval(report.score()),
            elo: interval(report.elo()),
            verdict: report.verdict().map(|verdict| match verdict {
                Verdict::Lower => "lower",
                Verdict::Upper => "upper",
            }),
        })
    }

    /// Reads the one or more results in `input`, which this release or an earlier one wrote.
    ///
    /// # Errors
    /// If the input cannot be read, is longer than 16 MiB, holds no result or anything else, or has
    /// counts that do not agree.
    pub fn read_all(input: impl Read) -> Result<Vec<MatchResult>, ResultError> {
        let mut json = Vec::new();
        utf8(input).take(MAX_ITEM_LEN as u64 + 1).read_to_end(&mut json)?;
        if json.len() > MAX_ITEM_LEN {
            return Err(ResultError::TooLong);
        }
        // A later version may have any shape, so the version is judged first.
        for versioned in Deserializer::from_slice(&json).into_iter() {
            let Versioned { version } = versioned.map_err(malformed)?;
            if version != VERSION {
                return Err(ResultError::Version { version });
            }
        }
        let forms = Deserializer::from_slice(&json).into_iter::<Form>();
        let results = forms.map(|form| form.map_err(malformed)?.into_result());
        let results = results.collect::<Result<Vec<_>, _>>()?;
        if results.is_empty() { Err(ResultError::Empty) } else { Ok(results) }
    }
}

impl Form {
    fn into_result(self) -> Result<MatchResult, ResultError> {
        let Form { settings, shard, wins, losses, stalemates, cut_off, games: totals, .. } = self;
        let Settings { release, fingerprint, first, second, pairs, seed, max_moves, .. } = settings;
        let sprt = settings.sprt.map(|[lower, upper]| Sprt::new(lower, upper));
        let sprt = sprt.transpose().map_err(malformed)?;
        let arena = Arena::new(&settings.rules).pairs(pairs).seed(seed);
        let arena = arena.max_moves(max_moves as usize).fixed_seats(settings.fixed_seats);
        let arena = sprt.into_iter().fold(arena.shard(shard.number, shard.count), Arena::sprt);
        arena.check().map_err(malformed)?;

        let report = Report::from_counts(wins, losses, stalemates, cut_off, self.pair_scores)?;
        let report = sprt.into_iter().fold(report, Report::judged_by);
        let result =
            MatchResult { arena, bots: [first, second], release, fingerprint, report, totals };
        let (played, planned) = (result.report.pairs(), result.planned_pairs());
        Err(if totals.is_some_and(|totals| !totals.fits(&result.report, &result.arena)) {
            malformed("games: the seats' wins or the moves do not fit the other counts")
        } else if self.pairs != played {
            malformed(format!("pairs: it is {}, but {played} have a score", self.pairs))
        } else if played > planned {
            malformed(format!("pairs: it is {played}, but the shard has only {planned}"))
        } else if self.complete != result.is_complete() {
            malformed("complete: it does not fit the counts")
        } else {
            return Ok(result);
        })
    }
}

/// `value`, which holds no record and only maps with texts for keys, as one line of JSON.
pub(crate) fn one_line(value: &impl Serialize) -> String {
    cuttle_serde::to_json(value).expect("such a value has a JSON form")
}

/// A byte-order mark decides the encoding, and otherwise it is UTF-8.
pub(crate) fn utf8(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

fn malformed(reason: impl ToString) -> ResultError {
    ResultError::Malformed { reason: reason.to_string() }
}
