//! Which table a game of cuttle.cards gets, and its date.

use cuttle_rules::{Rules, State};
use cuttle_serde::Record;
use cuttle_serde::rows::{Format, Misfit, import, import_under};
use cuttle_variants::{CUTTLE_CARDS, CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_1_0_1, CUTTLE_CARDS_2_0_0};
use serde_json::{Value, json};

use crate::games::{export, import_all, json_lines, random_game, rows_of, site_game};

const VERSIONS: [&Rules; 4] =
    [&CUTTLE_CARDS_1_0_0, &CUTTLE_CARDS_1_0_1, &CUTTLE_CARDS, &CUTTLE_CARDS_2_0_0];

fn game(rules: &Rules, start: &str, moves: &str) -> Record {
    let moves = moves.split(',').map(|mv| mv.parse().unwrap()).collect();
    Record::new(State::parse(rules, start).unwrap(), moves, None).unwrap()
}

/// A game that fits every version.
fn draw() -> Record {
    site_game("rest=stock", "draw,draw", None)
}

fn nine(rules: &Rules) -> Record {
    game(rules, "hand1=9C points2=3C rest=stock", "oneoff 9C 3C,resolve,draw")
}

/// The rows of `game`, each with these `columns`.
fn rows_with(game: &Record, columns: Value) -> String {
    let mut rows = rows_of(game);
    for row in &mut rows {
        row.as_object_mut().unwrap().extend(columns.as_object().unwrap().clone());
    }
    json_lines(&rows)
}

fn dated(game: &Record, time: &str) -> String {
    rows_with(game, json!({"createdAt": time, "updatedAt": time}))
}

/// The name of the table of the one game in `file`, or why it is left out.
fn table(file: &str) -> String {
    match import(file.as_bytes()).unwrap().next().unwrap() {
        Ok(record) => record.rules().name().into(),
        Err(left_out) => left_out.to_string(),
    }
}

#[test]
fn a_date_gives_its_version_to_the_second_and_is_kept_in_utc() {
    let cases = [
        ("2024-01-01T00:00:00Z", "cuttle-cards-1-0-0", Some("2024-01-01")),
        ("2026-01-14T21:21:59.999Z", "cuttle-cards-1-0-0", Some("2026-01-14")),
        ("2026-01-14T21:22:00Z", "cuttle-cards-1-0-1", Some("2026-01-14")),
        ("2026-08-05 05:19:59+09", "cuttle-cards-1-0-1", Some("2026-08-04")),
        ("2026-08-04 16:20:00-04", "cuttle-cards", Some("2026-08-04")),
        ("2026-09-16T23:59:59Z", "cuttle-cards", Some("2026-09-16")),
        ("2026-09-16 20:00:00-04", "cuttle-cards-2-0-0", Some("2026-09-17")),
        ("1969-12-31 19:00:00-05", "cuttle-cards", None),
        ("7 Jun 2025 13:17:00", "cuttle-cards-1-0-0", Some("2025-06-07")),
    ];
    for (time, name, date) in cases {
        let record = import_all(dated(&draw(), time)).remove(0);
        assert_eq!(record.rules().name(), name, "{time}");
        assert_eq!(record.tags().get("date").map(String::as_str), date);
    }
    let milliseconds = rows_with(&draw(), json!({"createdAt": 1_789_603_200_000_u64}));
    assert_eq!(table(&milliseconds), "cuttle-cards-2-0-0");
}

#[test]
fn only_a_date_yields_to_a_neighbouring_version() {
    let (old, new) = (nine(&CUTTLE_CARDS), nine(&CUTTLE_CARDS_2_0_0));
    assert_eq!(table(&dated(&old, "2026-09-18")), "cuttle-cards");
    assert_eq!(table(&dated(&new, "2026-09-16")), "cuttle-cards-2-0-0");
    assert!(table(&dated(&new, "2026-02-01")).ends_with("(under `cuttle-cards-1-0-1`)"));
    assert!(table(&dated(&new, "1970-01-01")).starts_with("game 1, row 3"));
    assert!(table(&dated(&old, "1970-01-21")).starts_with("game 1"));
    let stamped = rows_with(&old, json!({"rulesVersion": "2.0.0"}));
    assert!(table(&stamped).ends_with("(under `cuttle-cards-2-0-0`)"));
}

#[test]
fn a_game_that_fits_no_version_is_blamed_where_it_got_furthest() {
    let file = dated(&nine(&CUTTLE_CARDS), "2026-09-18").replace("\"draw\"", "\"pass\"");
    assert!(table(&file).starts_with("game 1, row 4 (line 4): `pass` is illegal"));
}

#[test]
fn the_given_table_comes_before_the_column_and_the_column_before_the_date() {
    let with =
        |version| rows_with(&draw(), json!({"createdAt": "2026-10-01", "rulesVersion": version}));
    assert_eq!(table(&with(json!("1.0.1"))), "cuttle-cards-1-0-1");
    assert_eq!(table(&with(json!(null))), "cuttle-cards-2-0-0");
    assert!(table(&with(json!("3.0.0"))).contains("rulesVersion: `3.0.0` is not a known version"));
    assert!(table(&with(json!(3))).contains("rulesVersion: `3` is not"));
    let mixed = with(json!("1.0.1")).replacen("1.0.1", "1.0.0", 1);
    assert!(table(&mixed).contains("row 2 (line 2): rulesVersion: the row has 1.0.1"));
    for file in [with(json!("1.0.1")), with(json!("3.0.0")), mixed] {
        let record = import_under(&CUTTLE_CARDS, file.as_bytes()).unwrap().next().unwrap().unwrap();
        assert_eq!((record.rules(), &*record.tags()["date"]), (&CUTTLE_CARDS, "2026-10-01"));
    }
}

