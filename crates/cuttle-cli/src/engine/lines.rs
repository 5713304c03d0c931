//! The protocol's framing: one line in, one flushed line out.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, anyhow};
use cuttle_rules::text::Escaped;

use super::referee::{Engine, Reply};

const MAX_LINE_MIB: usize = 16;
const MAX_LINE: usize = MAX_LINE_MIB << 20;

/// Decodes `input` if it is UTF-16. Two bytes do not settle that: a first line of junk would turn
/// every later command into nonsense. It never waits beyond the end of the first line.
pub(crate) fn as_utf8(mut input: impl BufRead + 'static) -> io::Result<Box<dyn BufRead>> {
    let mut head = Vec::new();
    while head.len() < 4 && !head.contains(&b'\n') {
        let ready = input.fill_buf()?;
        if ready.is_empty() {
            break;
        }
        head.extend_from_slice(ready);
        let len = ready.len();
        input.consume(len);
    }
    // A byte-order mark or an ASCII character, and then an ASCII character.
    let is_utf16 = matches!(
        head[..],
        [0xff, 0xfe, 1..0x80, 0, ..]
            | [0xfe, 0xff, 0, 1..0x80, ..]
            | [1..0x80, 0, 1..0x80, 0, ..]
            | [0, 1..0x80, 0, 1..0x80, ..]
    );
    let whole = io::Cursor::new(head).chain(input);
    Ok(if is_utf16 { Box::new(cuttle_serde::to_utf8(whole)?) } else { Box::new(whole) })
}

/// Answers each line of `input`, until `quit` or the end of it.
pub fn serve(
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
