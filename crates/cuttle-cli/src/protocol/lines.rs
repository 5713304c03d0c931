//! The protocol's framing: one line in, one flushed line out.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, anyhow};
use cuttle_rules::text::Escaped;

use super::engine::{Engine, Reply};

const MAX_LINE_MIB: usize = 16;
const MAX_LINE: usize = MAX_LINE_MIB << 20;

/// Answers each line of `input`, until `quit` or the end of it.
pub(crate) fn serve(
    engine: &mut Engine,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    loop {
        line.clear();
        // Two more bytes leave room for the line's own CRLF.
        if input.by_ref().take(MAX_LINE as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let cut_short = line.len() == MAX_LINE + 2 && !line.ends_with(b"\n");
        match decode(&line).and_then(|text| engine.execute(text)) {
            Ok(Reply::Nothing) => continue,
            Ok(Reply::Quit) => return Ok(()),
            Ok(Reply::Done(answer)) if answer.is_empty() => writeln!(output, "ok")?,
            Ok(Reply::Done(answer)) => writeln!(output, "ok {answer}")?,
            Err(error) => writeln!(output, "error {}", Escaped(&format!("{error:#}")))?,
        }
        output.flush()?;
        if cut_short {
            input.skip_until(b'\n')?;
        }
    }
}

fn decode(line: &[u8]) -> Result<&str> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE {
        return Err(anyhow!("the line is past the limit of {MAX_LINE_MIB} MiB"));
    }
    let text = str::from_utf8(line).map_err(|error| {
        anyhow!("the line is not UTF-8: byte {} is invalid", error.valid_up_to() + 1)
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}
