//! What `psql` and `pg_dump` print.

use cuttle_serde::Record;
use cuttle_serde::rows::import;
use serde_json::Value;

use crate::games::{import_all, rows_of, site_game, utf16};

fn game() -> Record {
    site_game("hand1=9C points2=3C+JC+JD rest=stock", "oneoff 9C 3C", None)
}

/// The names of the columns, and then the fields of each row.
fn grid(null: &str) -> Vec<Vec<String>> {
    let rows = rows_of(&game());
    let text = |value: &Value| match value {
        Value::Null => null.into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let names = rows[0].as_object().unwrap().keys().cloned().collect();
    let fields = rows.iter().map(|row| row.as_object().unwrap().values().map(text).collect());
    [names].into_iter().chain(fields).collect()
}

fn dump() -> String {
    let grid = grid("\\N");
    let rows = String::from_iter(grid[1..].iter().map(|fields| fields.join("\t") + "\n"));
    let copy = format!("COPY public.gamestaterow (\"{}\") FROM stdin;", grid[0].join("\", \""));
    let users = "5\t{\"a\"}\n".repeat(500);
    format!(
        "--\n-- PostgreSQL database dump\n--\n\nSET row_security = off;\n\n\
         COPY public.\"user\" (id, name) FROM stdin;\n{users}\\.\n\n{copy}\n{rows}\\.\n\nSELECT 1;\n"
    )
}

#[test]
fn the_table_that_psql_draws_is_read() {
    let line = |fields: &Vec<String>| {
        Vec::from_iter(fields.iter().map(|text| format!(" {text:<12} "))).join("|")
    };
    let mut lines = Vec::from_iter(grid("").iter().map(line));
    lines.insert(1, ["-----"; 24].join("+"));
    for count in ["(2 rows)", "(2 Zeilen)"] {
        assert_eq!(import_all(format!("{}\n{count}\n\n", lines.join("\n"))), [game()]);
    }
}

#[test]
fn a_dump_is_read_whatever_else_is_in_it() {
    let bare = dump().split_off(dump().find("COPY public.gamestaterow").unwrap());
    for file in utf16(&dump().replace('\n', "\r\n")).into_iter().chain([dump().into(), bare.into()])
    {
        assert_eq!(import_all(file), [game()]);
    }
}

#[test]
fn a_dump_with_the_table_of_games_gives_their_versions() {
    let games = "COPY public.game (name, id, \"rulesVersion\") FROM stdin;\n\
                 a\\tb\t6\t\\N\nc\t7\t1.0.1\n\\.\n";
    assert_eq!(import_all(dump() + games)[0].rules().name(), "cuttle-cards-1-0-1");
}

#[test]
fn a_dump_that_cannot_be_read_is_told_why() {
    let (dump, refusal) = (dump(), |file: &str| import(file.as_bytes()).unwrap_err().to_string());
    let (copy, end) = (dump.find("COPY public.gamestaterow").unwrap(), dump.rfind("\\.").unwrap());
    for len in end - 60..=end {
        assert_eq!(refusal(&dump[..len]), "line 512: the input is cut off");
    }
    assert!(refusal(&dump[..copy]).ends_with("has no data of the table gamestaterow"));
    assert!(refusal(&dump.replace("\"deck\"", "x")).ends_with("line 510: the header lacks deck"));
    let inserts = format!("{}INSERT INTO public.gamestaterow VALUES (1);\n", &dump[..copy]);
    assert!(refusal(&inserts).ends_with("make it without --inserts"));
    assert!(refusal("PGDMP\u{1}\u{e}\0\u{4}").contains("pg_restore"));
}
