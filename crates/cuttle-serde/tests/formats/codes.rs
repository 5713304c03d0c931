//! Refusals of files, records, tables and rows, as data.

use std::fmt::Display;

use cuttle_rules::{CLASSIC, Game, Refusal, Rules, State};
use cuttle_serde::house_rules::from_toml;
use cuttle_serde::rows::{Exporter, Format, import};
use cuttle_serde::{Record, RecordReader, Stored};
use serde_json::{Value, json};

use crate::games::{json_lines, rows_of, site_game};

/// The code and the fields on one line, and then those of the cause. The words must be the error's.
fn data(error: impl Into<Refusal> + Display) -> String {
    let (words, refusal) = (error.to_string(), error.into());
    assert_eq!(refusal.message(), words);
    let fields = refusal.fields().map(|(name, value)| format!(" {name}={}", json!(value)));
    let cause = refusal.cause().map(|cause| format!(" < {}", data(cause.clone())));
    let parts = [refusal.code().to_owned()].into_iter().chain(fields).chain(cause);
    String::from_iter(parts).replace('"', "'")
}

fn record_with(field: &str, value: Value) -> String {
    let mut record = json!(site_game("hand1=7D points2=7H rest=stock", "draw", None));
    record[field] = value;
    format!("\n{record}")
}

#[test]
fn a_refused_record_has_its_line_its_field_and_its_cause() {
    let cases = [
        (
            record_with("moves", json!(["scuttle 7D 7H"])),
            "record.illegalMove line=2 move='scuttle 7D 7H' number=1 \
             < move.tooLow card='7D' target='7H'",
        ),
        (
            record_with("start", json!("hand1=AC scrap=AC")),
            "record.start line=2 < position.repeated card='AC' first='hand1' second='scrap'",
        ),
        (
            record_with("ending", json!("won 2")),
            "record.wrongEnding byRule='unfinished' line=2 stated='won 2'",
        ),
        (record_with("version", json!(7)), "record.newerVersion line=2 newest='1' version='7'"),
        (record_with("tags", json!([])), "file.malformed field='tags' line=2"),
        ("{]".into(), "file.malformed line=1"),
        ("\n{".into(), "file.cutOff line=2"),
        ("no: colon".into(), "file.malformed line=1"),
        (String::new(), "file.empty"),
    ];
    for (json, expected) in cases {
        assert_eq!(data(Record::from_json(&json).unwrap_err()), expected);
        assert_eq!(data(json.parse::<Record>().unwrap_err()), expected);
    }
}

#[test]
fn parsing_finds_the_fault_within_the_rules_or_the_moves() {
    let cases = [
        ("rules", json!("clasic"), "table.unknownName name='clasic'"),
        (
            "rules",
            json!({"name": "a", "hand_limit": {"trim": 1}}),
            "table.unknownKey key='trim' known=['bars_drawing','trims'] nearest='trims'",
        ),
        ("rules", json!({"name": "a", "deal": [5, 60]}), "rules.deal"),
        (
            "moves",
            json!(["draw", "points ZZ"]),
            "record.unreadableMove number=2 < text.unexpected expected='a card' text='ZZ'",
        ),
        ("moves", json!(vec!["draw"; Game::MAX_MOVES + 1]), "record.tooManyMoves limit=100000"),
    ];
    for (field, value, cause) in cases {
        let refusal = record_with(field, value.clone()).parse::<Record>().unwrap_err();
        assert_eq!(data(refusal), format!("file.malformed field='{field}' line=2 < {cause}"));
        if field == "rules" {
            assert_eq!(data(value.to_string().parse::<Stored<Rules>>().unwrap_err()), cause);
        }
    }
    assert_eq!(data("{\n]".parse::<Stored<Rules>>().unwrap_err()), "file.malformed line=2");
    assert_eq!("\u{feff}\"classic\"".parse(), Ok(Stored(CLASSIC)));
}

#[test]
fn a_refused_binary_record_has_its_number() {
    let bytes = site_game("rest=stock", "draw", None).to_bytes().unwrap().repeat(2);
    let last = RecordReader::new(&bytes[..bytes.len() - 1]).unwrap().last().unwrap();
    assert_eq!(data(last.unwrap_err()), "record.cutOff record=2");
}

#[test]
fn a_refused_house_rule_has_its_line() {
    let cases = [
        (
            "name = 'a'\n[oneoffs]\n4 = { picker = 'chanse' }",
            "table.unknownWord key='picker' known=['opponent','chance','player'] line=3 \
             nearest='chance' word='chanse'",
        ),
        ("name = 'a'\nbase = 'classic'\noneoffs.5.count = 0", "rules.count line=3 min=1 rank='5'"),
        ("name = 'a'\ndeal = 5", "table.wrongForm key='deal' line=2"),
        ("name = 'beamer'", "table.shippedName line=1 name='beamer'"),
        ("name =", "table.syntax line=1"),
        ("", "table.missingName"),
    ];
    for (file, expected) in cases {
        assert_eq!(data(from_toml(file).unwrap_err()), expected);
    }
}

#[test]
fn a_game_that_is_left_out_has_its_ids_and_its_table() {
    let cases = [
        ("moveType", json!("pass"), "row.illegalMove", "move='pass'", " < move.stockNotEmpty"),
        ("moveType", json!("deal"), "row.outOfPlace", "moveType='deal'", ""),
    ];
    let left_out = |column: &str, value| {
        let mut rows = rows_of(&site_game("rest=stock", "draw", None));
        rows[1][column] = value;
        data(import(json_lines(&rows).as_bytes()).unwrap().next().unwrap().unwrap_err())
    };
    for (column, value, code, field, cause) in cases {
        let place = format!("gameId='7' line=2 {field} rowId='2' rules='cuttle-cards'");
        assert_eq!(left_out(column, value), format!("{code} {place}{cause}"));
    }
    assert_eq!(
        left_out("rulesVersion", json!("3.0.0")),
        "row.unknownVersion gameId='7' line=2 rowId='2' version='3.0.0'"
    );
    let classic = Record::new(State::deal(&CLASSIC, 1), Vec::new(), None).unwrap();
    let refused = Exporter::new(Vec::new(), Format::Csv).unwrap().write(&classic);
    assert_eq!(data(refused.unwrap_err()), "export.otherRules name='classic'");
}
