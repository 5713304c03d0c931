//! Exports that hold good games.

use cuttle_rules::{CLASSIC, Ending, Player, State};
use cuttle_serde::Record;
use cuttle_serde::rows::{ExportError, Exporter, Format};
use cuttle_variants::CUTTLE_CARDS;
use serde_json::{Value, json};

use crate::games::{
    export, import_all, json_lines, random_game, rows_of, site_game, site_games, utf16,
};

const FORMATS: [Format; 3] = [Format::JsonLines, Format::JsonArray, Format::Csv];

#[test]
fn random_games_round_trip_in_every_format() {
    let games = site_games(60);
    for format in FORMATS {
        assert_eq!(import_all(export(&games, format)), games);
        assert_eq!(import_all(export(&[], Format::JsonArray)), []);
    }
}

#[test]
fn games_from_arbitrary_starts_round_trip_or_are_refused() {
    let (mut rng, mut exported) = (fastrand::Rng::with_seed(1), 0);
    for seed in 0..150 {
        let noise = Vec::from_iter(std::iter::repeat_with(|| rng.u8(..)).take(200));
        let start = State::arbitrary_under(&CUTTLE_CARDS, &noise);
        let mut record = Record::from(&random_game(start, seed));
        record.tags_mut().insert("gameId".into(), "1".into());
        let mut exporter = Exporter::new(Vec::new(), Format::JsonLines).unwrap();
        match exporter.write(&record) {
            Ok(_) => assert_eq!(import_all(exporter.finish().unwrap()), [record]),
            Err(ExportError::Start) => continue,
            Err(error) => panic!("{error}"),
        }
        exported += 1;
    }
    assert!(exported > 20, "{exported}");
}

#[test]
fn a_game_that_stops_anywhere_keeps_all_its_moves() {
    let games = [
        ("hand1=4C hand2=AC,AD,2C,2D rest=stock", "oneoff 4C,resolve,discard 2D,discard AC"),
        ("hand1=5C,2D hand2=2C rest=stock", "oneoff 5C,counter 2C,counter 2D,resolve"),
        ("hand1=7C stock=JC,JD rest=stock", "oneoff 7C,resolve,discard JD"),
        ("hand1=4C,2D hand2=2C rest=stock", "oneoff 4C,counter 2C,counter 2D,resolve"),
    ];
    for (start, moves) in games {
        let moves = Vec::from_iter(moves.split(','));
        for ending in [None, Some(Ending::Conceded(Player::Two)), Some(Ending::Agreed)] {
            for count in 0..=moves.len() {
                let game = [site_game(start, &moves[..count].join(","), ending)];
                assert_eq!(import_all(export(&game, Format::Csv)), game);
            }
        }
    }
}

#[test]
fn a_five_from_an_empty_hand_takes_two_rows_and_the_first_is_enough() {
    let game = |ending| site_game("hand1=5C rest=stock", "oneoff 5C,resolve", ending);
    let mut rows = rows_of(&game(None));
    assert_eq!(
        column(&rows, "moveType"),
        json!(["loadFixture", "oneOff", "resolve", "resolveFive"])
    );
    assert_eq!(column(&rows, "phase"), json!([1, 2, 5, 1]));
    assert_eq!(column(&rows, "p0Hand"), json!([["5C"], [], [], ["AC", "AD", "AH"]]));

    rows.pop();
    assert_eq!(import_all(json_lines(&rows)), [game(None)]);
    rows.push(rows[2].clone());
    (rows[3]["id"], rows[3]["moveType"]) = (json!(4), json!("concede"));
    assert_eq!(import_all(json_lines(&rows)), [game(Some(Ending::Conceded(Player::Two)))]);
}

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn jacks_are_tagged_as_the_site_tags_them() {
    let start = "hand1=JC,JH,9C hand2=JD,2C points2=3D rest=stock";
    let moves = "jack JC 3D,jack JD 3D,oneoff 9C 3D,counter 2C,resolve,draw,jack JH 3D";
    let rows = rows_of(&site_game(start, moves, None));
    assert_eq!(rows[1]["p0Points"], json!(["3D(JC-p1)"]));
    assert_eq!(rows[1]["targetCard"], "3D(JC-p0)");
    assert_eq!(rows[2]["p1Points"], json!(["3D(JC-p1,JD-p0)"]));
    assert_eq!(rows[7]["targetCard"], "3D(JC-p0,JD-p1,JH-p0)");
    // The countered 9 leaves its target behind.
    assert_eq!(rows[7]["oneOffTarget"], "3D(JC-undefined,JD-p0)");
    assert_eq!(rows[7]["oneOffTargetType"], "point");
}

