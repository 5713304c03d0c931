use cuttle_ai::{Network, NetworkError, Training};
use cuttle_variants::CLASSIC;

use crate::with_threads;

#[test]
fn damaged_weights_are_refused() {
    let bytes = Network::shipped().to_bytes();
    assert_eq!(Network::from_bytes(&bytes), Ok(Network::shipped()));
    let (magic, end) = ("cuttle-network".len(), bytes.len());
    let patched = |at: usize, patch: &[u8]| {
        Network::from_bytes(&[&bytes[..at], patch, &bytes[(at + patch.len()).min(end)..]].concat())
    };
    assert_eq!(Network::from_bytes(b""), Err(NetworkError::NotANetwork));
    assert_eq!(patched(0, b"C"), Err(NetworkError::NotANetwork));
    assert!(matches!(patched(magic, &[99, 0]), Err(NetworkError::Version { version: 99, .. })));
    assert_eq!(patched(end, b"\n"), Err(NetworkError::Damaged));
    assert_eq!(patched(end - 4, &[bytes[end - 4] ^ 1]), Err(NetworkError::Damaged));
    for len in [magic, magic + 1, magic + 2, end / 2, end - 4, end - 1] {
        assert_eq!(Network::from_bytes(&bytes[..len]), Err(NetworkError::Damaged));
    }
}

#[test]
fn training_follows_from_its_seed_alone() {
    let train = |seed, threads| {
        with_threads(threads, || Training::for_rules(&CLASSIC).games(1000).seed(seed).run())
    };
    let network = train(1, 1);
    assert_eq!(network, train(1, 3));
    assert_ne!(network, train(2, 1));
    assert_ne!(network, Network::shipped());
    assert_eq!(Network::from_bytes(&network.to_bytes()), Ok(network));
}
