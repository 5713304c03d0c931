//! Records: the stored form, and what is refused.

use cuttle_multiplayer::{CUTTHROAT, Game, Record, RecordError, State, TEAMS};
use serde_json::{Value, json};

use crate::random_games;

/// A game of each rule set from the deal of seed 3, as version 1 wrote them.
const VERSION_1: &str = include_str!("../fixtures/v1/records.jsonl");

fn edited(key: &str, value: Value) -> Result<Record, RecordError> {
    let mut record: Value = VERSION_1.lines().next().unwrap().parse().unwrap();
    record[key] = value;
    Record::from_json(&format!("\u{feff}{record:#}\r\n"))
}

#[test]
fn version_1_opens_and_is_written_as_it_was() {
    assert_eq!(VERSION_1.lines().count(), 2);
    for (line, rules) in VERSION_1.lines().zip([&CUTTHROAT, &TEAMS]) {
        let record = Record::from_json(line).unwrap();
        assert_eq!(record.to_game().start(), State::deal(rules, 3), "a seed's deal never changes");
        assert_eq!(record.tags()["event"], "Café night");
        assert_eq!(record.to_json().unwrap(), line);
    }
}

#[test]
fn any_game_reads_back_and_its_tags_stay_text() {
    for game in random_games(10) {
        let mut record = Record::from(&game);
        record.tags_mut().insert("name".into(), "\u{1b}[2J\u{202e}\u{9b}".into());
        let json = record.to_json().unwrap();
        assert!(json.is_ascii() && !json.contains(char::is_control));
        assert_eq!(Record::from_json(&json), Ok(record));
    }
}

#[test]
fn what_other_programs_rewrite_is_read() {
    assert!(edited("version", json!("1")).is_ok() && edited("players", json!(3.0)).is_ok());
    assert!(edited("tags", Value::Null).unwrap().tags().is_empty());
    assert_eq!(edited("tags", json!({"id": 7})).unwrap().tags()["id"], "7");
}

#[test]
fn a_refusal_names_its_cause() {
    for (key, value, named) in [
        ("version", json!(2), "newer release"),
        ("version", json!(0), "no version 0"),
        ("players", json!(4), "rules: `cutthroat` is no rule set for 4"),
        ("start", json!("hand1=XB,XB rest=stock"), "start: hand1: XB is named twice"),
        ("moves", json!(["draw", "pass"]), "move 2, `pass`, is illegal"),
        ("moves", json!(["fly\u{1b}"]), r"move 1: `fly\u{1b}`"),
        ("moves", json!([]), "the moves lead to `unfinished`"),
        ("moves", json!(vec!["draw"; 100_002]), "limit of 100,000 moves"),
        ("tags", json!({"a": [1]}), "tags.a: invalid type: sequence, expected a text"),
        ("start", Value::Null, "start: invalid type"),
        ("note", json!("x".repeat(16 << 20)), "limit of 16 MiB"),
    ] {
        let error = edited(key, value).unwrap_err().to_string();
        assert!(error.contains(named), "{key}: {error}");
    }
    let for_two =
        r#"{"version":1,"rules":"classic","start":"rest=stock","moves":[],"ending":"unfinished"}"#;
    assert_eq!(Record::from_json(for_two), Err(RecordError::NotMultiplayer));
    assert!(Record::from_json(VERSION_1).is_err(), "two records are not one");
}

#[test]
fn a_record_that_no_reader_would_take_is_not_written() {
    let mut record = Record::from(&Game::new(State::deal(&TEAMS, 1)));
    record.tags_mut().insert("note".into(), "x".repeat(16 << 20));
    assert_eq!(record.to_json(), Err(RecordError::TooLarge));
}
