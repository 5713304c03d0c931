use std::path::{Path, PathBuf};

use anyhow::Result;
use cuttle_rules::text::Quoted;
use cuttle_serde::Record;
use cuttle_serde::rows::{ExportError, Exporter, Format, GAME_ID_TAG};

use crate::files::input::Input;
use crate::files::output::Output;
use crate::files::records::Records;
use crate::print::progress::tell;

/// Turn records of any version of `cuttle-cards` into rows of cuttle.cards
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle export games.jsonl > rows.jsonl
  cuttle export games.jsonl -o rows.csv")]
pub(super) struct Args {
    /// Records as JSON, JSON Lines or binary, or - for standard input
    file: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format of the rows [default: as the output's name ends, or else jsonl]
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum FormatName {
    /// One JSON object a line
    Jsonl,
    /// One JSON array
    Json,
    /// CSV with a header
    Csv,
}

impl FormatName {
    fn of(path: &Path) -> Option<FormatName> {
        clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok()
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let format = match args.format.or_else(|| FormatName::of(args.output.as_ref()?)) {
        None | Some(FormatName::Jsonl) => Format::JsonLines,
        Some(FormatName::Json) => Format::JsonArray,
        Some(FormatName::Csv) => Format::Csv,
    };
    let input = Input::open(&args.file)?;
    let output = Output::to(args.output.as_deref())?;
    let input = if output.is_terminal() { input } else { input.with_progress() };
    let mut records = Records::new(input, None)?;
    output.write(|out| {
        let mut exporter = Exporter::new(out, format)?;
        while let Some((number, record)) = records.next()? {
            match exporter.write(&record) {
                Err(ExportError::Io(error)) => return Err(error.into()),
                Err(why) => records.leave_out(why)?,
                Ok(id) => warn_of_a_lost_id(number, &record, id),
            }
        }
        exporter.finish()?;
        Ok(())
    })?;
    records.finish()
}

/// Rows are written as they come, so an earlier game may have taken the id in a record's tag.
fn warn_of_a_lost_id(number: usize, record: &Record, id: i64) {
    let Some(tag) = record.tags().get(GAME_ID_TAG) else { return };
    let why = match tag.parse::<i64>() {
        Ok(tagged) if tagged == id => return,
        Ok(_) => "an earlier game has that id",
        Err(_) => "that is no whole number",
    };
    let tag = Quoted(tag);
    tell(format!("warning: game {number} gets the {GAME_ID_TAG} {id}, not its tag's {tag}: {why}"));
}
