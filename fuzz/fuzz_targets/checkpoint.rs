//! Any bytes are refused, or are a checkpoint that is written back as it was.

#![no_main]

use std::sync::LazyLock;

use cuttle_ai::Training;

/// After the text and the checksum.
const STATE_START: usize = 21;

static FRESH: LazyLock<Vec<u8>> = LazyLock::new(|| Training::for_all_rules().start().checkpoint());

libfuzzer_sys::fuzz_target!(|input: ([u8; 12], u8, &[u8])| {
    let (head, cut, tail) = input;
    check(tail);
    // Only the two ends of a real one have a structure: between them, any bits are a number.
    let mut bytes = [&FRESH[..FRESH.len() - usize::from(cut)], tail].concat();
    bytes[STATE_START..].iter_mut().zip(head).for_each(|(byte, flips)| *byte ^= flips);
    let checksum = crc32fast::hash(&bytes[STATE_START..]).to_le_bytes();
    bytes[STATE_START - checksum.len()..STATE_START].copy_from_slice(&checksum);
    check(&bytes);
});

fn check(bytes: &[u8]) {
    let Ok(run) = Training::for_all_rules().resume(bytes) else { return };
    assert!(run.checkpoint() == bytes);
    assert!(run.curve_to_svg().contains("</svg>"));
}
