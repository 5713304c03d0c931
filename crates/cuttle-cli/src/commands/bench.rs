use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use cuttle_ai::{Playouts, parallel_perft};
use cuttle_rules::{Rules, State};

use crate::tables::rules_option;
use crate::threads::Threads;

const ROUNDS: usize = 5;
/// The deals that perft counts from.
const DEALS: u64 = 4;

/// Measure the engine on this machine: random games, and perft. Each figure is the best of five
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  cuttle bench --rules beamer --threads 1")]
pub(super) struct Args {
    /// A rule set, or a file of house rules [default: the first four]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
    #[command(flatten)]
    threads: Threads,
    /// How many games each round plays
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The depth of perft, at most 12
    #[arg(long, default_value_t = 7, value_parser = crate::depth::parse_depth)]
    depth: u32,
}

pub(super) fn run(args: Args) -> Result<()> {
    args.threads.start()?;
    let mut out = crate::output::stdout()?;
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build, and far slower than one made with --release.")?;
    }
    writeln!(out, "threads: {}", rayon::current_num_threads())?;
    writeln!(out, "{:<16}{:>14}{:>14}{:>18}", "rules", "games/s", "moves/s", "perft leaves/s")?;
    let tables =
        args.rules.as_ref().map_or(cuttle_variants::FIRST_FOUR.to_vec(), |rules| vec![rules]);
    for rules in tables {
        let play = || Playouts::random(rules, args.games, 0).moves;
        let count = |seed| parallel_perft(&State::deal(rules, seed), args.depth);
        let (moves, play_seconds) = fastest(play);
        let (leaves, count_seconds) = fastest(|| (0..DEALS).map(count).sum());
        writeln!(
            out,
            "{:<16}{:>14.0}{:>14.0}{:>18.0}",
            rules.name(),
            args.games as f64 / play_seconds,
            moves as f64 / play_seconds,
            leaves as f64 / count_seconds
        )?;
    }
    Ok(())
}

/// What `work` counts, and the seconds of its fastest round.
fn fastest(work: impl Fn() -> u64) -> (u64, f64) {
    (0..ROUNDS).fold((0, f64::INFINITY), |(_, best), _| {
        let start = Instant::now();
        (work(), best.min(start.elapsed().as_secs_f64()))
    })
}
