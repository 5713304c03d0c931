//! JSON from a client, refused with the code of the very fault. Serde's errors keep only words, so
//! a text that it has refused is looked at again.

use std::str::FromStr;

use cuttle_rules::text::Excerpt;
use cuttle_rules::{Game, Move, Refusal, Rules};
use serde::Deserialize;
use serde_json::Value;

use crate::error::{MAX_ITEM_LEN, ReadError, RecordError};
use crate::record::Record;
use crate::stored::Stored;
use crate::table;

/// As [`Record::from_json`]. If the field `rules` or `moves` cannot be read, the refusal also has
/// a cause, which a [`ReadError`] has only in words.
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
        Record::from_json(json).map_err(|error| {
            let cause = match error.field() {
                Some("rules") => value(json).and_then(|record| in_rules(&record["rules"])),
                Some("moves") => value(json).and_then(|record| in_moves(&record["moves"])),
                _ => None,
            };
            cause.into_iter().fold(error.into(), Refusal::caused_by)
        })
    }
}

/// Reads the JSON of a table: a shipped name in quotes, or an object.
///
/// ```
/// use cuttle_rules::Rules;
/// use cuttle_serde::Stored;
///
/// let refusal = r#"{"name":"mine","deal":[5,60]}"#.parse::<Stored<Rules>>().unwrap_err();
/// assert_eq!(refusal.code(), "rules.deal");
/// ```
impl FromStr for Stored<Rules> {
    type Err = Refusal;

    fn from_str(json: &str) -> Result<Stored<Rules>, Refusal> {
        if json.len() > MAX_ITEM_LEN {
            return Err(ReadError::TooLarge { line: 1 }.into());
        }
        serde_json::from_str(without_mark(json)).map_err(|error| {
            value(json).as_ref().and_then(in_rules).unwrap_or_else(|| {
                let message = Excerpt(&error.to_string(), 300).to_string();
                ReadError::Malformed { line: error.line().max(1) as u64, message }.into()
            })
        })
    }
}

fn without_mark(json: &str) -> &str {
    json.trim_start_matches('\u{feff}')
}

fn value(json: &str) -> Option<Value> {
    without_mark(json).parse().ok()
}

fn in_rules(rules: &Value) -> Option<Refusal> {
    let Value::String(name) = rules else { return table::codes::refusal_of(rules) };
    let error = Stored::<Rules>::deserialize(rules).err()?;
    Some(Refusal::new("table.unknownName", error).with("name", Excerpt(name, 40).to_string()))
}

fn in_moves(moves: &Value) -> Option<Refusal> {
    for (number, text) in (1..).zip(moves.as_array()?) {
        if number > Game::MAX_MOVES {
            return Some(RecordError::TooManyMoves.into());
        }
        if let Err(cause) = text.as_str()?.parse::<Move>() {
            let message = format!("move {number}: {cause}");
            let refusal = Refusal::new("record.unreadableMove", message);
            return Some(refusal.with("number", number).caused_by(cause));
        }
    }
    None
}
