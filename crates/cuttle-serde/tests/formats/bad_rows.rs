//! Exports with a game that does not fit, and files that are no export.

use std::io::Read;

use cuttle_serde::ReadError;
use cuttle_serde::rows::{Format, import};
use serde_json::{Value, json};

use crate::games::{export, import_all, json_lines, rows_of, site_game, site_games};

/// Why game 7 is left out. Another game in the same file must still import.
#[track_caller]
fn why(rows: &[Value]) -> String {
    let other = site_games(1);
    let file = json_lines(rows) + &export(&other, Format::JsonLines);
    match &Vec::from_iter(import(file.as_bytes()).unwrap())[..] {
        [Ok(first), Err(left_out)] if *first == other[0] => left_out.to_string(),
        games => panic!("{games:?}"),
    }
}

/// Adds a row that is the last one with these `changes`.
fn add_row(rows: &mut Vec<Value>, changes: Value) {
    let mut row = rows.last().unwrap().clone();
    row["id"] = json!(rows.len() + 1);
    row.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    rows.push(row);
}

fn sample() -> Vec<Value> {
    let start = "hand1=2C,9C,KC hand2=2D,JC points1=3C permanents2=KD stock=AC,AD rest=scrap";
    rows_of(&site_game(start, "permanent KC,jack JC 3C,oneoff 2C KD,counter 2D,resolve", None))
}

#[test]
fn every_column_of_the_position_is_checked() {
    let edits = [
        ("p0Hand", json!([]), "the row has no card, but the rules give 9C"),
        ("p1Hand", json!(["AC"]), "the row has AC, but the rules give 2D"),
        ("p0Points", json!(["4C"]), "the row has 4C, but the rules give no card"),
        ("p1Points", json!(["3C"]), "the row has 3C, but the rules give 3C+JC"),
        ("p0FaceCards", json!([]), "the row has no card, but the rules give KC"),
        ("p1FaceCards", json!([]), "the row has no card, but the rules give KD"),
        ("deck", json!(["AD", "AC"]), "the row has AD,AC, but the rules give AC,AD"),
        ("scrap", json!([]), "the row has no card, but the rules give AH"),
        ("twos", json!(["2D"]), "the row has 2D, but the rules give no card"),
        ("oneOff", json!("2S"), "the row has 2S, but the rules give 2C"),
        ("oneOffTarget", json!(null), "the row has no card, but the rules give KD"),
        ("phase", json!(1), "the row has 1, but the rules give 2"),
        ("turn", json!(4), "the row has 4, but the rules give 2"),
        ("playedBy", json!(1), "the row has 1, but the rules give 0"),
        ("moveType", json!("sevenOneOff"), "the row has sevenOneOff, but the rules give oneOff"),
        ("moveType", json!("\u{1b}[2J"), "`\\u{1b}[2J` is not a known type of move"),
        ("moveType", json!("deal"), "`deal` cannot follow the row before"),
        ("moveType", json!("stalemateAccept"), "`stalemateAccept` cannot follow"),
        ("p0Hand", json!(["9C", "9C"]), "`9C` is not"),
        ("p0Hand", json!({"a": 1}), "`{…}` is not"),
        ("p1Points", json!(["3C(QC-p0)"]), "`3C(QC-p0)` is not"),
        ("deck", json!(null), "the row has no value"),
        ("playedCard", json!(null), "the row has no value"),
        ("turn", json!(2.5), "`2.5e0` is not a whole number"),
    ];
    for (column, wrong, cause) in edits {
        let mut rows = sample();
        rows[3][column] = wrong;
        let message = why(&rows);
        let start = format!("game 7, row 4 (line 4): {column}: {cause}");
        assert!(message.starts_with(&start), "{message}");
    }
}

#[test]
fn a_game_with_a_gap_or_a_clash_is_left_out() {
    let mut rows = sample();
    assert!(why(&rows[1..]).ends_with("its `deal` is missing"));
    assert!(
        why(&[&rows[..1], &rows[2..]].concat()).contains("row 3 (line 2): `jack JC 3C` is illegal")
    );
    rows[2]["id"] = json!(2);
    assert!(why(&rows).contains("another row has the same id"));
    rows[0]["deck"] = json!(["AC"]);
    assert!(why(&rows).contains("the first position is invalid: missing from the position: AD"));
}

