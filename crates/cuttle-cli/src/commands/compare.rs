use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use cuttle_ai::compare::{Comparison, Differences};
use cuttle_ai::{Bot, Search, Training};
use cuttle_rules::Rules;

use crate::arguments::bots::{Entrant, bot_option, search_named};
use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::output;
use crate::print::progress;
use crate::process::signals;

/// Measure what a change of rule does, by playing the same deals under two tables
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Ctrl-C prints the result so far.

Examples:
  cuttle compare cuttle-cards cuttle-cards-2-0-0
  cuttle compare classic kitchen.toml --train 50000 --plot kitchen.svg
  cuttle compare classic beamer --bot search:1000 --games 2000 --json")]
pub(super) struct Args {
    /// The table to start from: a rule set, or a file of house rules
    #[arg(value_parser = rules_option)]
    first: Rules,
    /// The changed table
    #[arg(value_parser = rules_option)]
    second: Rules,
    /// How many deals to play under each table. Four times as many halve the intervals
    #[arg(long, value_name = "N", default_value_t = Comparison::DEFAULT_GAMES)]
    #[arg(value_parser = value_parser!(u64).range(Comparison::MIN_GAMES..=Comparison::MAX_GAMES))]
    games: u64,
    /// The bot in both seats. `search:N` is stronger and slower as N grows
    #[arg(long, default_value = "search:1", value_parser = bot_option)]
    bot: Entrant,
    /// First train the bot on each table for this many games, rounded up to a whole thousand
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
    let (tables, bot, seed) = ([args.first, args.second], args.bot.bot, args.seed);
    let mut comparison =
        Comparison { tables, bots: [bot.clone(), bot], training: 0, games: args.games, seed };
    if let Some(games) = args.train {
        train(&mut comparison, games)?;
    }
    let (interrupted, bar) = (signals::flag()?, progress::count("deals", args.games));
    let played = comparison.run_with(|deals| {
        bar.set_position(deals);
        match interrupted.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    drop(bar);
    let found = played?.context("the comparison was interrupted before it had any result")?;

    // Each is tried, so that a full disk or a closed pipe costs only the one.
    let text = if args.json { found.to_json() + "\n" } else { describe(&found, &tables) };
    let printed = out.write_all(text.as_bytes());
    if let Some(plot) = plot {
        let mut writer = plot.open()?;
        writer.write_all(found.to_svg().as_bytes())?;
        if found.is_complete() { writer.finish() } else { writer.finish_early() }?;
    }
    ensure!(found.is_complete(), "the comparison was interrupted");
    Ok(printed?)
}

/// Gives each table a bot that has gone on from the shipped weights under it.
fn train(comparison: &mut Comparison, games: u64) -> Result<()> {
    let name = comparison.bots[0].name().to_owned();
    let search = search_named(&name).context("--train needs the bot `search` or `search:N`")?;
    let trainings = comparison.tables.map(|rules| Training::for_rules(&rules).games(games));
    let runs = trainings.map(|training| training.seed(comparison.seed).start());
    comparison.training = runs[0].total_games();
    let bar = progress::count("training", 2 * comparison.training);
    comparison.bots = runs.map(|mut run| {
        let before = bar.position();
        while run.advance() {
            bar.set_position(before + run.games());
        }
        let trained: Search = search.clone().with_network(run.network());
        Bot::new(&name, move || trained.clone())
    });
    Ok(())
}

/// The rules that differ come first, so that a change which was not meant is seen.
fn describe(found: &Differences, [first, second]: &[Rules; 2]) -> String {
    let wrapping = textwrap::Options::new(80).initial_indent("- ").subsequent_indent("  ");
    let sentences = found.sentences().into_iter();
    let sentences = sentences.map(|sentence| textwrap::fill(&sentence, &wrapping) + "\n");
    let (changes, sentences) =
        (first.rule_card().diff(&second.rule_card()).to_string(), String::from_iter(sentences));
    format!("{}\n\n{found}\nFrom the first table to the second:\n{sentences}", changes.trim_end())
}
