use cuttle_rules::State;
use cuttle_variants::{BEAMER, CLASSIC};

use crate::{assert_refused, cuttle};

#[test]
fn it_counts_under_each_first_move() {
    // Player 2 may draw or play the King, except that a one-off must first be resolved.
    let expected = "draw: 2\npoints AC: 2\noneoff AC: 1\ntotal: 5\n";
    assert_eq!(cuttle(&["perft", "2", "hand1=AC hand2=KS rest=stock"]), expected);
    assert_eq!(cuttle(&["perft", "2", "hand1=AC", "hand2=KS", "rest=stock"]), expected);
}

#[test]
fn depth_zero_counts_one_and_a_finished_game_none() {
    assert_eq!(cuttle(&["perft", "0"]), "total: 1\n");
    assert_eq!(cuttle(&["perft", "12", "passes=3 rest=scrap"]), "total: 0\n");
}

#[test]
fn without_a_position_it_counts_a_deal() {
    let total = |state: State<'_>| format!("total: {}\n", state.perft(3));
    assert!(cuttle(&["perft", "3"]).ends_with(&total(State::deal(&CLASSIC, 0))));
    let chosen = cuttle(&["perft", "3", "--rules", "Beamer", "--seed", "7"]);
    assert!(chosen.ends_with(&total(State::deal(&BEAMER, 7))));
}

#[test]
fn a_position_is_read_under_its_own_rules_or_under_those_given() {
    let beamer = "draw: 1\npoints TC: 1\noneoff TC: 1\ntotal: 3\n";
    assert_eq!(cuttle(&["perft", "1", "rules=beamer hand1=TC hand2=KS rest=stock"]), beamer);
    assert_eq!(cuttle(&["perft", "1", "--rules=beamer", "hand1=TC hand2=KS rest=stock"]), beamer);
    let file = ["perft", "3", "--rules", "tests/tables/two-passes.toml", "rest=scrap"];
    assert_eq!(cuttle(&file), "pass: 0\ntotal: 0\n");
}

#[test]
fn bad_arguments_are_refused_by_name() {
    assert_refused(&["perft", "13"], "the limit is 0 to 12");
    assert_refused(&["perft", "1", "hand1=1C rest=stock"], "hand1: `1C` is not a card");
    assert_refused(&["perft", "1", "rules=mine rest=stock"], "`mine` is not a known rule set");
    assert_refused(&["perft", "1", "--rules=beamer", "rules=classic rest=stock"], "beamer");
    assert_refused(&["perft", "1", "--seed=1", "rest=stock"], "cannot be used with");
    assert_refused(&["perft", "1", &"hand1= ".repeat(1000)], "4 KiB");
}
