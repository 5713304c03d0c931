//! Any text is an error that is safe to print, or a position that the model too finds valid, that
//! round-trips, and that can be played on.

#![no_main]

use cuttle_reference::{Model, assert_agree};
use cuttle_rules::{CLASSIC, Destination, Effect, Rank, Rest, Setup, State, Targets, Whose};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    if let Err(error) = cuttle_variants::parse(text) {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
    let Ok(mut setup) = text.parse::<Setup>() else { return };
    // Few inputs name all 52 cards, and the validator's later rules need their turn.
    setup.rest.get_or_insert(Rest::Stock);
    let nine = Effect::remove_two(Targets::Any, Whose::Either, Destination::Stock);
    let house = CLASSIC.to_builder("house").effect(Rank::Nine, Some(nine)).forced_jack(true);
    let house = house.head_start([0, 6]).build().expect("a valid rule set");
    for rules in cuttle_variants::ALL.iter().copied().chain([&house]) {
        match (setup.build(rules), Model::new(rules, &setup)) {
            (Ok(state), Ok(model)) => {
                assert_agree(&state, &model);
                assert_eq!(State::parse(rules, &state.to_string()), Ok(state));
                assert_eq!(state.perft(2), model.perft(2), "{state}");
            }
            (Err(_), Err(_)) => {}
            (engine, model) => panic!("{}: {engine:?}, but {:?}", rules.name(), model.err()),
        }
    }
});
