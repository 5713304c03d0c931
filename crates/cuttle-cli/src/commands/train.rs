use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cuttle_ai::Training;
use cuttle_rules::Rules;

use crate::output::Output;
use crate::progress;
use crate::tables::rules_option;
use crate::threads::Threads;

/// Train the networks of the `search` bot by play
#[derive(Debug, clap::Args)]
#[command(after_help = "\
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
    /// The file for the weights. It is written when the training has ended
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(args: Args) -> Result<()> {
    let output = Output::to(Some(&args.output))?;
    ensure!(!output.is_terminal(), "the weights are binary: write them to a file");
    args.threads.start()?;
    let training = args.rules.as_ref().map_or_else(Training::for_all_rules, Training::for_rules);
    let training = args.games.into_iter().fold(training, Training::games);
    let training = args.seed.into_iter().fold(training, Training::seed);
    let bar = progress::count("games", args.games.unwrap_or(0));
    let network = training.run_with(|played, total| {
        bar.set_length(total);
        bar.set_position(played);
        ControlFlow::Continue(())
    });
    drop(bar);
    output.write(|out| Ok(out.write_all(&network.to_bytes())?))
}
