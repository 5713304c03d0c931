//! Any bytes are refused in plain text, or give a rule set that reads back and can be played.

#![no_main]

use cuttle_rules::State;
use cuttle_serde::house_rules::{from_toml, to_toml};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match from_toml(file) {
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            assert!(error.line().is_none_or(|line| (1..=file.len() as u64 + 1).contains(&line)));
        }
        Ok(rules) => {
            assert_eq!(from_toml(to_toml(&rules).unwrap()), Ok(rules));
            assert!(rules.rule_card().to_string().lines().all(|line| line.len() <= 80));
            let mut picks = file.iter().cycle();
            let mut state = State::deal(&rules, file.len() as u64);
            state = state.playout(200, |n| usize::from(*picks.next().unwrap()) % n);
            assert_eq!(state.move_count() == 0, state.outcome().is_some(), "{state}");
        }
    }
});
