use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cuttle_serde::rows;

use crate::input::Input;
use crate::output::Output;
use crate::progress::tell;

/// Turn an export of cuttle.cards into records, one a line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
A game that does not fit the rules is reported and left out. The others are still written, and the
exit status is 1.

Examples:
  cuttle import gamestaterow.csv -o games.jsonl
  cuttle import rows.jsonl | cuttle replay - --game 1")]
pub(super) struct Args {
    /// Rows as a JSON array, JSON Lines or CSV, or - for standard input
    file: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write binary records, not JSON
    #[arg(long, requires = "output")]
    binary: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    let input = Input::open(&args.file)?;
    let output = Output::to(args.output.as_deref())?;
    ensure!(!(args.binary && output.is_terminal()), "binary records would garble the terminal");
    let name = input.name();
    let games = rows::import(input.with_progress()).with_context(|| name.clone())?;
    let (total, mut left_out) = (games.len(), 0);
    ensure!(total > 0, "{name}: there is no row in it");
    let bar = output.progress("checking games", total as u64);
    output.write(|out| {
        for game in bar.wrap_iter(games) {
            match game {
                Ok(record) if args.binary => out.write_all(&record.to_bytes())?,
                Ok(record) => writeln!(out, "{}", record.to_json())?,
                Err(why) => {
                    left_out += 1;
                    tell(format!("left out: {why}"));
                }
            }
        }
        ensure!(left_out < total, "no game could be imported");
        Ok(())
    })?;
    ensure!(left_out == 0, "left out {left_out} of {total} games; the others are imported");
    Ok(())
}
