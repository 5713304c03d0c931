//! `import` and `export` over the versions of cuttle.cards.

use cuttle_rules::{Move, Rules, State};
use cuttle_serde::Record;
use cuttle_variants::{CUTTLE_CARDS, CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_2_0_0};

use crate::run::outcome;
use crate::{answer, file};

/// A line with a game that fits every version.
fn record(rules: &Rules, tags: &[(&str, &str)]) -> String {
    let mut record = Record::new(State::deal(rules, 1), vec![Move::DRAW], None).unwrap();
    record.tags_mut().extend(tags.iter().map(|&(key, value)| (key.into(), value.into())));
    record.to_json().unwrap() + "\n"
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
    assert_eq!(outcome(&["import", "-"], &rows), (Some(0), records.concat(), summary.into()));
}

#[test]
fn an_unknown_version_is_named_and_imports_under_given_rules() {
    let rows = answer(&["export", "-"], record(&CUTTLE_CARDS, &[]));
    let rows = rows.replace('}', r#","rulesVersion":"3.1.0"}"#);
    let (status, _, told) = outcome(&["import", "-"], &rows);
    assert_eq!(status, Some(1));
    assert!(told.contains("`3.1.0` is not a known version") && told.contains("--rules"), "{told}");

    let trial = file("site-trial.toml", "name = 'trial'\nbase = 'cuttle-cards'");
    for (rules, name) in [(&*trial, "trial"), ("cuttle-cards-1-0-1", "cuttle-cards-1-0-1")] {
        let record = answer(&["import", "-", "--rules", rules], &rows);
        assert_eq!(Record::from_json(&record).unwrap().rules().name(), name);
    }
}

#[test]
fn a_game_whose_version_cannot_be_told_is_left_out_with_advice() {
    let dated = record(&CUTTLE_CARDS_1_0_0, &[("date", "2025-06-07")]);
    let rows = answer(&["export", "-"], dated.repeat(3));
    let rows = rows.replace(r#","rulesVersion":"1.0.0""#, "");
    let with_date = |date: &str| {
        let (before, after) = rows.split_once("2025-06-07T").unwrap();
        let stamp = format!("2025-06-07T{}", after.split('"').next().unwrap());
        assert!(before.ends_with('"'));
        rows.replace(&stamp, date)
    };
    for date in ["03/04/2026 10:00", ""] {
        let (status, records, told) = outcome(&["import", "-"], &with_date(date));
        assert_eq!((status, &*records), (Some(1), ""));
        assert_eq!(told.matches(": give its rule set with --rules\n").count(), 3, "{told}");
        let (status, records, _) =
            outcome(&["import", "-", "--rules=cuttle-cards-1-0-0"], &with_date(date));
        assert_eq!((status, records.lines().count()), (Some(0), 3));
    }
    let (status, records, _) = outcome(&["import", "-"], &with_date("7 Jun 2025 13:17:00"));
    assert_eq!((status, records.matches("rules=cuttle-cards-1-0-0").count()), (Some(0), 3));
}

#[test]
fn psqls_count_of_rows_is_checked_and_its_timing_is_no_error() {
    let csv = answer(&["export", "-", "--format=csv"], record(&CUTTLE_CARDS, &[]));
    let mut is_quoted = false;
    let cells = csv.chars().filter_map(|letter| {
        is_quoted ^= letter == '"';
        (letter != '"').then_some(if letter == ',' && !is_quoted { '|' } else { letter })
    });
    let table = String::from_iter(cells);
    assert_eq!(
        answer(&["import", "-"], format!("{table}(2 rows)\n\nTime: 1.234 ms\n")).lines().count(),
        1
    );
    let (status, records, told) = outcome(&["import", "-"], &format!("{table}(42 rows)\n"));
    assert!(status == Some(1) && records.is_empty() && told.contains("42"), "{told}");
}

#[test]
fn a_game_that_does_not_keep_its_id_is_warned_of() {
    let tagged = |id| record(&CUTTLE_CARDS, &[("gameId", id)]);
    let records = [record(&CUTTLE_CARDS, &[]), tagged("1"), tagged("9"), tagged("final")];
    let (status, rows, told) = outcome(&["export", "-", "--format", "csv"], &records.concat());
    let ids = rows.lines().skip(1).step_by(2).map(|row| row.rsplit(',').next().unwrap());
    assert_eq!((status, Vec::from_iter(ids)), (Some(0), vec!["1", "2", "9", "3"]));
    assert_eq!(
        told,
        "warning: game 2 gets the gameId 2, not its tag's `1`: an earlier game has that id\n\
         warning: game 4 gets the gameId 3, not its tag's `final`: that is no whole number\n"
    );
}
