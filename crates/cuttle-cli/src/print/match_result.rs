//! The result of a match, as a command prints it.

use std::fmt::{self, Write};

use anyhow::Result;
use cuttle_ai::results::{MatchResult, Shard, Totals};
use cuttle_ai::{Estimate, Verdict};
use cuttle_rules::text::Escaped;

use crate::files::output::Output;

/// Writes the result to `output`, or else prints it.
pub(crate) fn write_result(result: &MatchResult, output: &Output, json: bool) -> Result<()> {
    let mut text = String::new();
    if json { writeln!(text, "{}", result.to_json()) } else { describe(result, &mut text) }?;
    output.write_or_print(&text, result.is_complete())
}

fn describe(result: &MatchResult, out: &mut String) -> fmt::Result {
    let (report, shard) = (result.report(), result.shard());
    let [first, second] = result.bots().map(|bot| Escaped(&bot.to_string()).to_string());
    let seat = if result.has_fixed_seats() { " as player 1" } else { "" };
    write!(
        out,
        "{first}{seat} against {second}, {}, seed {}",
        result.rules().name(),
        result.seed()
    )?;
    if shard != Shard::WHOLE {
        write!(out, ", shard {shard}")?;
    }
    write!(out, "\n  pairs       {}", report.pairs())?;
    if !result.is_complete() {
        write!(out, " of {}: interrupted", result.planned_pairs())?;
    }
    writeln!(out, "\n  wins        {}", report.wins())?;
    writeln!(out, "  losses      {}", report.losses())?;
    writeln!(out, "  stalemates  {}", report.stalemates())?;
    writeln!(out, "  cut off     {} (at {} moves)", report.cut_off(), result.max_moves())?;
    if report.pairs() > 0 {
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        writeln!(out, "  score       {}", with_interval(report.score(), percent))?;
        writeln!(out, "  Elo         {}", with_interval(report.elo(), signed))?;
        if let Some(Totals { seat_wins: [one, two], turns, moves, .. }) = result.totals() {
            let [turns, moves] = [turns, moves].map(|sum| sum as f64 / (2 * report.pairs()) as f64);
            writeln!(out, "  seats       player 1 won {one}, and the dealer {two}")?;
            writeln!(out, "  length      {turns:.1} turns and {moves:.1} moves a game")?;
        }
    }
    if let Some([lower, upper]) = result.sprt().map(|sprt| sprt.bounds()) {
        let verdict = match report.verdict() {
            Some(Verdict::Upper) => format!("passed: the lead is above {lower} Elo"),
            Some(Verdict::Lower) => format!("failed: the lead is below {upper} Elo"),
            None if report.is_too_often_cut_off() => {
                "no verdict: over a tenth of the games were cut off. Raise --max-moves".into()
            }
            None => format!("no verdict between {lower} and {upper} Elo"),
        };
        writeln!(out, "  SPRT        {verdict}")?;
    }
    Ok(())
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
