use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use cuttle_ai::{Playouts, parallel_perft};
use cuttle_batch::{Batch, Way};
use cuttle_rules::{Rules, State};
use rayon::prelude::*;

use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;

const ROUNDS: usize = 5;
/// The deals that perft counts from.
const DEALS: u64 = 4;
const BATCH_SIZE: usize = 1024;

/// Measure the engine on this machine: random games one at a time and in lanes, perft, and a batch
/// for learning. Each figure is the best of five
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  cuttle bench --rules beamer --threads 1")]
pub(super) struct Args {
    /// A rule set, or a file of house rules [default: the main four]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
    #[command(flatten)]
    threads: Threads,
    /// How many games each round plays, and about how many steps of one game the batch makes
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The depth of perft, at most 12
    #[arg(long, default_value_t = 7, value_parser = crate::parse::parse_depth)]
    depth: u32,
}

pub(super) fn run(args: Args) -> Result<()> {
    args.threads.start()?;
    let mut out = crate::files::output::stdout()?;
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build, and far slower than one made with --release.")?;
    }
    writeln!(out, "threads: {}", rayon::current_num_threads())?;
    writeln!(
        out,
        "{:<16}{:>14}{:>14}{:>18}{:>18}{:>16}",
        "rules", "games/s", "moves/s", "moves/s in lanes", "perft leaves/s", "batch steps/s"
    )?;
    let rule_sets = args.rules.as_ref().map_or(cuttle_variants::MAIN.to_vec(), |rules| vec![rules]);
    for rules in rule_sets {
        let play = || Playouts::random(rules, args.games, 0).moves;
        let count = |seed| parallel_perft(&State::deal(rules, seed), args.depth);
        let (moves, play_seconds) = fastest(play);
        let (leaves, count_seconds) = fastest(|| (0..DEALS).map(count).sum());
        writeln!(
            out,
            "{:<16}{:>14.0}{:>14.0}{:>18}{:>18.0}{:>16.0}",
            rules.name(),
            args.games as f64 / play_seconds,
            moves as f64 / play_seconds,
            moves_a_second_in_lanes(rules, args.games),
            leaves as f64 / count_seconds,
            batch_steps_a_second(rules, args.games)?
        )?;
    }
    Ok(())
}

/// Each thread plays its share of the `games`. It is `-` if they would be played one at a time.
fn moves_a_second_in_lanes(rules: &Rules, games: u64) -> String {
    let threads = rayon::current_num_threads() as u64;
    let share = games.div_ceil(threads);
    if Way::of(rules, share) != Way::Lanes {
        return "-".into();
    }
    let play = |seed| cuttle_batch::play_deals(rules, share, seed).moves();
    let (moves, seconds) = fastest(|| (0..threads).into_par_iter().map(play).sum());
    format!("{:.0}", moves as f64 / seconds)
}

/// How many games a batch steps in a second, each with its observation and its mask. The time that
/// it takes to pick their random actions is left out.
fn batch_steps_a_second(rules: &Rules, game_steps: u64) -> Result<f64> {
    let threads = rayon::current_num_threads().min(Batch::MAX_THREADS);
    let mut batch = Batch::builder(rules, BATCH_SIZE).threads(threads).build()?;
    let (mut out, mut rng) = (batch.arrays(), fastrand::Rng::with_seed(0));
    let steps = game_steps.div_ceil(BATCH_SIZE as u64);
    let mut best = Duration::MAX;
    for _ in 0..ROUNDS {
        let mut spent = Duration::ZERO;
        for _ in 0..steps {
            let pick = |game| batch.actions().action(rng.choice(batch.state(game)?.legal_moves())?);
            let actions: Vec<usize> = (0..BATCH_SIZE).filter_map(pick).collect();
            let start = Instant::now();
            batch.step(&actions, &mut out)?;
            spent += start.elapsed();
        }
        best = best.min(spent);
    }
    Ok(steps as f64 * BATCH_SIZE as f64 / best.as_secs_f64())
}

/// What `work` counts, and the seconds of its fastest round.
fn fastest(work: impl Fn() -> u64) -> (u64, f64) {
    (0..ROUNDS).fold((0, f64::INFINITY), |(_, best), _| {
        let start = Instant::now();
        (work(), best.min(start.elapsed().as_secs_f64()))
    })
}
