//! JSON objects one at a time, be they one a line, spread over lines, or in an array.

use std::io::Read;

use cuttle_rules::text::{Excerpt, Quoted};
use serde::de::DeserializeOwned;

use super::window::{Window, line_ends};
use crate::error::{MAX_DEPTH, MAX_ITEM_LEN, ReadError};

pub(crate) struct JsonValues<R> {
    window: Window<R>,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    ArrayStart,
    AfterItem,
    AfterComma,
}

impl<R: Read> JsonValues<R> {
    pub(crate) fn new(window: Window<R>) -> JsonValues<R> {
        JsonValues { window, place: Place::Outside }
    }

    /// The next object, and the line on which it starts.
    pub(crate) fn next<T: DeserializeOwned>(&mut self) -> Result<Option<(u64, T)>, ReadError> {
        if !self.find_object()? {
            return Ok(None);
        }
        let (value, len) = self.parse()?;
        let line = self.window.line();
        self.window.advance(len);
        if self.place != Place::Outside {
            self.place = Place::AfterItem;
        }
        Ok(Some((line, value)))
    }

    /// Reads the object on which [`next`](Self::next) has just failed, as another type.
    pub(crate) fn retry<T: DeserializeOwned>(&mut self) -> Option<(u64, T)> {
        Some((self.window.line(), self.parse().ok()?.0))
    }

    /// Steps over an array's brackets and commas. Returns `false` at the end of the input.
    fn find_object(&mut self) -> Result<bool, ReadError> {
        loop {
            let last_line = self.window.line();
            self.place = match (self.window.skip_blanks()?, self.place) {
                (None, Place::Outside) => return Ok(false),
                (None, _) => return Err(ReadError::CutOff { line: last_line }),
                (Some(b'['), Place::Outside) => Place::ArrayStart,
                (Some(b']'), Place::ArrayStart | Place::AfterItem) => Place::Outside,
                (Some(b','), Place::AfterItem) => Place::AfterComma,
                (Some(_), Place::AfterItem) => return Err(self.unexpected("`,` or `]`")),
                (Some(b'{'), _) => return Ok(true),
                (Some(_), _) => return Err(self.unexpected("a JSON object")),
            };
            self.window.advance(1);
        }
    }

    fn unexpected(&self, expected: &str) -> ReadError {
        let (ahead, line) = (self.window.ahead(), self.window.line());
        if ahead.starts_with(b"[") && too_deep(ahead) {
            return ReadError::TooDeep { line };
        }
        let found = String::from_utf8_lossy(&ahead[..ahead.len().min(200)]);
        let found = Quoted(found.split(['\n', '\r']).next().unwrap_or_default());
        ReadError::Malformed { line, message: format!("expected {expected}, but found {found}") }
    }

    /// The object ahead, and its length.
    fn parse<T: DeserializeOwned>(&mut self) -> Result<(T, usize), ReadError> {
        let line = self.window.line();
        loop {
            let whole = self.window.ahead();
            let ahead = &whole[..whole.len().min(MAX_ITEM_LEN)];
            let mut stream = serde_json::Deserializer::from_slice(ahead).into_iter::<T>();
            match stream.next() {
                Some(Ok(value)) => {
                    let len = stream.byte_offset();
                    let deep = too_deep(&ahead[..len]);
                    return if deep { Err(ReadError::TooDeep { line }) } else { Ok((value, len)) };
                }
                Some(Err(error)) if !error.is_eof() => {
                    return Err(explain::<T>(ahead, line, error));
                }
                _ if whole.len() > MAX_ITEM_LEN => return Err(ReadError::TooLarge { line }),
                _ => {}
            }
            if !self.window.widen()? {
                let deep = too_deep(self.window.ahead());
                return Err(if deep {
                    ReadError::TooDeep { line }
                } else {
                    ReadError::CutOff { line }
                });
            }
        }
    }
}

/// Whether the value at the start of `json` is nested past the limit. The parser has a limit of
/// its own, but not inside the fields that it skips.
fn too_deep(json: &[u8]) -> bool {
    if json.iter().filter(|&&byte| byte == b'[' || byte == b'{').count() <= MAX_DEPTH {
        return false;
    }
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    for &byte in json {
        match (byte, in_string) {
            _ if escaped => escaped = false,
            (b'\\', true) => escaped = true,
            (b'"', _) => in_string = !in_string,
            (b'[' | b'{', false) if depth == MAX_DEPTH => return true,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) if depth <= 1 => return false,
            (b']' | b'}', false) => depth -= 1,
            _ => {}
        }
    }
    false
}

/// Parses `json`, which starts on line `first`, once more to learn which field `error` is in.
fn explain<T: DeserializeOwned>(json: &[u8], first: u64, error: serde_json::Error) -> ReadError {
    if too_deep(json) {
        return ReadError::TooDeep { line: first };
    }
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let path = serde_path_to_error::deserialize::<_, T>(&mut deserializer).err();
    // The parser ends a line only at an LF, and may have read blanks beyond the fault.
    let lines_before = json.split_inclusive(|&byte| byte == b'\n').take(error.line().max(1) - 1);
    let read = lines_before.map(<[u8]>::len).sum::<usize>() + error.column();
    let line = first + line_ends(json[..read.min(json.len())].trim_ascii_end());
    let text = error.to_string();
    let cause = Excerpt(text.rsplit_once(" at line ").map_or(&text, |(cause, _)| cause), 300);
    let mut message = match path.as_ref().and_then(|error| error.path().iter().next()) {
        Some(serde_path_to_error::Segment::Map { key }) => format!("{}: {cause}", Excerpt(key, 40)),
        _ => cause.to_string(),
    };
    if error.is_syntax() {
        message += ", so this is no valid JSON";
    }
    if line != first {
        message += &format!(" (in the object that starts on line {first})");
    }
    ReadError::Malformed { line, message }
}