#[test]
fn an_offer_of_a_stalemate_changes_nothing_and_needs_an_answer() {
    let game = site_game("hand1=9C points2=3C rest=stock", "oneoff 9C 3C,resolve", None);
    let mut rows = rows_of(&game);
    add_row(&mut rows, json!({"moveType": "stalemateRequest", "playedBy": 0, "phase": -1}));
    assert_eq!(import_all(json_lines(&rows)), std::slice::from_ref(&game));

    let mut unanswered = rows.clone();
    add_row(&mut unanswered, json!({"moveType": "draw", "playedBy": 1}));
    assert!(why(&unanswered).ends_with("`draw` cannot follow the row before"));

    add_row(&mut rows, json!({"moveType": "stalemateReject", "playedBy": 1, "phase": 1}));
    assert_eq!(import_all(json_lines(&rows)), [game]);
    add_row(&mut rows, json!({"moveType": "points", "playedCard": "3C"}));
    assert!(why(&rows).contains("frozen"));
}

#[test]
fn each_known_fault_of_the_site_is_reported() {
    let mut rows =
        rows_of(&site_game("hand1=9C points2=3C+JC rest=stock", "oneoff 9C 3C,resolve", None));
    add_row(&mut rows, json!({"moveType": "points", "playedCard": "3C"}));
    assert!(why(&rows).contains("row 4 (line 4): `points 3C` is illegal: 3C is frozen"));

    let mut rows = rows_of(&site_game("rest=scrap", "pass,pass", None));
    add_row(&mut rows, json!({"moveType": "stalemateRequest", "playedBy": 0, "phase": -1}));
    add_row(&mut rows, json!({"moveType": "stalemateReject", "playedBy": 1, "phase": 1}));
    add_row(&mut rows, json!({"moveType": "pass", "playedBy": 0, "turn": 3}));
    assert!(why(&rows).contains("row 6 (line 6): this third pass ends the game"));

    for last in ["5C", "7D"] {
        let start = format!("hand1=7C stock={last} rest=scrap");
        let mut rows = rows_of(&site_game(&start, "oneoff 7C,resolve", None));
        add_row(&mut rows, json!({"moveType": "sevenOneOff", "playedBy": 0, "playedCard": last}));
        assert!(why(&rows).contains(&format!("`oneoff {last}` is illegal")));
    }

    let chain = "oneoff 4C,counter 2C,counter 2D";
    let mut rows = rows_of(&site_game("hand1=4C,2D hand2=2C rest=stock", chain, None));
    add_row(&mut rows, json!({"moveType": "resolve", "playedBy": 1, "phase": 4}));
    assert!(why(&rows).contains("counters have emptied that hand"));

    let mut rows = rows_of(&site_game("rest=scrap", "pass,pass,pass", None));
    add_row(&mut rows, json!({"moveType": "concede"}));
    assert!(why(&rows).ends_with("goes on after it has ended (stalemate)"));
}

#[track_caller]
fn refusal(file: impl Read) -> String {
    import(file).unwrap_err().to_string()
}

