//! The results of matches: as text, as JSON, and merged from shards.

mod json;
mod merge;
mod terms;

use std::io::Write;

use anyhow::Result;
use cuttle_ai::{Estimate, Report, Verdict};

pub use json::read_results;
pub use merge::merge;
pub(crate) use terms::{Shard, Terms};

use crate::text::printable;

/// What one run of `cuttle arena` played, and how it came out.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub(crate) terms: Terms,
    pub(crate) shard: Shard,
    pub(crate) report: Report,
}

impl MatchResult {
    pub(crate) fn planned_pairs(&self) -> u64 {
        self.terms.arena(self.shard).planned_pairs()
    }

    /// Whether the run came to its end, by the last pair or by a verdict.
    pub(crate) fn is_complete(&self) -> bool {
        self.report.pairs() == self.planned_pairs() || self.report.verdict().is_some()
    }

    pub(crate) fn write(&self, out: &mut dyn Write, json: bool) -> Result<()> {
        if json {
            return Ok(writeln!(out, "{}", self.to_json())?);
        }
        let MatchResult { terms, shard, report } = self;
        let [first, second] = [&terms.first, &terms.second].map(|bot| printable(&bot.to_string()));
        write!(out, "{first} against {second}, {}, seed {}", terms.rules.name(), terms.seed)?;
        if *shard != Shard::WHOLE {
            write!(out, ", shard {shard}")?;
        }
        write!(out, "\n  pairs       {}", report.pairs())?;
        if !self.is_complete() {
            write!(out, " of {}: interrupted", self.planned_pairs())?;
        }
        writeln!(out, "\n  wins        {}", report.wins())?;
        writeln!(out, "  losses      {}", report.losses())?;
        writeln!(out, "  stalemates  {}", report.stalemates())?;
        writeln!(out, "  cut off     {} (at {} moves)", report.cut_off(), terms.max_moves)?;
        if report.pairs() > 0 {
            let percent = |share: f64| format!("{:.1}%", 100.0 * share);
            writeln!(out, "  score       {}", with_interval(report.score(), percent))?;
            writeln!(out, "  Elo         {}", with_interval(report.elo(), signed))?;
        }
        if let Some([lower, upper]) = terms.sprt.map(|sprt| sprt.bounds()) {
            let verdict = match report.verdict() {
                Some(Verdict::Upper) => format!("passed: the lead is above {lower} Elo"),
                Some(Verdict::Lower) => format!("failed: the lead is below {upper} Elo"),
                None => format!("no verdict between {lower} and {upper} Elo"),
            };
            writeln!(out, "  SPRT        {verdict}")?;
        }
        Ok(())
    }
}

fn with_interval(estimate: Estimate, word: impl Fn(f64) -> String) -> String {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(word);
    format!("{value} (95% interval: {low} to {high})")
}

fn signed(elo: f64) -> String {
    match elo.round() {
        0.0 => "0".into(),
        elo if elo.is_finite() => format!("{elo:+}"),
        elo => if elo > 0.0 { "+infinity" } else { "-infinity" }.into(),
    }
}
