use std::path::PathBuf;

use anyhow::{Result, ensure};
use cuttle_ai::{Prover, Puzzles};
use cuttle_rules::{CLASSIC, Rules};
use cuttle_serde::to_json;
use rayon::prelude::*;

use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::output::Output;
use crate::process::signals;

/// Some house rules leave no win to force. The search ends after so many games in a row with none.
const PATIENCE: usize = 5_000;

/// Find positions in which few moves force a win, with their solutions
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Each puzzle is a line of JSON: its `position`, the `player` who is to win, the
`turns` that it takes, the `moves` that begin it, and a `line` to the end.

Examples:
  cuttle puzzles --count 3
  cuttle puzzles --rules beamer --turns 3 --seed 7 -o puzzles.jsonl")]
pub(super) struct Args {
    /// A rule set, or a file of house rules [default: classic]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
    /// How many puzzles to find
    #[arg(long, default_value_t = 10)]
    count: usize,
    /// Only wins that take just this many turns, at most 5 [default: 2 or 3]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(Prover::MAX_TURNS)))]
    turns: Option<u8>,
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> Result<()> {
    let output = Output::to(args.output.as_deref())?;
    args.threads.start()?;
    let turns = args.turns.map_or(2..=3, |turns| turns..=turns);
    let search = Puzzles::new(&args.rules.unwrap_or(CLASSIC), turns, args.seed)?;
    let (stopped, batch) = (signals::flag()?, 4 * rayon::current_num_threads());
    let search_games = |first: usize| -> Vec<_> {
        (first..first + batch)
            .into_par_iter()
            .map(|game| search.clone().nth(game).flatten())
            .collect()
    };
    let games = (0..).step_by(batch).take_while(|_| signals::flow(&stopped).is_continue());
    let mut results = games.flat_map(search_games);

    let (mut out, bar) = (output.open()?, output.progress("puzzles", args.count as u64));
    let mut found = 0;
    while found < args.count {
        let Some(puzzle) = results.by_ref().take(PATIENCE).flatten().next() else { break };
        std::io::Write::write_all(&mut out, (to_json(&puzzle)? + "\n").as_bytes())?;
        found += 1;
        bar.inc(1);
    }
    bar.finish_and_clear();
    match found {
        _ if found == args.count => out.finish()?,
        0 => {}
        _ => out.finish_early()?,
    }
    ensure!(
        signals::flow(&stopped).is_continue() || found == args.count,
        "stopped after {found} puzzles"
    );
    ensure!(
        found == args.count,
        "only {found} puzzles were found: the last {PATIENCE} games had none"
    );
    Ok(())
}
