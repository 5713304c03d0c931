//! The games and counts in the folder `multiplayer` of `CUTTLE_CONFORMANCE`.

use cuttle_multiplayer::{Move, State};
use serde_json::{Value, json};

fn lines(name: &str) -> Vec<String> {
    let folder = std::env::var("CUTTLE_CONFORMANCE").expect("CUTTLE_CONFORMANCE names a folder");
    let text = std::fs::read_to_string(format!("{folder}/multiplayer/{name}")).unwrap();
    assert!(text.lines().count() > 1, "{name} is empty");
    text.lines().map(String::from).collect()
}

#[track_caller]
fn assert_offers(state: &State, expected: &Value, id: &Value) {
    let mut legal = Vec::from_iter(state.legal_moves().iter().map(Move::to_string));
    legal.sort();
    assert_eq!(json!(legal), expected["legal"], "{id}: {state}");
    assert_eq!(state.status().to_string(), expected["status"], "{id}: {state}");
    assert_eq!(state.to_string().parse(), Ok(*state), "{id}");
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn conformance_every_trace_of_three_or_four_players_agrees() {
    for line in
        ["cutthroat-peer.jsonl", "teams.jsonl", "scenarios.jsonl"].into_iter().flat_map(lines)
    {
        let trace: Value = line.parse().unwrap();
        let (id, start) = (&trace["id"], trace["start"].as_str().unwrap());
        let mut state: State = start.parse().unwrap_or_else(|error| panic!("{id}: {error}"));
        assert_eq!(state.to_string(), start);
        for step in trace["steps"].as_array().unwrap() {
            assert_offers(&state, step, id);
            state.play(step["move"].as_str().unwrap().parse().unwrap()).unwrap();
            if let Some(after) = step["after"].as_str() {
                assert_eq!(state.to_string(), after, "{id}");
            }
        }
        if !trace["end"].is_null() {
            assert_offers(&state, &trace["end"], id);
        }
    }
}

#[test]
#[ignore = "needs CUTTLE_CONFORMANCE"]
fn conformance_every_perft_of_three_or_four_players_agrees() {
    for row in &lines("perft.tsv")[1..] {
        let mut cells = row.split('\t');
        let state: State = cells.next().unwrap().parse().unwrap();
        for (depth, count) in (1..).zip(cells).filter(|(_, count)| !count.is_empty()) {
            assert_eq!(state.perft(depth).to_string(), count, "depth {depth} of {state}");
        }
    }
}
