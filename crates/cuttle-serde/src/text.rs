//! Bytes to text, and values to JSON. Both are public only for the other Cuttle crates.

use std::fmt::Write;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use cuttle_rules::Refusal;
use cuttle_rules::text::needs_escape;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Serialize;

pub(crate) type Utf8<R> =
    BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, BufReader<R>>, Vec<u8>>>;

/// Turns UTF-16, with or without a byte-order mark, into UTF-8. Other bytes pass, less the mark.
///
/// It never waits beyond the first line, so `reader` may be one end of a conversation.
///
/// # Errors
/// If `reader` fails on that line.
#[doc(hidden)]
pub fn to_utf8<R: Read>(reader: R) -> io::Result<Utf8<R>> {
    let (mut reader, mut head) = (BufReader::new(reader), Vec::new());
    reader.by_ref().take(1 << 10).read_until(b'\n', &mut head)?;
    head.extend(reader.buffer());
    reader.consume(reader.buffer().len());
    // The decoder goes by the mark, so supply it. Our formats have ASCII, and so in UTF-16 zeros.
    let mark: &[u8] = match (&head[..], head.iter().skip(2).any(|&byte| byte == 0)) {
        ([0xff, 0xfe, ..] | [0xfe, 0xff, ..], true) | ([0xef, 0xbb, 0xbf, ..], _) => b"",
        ([1..=0xff, 0, ..], true) => b"\xff\xfe",
        ([0, 1..=0xff, ..], true) => b"\xfe\xff",
        _ => b"\xef\xbb\xbf",
    };
    let marked = Cursor::new([mark, &head].concat()).chain(reader);
    Ok(BufReader::new(
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked),
    ))
}

/// `value` as one line of JSON, without a line ending. No character in it can steer a terminal.
///
/// # Errors
/// If `value` has no JSON form, as a record past the limit, or a map whose keys are no texts.
pub fn to_json(value: &impl Serialize) -> Result<String, Refusal> {
    let json = serde_json::to_string(value).map_err(|e| Refusal::new("file.unwritable", e))?;
    if !json.contains(needs_escape) {
        return Ok(json);
    }
    // JSON lets some of these stand in a string as they are.
    Ok(json.chars().fold(String::new(), |mut safe, character| {
        match needs_escape(character) {
            true => _ = write!(safe, "\\u{:04x}", u32::from(character)),
            false => safe.push(character),
        }
        safe
    }))
}

#[doc(hidden)]
pub fn to_json_line(value: &impl Serialize) -> String {
    to_json(value).expect("every key is a string")
}
