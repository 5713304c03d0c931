//! From the bytes of a file to its numbered lines.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{MAX_ITEM_LEN, ReadError};

/// How much of a file is looked at to tell its format.
const HEAD_LEN: u64 = 4 << 10;

/// How other kinds of file start, and what to do with each.
const OTHER_KINDS: [(&[&[u8]], &str); 3] = [
    (&[b"\x1f\x8b", b"\x28\xb5\x2f\xfd"], "it is compressed: unpack it first"),
    (&[b"PK\x03\x04"], "it is an archive or a workbook: unpack it, or save it as CSV"),
    (
        &[b"PGDMP", b"toc.dat\0"],
        "this dump is an archive: turn it into text with `pg_restore -f -`",
    ),
];

type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;
pub(crate) type Whole<R> = Chain<Cursor<Vec<u8>>, Decoded<R>>;

/// `reader` as UTF-8. A byte-order mark decides, and without one the bytes pass as they are.
pub(crate) fn decode<R: Read>(reader: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// A file whose start has been read, so that its format can be told.
pub(crate) struct File<R> {
    head: Vec<u8>,
    rest: Decoded<R>,
}

impl<R: Read> File<R> {
    pub(crate) fn open(reader: R) -> Result<File<R>, ReadError> {
        let (mut head, mut rest) = (Vec::new(), decode(reader));
        rest.by_ref().take(HEAD_LEN).read_to_end(&mut head)?;
        match OTHER_KINDS.iter().find(|(starts, _)| starts.iter().any(|s| head.starts_with(s))) {
            Some((_, advice)) => Err(ReadError::wrong_format(1, advice)),
            None => Ok(File { head, rest }),
        }
    }

    /// The start of the file, less any white space.
    pub(crate) fn head(&self) -> &[u8] {
        self.head.trim_ascii_start()
    }

    pub(crate) fn bytes(self) -> Whole<R> {
        Cursor::new(self.head).chain(self.rest)
    }

    pub(crate) fn lines(self) -> Result<Lines<R>, ReadError> {
        if self.head.iter().take(4).any(|&byte| byte == 0) {
            return Err(ReadError::wrong_format(1, "this is no text in UTF-8: save it as UTF-8"));
        }
        let text = LineFeeds { text: self.bytes(), after_cr: false };
        Ok(Lines { text: BufReader::with_capacity(64 << 10, text), number: 1 })
    }
}

/// The lines of a text. Each ends in a line feed, but perhaps the last.
pub(crate) struct Lines<R> {
    pub(crate) text: BufReader<LineFeeds<Whole<R>>>,
    /// That of the next line.
    pub(crate) number: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    /// Passes the bytes that are `unwanted`, and gives the one after them.
    pub(crate) fn skip(&mut self, unwanted: fn(&u8) -> bool) -> io::Result<Option<u8>> {
        while let Some(byte) = self.peek()?.filter(unwanted) {
            self.number += u64::from(byte == b'\n');
            self.text.consume(1);
        }
        self.peek()
    }

    /// Puts the next line that is not empty into `line`, and gives its number.
    #[cfg(feature = "rows")]
    pub(crate) fn read(&mut self, line: &mut Vec<u8>) -> Result<Option<u64>, ReadError> {
        line.clear();
        self.skip(|&byte| byte == b'\n')?;
        let number = self.number;
        Ok(self.append(line, number)?.then_some(number))
    }

    /// Adds the next line, if there is one, to a record or a row that starts on line `first`.
    pub(crate) fn append(&mut self, item: &mut Vec<u8>, first: u64) -> Result<bool, ReadError> {
        let room = (MAX_ITEM_LEN + 2).saturating_sub(item.len());
        let len = self.text.by_ref().take(room as u64).read_until(b'\n', item)?;
        if item.strip_suffix(b"\n").unwrap_or(item).len() > MAX_ITEM_LEN {
            return Err(ReadError::TooLarge { line: first });
        }
        self.number += u64::from(len > 0);
        Ok(len > 0)
    }
}

/// Gives a line feed for each CRLF and each CR.
pub(crate) struct LineFeeds<R> {
    text: R,
    after_cr: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = match self.text.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read?,
            };
            if len == 0 || !(self.after_cr || buffer[..len].contains(&b'\r')) {
                return Ok(len);
            }
            let mut kept = 0;
            for at in 0..len {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_cr && byte == b'\n'));
                self.after_cr = byte == b'\r';
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}
