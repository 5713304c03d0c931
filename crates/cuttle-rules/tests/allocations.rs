//! The state is small, and the hot paths leave the heap alone.

mod tables;

use std::hint::black_box;

use allocation_counter::measure;
use cuttle_rules::{Move, State};

#[test]
fn a_state_fits_in_128_bytes_and_a_move_in_two() {
    assert!(size_of::<State<'_>>() <= 128, "{} bytes", size_of::<State<'_>>());
    assert_eq!(size_of::<Move>(), 2);
}

#[test]
fn playing_allocates_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in tables::ALL {
        let heap = measure(|| {
            for seed in 0..50 {
                let mut state = State::deal(rules, seed);
                black_box(&state.playout(200, |count| rng.usize(..count)));
                for _ in 0..200 {
                    let count = state.move_count();
                    if count <= 32 {
                        black_box(&state.legal_moves());
                    }
                    let Some(mv) = state.nth_move(rng.usize(..count.max(1))) else { break };
                    black_box(&state.apply(Move::PASS));
                    state = state.apply(mv).unwrap();
                }
            }
        });
        assert_eq!(heap.count_total, 0, "{}", rules.name());
    }
}

#[test]
fn a_list_of_32_moves_is_off_the_heap_and_a_much_longer_one_spills() {
    // `draw`, then points and a scuttle of each Ace for the 8s and 10s, and glasses for the 8s.
    let text = "hand1=8C,8D,8H,TC,TD,TH,TS points2=AC,AD,AH rest=stock";
    for (extra, count, allocates) in
        [("", 32, false), ("3C,3D,3H,3S,4C,4D,4H,4S,9C,9D,9H,9S,", 80, true)]
    {
        let state = tables::parse(&text.replacen('=', &format!("={extra}"), 1)).unwrap();
        let heap = measure(|| assert_eq!(black_box(state.legal_moves()).len(), count));
        assert_eq!(heap.count_total > 0, allocates, "{count} moves");
    }
}