#[test]
fn cards_reach_the_scrap_in_the_order_of_the_site() {
    let table = "points1=3C+JH points2=4C+JC+JD permanents1=KC permanents2=8C stock=TS rest=stock";
    let cases = [
        ("9S", "scuttle 9S 4C", json!(["9S", "JC", "JD", "4C"])),
        ("7S", "oneoff 7S,resolve,scuttle TS 4C", json!(["7S", "4C", "JC", "JD", "TS"])),
        ("AS", "oneoff AS,resolve", json!(["3C", "JH", "4C", "JC", "JD", "AS"])),
        ("6S", "oneoff 6S,resolve", json!(["KC", "JH", "8C", "JC", "JD", "6S"])),
        ("5S,2C", "oneoff 5S,resolve,discard 2C", json!(["5S", "2C"])),
    ];
    for (hand, moves, scrap) in cases {
        let rows = rows_of(&site_game(&format!("hand1={hand} {table}"), moves, None));
        assert_eq!(rows.last().unwrap()["scrap"], scrap, "{moves}");
    }
}

#[test]
fn games_may_be_interleaved_and_rows_shuffled_or_repeated() {
    let games = site_games(4);
    let clean = export(&games, Format::JsonLines);
    let mut lines = Vec::from_iter(clean.lines().chain(clean.lines().step_by(3)));
    fastrand::Rng::with_seed(1).shuffle(&mut lines);
    assert_eq!(import_all(lines.join("\n")), games);

    let mut by_time = Vec::from_iter(games.iter().flat_map(rows_of).rev());
    by_time.iter_mut().for_each(|row| row["id"] = Value::Null);
    assert_eq!(import_all(json_lines(&by_time)), games);
    assert_eq!(import_all(json_lines(&by_time).repeat(2)), games);
}

#[test]
fn an_export_as_people_save_it_gives_the_same_games() {
    let games = site_games(3);
    let clean = export(&games, Format::Csv);
    let (header, body) = clean.split_once('\n').unwrap();
    let rows: Vec<Value> = serde_json::from_str(&export(&games, Format::JsonArray)).unwrap();
    // A `Value` has its keys in alphabetical order, which is not the table's.
    let table = |delimiter: &str, cell: fn(&Value) -> String| {
        let names = Vec::from_iter(rows[0].as_object().unwrap().keys().cloned());
        let line = |row: &Value| Vec::from_iter(names.iter().map(|name| cell(&row[name])));
        let lines = [names.clone()].into_iter().chain(rows.iter().map(line));
        String::from_iter(lines.map(|cells| cells.join(delimiter) + "\n"))
    };
    let quoted = |value: &Value| match value {
        Value::Number(number) => format!("{number},0"),
        Value::String(text) => text.clone(),
        other => format!("\"{}\"", other.to_string().replace('"', "\"\"")),
    };
    let bare = |value: &Value| if value.is_null() { "\\N".into() } else { value.to_string() };
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        clean.replace(", ", ",\u{a0}"),
        format!("[Games] of \"August\n,,,\n\n{clean},,,\n({} rows),,\n", rows.len()),
        format!("{}\n{body}{clean}", header.to_uppercase().replace("GAMEID", " game_id ")),
        String::from_iter(clean.lines().map(|line| format!("\"a,\nnote\",{line},\n"))),
        table(";", quoted),
        table("\t", bare),
        format!("\u{feff}{:#}", Value::from(rows.clone())),
        json_lines(&rows)
            .replace("\"deck\"", "\"note\":{\"a\":[1]},\"DECK\"")
            .replace('\n', "\r\n\n"),
    ];
    let encoded = [utf16(&clean), utf16(&json_lines(&rows))].concat();
    for (number, file) in texts.map(String::into_bytes).into_iter().chain(encoded).enumerate() {
        assert_eq!(import_all(file), games, "{number}");
    }
}

#[test]
fn each_game_gets_an_id_of_its_own() {
    let mut exporter = Exporter::new(Vec::new(), Format::Csv).unwrap();
    let ids = ["2", "2", "=A1", "-5"].map(|tag| {
        let mut record = site_game("rest=stock", "", None);
        record.tags_mut().insert("gameId".into(), tag.into());
        exporter.write(&record).unwrap()
    });
    assert_eq!(ids, [2, 1, 3, -5]);
    let classic = Record::new(State::deal(&CLASSIC, 1), Vec::new(), None).unwrap();
    assert!(matches!(exporter.write(&classic), Err(ExportError::OtherRules { .. })));
    let timed_out = site_game("rest=stock", "draw", Some(Ending::Timeout(Player::Two)));
    assert!(matches!(exporter.write(&timed_out), Err(ExportError::Timeout)));
    assert_eq!(import_all(exporter.finish().unwrap()).len(), 4);
}
