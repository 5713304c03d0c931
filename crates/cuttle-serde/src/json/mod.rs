//! JSON that is safe to print, and errors of JSON with their line and their field.

pub(crate) mod file;

use std::fmt::Write;

use cuttle_rules::Refusal;
use cuttle_rules::text::{Excerpt, Quoted, needs_escape};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use crate::codes;
use crate::error::{MAX_ITEM_LEN, ReadError};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// `value` as one line of JSON, without a line ending. No character in it can steer a terminal.
///
/// # Errors
/// If `value` has no JSON form, as a record past the limit, or a map whose keys are no texts.
pub fn to_json(value: &impl Serialize) -> Result<String, Refusal> {
    let json = serde_json::to_string(value).map_err(codes::unwritable)?;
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

/// The one object of a text that is not from a file, with its line.
pub(crate) fn only_object(json: &str) -> Result<(&[u8], u64), ReadError> {
    let json = json.trim_start_matches('\u{feff}').as_bytes();
    if json.trim_ascii().len() > MAX_ITEM_LEN {
        return Err(ReadError::TooLarge { line: 1 });
    }
    let mut objects = file::objects(json, 1);
    match (objects.next(), objects.next()) {
        (None, _) => Err(ReadError::Empty),
        (Some(only), None) => Ok(only),
        (_, Some((_, line))) => {
            Err(ReadError::malformed(line, "more follows the object, and only one is wanted"))
        }
    }
}

/// Reads the object `json`, which starts on line `first`.
pub(crate) fn parse<T: DeserializeOwned>(json: &[u8], first: u64) -> Result<T, ReadError> {
    let json = json.trim_ascii_end();
    if !json.starts_with(b"{") {
        return Err(ReadError::malformed(first, no_object(json)));
    }
    serde_json::from_slice(json).map_err(|error| match error.is_eof() {
        true => ReadError::CutOff { line: first },
        false => explain::<T>(json, first, &error),
    })
}

/// Parses `json` once more, to learn which field `error` is in.
fn explain<T: DeserializeOwned>(json: &[u8], first: u64, error: &serde_json::Error) -> ReadError {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let traced = serde_path_to_error::deserialize::<_, T>(&mut deserializer).err();
    let field = match traced.as_ref().and_then(|error| error.path().iter().next()) {
        Some(Segment::Map { key }) => Some(Excerpt(key, 40).to_string()),
        _ => None,
    };
    // The parser may have read blanks beyond the fault.
    let lines_before = json.split_inclusive(|&byte| byte == b'\n').take(error.line().max(1) - 1);
    let read = lines_before.map(<[u8]>::len).sum::<usize>() + error.column();
    let line = first + line_feeds(json[..read.min(json.len())].trim_ascii_end());
    let mut message = field.as_ref().map_or(String::new(), |field| format!("{field}: "));
    message += &match error.is_syntax() {
        true if str::from_utf8(json).is_err() => {
            "this is no text in UTF-8: save it as UTF-8".into()
        }
        true => words_of(error) + ", so this is no valid JSON",
        false => words_of(error),
    };
    if line != first {
        message += &format!(" (in the object that starts on line {first})");
    }
    ReadError::Malformed { line, field, message, cause: None }
}

/// The parser's message, without its own count of lines.
pub(crate) fn words_of(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    Excerpt(error.to_string().trim_end_matches(&place), 300).to_string()
}

pub(crate) fn no_object(text: &[u8]) -> String {
    let found = String::from_utf8_lossy(&text[..text.len().min(200)]);
    format!("expected a JSON object, but found {}", Quoted(found.lines().next().unwrap_or("")))
}

fn line_feeds(text: &[u8]) -> u64 {
    text.iter().filter(|&&byte| byte == b'\n').count() as u64
}
