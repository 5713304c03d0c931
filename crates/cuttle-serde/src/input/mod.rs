//! What all readers of files share: encodings, limits, and errors that name the line.

mod json;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) use json::JsonValues;

use crate::RecordError;

/// The most bytes that one record, or one row of an export, may have: 16 MiB.
pub const MAX_ITEM_LEN: usize = 16 << 20;
/// How many lists and objects may lie inside one another.
const MAX_DEPTH: usize = 64;

/// Why a file could not be read to its end. Lines and records count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ReadError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing in the input.
    #[error("line 1: the input is empty")]
    Empty,
    /// The input ends inside what starts on `line`.
    #[error("line {line}: the input is cut off")]
    CutOff { line: u64 },
    /// The record or row that starts on `line` has more than [`MAX_ITEM_LEN`] bytes.
    #[error("line {line}: a record or row is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge { line: u64 },
    /// The record or row that starts on `line` is nested too deeply.
    #[error("line {line}: lists and objects are nested past the limit of {MAX_DEPTH} levels")]
    TooDeep { line: u64 },
    /// The text on `line` is not of the format. The `message` names the field, if there is one.
    #[error("line {line}: {message}")]
    Malformed { line: u64, message: String },
    /// The record that starts on `line` is no game, for this `cause`.
    #[error("line {line}: {cause}")]
    Record { line: u64, cause: RecordError },
    /// The record of this `number` in a binary file is no game, for this `cause`.
    #[error("record {number}: {cause}")]
    BinaryRecord { number: u64, cause: RecordError },
}

/// Turns UTF-16, with or without a byte-order mark, into UTF-8, and lets other bytes through.
/// It is public only for `cuttle-cli`.
///
/// It waits for two bytes at most, so `reader` may be one end of a conversation.
///
/// # Errors
/// If `reader` fails on those bytes.
#[doc(hidden)]
pub fn to_utf8<R: Read>(reader: R) -> io::Result<impl BufRead + use<R>> {
    decode(reader)
}

pub(crate) type Decoded<R> = BufReader<Decoder<io::Chain<io::Cursor<Vec<u8>>, R>>>;

pub(crate) fn decode<R: Read>(mut reader: R) -> io::Result<Decoded<R>> {
    let mut head = Vec::new();
    reader.by_ref().take(2).read_to_end(&mut head)?;
    // Each of our formats starts with ASCII, which in UTF-16 has one zero byte.
    let encoding = match *head {
        [0xff, 0xfe] | [1..0x80, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..0x80] => Some(UTF_16BE),
        _ => None,
    };
    let whole = io::Cursor::new(head).chain(reader);
    let decoder = match encoding {
        Some(_) => Decoder::Utf16(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Decoder::Plain(whole),
    };
    Ok(BufReader::with_capacity(1 << 16, decoder))
}

pub(crate) enum Decoder<R> {
    Plain(R),
    Utf16(encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>),
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Decoder::Plain(reader) => reader.read(buffer),
            Decoder::Utf16(reader) => reader.read(buffer),
        }
    }
}

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The input as UTF-8, with a window on the bytes that come next.
pub(crate) struct Window<R> {
    reader: Decoded<R>,
    buffer: Vec<u8>,
    /// How many bytes of `buffer` are behind us.
    start: usize,
    /// The line of the next byte.
    line: u64,
    /// Whether the byte before it was a CR, so that an LF ends no further line.
    after_cr: bool,
}

/// How many lines end in `text`, be it with LF, CRLF or CR.
fn line_ends(text: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[..=at].ends_with(b"\r\n")).count() as u64
}

impl<R: Read> Window<R> {
    pub(crate) fn new(reader: R) -> Result<Window<R>, ReadError> {
        let reader = decode(reader)?;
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
