//! Any text is refused, or is a position with `??` in it whose views do not depend on the cards
//! that were made up for those.

#![no_main]

// The command has no library, so its source is included.
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
#[path = "../../crates/cuttle-cli/src/parse/mod.rs"]
mod parse;

use cuttle_rules::{CardSet, Player};
use parse::PartialPosition;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let deck = Vec::from_iter(CardSet::ALL);
    let reversed = Vec::from_iter(deck.iter().rev().copied());
    let (Ok(one), Ok(other)) =
        (PartialPosition::read(text, None, &deck), PartialPosition::read(text, None, &reversed))
    else {
        return;
    };
    for player in Player::ALL {
        // The cards of `rest=stock` are made up too, and a 7 may show them.
        if let (Ok(one), Ok(other)) = (one.view(player), other.view(player)) {
            let hands = |view: &cuttle_rules::View| Player::ALL.map(|holder| view.hand(holder));
            assert_eq!(hands(&one), hands(&other));
        }
    }
});
