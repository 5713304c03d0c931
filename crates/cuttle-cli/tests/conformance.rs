//! Replays the conformance data, whose folder is named by `CUTTLE_CONFORMANCE`.

#![allow(clippy::disallowed_methods, reason = "tests set up files of their own")]

use std::path::Path;
use std::process::Command;

use cuttle_ai::{Agent, Search, Solver};
use cuttle_rules::{Game, Move, Rules, State};
use cuttle_serde::house_rules::from_toml;
use serde_json::Value;

fn lines(file: &str) -> Vec<String> {
    let folder = std::env::var_os("CUTTLE_CONFORMANCE").expect("CUTTLE_CONFORMANCE is not set");
    let text = std::fs::read_to_string(Path::new(&folder).join(file)).expect(file);
    let lines: Vec<_> = text.lines().filter(|line| !line.is_empty()).map(String::from).collect();
    assert!(lines.len() > 1, "{file} has no cases");
    lines
}

fn cases(file: &str) -> impl Iterator<Item = Value> {
    lines(file).into_iter().map(|line| serde_json::from_str(&line).unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn check_choices(state: &State, expected: &Value) {
    assert_eq!(state.status().to_string(), text(&expected["status"]), "{state}");
    let moves = state.legal_moves();
    let mut legal: Vec<_> = moves.iter().map(Move::to_string).collect();
    legal.sort();
    assert_eq!(Value::from(legal), expected["legal"], "{state}");
    assert_eq!(state.move_count(), moves.len(), "{state}");
    for n in 0..=moves.len() {
        assert_eq!(state.nth_move(n), moves.get(n).copied(), "{state}");
    }
}

fn replay(file: &str) {
    replay_under(file, |shipped| *shipped);
}

/// Replays each game under the `table` that stands in for its rule set.
fn replay_under(file: &str, table: impl Fn(&Rules) -> Rules) {
    for trace in cases(file) {
        let shipped = cuttle_variants::parse(text(&trace["start"])).unwrap().rules();
        let rules = table(shipped);
        let renamed = |position: &str| position.replacen(shipped.name(), rules.name(), 1);
        let mut state = State::parse(&rules, &renamed(text(&trace["start"]))).unwrap();
        for step in trace["steps"].as_array().unwrap() {
            check_choices(&state, step);
            state = state.apply(text(&step["move"]).parse().unwrap()).unwrap();
            if let Some(after) = step["after"].as_str().map(renamed) {
                assert_eq!(state.to_string(), after, "{}", trace["id"]);
                assert_eq!(State::parse(&rules, &after), Ok(state));
            }
        }
        if !trace["end"].is_null() {
            check_choices(&state, &trace["end"]);
        }
    }
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_games_of_the_real_server() {
    replay("server-games.jsonl");
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_games_of_each_rule_set() {
    for rules in cuttle_variants::MAIN {
        replay(&format!("games-{}.jsonl", rules.name()));
    }
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_games_under_each_table_printed_renamed_and_loaded() {
    let loaded = Vec::from_iter(cuttle_variants::MAIN.iter().map(|rules| {
        let mut cuttle = Command::new(env!("CARGO_BIN_EXE_cuttle"));
        let printed = cuttle.args(["rules", rules.name(), "--toml"]).output().unwrap().stdout;
        let file = String::from_utf8(printed).unwrap().replacen(rules.name(), "loaded", 1);
        (rules.name(), from_toml(file).unwrap())
    }));
    let table =
        |shipped: &Rules| loaded.iter().find(|(name, _)| *name == shipped.name()).unwrap().1;
    for (name, _) in &loaded {
        replay_under(&format!("games-{name}.jsonl"), table);
    }
    replay_under("server-games.jsonl", table);
    replay_under("scenarios.jsonl", table);
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_scenarios() {
    replay("scenarios.jsonl");
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_perft_table() {
    for line in &lines("perft.tsv")[1..] {
        let mut cells = line.split('\t');
        let state = cuttle_variants::parse(cells.next().unwrap()).unwrap();
        for (depth, count) in (1..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            assert_eq!(state.perft(depth).to_string(), count, "depth {depth} of {state}");
        }
    }
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_notation() {
    for case in cases("notation.jsonl") {
        let read = match case["position"].as_str() {
            Some(position) => cuttle_variants::parse(position).map(|state| state.to_string()),
            None => text(&case["move"]).parse::<Move>().map(|mv| mv.to_string()),
        };
        match case["canonical"].as_str() {
            Some(canonical) => assert_eq!(read.unwrap(), canonical),
            None => {
                let message = read.expect_err(text(&case["refused"])).to_string();
                let name = text(&case["names"]).to_lowercase();
                assert!(message.to_lowercase().contains(&name), "{message} lacks {name}");
            }
        }
    }
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_endgames() {
    for line in lines("endgames.tsv") {
        let [position, value, moves] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let game = Game::new(cuttle_variants::parse(position).unwrap());
        let mover = game.to_move().and_then(|actor| actor.player()).unwrap();
        let solution = Solver::default().solve(&game.state()).expect(position);
        let found =
            solution.outcome().winner().map_or(0, |winner| if winner == mover { 1 } else { -1 });
        assert_eq!(found.to_string(), value, "{position}");
        let chosen = (0..3).map(|seed| Search::default().choose(&game.view(mover), seed).unwrap());
        for mv in chosen.chain([solution.line()[0]]) {
            assert!(moves.split(',').any(|keeps| keeps == mv.to_string()), "{mv} in {position}");
        }
    }
}
