//! A record as JSON.

use std::str::FromStr;

use cuttle_rules::{Game, Move, Refusal};
use serde_json::Value;

use super::Record;
use super::form::{RecordForm, read_version, refuse_newer};
use crate::error::{MAX_ITEM_LEN, ReadError, RecordError};
use crate::rule_set::codes::refusal_of;
use crate::{codes, json};

impl Record {
    /// One line of JSON, without a line ending. No character in it can steer a terminal.
    ///
    /// # Errors
    /// If tags bring it past [`MAX_ITEM_LEN`], so that no reader would take it.
    pub fn to_json(&self) -> Result<String, RecordError> {
        let json = json::to_json(&RecordForm::new(self, true)).expect("every key is a string");
        if json.len() > MAX_ITEM_LEN { Err(RecordError::TooLarge) } else { Ok(json) }
    }

    /// Reads one record, and replays it. [`RecordReader`](crate::RecordReader) reads files of many.
    ///
    /// # Errors
    /// If `json` is not exactly one record, is of a newer version, or is no legal game.
    pub fn from_json(json: &str) -> Result<Record, ReadError> {
        json::only_object(json).and_then(|(object, line)| parse(object, line))
    }
}

/// As [`Record::from_json`], with the error as a [`Refusal`].
///
/// ```
/// use cuttle_serde::Record;
///
/// let json = r#"{"version":1,"rules":"clasic","start":"rest=stock","moves":[],"ending":"unfinished"}"#;
/// let refusal = json.parse::<Record>().unwrap_err();
/// assert_eq!(refusal.cause().unwrap().code(), "table.unknownName");
/// ```
impl FromStr for Record {
    type Err = Refusal;

    fn from_str(json: &str) -> Result<Record, Refusal> {
        Ok(Record::from_json(json)?)
    }
}

/// The record in `object`, which starts on `line`.
pub(super) fn parse(object: &[u8], line: u64) -> Result<Record, ReadError> {
    let form: RecordForm = json::parse(object, line).map_err(|e| diagnose(e, object, line))?;
    form.replay().map_err(|cause| ReadError::Record { line, cause })
}

/// Serde's errors keep only words, so an object that it has refused is looked at again.
fn diagnose(mut error: ReadError, object: &[u8], line: u64) -> ReadError {
    let ReadError::Malformed { field, message, cause, .. } = &mut error else { return error };
    let record = match json::parse::<Value>(object, line) {
        Ok(record) => record,
        // The rules may be right for three or four players, and the syntax is wrong for all.
        Err(syntax) if field.as_deref() == Some("rules") => return syntax,
        Err(_) => return error,
    };
    // Those records have versions of their own.
    if let Some(players) = multiplayer(&record) {
        let json = String::from_utf8_lossy(object).into();
        return ReadError::Record { line, cause: RecordError::Multiplayer { players, json } };
    }
    // A newer record may differ in any field, and may have its version last.
    if let Ok(Err(cause)) = read_version(&record["version"]).map(refuse_newer) {
        return ReadError::Record { line, cause };
    }
    if record.get("moveType").is_some() {
        let message = "this is a row of cuttle.cards, not a record: import it first";
        return ReadError::wrong_format(line, message);
    }
    *cause = match field.as_deref() {
        Some("rules") => refusal_of(&record["rules"]).map(Box::new),
        Some("moves") => in_moves(&record["moves"])
            .inspect(|why| *message = format!("moves: {why}"))
            .map(Box::new),
        _ => None,
    };
    error
}

/// The players of a record of `cuttle-multiplayer`. House rules are never stored by name alone.
fn multiplayer(record: &Value) -> Option<u8> {
    match (record["players"].as_u64(), record["rules"].as_str()) {
        (_, Some("cutthroat")) | (Some(3), _) => Some(3),
        (_, Some("teams")) | (Some(4), _) => Some(4),
        _ => None,
    }
}

fn in_moves(moves: &Value) -> Option<Refusal> {
    for (number, text) in (1..).zip(moves.as_array()?) {
        if number > Game::MAX_MOVES {
            return Some(RecordError::TooManyMoves.into());
        }
        let text = text.as_str().map_or_else(|| text.to_string(), String::from);
        if let Err(cause) = text.parse::<Move>() {
            return Some(codes::unreadable_move(number, cause));
        }
    }
    None
}
