//! Files of many records.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::Record;
use super::form::MAGIC;
use crate::error::ReadError;
use crate::file::{File, Lines};
use crate::json;

/// The records of a file, one at a time, each replayed. A record that is cut off, cannot be read
/// or is no legal game gives an error, and the reader [goes on](ReadError::is_recoverable).
///
/// The form is found by content: one JSON record, JSON Lines, a JSON array, or binary records if
/// the feature `postcard` is on. Text is UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// use cuttle_rules::{CLASSIC, State};
/// use cuttle_serde::{Record, RecordReader};
///
/// let record = Record::new(State::deal(&CLASSIC, 42), vec!["draw".parse()?], None)?;
/// let file = format!("{0}\n{0}\n", record.to_json()?);
/// let records: Vec<Record> = RecordReader::new(file.as_bytes())?.collect::<Result<_, _>>()?;
/// assert_eq!(records, [record.clone(), record]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct RecordReader<R> {
    /// `None` once it has stopped.
    source: Option<Source<R>>,
    /// An array is read whole, and its records wait here.
    waiting: VecDeque<Result<Record, ReadError>>,
}

enum Source<R> {
    Json(Lines<R>),
    /// With the number of records read.
    #[cfg(feature = "postcard")]
    Binary(std::io::BufReader<crate::file::Whole<R>>, u64),
}

impl<R: Read> RecordReader<R> {
    /// Starts to read. `reader` needs no buffer of its own.
    ///
    /// # Errors
    /// If `reader` fails, holds a file of another kind, or holds binary records and the feature
    /// `postcard` is off.
    pub fn new(reader: R) -> Result<RecordReader<R>, ReadError> {
        let file = File::open(reader)?;
        let source = match file.head() {
            #[cfg(feature = "postcard")]
            head if head.starts_with(&MAGIC) => {
                Source::Binary(std::io::BufReader::new(file.bytes()), 0)
            }
            #[cfg(not(feature = "postcard"))]
            head if head.starts_with(&MAGIC) => {
                let message = "binary records need the feature `postcard` of cuttle-serde";
                return Err(ReadError::wrong_format(1, message));
            }
            head @ [first, ..] if *first != b'[' && !head.contains(&b'{') => {
                return Err(ReadError::wrong_format(1, json::no_object(head)));
            }
            _ => Source::Json(file.lines()?),
        };
        Ok(RecordReader { source: Some(source), waiting: VecDeque::new() })
    }

    /// Gives `false` at the end of the file.
    fn read_more(&mut self) -> Result<bool, ReadError> {
        let mut keep = |record: Result<Record, ReadError>| match record {
            Err(error) if !error.is_recoverable() => Err(error),
            record => {
                self.waiting.push_back(record);
                Ok(())
            }
        };
        match &mut self.source {
            None => Ok(false),
            Some(Source::Json(lines)) => {
                json::file::read_next(lines, super::json::parse, &mut keep)
            }
            #[cfg(feature = "postcard")]
            Some(Source::Binary(bytes, count)) => {
                let Some(record) = super::binary::read(bytes)? else { return Ok(false) };
                *count += 1;
                keep(record.map_err(|cause| ReadError::BinaryRecord { number: *count, cause }))?;
                Ok(true)
            }
        }
    }
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Result<Record, ReadError>> {
        while self.waiting.is_empty() && self.source.is_some() {
            let more = self.read_more();
            self.source.take_if(|_| !matches!(more, Ok(true)));
            self.waiting.extend(more.err().map(Err));
        }
        self.waiting.pop_front()
    }
}

impl<R: Read> FusedIterator for RecordReader<R> {}

impl<R> fmt::Debug for RecordReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader").finish_non_exhaustive()
    }
}
