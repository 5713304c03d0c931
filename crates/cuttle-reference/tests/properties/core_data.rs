//! The data with which `cuttle-rules` tests itself is what the model and `cuttle-variants` say.

use std::{env, fs};

use cuttle_reference::Model;

#[path = "../../../cuttle-rules/tests/tables/mod.rs"]
mod tables;

#[test]
fn the_cores_test_tables_are_the_shipped_ones() {
    for &rules in tables::ALL {
        assert_eq!(cuttle_variants::by_name(rules.name()), Some(rules));
    }
}

/// The position, and its counts at each depth up to the first with 2,000 lines of play, or to 6.
fn perft_row(position: &str) -> String {
    let model = Model::from(tables::parse(position).unwrap());
    let mut row = position.to_owned();
    for count in (1..=6).map(|depth| model.perft(depth)) {
        row += &format!("\t{count}");
        if !(1..2000).contains(&count) {
            break;
        }
    }
    row + "\n"
}

/// To add a row, append its position and run this with `CUTTLE_RENEW=1`.
#[test]
fn the_cores_perft_counts_are_the_models() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../cuttle-rules/tests/perft.tsv");
    let kept = fs::read_to_string(path).unwrap();
    let rows = kept.lines().map(|row| perft_row(row.split('\t').next().unwrap()));
    if env::var_os("CUTTLE_RENEW").is_some() {
        return fs::write(path, String::from_iter(rows)).unwrap();
    }
    for (counted, kept) in rows.zip(kept.lines()) {
        assert_eq!(counted.trim_end(), kept);
    }
}