#[test]
fn a_file_that_is_no_export_is_refused_with_its_line() {
    let csv = export(&[site_game("rest=stock", "draw", None)], Format::Csv);
    let json = json_lines(&sample());
    let cases = [
        (" \n".into(), "line 1: the input is empty"),
        ("a,b\n1,2\n".into(), "line 1: this is neither JSON nor CSV"),
        (format!("// rows\n{json}"), "line 1: this text is no JSON"),
        (csv.replace("p1Hand", "other"), "line 1: the header lacks p1Hand"),
        (csv.replace("resolved", "DECK"), "line 1: the header has the column deck twice"),
        (csv.replace("draw", "draw,x"), "line 3: the row has 25 fields, and the header has 24"),
        (csv.replace('\n', "\r\n\r\n").replace(",7\r", ",x\r"), "line 3: gameId: `x` is not"),
        (json.replace("gameId", "game"), "line 1: gameId: the row has no value"),
        (json.replace("\"turn\":1", "\"turn\":NaN"), "line 2: turn: expected value"),
        (format!("{json}{{\"deck\":{}", "[".repeat(9999)), "line 7: it is cut off"),
    ];
    for (file, start) in cases {
        let message = refusal(file.as_bytes());
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_row_that_is_cut_off_is_refused() {
    let game = [site_game("rest=stock", "draw", None)];
    for (format, line) in [(Format::JsonLines, 2), (Format::JsonArray, 3), (Format::Csv, 3)] {
        let file = export(&game, format);
        let (first, last) = (file.rfind(":01+").unwrap(), file.rfind('7').unwrap());
        for len in first..last {
            assert_eq!(refusal(&file.as_bytes()[..len]), format!("line {line}: it is cut off"));
        }
    }
}

#[test]
fn an_endless_row_is_refused_at_the_limit() {
    let header = export(&[], Format::Csv) + "\"";
    for (start, line) in [("", 1), (&*header, 2), ("{\"deck\":\"", 1)] {
        let error = import(start.as_bytes().chain(std::io::repeat(b'x'))).unwrap_err();
        assert!(matches!(error, ReadError::TooLarge { line: at } if at == line), "{error}");
    }
}

#[test]
fn a_csv_that_ends_inside_its_last_game_id_is_refused() {
    let game = [site_game("rest=stock", "draw", None)];
    let file = export(&game, Format::Csv).replace(",7\n", ",41208\n");
    for lost in 1..5 {
        let cut = &file.as_bytes()[..file.len() - 1 - lost];
        assert_eq!(refusal(cut), "line 3: it is cut off");
        // With its line ending the row is whole, and only its own game is left out.
        assert_eq!(import([cut, b"\n"].concat().as_slice()).unwrap().len(), 2);
    }
    assert_eq!(import_all(file.trim_end()), import_all(&file));
}

#[test]
fn every_line_ending_gives_the_same_line() {
    let game = [site_game("rest=stock", "draw,draw", None)];
    let spoil = |format, from, to| format!("\n{}", export(&game, format).replace(from, to));
    let cases = [
        (spoil(Format::Csv, "draw", "draw,x"), "line 4: the row has 25 fields"),
        (spoil(Format::JsonLines, "\"turn\":2", "\"turn\":x"), "line 4: turn: expected value"),
        (spoil(Format::JsonLines, "\"turn\":2", "\n\n\"turn\":x"), "line 6: turn: expected value"),
    ];
    for (file, start) in cases {
        for ending in ["\n", "\r\n", "\r"] {
            let message = refusal(file.replace('\n', ending).as_bytes());
            assert!(message.starts_with(start), "{ending:?}: {message}");
        }
    }
}

#[test]
fn a_csv_that_is_cut_to_another_games_id_is_refused() {
    let mut games = site_games(2);
    games[1].tags_mut().insert("gameId".into(), "12".into());
    let file = export(&games, Format::Csv);
    assert!(refusal(&file.as_bytes()[..file.len() - 2]).ends_with("it is cut off"));
    // A whole file that ends with the shorter id is no different.
    games.reverse();
    assert_eq!(import_all(export(&games, Format::Csv).trim_end()).len(), 2);
}

#[test]
fn a_row_without_its_id_is_blamed_for_that() {
    let mut rows = sample();
    rows[3]["id"] = json!(null);
    assert_eq!(why(&rows), "game 7, line 4: id: the row has no value for it");
}

#[test]
fn a_file_of_another_kind_is_told_what_to_do() {
    assert_eq!(refusal(&b"\x1f\x8b\x08\0"[..]), "line 1: it is compressed: unpack it first");
    assert!(refusal(&b"PK\x03\x04"[..]).ends_with("save it as CSV"));
    for json in [site_games(1)[0].to_json().unwrap(), json!({ "rows": sample() }).to_string()] {
        assert!(refusal(json.as_bytes()).starts_with("line 1: this is no row"));
    }
}
