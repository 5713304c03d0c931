//! `import` and `export` over the versions of cuttle.cards.

use cuttle_rules::{Move, Rules, State};
use cuttle_serde::Record;
use cuttle_variants::{CUTTLE_CARDS, CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_2_0_0};

use crate::{answer, command, file, finish};

/// A line with a game that fits every version.
fn record(rules: &Rules, tags: &[(&str, &str)]) -> String {
    let mut record = Record::new(State::deal(rules, 1), vec![Move::DRAW], None).unwrap();
    record.tags_mut().extend(tags.iter().map(|&(key, value)| (key.into(), value.into())));
    record.to_json().unwrap() + "\n"
}

/// The exit status, standard output and standard error.
fn run(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let output = finish(command(args).spawn().unwrap(), input.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_version_comes_back_and_is_counted() {
    let records = [
        record(&CUTTLE_CARDS_2_0_0, &[("gameId", "1"), ("date", "2026-10-01")]),
        record(&CUTTLE_CARDS_1_0_0, &[("gameId", "2"), ("date", "2025-07-01")]),
        record(&CUTTLE_CARDS_2_0_0, &[("gameId", "3"), ("date", "2026-11-01")]),
    ];
    let summary = "imported 1 game of version 1.0.0 under cuttle-cards-1-0-0\n\
                   imported 2 games of version 2.0.0 under cuttle-cards-2-0-0\n";
    let rows = answer(&["export", "-"], records.concat());
    assert_eq!(run(&["import", "-"], &rows), (Some(0), records.concat(), summary.into()));
}

#[test]
fn an_unknown_version_is_named_and_imports_under_given_rules() {
    let rows = answer(&["export", "-"], record(&CUTTLE_CARDS, &[]));
    let rows = rows.replace('}', r#","rulesVersion":"3.1.0"}"#);
    let (status, _, told) = run(&["import", "-"], &rows);
    assert_eq!(status, Some(1));
    assert!(told.contains("`3.1.0` is not a known version") && told.contains("--rules"), "{told}");

    let trial = file("site-trial.toml", "name = 'trial'\nbase = 'cuttle-cards'");
    for (rules, name) in [(&*trial, "trial"), ("cuttle-cards-1-0-1", "cuttle-cards-1-0-1")] {
        let record = answer(&["import", "-", "--rules", rules], &rows);
        assert_eq!(Record::from_json(&record).unwrap().rules().name(), name);
    }
}

#[test]
fn dates_that_cannot_be_read_get_one_warning() {
    let rows = answer(&["export", "-"], record(&CUTTLE_CARDS, &[]).repeat(3));
    let (status, records, told) =
        run(&["import", "-"], &rows.replace("1970-01-01T", "03/04/2026 "));
    assert_eq!((status, records.lines().count(), told.lines().count()), (Some(0), 3, 1));
    assert!(told.starts_with("warning: game 1 and 2 more get no date"), "{told}");
    assert!(told.contains("createdAt: `03/04/2026 00:00:00+00:00`"), "{told}");
}

#[test]
fn a_game_that_does_not_keep_its_id_is_warned_of() {
    let tagged = |id| record(&CUTTLE_CARDS, &[("gameId", id)]);
    let records = [record(&CUTTLE_CARDS, &[]), tagged("1"), tagged("9"), tagged("final")];
    let (status, rows, told) = run(&["export", "-", "--format", "csv"], &records.concat());
    let ids = rows.lines().skip(1).step_by(2).map(|row| row.rsplit(',').next().unwrap());
    assert_eq!((status, Vec::from_iter(ids)), (Some(0), vec!["1", "2", "9", "3"]));
    assert_eq!(
        told,
        "warning: game 2 gets the gameId 2, not its tag's `1`: an earlier game has that id\n\
         warning: game 4 gets the gameId 3, not its tag's `final`: that is no whole number\n"
    );
}