#[test]
fn games_of_every_version_and_date_come_back_from_an_export() {
    let dates =
        ["2025-05-30", "2026-01-14", "2026-08-04", "2026-09-16", "2027-01-01", "9999-12-30"];
    for (seed, rules) in (0..).zip(VERSIONS.repeat(3)) {
        let mut record = Record::from(&random_game(State::deal(rules, seed), seed));
        record.tags_mut().insert("gameId".into(), "1".into());
        for date in dates {
            record.tags_mut().insert("date".into(), date.into());
            let file = export(std::slice::from_ref(&record), Format::Csv);
            assert!(file.lines().nth(1).unwrap().starts_with(date) && !file.contains("Version"));
            assert_eq!(import_all(file), [record.clone()]);
        }
    }
}

#[test]
fn an_undated_game_is_exported_in_the_time_of_its_version() {
    let days = ["2025-05-31", "2026-01-15", "1970-01-01", "2026-09-18"];
    for (rules, day) in VERSIONS.into_iter().zip(days) {
        let rows = rows_of(&game(rules, "rest=stock", "draw"));
        assert!(rows[0]["createdAt"].as_str().unwrap().starts_with(day));
        assert!(rows.iter().all(|row| row["createdAt"] == row["updatedAt"]));
        assert_eq!(table(&json_lines(&rows)), rules.name());
    }
}

#[cfg(feature = "toml")]
#[test]
fn a_table_with_two_targets_is_told_that_a_row_has_one() {
    use cuttle_serde::house_rules::from_toml;

    let double = "name = 'double'\nbase = 'cuttle-cards-2-0-0'\noneoffs.9.count = 2";
    let rows = rows_of(&site_game("hand1=9C points2=3C,4C rest=stock", "oneoff 9C 3C", None));
    let games = import_under(&from_toml(double).unwrap(), json_lines(&rows).as_bytes());
    let told = games.unwrap().next().unwrap().unwrap_err().cause().to_string();
    assert_eq!(told, "targetCard: the row has one target, but the rules give two targets");
}

#[test]
fn a_scuttle_by_a_seven_needs_no_target() {
    let start = "hand1=7C points2=3C,4C+JC,5C stock=TS rest=stock";
    let game = site_game(start, "oneoff 7C,resolve,scuttle TS 4C", None);
    let mut rows = rows_of(&game);
    rows[3]["targetCard"].take();
    assert_eq!(import_all(json_lines(&rows)), [game]);
    rows[3]["p1Points"] = rows[2]["p1Points"].clone();
    assert!(table(&json_lines(&rows)).ends_with("targetCard: the row has no value for it"));
}

#[test]
fn rows_without_ids_go_by_their_times_while_the_clocks_go_back() {
    let with = |times: [&str; 3]| {
        let mut rows = rows_of(&draw());
        for (row, time) in rows.iter_mut().zip(times) {
            (row["id"], row["createdAt"]) = (Value::Null, json!(time));
        }
        rows.reverse();
        json_lines(&rows)
    };
    let [first, second] = ["2026-10-25 02:59:00+02", "2026-10-25 02:00:00.0001+01"];
    let record = import_all(with([first, second, "2026-10-25 02:00:00.0002+01"])).remove(0);
    assert_eq!(record.moves(), draw().moves());
    assert!(
        table(&with([first, second, "03/04/2026"]))
            .contains("line 1: createdAt: `03/04/2026` is not")
    );
    assert!(
        table(&with([first, second, ""]))
            .ends_with("line 1: createdAt: the row has no value for it")
    );
}

#[test]
fn a_game_whose_version_cannot_be_told_is_left_out() {
    for (time, date) in [("03/04/2026", Some("03/04/2026")), ("", None), ("45815", None)] {
        let file = dated(&draw(), time);
        let mut games = import(file.as_bytes()).unwrap();
        assert_eq!(games.unreadable_dates().count(), 0);
        let cause = Misfit::NoVersion { date: date.map(String::from) };
        assert_eq!(games.next().unwrap().unwrap_err().cause(), &cause);
    }
}

#[test]
fn a_game_whose_rules_are_known_outlives_an_unreadable_date_which_is_told() {
    let stamped = rows_with(&draw(), json!({"createdAt": "03/04/2026", "rulesVersion": "1.0.2"}));
    let given = import_under(&CUTTLE_CARDS, dated(&draw(), "03/04/2026").as_bytes());
    for games in [import(stamped.as_bytes()).unwrap(), given.unwrap()] {
        let told = Vec::from_iter(games.unreadable_dates());
        assert!(
            matches!(&told[..], [(7, Misfit::Unreadable { text, .. })] if text == "03/04/2026")
        );
        assert_eq!(Vec::from_iter(games), [Ok(draw())]);
    }
}
