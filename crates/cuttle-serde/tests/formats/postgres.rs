//! What PostgreSQL 15 wrote of the two games in `fixtures/postgres/games.jsonl`. The first is dated
//! in the time of 1.0.2 and stamped 1.0.1, and the second has only its date.

use cuttle_serde::rows::import;
use cuttle_serde::{ReadError, Record, RecordReader};

use crate::games::{import_all, utf16};

const COPY: &str = include_str!("../fixtures/postgres/copy.csv");
const PSQL: &str = include_str!("../fixtures/postgres/psql.txt");
const DUMP: &str = include_str!("../fixtures/postgres/pg_dump.sql");

fn games() -> Vec<Record> {
    let file = include_bytes!("../fixtures/postgres/games.jsonl");
    RecordReader::new(file.as_slice()).unwrap().collect::<Result<_, _>>().unwrap()
}

#[test]
fn each_output_gives_the_games_under_their_versions() {
    let german = PSQL.replace("(6 rows)", "(6 Zeilen)");
    let bare = &DUMP[DUMP.find("COPY").unwrap()..];
    for text in [COPY, PSQL, &german, DUMP, bare] {
        assert_eq!(import_all(text), games());
        for file in utf16(&text.replace('\n', "\r\n")) {
            assert_eq!(import_all(file), games());
        }
    }
}

#[test]
fn the_footer_of_psql_must_count_the_rows() {
    let mut lines = Vec::from_iter(PSQL.lines());
    lines.remove(7);
    let refusal = import(lines.join("\n").as_bytes()).unwrap_err();
    assert!(matches!(refusal, ReadError::RowCount { line: 8, stated: 6, found: 5 }), "{refusal}");
    assert_eq!(import_all(PSQL.repeat(2)), games());
}

#[test]
fn the_lines_of_timing_are_no_rows() {
    for time in ["Time: 0.412 ms", "Time: 1234.567 ms (00:01.235)", "Durée : 0,412 ms"] {
        for rows in [PSQL, COPY] {
            assert_eq!(import_all(format!("Timing is on.\n{rows}{time}\n")), games());
        }
    }
}

#[test]
fn a_file_that_ends_within_a_version_is_cut_off() {
    let start = COPY.find(",1.0.1").unwrap() + 1;
    for len in start + 1..start + 5 {
        let refusal = import(&COPY.as_bytes()[..len]).unwrap_err();
        assert_eq!(refusal.to_string(), "line 2: it is cut off");
    }
    assert_eq!(import(&COPY.as_bytes()[..start + 5]).unwrap().len(), 1);
}

#[test]
fn a_dump_that_cannot_be_read_is_told_why() {
    let refusal = |file: &str| import(file.as_bytes()).unwrap_err().to_string();
    let copy = DUMP.find("COPY public.gamestaterow").unwrap();
    let end = copy + DUMP[copy..].find("\\.").unwrap();
    for len in end - 60..=end {
        assert_eq!(refusal(&DUMP[..len]), "line 41: it is cut off");
    }
    assert!(refusal(&DUMP[..copy]).ends_with("has no data of the table gamestaterow"));
    assert_eq!(refusal(&DUMP.replace(" deck,", " x,")), "line 35: the header lacks deck");
    let inserts = format!("{}INSERT INTO public.gamestaterow VALUES (1);\n", &DUMP[..copy]);
    assert!(refusal(&inserts).ends_with("make it without --inserts"));
    for archive in ["PGDMP\u{1}\u{e}\0\u{4}", "toc.dat\0\0\0"] {
        assert!(refusal(archive).contains("pg_restore"));
    }
}
