//! The objects of a JSON file, be they one a line, spread over lines, or in an array.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Read};

use serde::Deserializer;
use serde::de::{IgnoredAny, SeqAccess, Visitor};

use super::{BYTE_ORDER_MARK, line_feeds, words_of};
use crate::error::{MAX_ITEM_LEN, ReadError};
use crate::file::Lines;

/// Reads the text of one object, which starts on the given line.
pub(crate) type Parse<T> = fn(&[u8], u64) -> Result<T, ReadError>;

/// Reads the next object or array, and hands `each` what `parse` makes of every object. Gives
/// `false` at the end of the file. After an error of its own, or of `each`, nothing more is read.
pub(crate) fn read_next<T>(
    lines: &mut Lines<impl Read>,
    parse: Parse<T>,
    mut each: impl FnMut(Result<T, ReadError>) -> Result<(), ReadError>,
) -> Result<bool, ReadError> {
    // Files that were joined have a byte-order mark at each joint.
    match lines.skip(|byte| byte.is_ascii_whitespace() || BYTE_ORDER_MARK.contains(byte))? {
        None => return Ok(false),
        Some(b'[') => {
            return read_array(lines, |text, line| each(parse(text, line))).map(|()| true);
        }
        Some(_) => {}
    }
    let (mut text, first) = (Vec::with_capacity(1 << 10), lines.number);
    lines.append(&mut text, first)?;
    if let Ok(value) = parse(&text, first) {
        return each(Ok(value)).map(|()| true);
    }
    // An object goes on until a line starts the next. So a line that is cut off spoils no other.
    while lines.peek()?.is_some_and(|byte| byte != b'{' && byte != BYTE_ORDER_MARK[0]) {
        lines.append(&mut text, first)?;
    }
    let mut pieces = objects(&text, first).flat_map(|(text, line)| restarts(text, line));
    pieces.try_for_each(|(text, line)| each(parse(text, line))).map(|()| true)
}

/// Splits an object that is cut off wherever another begins with the same key. A writer that
/// crashed and went on leaves the next object on the same line, and so may an editor's indent.
fn restarts(text: &[u8], mut line: u64) -> impl Iterator<Item = (&[u8], u64)> {
    let is_whole = serde_json::from_slice::<IgnoredAny>(text).is_ok();
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (text, first) = (rest?, line);
        let key_len =
            text.iter().skip(1).take(40).take_while(|byte| !b":{\n".contains(byte)).count();
        let opening = text.get(..=key_len).filter(|it| !is_whole && it.starts_with(b"{\""));
        let next = opening.and_then(|it| text.windows(it.len()).skip(1).position(|at| at == it));
        let (piece, after) = text.split_at(next.map_or(text.len(), |at| at + 1));
        (rest, line) = (next.map(|_| after), first + line_feeds(piece));
        Some((piece.trim_ascii_end(), first))
    })
}

/// Each object of `text` with its line. What follows the last whole one comes as one more.
pub(crate) fn objects(mut text: &[u8], mut line: u64) -> impl Iterator<Item = (&[u8], u64)> {
    std::iter::from_fn(move || {
        let rest = Some(text.trim_ascii_start()).filter(|rest| !rest.is_empty())?;
        let first = line + line_feeds(&text[..text.len() - rest.len()]);
        let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
        let is_whole = rest[0] == b'{' && matches!(values.next(), Some(Ok(_)));
        let (object, after) =
            rest.split_at(if is_whole { values.byte_offset() } else { rest.len() });
        (text, line) = (after, first + line_feeds(object));
        Some((object, first))
    })
}

/// An array may be of any length, and on one line, so the parser reads it from the file itself.
fn read_array(
    lines: &mut Lines<impl Read>,
    each: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (first, passed) = (lines.number, RefCell::new(Vec::new()));
    let mut items = Items { passed: &passed, line: first, each, fault: None };
    let tee = Tee { text: &mut lines.text, passed: &passed };
    let read = serde_json::Deserializer::from_reader(tee).deserialize_seq(&mut items);
    let (rest, line) = items.take();
    lines.number = items.line;
    let Err(error) = read else { return Ok(()) };
    Err(match items.fault {
        Some(fault) => fault,
        None if rest.len() > MAX_ITEM_LEN => ReadError::TooLarge { line },
        None if error.is_io() => ReadError::Io(error.into()),
        None if error.is_eof() => ReadError::CutOff { line },
        None => {
            let message = format!(
                "{} at column {}, so the rest of the array is no valid JSON",
                words_of(&error),
                error.column()
            );
            ReadError::wrong_format(first + error.line().max(1) as u64 - 1, message)
        }
    })
}

/// Keeps a copy of what the parser reads, and stops it once that is too much for one item.
struct Tee<'a, R> {
    text: R,
    passed: &'a RefCell<Vec<u8>>,
}

impl<R: Read> Read for Tee<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        /// For the comma and the blanks before an item.
        const SPARE: usize = 4 << 10;
        let mut passed = self.passed.borrow_mut();
        let len = if passed.len() > MAX_ITEM_LEN + SPARE { 0 } else { self.text.read(buffer)? };
        passed.extend(buffer[..len].iter().copied());
        Ok(len)
    }
}

struct Items<'a, F> {
    passed: &'a RefCell<Vec<u8>>,
    /// Where `passed` starts.
    line: u64,
    each: F,
    fault: Option<ReadError>,
}

impl<F> Items<'_, F> {
    /// The item that the parser has just passed, and its line.
    fn take(&mut self) -> (Vec<u8>, u64) {
        let mut item = self.passed.replace(Vec::with_capacity(1 << 10));
        let after_comma = item.trim_ascii_start().get(1..).unwrap_or_default().trim_ascii_start();
        let (start, is_blank) = (item.len() - after_comma.len(), after_comma.is_empty());
        let line = self.line + if is_blank { 0 } else { line_feeds(&item[..start]) };
        self.line += line_feeds(&item);
        item.drain(..start);
        (item, line)
    }
}

impl<'de, F: FnMut(&[u8], u64) -> Result<(), ReadError>> Visitor<'de> for &mut Items<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        while array.next_element::<IgnoredAny>()?.is_some() {
            let (item, line) = self.take();
            self.fault = match item.first() {
                _ if item.len() > MAX_ITEM_LEN => Some(ReadError::TooLarge { line }),
                Some(b'{') => (self.each)(&item, line).err(),
                _ => Some(ReadError::wrong_format(line, super::no_object(&item))),
            };
            if self.fault.is_some() {
                return Err(serde::de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
