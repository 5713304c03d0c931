//! Random play needs no heap. The counting allocator is global, so this test is a program of its own.

use cuttle_multiplayer::{ALL, State};

#[test]
fn random_play_of_three_or_four_allocates_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let used = allocation_counter::measure(|| {
        for (rules, seed) in
            ALL.into_iter().flat_map(|rules| (0..200).map(move |seed| (rules, seed)))
        {
            let mut state = State::deal(rules, seed);
            assert!(state.playout(u32::MAX, |count| rng.usize(..count)).outcome().is_some());
            while let Some(&mv) = rng.choice(&state.legal_moves()) {
                state = state.apply(mv).unwrap();
            }
        }
    });
    assert_eq!(used.count_total, 0);
}
