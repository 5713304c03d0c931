//! Rows that the game logic of cuttle.cards wrote, from the folder in `CUTTLE_CONFORMANCE`.

use std::path::PathBuf;

use cuttle_serde::Record;
use cuttle_serde::rows::{Format, rules_version};
use serde_json::{Value, json};

use crate::games::{export, import_all, json_lines, rows_of};

fn read(name: &str) -> String {
    let folder = std::env::var_os("CUTTLE_CONFORMANCE").expect("CUTTLE_CONFORMANCE is set");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

fn values(name: &str) -> Vec<Value> {
    let values = Vec::from_iter(read(name).lines().map(|line| line.parse().unwrap()));
    assert!(!values.is_empty());
    values
}

/// Holds `game` to the keys that `expected` has.
#[track_caller]
fn assert_is(game: &Record, expected: &Value) {
    let told = json!({
        "gameId": game.tags()["gameId"].parse::<u64>().unwrap(),
        "rulesVersion": rules_version(game.rules()),
        "start": game.start().to_string(),
        "moves": game.moves(),
        "final": game.states().last().unwrap().to_string(),
        "ending": serde_json::to_value(game).unwrap()["ending"],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&told[key], value));
}

fn assert_imports(rows: String, expected: &str) {
    let (games, mut expected) = (import_all(rows), values(expected));
    expected.sort_by_key(|game| game["gameId"].as_u64());
    assert_eq!(games.len(), expected.len());
    games.iter().zip(&expected).for_each(|(game, expected)| assert_is(game, expected));
    for format in [Format::JsonLines, Format::JsonArray, Format::Csv] {
        assert_eq!(import_all(export(&games, format)), games);
    }
}

fn with_id(games: &[Value], id: &Value) -> Value {
    games.iter().find(|game| game["gameId"] == *id).unwrap().clone()
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn the_rows_import_to_the_expected_games_and_back() {
    assert_imports(read("rows.jsonl"), "rows-expected.jsonl");
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn games_of_every_version_import_by_date_and_by_column() {
    assert_imports(read("site/eras.jsonl"), "site/eras-expected.jsonl");
    let (mut rows, games) = (values("site/eras.jsonl"), values("site/eras-expected.jsonl"));
    for row in &mut rows {
        row["rulesVersion"] = with_id(&games, &row["gameId"])["rulesVersion"].take();
        row["createdAt"] = json!("2026-08-20");
    }
    assert_imports(json_lines(&rows), "site/eras-expected.jsonl");
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn each_form_of_export_gives_its_game() {
    let games = values("rows-expected.jsonl");
    let only = |name| <[Record; 1]>::try_from(import_all(read(name))).unwrap();
    for name in ["site/psql-aligned.txt", "site/pg_dump.sql", "site/no-id-datestyle.csv"] {
        assert_is(&only(name)[0], &with_id(&games, &json!(41208)));
    }
    let moves = with_id(&games, &json!(41210))["moves"].take();
    assert_is(&only("site/no-id-dst.csv")[0], &json!({"rulesVersion": "2.0.0", "moves": moves}));
}

/// A record has no row ids or times, no offers of a stalemate, and no order of the dealt hands.
#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn exported_rows_are_those_of_the_site_in_all_that_a_record_keeps() {
    // Older servers wrote some columns in other ways.
    let mut site = [values("rows.jsonl"), values("site/eras.jsonl")].concat();
    site.retain(|row| row["createdAt"].as_str() > Some("2026"));
    for game in import_all(json_lines(&site)) {
        let ours = rows_of(&game);
        let dealt = json!([ours[0]["p0Hand"], ours[0]["p1Hand"]]).to_string();
        let kept = |row: &Value| {
            let mut row = row.clone();
            for column in ["id", "createdAt", "updatedAt"] {
                row[column].take();
            }
            for hand in ["p0Hand", "p1Hand"] {
                let is_dealt = |card: &Value| dealt.contains(&card.to_string());
                row[hand]
                    .as_array_mut()
                    .unwrap()
                    .sort_by_key(|c| is_dealt(c).then(|| c.to_string()));
            }
            match row["moveType"].as_str().unwrap() {
                "stalemateRequest" | "stalemateReject" => return None,
                "stalemateAccept" => _ = row["playedBy"].take(),
                _ => {}
            }
            Some(row)
        };
        let theirs = site.iter().filter(|row| row["gameId"] == ours[0]["gameId"]);
        assert_eq!(
            Vec::from_iter(ours.iter().filter_map(kept)),
            Vec::from_iter(theirs.filter_map(kept))
        );
    }
}
