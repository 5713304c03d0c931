//! Rows that the game logic of cuttle.cards wrote, from the folder in `CUTTLE_CONFORMANCE`.

use std::path::PathBuf;

use cuttle_serde::rows::Format;
use serde_json::{Value, json};

use crate::games::{export, import_all, rows_of};

fn read(name: &str) -> String {
    let folder = std::env::var_os("CUTTLE_CONFORMANCE").expect("CUTTLE_CONFORMANCE is set");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

fn values(name: &str) -> Vec<Value> {
    let values = Vec::from_iter(read(name).lines().map(|line| line.parse().unwrap()));
    assert!(!values.is_empty());
    values
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn the_rows_import_to_the_expected_games_and_back() {
    let games = import_all(read("rows.jsonl"));
    let told = games.iter().map(|game| {
        json!({
            "gameId": game.tags()["gameId"].parse::<u64>().unwrap(),
            "start": game.start().to_string(),
            "moves": game.moves(),
            "final": game.states().last().unwrap().to_string(),
            "ending": serde_json::to_value(game).unwrap()["ending"],
        })
    });
    let mut expected = values("rows-expected.jsonl");
    expected.sort_by_key(|game| game["gameId"].as_u64());
    assert_eq!(Vec::from_iter(told), expected);
    for format in [Format::JsonLines, Format::JsonArray, Format::Csv] {
        assert_eq!(import_all(export(&games, format)), games);
    }
}

/// A record has no row ids or times, no offers of a stalemate, and no order of the dealt hands.
#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn exported_rows_are_those_of_the_site_in_all_that_a_record_keeps() {
    let site = values("rows.jsonl");
    for game in import_all(read("rows.jsonl")) {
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
