use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::value_parser;
use cuttle_ai::Bot;
use cuttle_ai::study::{Comparison, Differences, Stage};
use cuttle_rules::Rules;

use crate::arguments::bots::built_in_bot;
use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::output;
use crate::print::progress;
use crate::process::signals;

/// Measure what a change of rule does, by playing the same deals under two rule sets
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Ctrl-C prints the result so far.

Examples:
  cuttle compare cuttle-cards cuttle-cards-2-0-0
  cuttle compare classic kitchen.toml --train 50000 --plot kitchen.svg
  cuttle compare classic beamer --bot search:1000 --games 2000 --json")]
pub(super) struct Args {
    /// The rule set to start from, or a file of house rules
    #[arg(value_parser = rules_option)]
    first: Rules,
    /// The changed rule set
    #[arg(value_parser = rules_option)]
    second: Rules,
    /// How many deals to play under each rule set. Four times as many halve the intervals
    #[arg(long, value_name = "N", default_value_t = Comparison::DEFAULT_GAMES)]
    #[arg(value_parser = value_parser!(u64).range(Comparison::MIN_GAMES..=Comparison::MAX_GAMES))]
    games: u64,
    /// The bot in both seats. `search:N` is stronger and slower as N grows
    #[arg(long, default_value = "search:1", value_parser = built_in_bot)]
    bot: Bot,
    /// First train the bot on each rule set for this many games, rounded up to a whole thousand
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(1..=Comparison::MAX_GAMES))]
    train: Option<u64>,
    /// The seed of the deals, of chance, of the bot and of its training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Plot the differences to this file, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut out = output::stdout()?;
    let plot = args.plot.as_deref().map(output::plot).transpose()?;
    args.threads.start()?;
    let comparison = Comparison::new(&args.first, &args.second).bot(args.bot).games(args.games);
    let comparison = comparison.seed(args.seed).train(args.train.unwrap_or(0));
    let (interrupted, bar) = (signals::flag()?, progress::count("deals", args.games));
    let found = comparison.run_with(|stage, done, total| {
        bar.set_message(if stage == Stage::Training { "training" } else { "deals" });
        bar.set_length(total);
        bar.set_position(done);
        signals::flow(&interrupted)
    })?;
    drop(bar);

    // Each is tried, so that a full disk or a closed pipe costs only the one.
    let text = if args.json {
        found.to_json() + "\n"
    } else {
        describe(&found, [&args.first, &args.second])
    };
    let printed = out.write_all(text.as_bytes());
    if let Some(plot) = plot {
        let mut writer = plot.open()?;
        writer.write_all(found.to_svg().as_bytes())?;
        if found.is_complete() { writer.finish() } else { writer.finish_early() }?;
    }
    ensure!(found.is_complete(), "the comparison was interrupted");
    Ok(printed?)
}

/// The rules that differ come first, so that a change which was not meant is seen.
fn describe(found: &Differences, [first, second]: [&Rules; 2]) -> String {
    let wrapping = textwrap::Options::new(80).initial_indent("- ").subsequent_indent("  ");
    let sentences = found.sentences().into_iter();
    let sentences = sentences.map(|sentence| textwrap::fill(&sentence, &wrapping) + "\n");
    let (changes, sentences) =
        (first.rule_card().diff(&second.rule_card()).to_string(), String::from_iter(sentences));
    format!(
        "{}\n\n{found}\nFrom the first rule set to the second:\n{sentences}",
        changes.trim_end()
    )
}
