use cuttle_ai::{Arena, Bot, CheckpointError, Network, NetworkError, Search, Training};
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
#[ignore = "slow"]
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

#[test]
fn a_checkpoint_is_taken_only_whole_and_by_its_own_training() {
    let training = Training::for_rules(&CLASSIC).games(2000);
    let bytes = training.start().checkpoint();
    assert_eq!(training.resume(&bytes).unwrap().checkpoint(), bytes);
    let house = CLASSIC.to_builder("classic").deal([6, 6]).build().unwrap();
    for other in [
        training.clone().seed(1),
        training.clone().games(3000),
        Training::for_rules(&house).games(2000),
        Training::for_all_rules().games(2000),
    ] {
        assert_eq!(other.resume(&bytes).unwrap_err(), CheckpointError::OtherTraining);
    }
    let mut changed = bytes.clone();
    changed[1000] ^= 1;
    for damaged in [&[], &bytes[..20], &bytes[..bytes.len() - 1], &changed] {
        assert_eq!(training.resume(damaged).unwrap_err(), CheckpointError::Damaged);
    }
}

#[test]
fn a_resumed_training_ends_as_one_that_never_stopped() {
    // Games of a move or two, so that it is quick.
    let sprint = CLASSIC.to_builder("sprint").deal([2, 2]).goals([1; 5]).build().unwrap();
    let training = Training::for_rules(&sprint).games(3000);
    let (mut whole, mut checkpoints) = (training.start(), Vec::new());
    while whole.advance() {
        checkpoints.extend([1000, 2000].contains(&whole.games()).then(|| whole.checkpoint()));
    }
    for checkpoint in checkpoints {
        let mut resumed = training.resume(&checkpoint).unwrap();
        assert_ne!(resumed.network(), whole.network());
        while resumed.advance() {}
        assert_eq!((resumed.games(), resumed.network()), (3000, whole.network()));
        assert_eq!(resumed.curve(), whole.curve());
    }
}

#[test]
#[ignore = "slow"]
fn a_few_games_from_nothing_beat_random_play_and_draw_a_rising_curve() {
    let mut run = Training::for_all_rules().games(5000).start();
    while run.advance() {}
    let curve = Vec::from_iter(run.curve().iter().map(|point| (point.games, point.score)));
    assert!(curve.len() == 5 && curve[4].0 == 5000 && curve[4].1 > curve[0].1, "{curve:?}");
    let search = Search::new(1).with_network(run.network());
    let (young, random) = (Bot::new("young", move || search.clone()), crate::bot("random"));
    let report = Arena::new(&CLASSIC).pairs(100).run(&young, &random).unwrap();
    assert!(report.score().low > 0.7, "{report:?}");
}
