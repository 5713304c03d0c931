//! Files of many records.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Record;
use super::form::{MAGIC, RecordForm, read_version, refuse_newer};
use crate::error::{MAX_ITEM_LEN, ReadError, RecordError};
use crate::input::json::JsonValues;
use crate::input::window::Window;
use crate::text::to_json;

impl Record {
    /// One line of JSON, without a line ending. No character in it can steer a terminal.
    ///
    /// # Errors
    /// If tags bring it past [`MAX_ITEM_LEN`], so that no reader would take it.
    pub fn to_json(&self) -> Result<String, RecordError> {
        let json = to_json(&RecordForm::new(self, true)).expect("every key is a string");
        if json.len() > MAX_ITEM_LEN { Err(RecordError::TooLarge) } else { Ok(json) }
    }

    /// Reads one record, and replays it. [`RecordReader`] reads files of many.
    ///
    /// # Errors
    /// If `json` is not exactly one record, is of a newer version, or is no legal game.
    pub fn from_json(json: &str) -> Result<Record, ReadError> {
        RecordReader::new(json.as_bytes())?.only()
    }
}

/// The records of a file, one at a time, each replayed. After a record that is whole but no legal
/// game it goes on to the next, and after any other error it stops.
///
/// The form is found by content: one JSON record, JSON Lines, a JSON array, or binary records if
/// the feature `postcard` is on. Text may be UTF-8 or UTF-16.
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
    count: u64,
    /// Where the last JSON record started.
    line: u64,
}

enum Source<R> {
    Json(JsonValues<R>),
    #[cfg(feature = "postcard")]
    Binary(Window<R>),
}

impl<R: Read> RecordReader<R> {
    /// Starts to read. `reader` needs no buffer of its own.
    ///
    /// # Errors
    /// If `reader` fails, or holds binary records and the feature `postcard` is off.
    pub fn new(reader: R) -> Result<RecordReader<R>, ReadError> {
        let mut window = Window::new(reader)?;
        let source = match window.peek(MAGIC.len())?.starts_with(&MAGIC) {
            false => Source::Json(JsonValues::new(window)),
            #[cfg(feature = "postcard")]
            true => Source::Binary(window),
            #[cfg(not(feature = "postcard"))]
            true => {
                let message = "binary records need the feature `postcard` of cuttle-serde".into();
                return Err(ReadError::Malformed { line: 1, message });
            }
        };
        Ok(RecordReader { source: Some(source), count: 0, line: 1 })
    }

    /// The one record of the input.
    fn only(mut self) -> Result<Record, ReadError> {
        let record = self.read()?.ok_or(ReadError::Empty)?;
        let message = "there is a second record, where only one is wanted".into();
        self.read()?.map_or(Ok(record), |_| Err(ReadError::Malformed { line: self.line, message }))
    }

    fn read(&mut self) -> Result<Option<Record>, ReadError> {
        self.count += 1;
        match &mut self.source {
            None => Ok(None),
            #[cfg(feature = "postcard")]
            Some(Source::Binary(window)) => super::binary::read(window, self.count),
            Some(Source::Json(values)) => {
                let next = values.next::<RecordForm>().map_err(|error| diagnose(values, error))?;
                let Some((line, form)) = next else { return Ok(None) };
                self.line = line;
                form.replay().map(Some).map_err(|cause| ReadError::Record { line, cause })
            }
        }
    }
}

/// A newer record may differ in any field, and may have its version last. If that is why it could
/// not be read, say so. Likewise if it is a row of an export.
fn diagnose<R: Read>(values: &mut JsonValues<R>, error: ReadError) -> ReadError {
    #[derive(Deserialize)]
    struct AnyVersion {
        #[serde(deserialize_with = "read_version")]
        version: u64,
    }

    #[derive(Deserialize)]
    struct AnyRow {
        #[serde(rename = "moveType")]
        _move_type: IgnoredAny,
    }

    if !matches!(error, ReadError::Malformed { .. }) {
        return error;
    }
    if let Some((line, AnyVersion { version })) = values.retry()
        && let Err(cause) = refuse_newer(version)
    {
        return ReadError::Record { line, cause };
    }
    if let Some((line, AnyRow { .. })) = values.retry() {
        let message = "this is a row of cuttle.cards, not a record: import it first".into();
        return ReadError::Malformed { line, message };
    }
    error
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Result<Record, ReadError>> {
        let next = self.read().transpose();
        let goes_on = next
            .as_ref()
            .is_some_and(|next| next.as_ref().err().is_none_or(ReadError::is_illegal_game));
        self.source.take_if(|_| !goes_on);
        next
    }
}

impl<R: Read> FusedIterator for RecordReader<R> {}

impl<R> fmt::Debug for RecordReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader").field("line", &self.line).finish_non_exhaustive()
    }
}
