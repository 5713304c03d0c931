//! The pages under `docs/` say what the program does.

use std::collections::BTreeSet;

use cuttle_rules::{Rules, declared};
use cuttle_serde::house_rules::from_toml;
use cuttle_variants::MAIN;
use serde_json::Value;

use crate::root;
use crate::run::{answer, assert_session, cuttle, file};

fn page(name: &str) -> String {
    std::fs::read_to_string(root().join("docs").join(name)).unwrap()
}

/// The page's blocks of code in this language, of which there must be one.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks = Vec::from_iter(blocks);
    assert!(!blocks.is_empty(), "no block of {language}");
    blocks
}

/// The rule card of `classic`, and for each other rule set the rules in which it differs.
#[test]
fn the_rule_cards_are_current() {
    let classic = MAIN[0].rule_card();
    for (index, rules) in MAIN.iter().enumerate() {
        let mut table = format!("| | `{}` |\n|---|---|\n", rules.name());
        for (entry @ (topic, rule), usual) in rules.rule_card().entries().zip(classic.entries()) {
            if index == 0 || entry != usual {
                table += &format!("| {topic} | {rule} |\n");
            }
        }
        let current = page("rules.md").contains(&format!("\n\n{table}\n"));
        assert!(current, "docs/rules.md needs this table:\n\n{table}");
    }
}

#[test]
fn the_worked_example_prints_what_the_page_shows() {
    let page = page("house-rules.md");
    let path = file("kitchen.toml", blocks(&page, "toml")[0]);
    let diff = cuttle(&["rules", "classic", "--diff", &path]);
    assert!(page.contains(&diff), "docs/house-rules.md needs this diff:\n\n{diff}");
    for block in blocks(&page, "toml") {
        from_toml(block).unwrap();
    }
}

#[test]
fn every_declared_key_and_word_is_documented() {
    let page = page("house-rules.md");
    let mut keys =
        Vec::from_iter(declared::settings(&mut Rules::builder("")).iter().map(|f| f.key));
    for (_, mut oneoff) in declared::EFFECTS {
        keys.push(declared::kind(&mut oneoff).key);
        keys.extend(declared::parameters(&mut oneoff).iter().map(|field| field.key));
    }
    let words = keys.iter().flat_map(|key| match key.range {
        declared::Range::Word(words) => [&[key.name], words].concat(),
        _ => vec![key.name],
    });
    let mut written = page.split(['`', '"', ' ', '[', ']']).collect::<Vec<_>>();
    written.sort_unstable();
    for word in words.chain(declared::LIMITS) {
        assert!(written.binary_search(&word).is_ok(), "docs/house-rules.md lacks `{word}`");
    }
}

#[test]
fn the_protocols_session_is_real() {
    for session in blocks(&page("protocol.md"), "session") {
        assert_session(&["engine"], session);
    }
}

#[test]
fn the_positions_of_the_notation_are_valid() {
    for position in blocks(&page("notation.md"), "position") {
        cuttle_variants::parse(position).unwrap();
    }
}

#[test]
fn the_record_and_the_view_of_the_formats_are_real() {
    let page = page("formats.md");
    cuttle_serde::Record::from_json(blocks(&page, "record")[0]).unwrap();
    let commands =
        "position hand1=2H,7D hand2=2S points2=7C+JS rest=stock\nplay oneoff 2H JS\nview 2";
    let reply = answer(&["engine"], commands);
    let [real, shown] = [reply.rsplit_once("ok ").unwrap().1, blocks(&page, "view")[0]];
    assert_eq!(shown.parse::<Value>().unwrap(), real.parse::<Value>().unwrap());
}

/// It goes on from the study of its last run, which `cargo clean` removes.
#[test]
#[ignore = "takes minutes, even with --release"]
fn measure_every_interval_of_the_findings() {
    let folder = format!("{}/findings", env!("CARGO_TARGET_TMPDIR"));
    cuttle(&["study", &folder]);
    let tables = std::fs::read_to_string(format!("{folder}/figures.md")).unwrap();
    let cells = tables.split('|').filter_map(|cell| cell.split_once(", n="));
    let mut measured = BTreeSet::from_iter(cells.map(|(figure, _)| figure.trim().to_owned()));
    let example = |name| format!("{}/examples/{name}.toml", root().display());
    for trial in ["cuttle-cards-2-0-0".into(), example("random-fours"), example("double-nines")] {
        let comparison: Value =
            cuttle(&["compare", "cuttle-cards", &trial, "--json"]).parse().unwrap();
        for measure in comparison["measures"].as_object().unwrap().values() {
            for (factor, n) in [(1.0, 1), (1.0, 2), (100.0, 1)] {
                let [value, low, high] = ["value", "low", "high"]
                    .map(|key| factor * measure["difference"][key].as_f64().unwrap());
                measured.insert(format!("{value:.n$} ({low:.n$} to {high:.n$})"));
            }
        }
    }
    let page = page("findings.md").replace('−', "-").replace('+', "");
    let words = Vec::from_iter(page.split_whitespace());
    let quoted = words.windows(4).filter(|words| words[1].starts_with('(') && words[2] == "to");
    let quoted = Vec::from_iter(quoted.map(|words| words.join(" ")));
    assert_eq!(quoted.len(), page.matches(") |").count());
    assert!(!quoted.is_empty());
    for figure in quoted {
        assert!(measured.contains(figure.trim_end_matches([',', '.'])), "{figure}");
    }
}

#[test]
fn the_match_of_the_arena_is_real() {
    let line = "arena random random --pairs 200";
    let shown = format!("$ cuttle {line}\n{}```", cuttle(&Vec::from_iter(line.split(' '))));
    assert!(page("arena.md").contains(&shown), "docs/arena.md needs:\n\n{shown}");
}
