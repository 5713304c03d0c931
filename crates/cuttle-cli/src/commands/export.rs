use std::path::{Path, PathBuf};

use anyhow::Result;
use cuttle_serde::rows::{ExportError, Exporter, Format};

use crate::input::Input;
use crate::output::Output;
use crate::records::Records;

/// Turn records of `cuttle-cards` games into rows of cuttle.cards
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
        while let Some((_, record)) = records.next()? {
            match exporter.write(&record) {
                Err(ExportError::Io(error)) => return Err(error.into()),
                Err(why) => records.leave_out(why)?,
                Ok(_) => {}
            }
        }
        exporter.finish()?;
        Ok(())
    })?;
    records.finish()
}
