//! Each file of house rules in `examples/` does what its comment says, and nothing else. The bot
//! there plays.

use std::io::Write;
use std::process::Command;

use cuttle_rules::{Player, Rank, Rules, State};
use cuttle_serde::house_rules::from_toml;
use cuttle_variants::{CLASSIC, CUTTLE_CARDS};

/// Loads an example, which differs from `base` on `topic` alone.
#[track_caller]
fn example(name: &str, base: &Rules, topic: &str) -> Rules {
    let file = std::fs::read(crate::root().join(format!("examples/{name}.toml"))).unwrap();
    let rules = from_toml(file).unwrap();
    assert_eq!(rules.name(), name);
    let (ours, theirs) = (rules.rule_card(), base.rule_card());
    let changed = ours.entries().zip(theirs.entries()).filter(|(ours, theirs)| ours != theirs);
    assert_eq!(Vec::from_iter(changed.map(|((topic, _), _)| topic)), [topic]);
    rules
}

#[track_caller]
fn after<'r>(rules: &'r Rules, position: &str, moves: &[&str]) -> State<'r> {
    let start = State::parse(rules, position).unwrap();
    moves.iter().fold(start, |state, mv| state.apply(mv.parse().unwrap()).unwrap())
}

#[test]
fn a_hard_limit_bars_the_ninth_card() {
    let rules = example("hard-limit", &CLASSIC, "Hand limit");
    let full = after(&rules, "hand1=AC,2C,3C,4C,5C,6C,7C rest=stock", &["draw", "draw"]);
    assert_eq!(full.hand(Player::One).len(), 8);
    assert!(!full.is_legal("draw".parse().unwrap()));
}

#[test]
fn two_passes_are_a_stalemate() {
    let rules = example("two-passes", &CLASSIC, "Empty stock");
    assert_eq!(after(&rules, "rest=scrap", &["pass"]).status().to_string(), "move 2");
    assert_eq!(after(&rules, "rest=scrap", &["pass", "pass"]).status().to_string(), "stalemate");
}

#[test]
fn six_and_six_deals_equal_hands() {
    let rules = example("six-and-six", &CLASSIC, "Deal");
    assert_eq!(Player::ALL.map(|player| State::deal(&rules, 1).hand(player).len()), [6, 6]);
}

#[test]
fn random_fours_are_those_of_the_site() {
    let rules = example("random-fours", &CUTTLE_CARDS, "4");
    assert_eq!(rules.effect(Rank::Four), cuttle_variants::TOPDECK.effect(Rank::Four));
    let state = after(&rules, "hand1=4C hand2=KC,KD,KH rest=stock", &["oneoff 4C", "resolve"]);
    assert_eq!((state.status().to_string().as_str(), state.move_count()), ("chance", 3));
}

#[test]
fn a_double_nine_returns_two_cards_and_freezes_neither() {
    let rules = example("double-nines", &CUTTLE_CARDS, "9");
    let moves = ["oneoff 9C TS", "take KC", "resolve"];
    let state = after(&rules, "hand1=9C points2=TS permanents2=KC rest=stock", &moves);
    assert_eq!(state, after(&rules, "turn=2 hand2=TS,KC scrap=9C rest=stock", &[]));
}

#[test]
fn the_bot_in_python_beats_random_play() {
    let source = crate::root().join("examples/bot.py");
    assert!(std::fs::read_to_string(&source).unwrap().lines().count() <= 30);
    let works = |python: &&str| {
        Command::new(python).arg("--version").output().is_ok_and(|run| run.status.success())
    };
    let Some(python) = ["python3", "python"].into_iter().find(works) else {
        // The test harness would swallow what `eprintln!` prints.
        let skipped = b"Skipped: the example bot, since there is no Python\n";
        return std::io::stderr().write_all(skipped).unwrap();
    };
    let bot = format!("exec:{python} \"{}\"", source.display());
    let play = |threads| {
        let options = ["--pairs=30", "--seed=0", "--move-time=600", "--json", threads];
        crate::run::cuttle(&[&["arena", &bot, "random"][..], &options].concat())
    };
    let result = play("--threads=1");
    assert_eq!(result, play("--threads=2"));
    assert!(result.parse::<serde_json::Value>().unwrap()["score"]["low"].as_f64() > Some(0.5));
}
