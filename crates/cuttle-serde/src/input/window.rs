//! Input that can be looked at before it is passed, and that knows its line.

use std::io::{self, Read};

use crate::error::{MAX_ITEM_LEN, ReadError};
use crate::text::{Utf8, to_utf8};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The input as UTF-8, with a window on the bytes that come next.
pub(crate) struct Window<R> {
    reader: Utf8<R>,
    buffer: Vec<u8>,
    /// How many bytes of `buffer` are behind us.
    start: usize,
    /// The line of the next byte.
    line: u64,
    /// Whether the byte before it was a CR, so that an LF ends no further line.
    after_cr: bool,
}

/// How many lines end in `text`, be it with LF, CRLF or CR.
pub(super) fn line_ends(text: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[..=at].ends_with(b"\r\n")).count() as u64
}

impl<R: Read> Window<R> {
    pub(crate) fn new(reader: R) -> Result<Window<R>, ReadError> {
        let reader = to_utf8(reader)?;
        let mut window = Window { reader, buffer: Vec::new(), start: 0, line: 1, after_cr: false };
        let message = match window.peek(4)? {
            [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => "it is compressed: unpack it first",
            [b'P', b'K', 3, 4, ..] => {
                "it is an archive or a workbook: unpack it, or save it as CSV"
            }
            _ => return Ok(window),
        };
        Err(ReadError::Malformed { line: 1, message: message.into() })
    }

    pub(crate) fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn advance(&mut self, len: usize) {
        let passed = &self.buffer[self.start..][..len];
        self.line += line_ends(passed) - u64::from(self.after_cr && passed.starts_with(b"\n"));
        self.after_cr = passed.last().map_or(self.after_cr, |&last| last == b'\r');
        self.start += len;
    }

    /// Doubles the window, so that trying an item anew each time stays linear. Returns `false` at
    /// the end of the input.
    pub(crate) fn widen(&mut self) -> io::Result<bool> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let more = self.buffer.len().max(1 << 16) as u64;
        Ok(self.reader.by_ref().take(more).read_to_end(&mut self.buffer)? > 0)
    }

    /// The bytes ahead: at least `len` of them, unless the input ends first.
    pub(crate) fn peek(&mut self, len: usize) -> io::Result<&[u8]> {
        while self.ahead().len() < len && self.widen()? {}
        Ok(self.ahead())
    }

    /// The line ahead, without its ending.
    pub(crate) fn peek_line(&mut self) -> Result<&[u8], ReadError> {
        loop {
            let end = memchr::memchr2(b'\n', b'\r', self.ahead());
            let len = end.unwrap_or(self.ahead().len());
            if len > MAX_ITEM_LEN {
                return Err(ReadError::TooLarge { line: self.line });
            }
            if end.is_some() || !self.widen()? {
                return Ok(&self.ahead()[..len]);
            }
        }
    }

    /// Returns whether anything follows them.
    pub(crate) fn skip_line_endings(&mut self) -> io::Result<bool> {
        while let [b'\n' | b'\r', ..] = self.peek(1)? {
            self.advance(1);
        }
        Ok(!self.ahead().is_empty())
    }

    /// Skips white space and byte-order marks, and returns the byte after them.
    pub(crate) fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        loop {
            let ahead = self.peek(BYTE_ORDER_MARK.len())?;
            match ahead.len() - ahead.trim_ascii_start().len() {
                0 if ahead.starts_with(BYTE_ORDER_MARK) => self.advance(BYTE_ORDER_MARK.len()),
                0 => return Ok(ahead.first().copied()),
                blanks => self.advance(blanks),
            }
        }
    }
}
