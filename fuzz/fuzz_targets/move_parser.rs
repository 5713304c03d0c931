//! Any text is a move that round-trips, or an error that is safe to print.

#![no_main]

use cuttle_rules::Move;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| match text.parse::<Move>() {
    Ok(mv) => {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(Move::from_index(mv.index()), Some(mv));
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
});
