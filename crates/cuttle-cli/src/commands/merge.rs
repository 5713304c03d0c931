use std::path::PathBuf;

use anyhow::{Context, Result};
use cuttle_ai::results::MatchResult;

use crate::files::guard;
use crate::files::input::Input;
use crate::files::output::Output;
use crate::print::match_result::write_result;

/// Add up the shards of a match, as `cuttle arena --shard K/N --json` wrote them
#[derive(Debug, clap::Args)]
#[command(after_help = "\
The result is that of the match played in one run. Every shard must be there,
once and complete, and its bots must play as those of the others do.

Example:
  cuttle arena greedy random --shard 1/2 --json -o shard-1.json
  cuttle arena greedy random --shard 2/2 --json -o shard-2.json
  cuttle merge shard-*.json")]
pub(super) struct Args {
    /// Files of one or more results each, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    guard::inputs(args.files.iter().cloned())?;
    let output = Output::to(args.output.as_deref())?;
    let mut shards = Vec::new();
    for file in &args.files {
        let input = Input::open(file)?;
        let name = input.name();
        let results = MatchResult::read_all(input).with_context(|| name.clone())?;
        shards.extend(results.into_iter().map(|result| (name.clone(), result)));
    }
    let whole = MatchResult::merge(&shards)?;
    write_result(&whole, &output, args.json)
}
