use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use cuttle_ai::Training;
use cuttle_rules::Rules;

use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::output::{self, Output};
use crate::files::training::TrainingFiles;
use crate::print::progress;
use crate::process::signals;

/// Train the networks of the `search` bot by self-play
#[derive(Debug, clap::Args)]
#[command(after_help = "\
It saves as it goes. After an interruption, the same command goes on.

Example:
  cuttle train --rules mine.toml --games 50000 --output mine.network
  cuttle arena search@mine.network search --rules mine.toml")]
pub(super) struct Args {
    /// Go on from the shipped weights, on this rule set or file of house rules. Without it, the
    /// shipped weights are made again from nothing, on every rule set
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
    /// How many games to play, rounded up to a whole thousand [default: a full training]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The seed of the deals, the players and the first weights
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// The file for the weights. One that exists is replaced only when the training has ended
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Plot the learning curve to this file, as SVG, when the training has ended
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// The most work that a kill can lose. A young training saves more often.
const MOST_BETWEEN_SAVES: Duration = Duration::from_secs(30);

pub(super) fn run(args: Args) -> Result<()> {
    let output = Output::to(Some(&args.output))?;
    ensure!(!output.is_terminal(), "the weights are binary: write them to a file");
    let plot = args.plot.as_deref().map(output::plot).transpose()?;
    let training = args.rules.as_ref().map_or_else(Training::for_all_rules, Training::for_rules);
    let training = args.games.into_iter().fold(training, Training::games);
    let training = args.seed.into_iter().fold(training, Training::seed);
    args.threads.start()?;
    let (mut run, files) = TrainingFiles::open(output, &training)?;
    let interrupted = signals::flag()?;
    let bar = progress::count("games", run.total_games()).with_position(run.games());
    bar.reset_eta();
    let (begun, mut next_save) = (Instant::now(), Duration::ZERO);
    while run.advance() {
        bar.set_position(run.games());
        if let Some(point) = run.curve().last().filter(|point| point.games == run.games()) {
            let (games, score) = (point.games, 100.0 * point.score);
            bar.println(format!("After {games} games: {score:.1}% against the shipped weights"));
        }
        if run.games() >= run.total_games() {
            break;
        }
        if interrupted.load(Ordering::Relaxed) {
            let (games, total, kept) = (run.games(), run.total_games(), files.stop(&run)?);
            bail!("the training was stopped after {games} of {total} games. {kept}");
        }
        if begun.elapsed() >= next_save {
            files.save(&run)?;
            next_save = begun.elapsed() + (begun.elapsed() / 4).min(MOST_BETWEEN_SAVES);
        }
    }
    drop(bar);
    // Each is tried, so that a full disk or a closed pipe costs only the one.
    let svg = run.curve_to_svg();
    let plotted = plot.map_or(Ok(()), |plot| plot.write(|out| Ok(out.write_all(svg.as_bytes())?)));
    files.finish(&run).and(plotted)
}
