//! Any bytes are refused, or are weights that read back and that a search can play with.

#![no_main]

use cuttle_ai::{Agent, Network, Search};
use cuttle_rules::{CLASSIC, Game, Player, State};

/// After the text, the version and the checksum.
const WEIGHTS_START: usize = 20;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check(input);
    // A fuzzer would hardly ever hit the right length, so the input also patches a real file.
    if let Some((&place, patch)) = input.split_first_chunk() {
        let mut bytes = Network::shipped().to_bytes();
        let start = u32::from_le_bytes(place) as usize % bytes.len();
        bytes[start..].iter_mut().zip(patch).for_each(|(byte, new)| *byte = *new);
        let checksum = crc32fast::hash(&bytes[WEIGHTS_START..]).to_le_bytes();
        bytes[WEIGHTS_START - checksum.len()..WEIGHTS_START].copy_from_slice(&checksum);
        check(&bytes);
    }
});

fn check(bytes: &[u8]) {
    let Ok(network) = Network::from_bytes(bytes) else { return };
    assert_eq!(Network::from_bytes(&network.to_bytes()).as_ref(), Ok(&network));
    let view = Game::new(State::deal(&CLASSIC, 0)).view(Player::One);
    let mv = Search::new(10).with_network(network).choose(&view, 0);
    assert!(mv.is_some_and(|mv| view.legal_moves().contains(&mv)));
}
