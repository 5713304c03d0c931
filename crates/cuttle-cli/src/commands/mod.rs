//! The subcommands, a module each.

mod analyse;
mod arena;
mod bench;
mod compare;
mod completions;
mod engine;
mod export;
mod import;
mod merge;
mod perft;
mod play;
mod puzzles;
mod replay;
mod rules;
mod study;
mod train;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::files::output::is_closed_pipe;
use crate::print::progress::tell;
use crate::process::children;
use crate::process::signals;

/// Play, check and study the card game Cuttle
#[derive(Debug, Parser)]
#[command(name = "cuttle", bin_name = "cuttle", version, max_term_width = 80)]
#[command(after_help = "\
Examples:
  cuttle play
  cuttle rules beamer
  cuttle help arena")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Args),
    Rules(rules::Args),
    Replay(replay::Args),
    Analyse(analyse::Args),
    Puzzles(puzzles::Args),
    Arena(arena::Args),
    Merge(merge::Args),
    Train(train::Args),
    Compare(compare::Args),
    Study(study::Args),
    Import(import::Args),
    Export(export::Args),
    Engine(engine::Args),
    Perft(perft::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub(crate) fn run() -> ExitCode {
    // The shells of Windows leave `shard-*.json` for the program to expand.
    let command = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => cli.command,
        Err(error) => return refuse_arguments(&error),
    };
    let result = match command {
        Command::Play(args) => play::run(args),
        Command::Arena(args) => arena::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Train(args) => train::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
        Command::Engine(args) => engine::run(args),
        Command::Export(args) => export::run(args),
        Command::Import(args) => import::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Study(args) => study::run(args),
    };
    children::end_all(children::GRACE);
    signals::obey_pending();
    match &result {
        Err(error) if let Some(refusal) = error.downcast_ref() => refuse_arguments(refusal),
        Err(error) if !is_closed_pipe(error) => {
            tell(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// On a terminal, clap would echo a refused argument with its escape sequences.
fn refuse_arguments(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        error.exit();
    }
    error.render().to_string().split_terminator('\n').for_each(tell);
    ExitCode::from(2)
}
