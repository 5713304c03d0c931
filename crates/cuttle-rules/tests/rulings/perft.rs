//! Move generation against counts that the plain model of the rules made.

use crate::tables::parse;

/// Each row is a position, and then its counts from depth 1 on.
const COUNTS: &str = include_str!("../perft.tsv");

#[test]
fn perft_gives_the_models_counts() {
    assert!(COUNTS.lines().count() > 50);
    for row in COUNTS.lines() {
        let (position, counts) = row.split_once('\t').unwrap();
        let state = parse(position).unwrap();
        for (depth, count) in (1..).zip(counts.split('\t')) {
            assert_eq!(state.perft(depth).to_string(), count, "depth {depth} of {position}");
        }
    }
}
