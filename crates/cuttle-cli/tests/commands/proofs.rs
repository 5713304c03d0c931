//! Forced wins: the protocol's `prove`, and `cuttle puzzles`.

use serde_json::Value;

use crate::{answer, assert_refused, assert_session, cuttle};

#[test]
fn prove_gives_the_shortest_win_from_the_movers_view() {
    assert_session(
        &["engine"],
        "> position hand1=TS,4C permanents1=KC hand2=TC stock=TH rest=scrap
         ok
         > prove 1
         ok none
         > prove 5
         ok win 2 points TS
         > prove 6
         error `6` is not a number of turns (0 to 5)
         > concede 1
         ok
         > prove 2
         error the game is over",
    );
}

#[test]
fn each_puzzle_is_solved_by_its_moves_whatever_the_threads() {
    let puzzles =
        |threads| cuttle(&["puzzles", "--count", "2", "--turns", "2", "--threads", threads]);
    let found = puzzles("1");
    assert_eq!((found.lines().count(), &found), (2, &puzzles("2")));
    for puzzle in found.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let moves = puzzle["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
        let session = format!("position {}\nprove 3\n", puzzle["position"].as_str().unwrap());
        let expected = format!("ok\nok win 2 {}\n", Vec::from_iter(moves).join(","));
        assert_eq!(answer(&["engine"], session), expected);
    }
    assert_refused(&["puzzles", "--turns", "6"], "1..=5");
}
